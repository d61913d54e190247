package job

import (
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Runner does jobs. It calls onReply later, never from within Start.
type Runner interface {
	Start(r Request, onReply func(Reply)) (stop func())
}

// A Slot holds one job at a time and never hears from an earlier one, which is why
// a late answer cannot land on another board. The zero Slot is empty.
type Slot struct{ running *run }

type run struct{ stop func() }

// Start stops the slot's job, and begins another. By the time onReply gets the
// final reply, the slot is empty.
func (s *Slot) Start(runner Runner, r Request, onReply func(Reply)) {
	s.Stop()
	this := &run{}
	s.running = this
	this.stop = runner.Start(r, func(reply Reply) {
		if s.running != this {
			return
		}
		if reply.Final {
			s.running = nil
		}
		onReply(reply)
	})
}

// Generate starts making a puzzle, and hands it over with its level.
func (s *Slot) Generate(runner Runner, kind *puzzle.Kind, spec puzzle.Spec, done func(solver.Link, error)) {
	s.Start(runner, Request{Task: Generate, Timeout: time.Minute, Kind: kind.Name, Spec: spec}, func(r Reply) {
		if !r.Error.IsZero() {
			done(solver.Link{}, r.Error.Err())
			return
		}
		p, err := kind.New(r.Board)
		done(solver.Link{Puzzle: p, Level: spec.Level}, err)
	})
}

// Running reports whether more replies are to come.
func (s *Slot) Running() bool { return s.running != nil }

// Stop ends the job. No reply arrives afterwards, not even one already sent.
func (s *Slot) Stop() {
	if s.running != nil {
		s.running.stop()
		s.running = nil
	}
}
