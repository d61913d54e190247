package work

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/job"
)

// Serve is the main function of a worker. It never returns.
func Serve() {
	self := app.Window()
	requests := make(chan job.Request, 1)
	self.Set("onmessage", dom.Callback(func(e app.Value) { requests <- receive[job.Request](e) }))
	self.Call("postMessage", job.Ready)
	for r := range requests {
		r.Serve(func(reply job.Reply) { send(self, reply) })
	}
}

// Both ends are the same program, so a message that does not encode or decode
// is a bug.

func send(to app.Value, message any) {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	to.Call("postMessage", string(data))
}

func receive[T any](event app.Value) (message T) {
	if err := json.Unmarshal([]byte(event.Get("data").String()), &message); err != nil {
		panic(err)
	}
	return message
}
