// Package jobtest does the work of a worker for tests, with the same outcome on a
// machine of any speed.
package jobtest

import (
	"time"

	"crosswise/app/job"
)

// Serve is [job.Request.Serve], but never runs out of time or gives up.
func Serve(r job.Request, post func(job.Reply)) {
	r.Timeout, r.Background = time.Hour, false
	r.Serve(post)
}

// A Queue is a [job.Runner] whose jobs wait for Drain. Even one that was stopped
// replies, as one in a worker may. The zero Queue is empty.
type Queue struct {
	// Started counts the jobs.
	Started int
	waiting []func()
}

// Start implements job.Runner.
func (q *Queue) Start(r job.Request, onReply func(job.Reply)) (stop func()) {
	q.Started++
	q.Later(func() { Serve(r, onReply) })
	return func() {}
}

// Later has a function wait its turn among the jobs.
func (q *Queue) Later(f func()) { q.waiting = append(q.waiting, f) }

// Drain does all that waits, and whatever that starts.
func (q *Queue) Drain() {
	for len(q.waiting) > 0 {
		next := q.waiting[0]
		q.waiting = q.waiting[1:]
		next()
	}
}
