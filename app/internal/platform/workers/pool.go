// Package workers runs jobs in Web Workers: [Pool] is the page's end, and [Serve]
// the worker's.
package workers

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/job"
	"crosswise/solver/words"
)

// A Pool is the page's workers. Each job has a worker to itself, and hands it
// on when it is done.
type Pool struct {
	// Spawn starts a Worker that runs Serve.
	Spawn func() app.Value
	// Dispatch runs a function where it may change the page.
	Dispatch func(func())

	idle   []*worker
	runs   []*run
	hidden bool
}

type worker struct {
	js       app.Value
	ready    bool
	run      *run
	unlisten []func()
}

// A run is a request under way.
type run struct {
	request job.Request
	onReply func(job.Reply)
	worker  *worker // nil while it waits for the page to be seen
}

// Warm starts a worker ahead of need, unless one is waiting.
func (p *Pool) Warm() {
	if len(p.idle) > 0 {
		return
	}
	w := &worker{js: p.Spawn()}
	w.unlisten = []func(){
		dom.Listen(w.js, "message", func(e app.Value) { p.Dispatch(func() { p.heard(w, e) }) }),
		dom.Listen(w.js, "error", func(app.Value) { p.Dispatch(func() { p.crashed(w) }) }),
	}
	p.idle = append(p.idle, w)
}

// Start begins a job, which calls onReply until it ends or is stopped.
func (p *Pool) Start(request job.Request, onReply func(job.Reply)) (stop func()) {
	r := &run{request: request, onReply: onReply}
	p.runs = append(p.runs, r)
	p.schedule(r)
	return func() {
		r.halt()
		p.forget(r)
	}
}

// Hide says whether the page is hidden. A worker cannot be paused, so
// background jobs are ended, and begun again when the page is back.
func (p *Pool) Hide(hidden bool) {
	p.hidden = hidden
	for _, r := range p.runs {
		p.schedule(r)
	}
}

func (p *Pool) schedule(r *run) {
	switch {
	case p.hidden && r.request.Background:
		r.halt()
	case r.worker == nil:
		p.Warm()
		r.worker, p.idle = p.idle[0], p.idle[1:]
		r.worker.run = r
		r.worker.begin()
	}
}

func (p *Pool) forget(r *run) {
	p.runs = slices.DeleteFunc(p.runs, func(other *run) bool { return other == r })
}

func (p *Pool) heard(w *worker, event app.Value) {
	switch r := w.run; {
	case !w.ready:
		w.ready = true
		w.begin()
	case r != nil:
		reply := decode[message](event.Get("data"))
		if reply.Final {
			w.run, r.worker = nil, nil
			p.forget(r)
			p.release(w, reply.Bloated)
		}
		r.onReply(reply.Reply)
	}
}

// release has a worker wait for the next job, or a fresh one in its place.
func (p *Pool) release(w *worker, bloated bool) {
	if bloated {
		w.end()
		p.Warm()
		return
	}
	p.idle = append(p.idle, w)
}

func (p *Pool) crashed(w *worker) {
	r := w.run
	w.end()
	p.idle = slices.DeleteFunc(p.idle, func(other *worker) bool { return other == w })
	if r != nil {
		p.forget(r)
		r.onReply(job.Reply{Final: true, Error: words.New("job.crashed")})
	}
}

func (r *run) halt() {
	if r.worker != nil {
		r.worker.end()
	}
}

func (w *worker) begin() {
	if w.ready && w.run != nil {
		sendRequest(w.js, w.run.request)
	}
}

func (w *worker) end() {
	if w.run != nil {
		w.run.worker, w.run = nil, nil
	}
	for _, stop := range w.unlisten {
		stop()
	}
	w.unlisten = nil
	w.js.Call("terminate")
}
