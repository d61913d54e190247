package work

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
)

// A Pool is the page's workers. Each job has a worker to itself, and hands it
// on when it is done.
type Pool struct {
	// Spawn starts a Worker that runs Serve.
	Spawn func() app.Value
	// Dispatch runs a function where it may change the page.
	Dispatch func(func())

	idle []*worker
}

type worker struct {
	js       app.Value
	ready    bool
	job      *Job
	unlisten []func()
}

// A Job is a request under way. The nil Job is one that has ended.
type Job struct {
	request Request
	onReply func(Reply)
	worker  *worker // nil once the job has ended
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
func (p *Pool) Start(r Request, onReply func(Reply)) *Job {
	p.Warm()
	w := p.idle[0]
	p.idle = p.idle[1:]
	w.job = &Job{r, onReply, w}
	if w.ready {
		send(w.js, r)
	}
	return w.job
}

func (p *Pool) heard(w *worker, event app.Value) {
	job := w.job
	switch {
	case !w.ready:
		w.ready = true
		if job != nil {
			send(w.js, job.request)
		}
	case job != nil:
		reply := receive[Reply](event)
		if reply.Final {
			w.job, job.worker = nil, nil
			p.idle = append(p.idle, w)
		}
		job.onReply(reply)
	}
}

func (p *Pool) crashed(w *worker) {
	job := w.job
	w.end()
	p.idle = slices.DeleteFunc(p.idle, func(other *worker) bool { return other == w })
	if job != nil {
		job.onReply(Reply{Final: true, Error: "the solver stopped unexpectedly, perhaps for lack of memory"})
	}
}

func (w *worker) end() {
	if w.job != nil {
		w.job.worker, w.job = nil, nil
	}
	for _, stop := range w.unlisten {
		stop()
	}
	w.unlisten = nil
	w.js.Call("terminate")
}

// Running reports whether more replies are to come.
func (j *Job) Running() bool { return j != nil && j.worker != nil }

// Stop ends the job. No reply arrives afterwards, not even one already sent.
func (j *Job) Stop() {
	if j.Running() {
		j.worker.end()
	}
}
