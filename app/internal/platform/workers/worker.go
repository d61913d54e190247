package workers

import (
	"encoding/json"
	"runtime"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/job"
)

// Serve is the main function of a worker. It never returns.
func Serve() {
	self := app.Window()
	requests := make(chan job.Request, 1)
	self.Set("onmessage", dom.Callback(func(e app.Value) { requests <- receive[job.Request](e) }))
	self.Call("postMessage", job.Ready)
	for r := range requests {
		r.Serve(func(reply job.Reply) { send(self, message{reply, reply.Final && bloated()}) })
	}
}

// A message is a reply, with what the pool must know of the worker.
type message struct {
	job.Reply
	// Bloated says that the worker is not worth keeping. The memory of
	// WebAssembly never shrinks, so it would hold on to its peak for good.
	Bloated bool `json:",omitempty"`
}

func bloated() bool {
	const most = 24 << 20 // bytes; ordinary work takes less than 8 MiB
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.Sys > most
}

// Both ends are the same program, so a message that does not encode or decode
// is a bug.

func send(to app.Value, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	to.Call("postMessage", string(data))
}

func receive[T any](event app.Value) (value T) {
	if err := json.Unmarshal([]byte(event.Get("data").String()), &value); err != nil {
		panic(err)
	}
	return value
}
