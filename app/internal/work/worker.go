package work

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
)

// ready is a worker's first message. One sent to it earlier would be lost.
const ready = "ready"

// Serve is the main function of a worker. It never returns.
func Serve() {
	self := app.Window()
	requests := make(chan Request, 1)
	self.Set("onmessage", dom.Callback(func(e app.Value) { requests <- receive[Request](e) }))
	self.Call("postMessage", ready)
	for r := range requests {
		r.serve(func(reply Reply) { send(self, reply) })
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
