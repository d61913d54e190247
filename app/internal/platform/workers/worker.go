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
	self.Set("onmessage", dom.Callback(func(e app.Value) { requests <- receiveRequest(e.Get("data")) }))
	self.Call("postMessage", job.Ready)
	for r := range requests {
		r.Serve(func(reply job.Reply) { self.Call("postMessage", encode(message{reply, reply.Final && bloated()})) })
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

func sendRequest(to app.Value, r job.Request) {
	if r.Pixels == nil {
		to.Call("postMessage", encode(r))
		return
	}
	pixels := app.Window().Get("Uint8Array").New(len(r.Pixels))
	app.CopyBytesToJS(pixels, r.Pixels)
	to.Call("postMessage", app.Window().Get("Array").Call("of", encode(r), pixels))
}

func receiveRequest(data app.Value) job.Request {
	if data.Type() == app.TypeString {
		return decode[job.Request](data)
	}
	r, pixels := decode[job.Request](data.Index(0)), data.Index(1)
	r.Pixels = make([]byte, pixels.Length())
	app.CopyBytesToGo(r.Pixels, pixels)
	return r
}

// Both ends are the same program, so a message that does not encode or decode
// is a bug.

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func decode[T any](text app.Value) (value T) {
	if err := json.Unmarshal([]byte(text.String()), &value); err != nil {
		panic(err)
	}
	return value
}
