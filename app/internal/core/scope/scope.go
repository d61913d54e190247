// Package scope keeps deferred work from outliving whatever asked for it.
//
// The page, each screen, each dialog and each component that waits for something
// has a Scope. Timers, jobs, listeners and promises are begun through it. When it
// ends they are stopped, and any result that is already on its way is dropped.
package scope

import (
	"slices"
	"time"

	"crosswise/app/job"
)

// An Owner is a Scope as those who work in it see it: they cannot end it.
type Owner interface {
	// Do runs a change to the page, and then redraws.
	Do(change func())
	// Later calls f after a wait. It redraws nothing, unless f calls Do.
	Later(wait time.Duration, f func())
	// OnEnd has f called when the scope ends, or at once if it has.
	OnEnd(f func()) (cancel func())
}

// A Scope is the life of one thing on the page. It is for one goroutine at a
// time, which is all that WebAssembly runs.
type Scope struct {
	dispatch func(func())
	ended    bool
	endings  []*func()
}

// New returns a scope whose changes are run by dispatch, at once or later.
func New(dispatch func(change func())) *Scope { return &Scope{dispatch: dispatch} }

// Child returns a scope that ends with this one, if not before.
func (s *Scope) Child() *Scope {
	child := New(s.dispatch)
	child.OnEnd(s.OnEnd(child.End))
	return child
}

// End stops all the scope's work, the latest first. It may be called again, and
// on a nil Scope, which is one that never began.
func (s *Scope) End() {
	if s == nil {
		return
	}
	endings := s.endings
	s.ended, s.endings = true, nil
	for _, f := range slices.Backward(endings) {
		(*f)()
	}
}

// OnEnd implements Owner.
func (s *Scope) OnEnd(f func()) (cancel func()) {
	if s.ended {
		f()
		return func() {}
	}
	s.endings = append(s.endings, &f)
	return func() {
		s.endings = slices.DeleteFunc(s.endings, func(other *func()) bool { return other == &f })
	}
}

// Guard returns a function that calls f, unless the scope has ended by then.
func (s *Scope) Guard(f func()) func() {
	return func() {
		if !s.ended {
			f()
		}
	}
}

// Do implements Owner.
func (s *Scope) Do(change func()) {
	if !s.ended {
		s.dispatch(s.Guard(change))
	}
}

// Later implements Owner. A timer of an ended scope runs out, and does nothing.
func (s *Scope) Later(wait time.Duration, f func()) { time.AfterFunc(wait, s.Guard(f)) }

// An Alarm is a timer that cannot be set twice. The zero Alarm is not set.
type Alarm struct{ set bool }

// Set calls f after a wait, unless the alarm is set already.
func (a *Alarm) Set(owner Owner, wait time.Duration, f func()) {
	if !a.set {
		a.set = true
		owner.Later(wait, func() {
			a.set = false
			f()
		})
	}
}

// Runner returns a runner whose jobs are stopped when the scope ends.
func (s *Scope) Runner(all job.Runner) job.Runner { return runner{s, all} }

type runner struct {
	scope *Scope
	all   job.Runner
}

func (r runner) Start(request job.Request, onReply func(job.Reply)) (stop func()) {
	if r.scope.ended {
		return func() {}
	}
	var forget func()
	halt := r.all.Start(request, func(reply job.Reply) {
		if reply.Final {
			forget()
		}
		if !r.scope.ended {
			onReply(reply)
		}
	})
	forget = r.scope.OnEnd(halt)
	return func() {
		forget()
		halt()
	}
}
