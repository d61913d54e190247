package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A timeLimit bounds the search of a command.
type timeLimit struct {
	Timeout time.Duration `default:"60s" help:"timeout"`
}

// Validate is called by kong.
func (l timeLimit) Validate() error {
	if l.Timeout <= 0 {
		return words.Error("cli.no-time", "flag", "--timeout")
	}
	return nil
}

// start returns a context that ends with the time limit or at Ctrl-C. Until it
// is called there is nothing to keep, so Ctrl-C simply ends the process.
func (l timeLimit) start(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, l.Timeout)
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release) // so that a second Ctrl-C ends the process
	return ctx, cancel
}

// search solves a puzzle, with a progress bar if standard error is a terminal.
func search(ctx context.Context, c console, p puzzle.Puzzle) puzzle.Result {
	bar := newBar(c)
	if !bar.visible() {
		return p.Solve(ctx, nil)
	}
	news, result := make(chan puzzle.Progress), make(chan puzzle.Result)
	go func() { result <- p.Solve(ctx, func(progress puzzle.Progress) { news <- progress }) }()

	// Drawing by the clock keeps the bar moving between reports, and spares a
	// quick search its flicker.
	redraw := time.NewTicker(200 * time.Millisecond)
	defer redraw.Stop()
	began := time.Now()
	deadline, _ := ctx.Deadline()
	var latest puzzle.Progress
	for {
		select {
		case latest = <-news:
		case now := <-redraw.C:
			// The search ends with its work or with its time, whichever is first.
			done := max(latest.Done, float64(now.Sub(began))/float64(deadline.Sub(began)))
			bar.show(done, standing(p.Kind(), latest.Best))
		case r := <-result:
			bar.clear()
			return r
		}
	}
}

// unproven reports a search that was cut short, and returns its exit status.
func unproven(c console, kind *puzzle.Kind, best puzzle.Result) error {
	c.note(words.Join(words.New("cli.unproven"), standing(kind, best)))
	return exitUnproven
}

// standing says how far an unfinished search has got.
func standing(kind *puzzle.Kind, best puzzle.Result) words.Message {
	switch {
	case best.Grid.IsZero():
		return words.New("cli.no-answer-yet")
	case kind.Goal == puzzle.Most:
		return words.New("cli.upper-bound", "best", best.Value, "bound", best.Bound)
	}
	return words.New("cli.lower-bound", "best", best.Value, "bound", best.Bound)
}
