package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"
	"unicode"

	"crosswise/cmd/crosswise/internal/stress"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

type stressCommand struct {
	puzzleName
	Command   []string      `arg:"" help:"The program and its arguments, after --. No shell reads them."`
	Runs      int           `default:"500" placeholder:"N" help:"How many inputs to try (${default})."`
	Seed      uint64        `default:"1" placeholder:"N" help:"The same seed gives the same inputs (${default})."`
	TimeLimit time.Duration `default:"2s" help:"How long the program may take on one input."`
}

func (stressCommand) Help() string {
	return `The program reads a contest input and prints its answer. If it ever fails, the
exit status is 1, the smallest failing input found goes to standard output, and
the verdict to standard error. Examples:

	crosswise stress rooks -- ./mine
	crosswise stress towers --runs 2000 -- python3 mine.py > failing.txt`
}

// Validate is called by kong.
func (cmd stressCommand) Validate() error {
	switch {
	case cmd.Runs < 1:
		return errors.New("--runs must be at least 1")
	case cmd.TimeLimit <= 0:
		return errors.New("--time-limit must be more than zero, such as 2s or 500ms")
	}
	return nil
}

func (cmd stressCommand) run(ctx context.Context, c console) error {
	if _, err := exec.LookPath(cmd.Command[0]); err != nil {
		return fmt.Errorf("cannot run the program: %w\n"+
			"There is no shell: give each argument as a word of its own, and write a program in this folder as ./NAME", err)
	}
	// The program is out of the terminal's reach, so these must not end this
	// process before it has ended that one.
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()

	test := stress.Test{
		Kind: cmd.kind(), Program: stress.Command(cmd.Command, cmd.TimeLimit), Runs: cmd.Runs, Seed: cmd.Seed,
		ShrinkFor: max(time.Minute, 20*cmd.TimeLimit),
	}
	bar := newBar(c)
	test.Progress = func(r stress.Report) {
		words := fmt.Sprintf("%d of %d right", r.Passed, cmd.Runs)
		if r.Smallest != nil {
			words = fmt.Sprintf("%s, shrinking: %v", r.Smallest.Fault, r.Smallest.Puzzle.Board().Grid.Size)
		}
		bar.show(float64(r.Passed)/float64(cmd.Runs), words)
	}
	report, err := test.Run(ctx)
	bar.clear()

	switch {
	case report.Smallest != nil:
		return reportFailure(c, report)
	case ctx.Err() != nil:
		c.note("stopped after %s, with no failure", puzzle.Quantity(report.Passed, "input"))
		return exitUnproven
	case err == nil:
		c.note("right on %s", puzzle.Quantity(report.Passed, "input"))
	}
	return err
}

func reportFailure(c console, report stress.Report) error {
	f := report.Smallest
	if _, err := io.WriteString(c.out, solver.Input(f.Puzzle)); err != nil {
		return err
	}
	c.note("%s: %s", f.Fault, f.Reason)
	quote(c, "It printed", f.Output, false)
	quote(c, "On standard error", f.Errors, true)
	var right strings.Builder
	if err := solver.WriteOutput(&right, f.Puzzle, f.Best); err != nil {
		return err
	}
	quote(c, "A right answer", right.String(), false)

	fmt.Fprintf(c.err, "Input %d was the first to fail", report.Passed+1)
	if first := report.First; first != f {
		fmt.Fprintf(c.err, " (%v, %s), and was shrunk to this", first.Puzzle.Board().Grid.Size, first.Fault)
	}
	if !report.Shrunk {
		fmt.Fprint(c.err, ". Shrinking was cut short")
	}
	fmt.Fprintf(c.err, ".\nSee the board: %s#%s\n", localSite, solver.Link{Puzzle: f.Puzzle}.Fragment())
	return exitWrong
}

// quote writes a screenful of a text to standard error, from its start or its
// end, without the characters that would command a terminal.
func quote(c console, heading, text string, fromEnd bool) {
	const height, width = 12, 110
	if strings.TrimSpace(text) == "" {
		return
	}
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	if extra := len(lines) - height; extra > 0 && fromEnd {
		lines = append([]string{"…"}, lines[extra:]...)
	} else if extra > 0 {
		lines = append(lines[:height], "…")
	}
	fmt.Fprintf(c.err, "%s:\n", heading)
	for _, line := range lines {
		shown := []rune(strings.Map(printable, strings.TrimSuffix(line, "\r")))
		if len(shown) > width {
			shown = append(shown[:width], '…')
		}
		fmt.Fprintf(c.err, "  %s\n", string(shown))
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}
