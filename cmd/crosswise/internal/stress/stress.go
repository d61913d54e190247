// Package stress finds a small contest input that a program fails on.
//
// It runs the program on the tiniest inputs, then on those at the edges of the
// contest's limits, then on random ones of growing size, and judges each output
// by the rules. The first failure is shrunk: the input gives way to any simpler
// one that is legal and fails too, until there is none.
package stress

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Fault is a way to fail.
type Fault string

// The faults.
const (
	WrongAnswer   Fault = "wrong-answer"
	Crash         Fault = "crash"
	TimeOut       Fault = "time-out"
	EndlessOutput Fault = "endless-output"
)

// Words names the fault.
func (f Fault) Words() words.Message { return words.New("cli.fault-" + string(f)) }

// A Run is what a program did with one input.
type Run struct {
	Output string
	Errors string // the end of its standard error
	Fault  Fault  // empty if nothing is wrong
	Reason words.Message
}

// A Program runs on an input. An error means that it could not be run, or that
// ctx ended: it says nothing against the program.
type Program func(ctx context.Context, input string) (Run, error)

// A Failure is an input with the run that failed on it.
type Failure struct {
	Puzzle puzzle.Puzzle
	Best   puzzle.Result // the right answer
	Run
}

// A Test is a plan for testing a program.
type Test struct {
	Kind    *puzzle.Kind
	Program Program
	Runs    int // how many inputs to try, apart from shrinking
	Seed    uint64
	// ShrinkFor bounds the shrinking, in which every run may take two time limits.
	ShrinkFor time.Duration
	// Progress, unless it is nil, is called before each run.
	Progress func(Report)
}

// A Report is what a test has found.
type Report struct {
	Passed int // the inputs before the first failure
	// First is the first failure, and Smallest what it was shrunk to. They are
	// nil if there is none.
	First, Smallest *Failure
	Shrunk          bool // whether the shrinking came to its end
}

// maxSkipped is how many boards in a row may be illegal or known.
const maxSkipped = 10_000

// Run tests the program. If ctx ends first, it returns what it has found by
// then, with the context's error.
func (t Test) Run(ctx context.Context) (Report, error) {
	c, err := contestOf(t.Kind, rand.New(rand.NewPCG(t.Seed, 0)))
	if err != nil {
		return Report{}, err
	}
	s := &session{Test: t, contest: c, tried: map[string]bool{}}
	skipped := 0
	for board := range c.inputs(ctx, t.Runs) {
		// A problem may have fewer inputs than there are runs.
		if s.Passed == t.Runs || skipped == maxSkipped {
			break
		}
		ran, err := s.try(ctx, board)
		if err != nil {
			return s.Report, err
		}
		if s.Smallest != nil {
			s.First = s.Smallest
			err = s.shrink(ctx)
			return s.Report, err
		}
		skipped++
		if ran {
			s.Passed, skipped = s.Passed+1, 0
		}
	}
	return s.Report, ctx.Err()
}

// A session is a test under way.
type session struct {
	Test
	Report
	contest contest
	tried   map[string]bool // inputs
}

// try runs the program on a board, unless it is illegal or was tried before.
// A failure becomes the smallest.
func (s *session) try(ctx context.Context, board puzzle.Board) (ran bool, err error) {
	p, best, legal := s.contest.pose(ctx, board)
	if !legal {
		return false, ctx.Err()
	}
	input := solver.Input(p)
	if s.tried[input] {
		return false, ctx.Err()
	}
	s.tried[input] = true
	if s.Progress != nil {
		s.Progress(s.Report)
	}
	run, err := s.Program(ctx, input)
	// A busy machine or a cold start can make any program late once.
	if err == nil && run.Fault == TimeOut {
		run, err = s.Program(ctx, input)
	}
	if err != nil {
		return false, err
	}
	if run.Fault == "" {
		run.Fault, run.Reason = judge(p, best, run.Output)
	}
	if run.Fault != "" {
		s.Smallest = &Failure{p, best, run}
	}
	return true, nil
}

// judge marks an output as the check command does.
func judge(p puzzle.Puzzle, best puzzle.Result, output string) (Fault, words.Message) {
	if strings.TrimSpace(output) == "" {
		return WrongAnswer, words.New("cli.printed-nothing")
	}
	answer, err := solver.ReadAnswer(strings.NewReader(output), p)
	if err != nil {
		return WrongAnswer, words.Join(words.New("cli.unreadable-output"), words.Of(err))
	}
	if judgement := solver.Judge(p, answer, best); judgement.Outcome != solver.Right {
		return WrongAnswer, judgement.Message
	}
	return "", words.Message{}
}

// shrink replaces the smallest failure with simpler ones for as long as it can.
func (s *session) shrink(ctx context.Context) error {
	limited, cancel := context.WithTimeout(ctx, s.ShrinkFor)
	defer cancel()
	for !s.Shrunk {
		from := s.Smallest
		for board := range s.contest.simpler(limited, from.Puzzle) {
			_, err := s.try(limited, board)
			if errors.Is(err, context.DeadlineExceeded) {
				return ctx.Err()
			}
			if err != nil {
				return err
			}
			if s.Smallest != from {
				break
			}
		}
		if limited.Err() != nil {
			return ctx.Err()
		}
		s.Shrunk = s.Smallest == from
	}
	return nil
}
