package main

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"
	"unicode"

	"crosswise/cmd/crosswise/internal/stress"
	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/words"
)

type stressCommand struct {
	puzzleName
	Command   []string      `arg:"" help:"program"`
	Runs      int           `default:"500" placeholder:"N" help:"runs"`
	Seed      uint64        `default:"1" placeholder:"N" help:"stress-seed"`
	TimeLimit time.Duration `default:"2s" help:"time-limit"`
	siteFlag
}

func (stressCommand) Help() string {
	return words.New("cli.about-stress").String() + " " + help.Examples(`
	crosswise stress rooks -- ./mine
	crosswise stress towers --runs 2000 -- python3 mine.py > failing.txt`)
}

// Validate is called by kong.
func (cmd stressCommand) Validate() error {
	switch {
	case cmd.Runs < 1:
		return words.Error("cli.no-runs")
	case cmd.TimeLimit <= 0:
		return words.Error("cli.no-time", "flag", "--time-limit")
	}
	return nil
}

func (cmd stressCommand) run(ctx context.Context, c console) error {
	site, err := cmd.base()
	if err != nil {
		return err
	}
	if _, err := exec.LookPath(cmd.Command[0]); err != nil {
		return words.Error("cli.no-program", "problem", err.Error())
	}
	// The program is out of the terminal's reach, so these must not end this
	// process before it has ended that one.
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()

	test := stress.Test{
		Kind: cmd.kind(), Program: stress.Command(cmd.Command, cmd.TimeLimit), Runs: cmd.Runs, Seed: cmd.Seed,
		ShrinkFor: max(time.Minute, 40*cmd.TimeLimit),
	}
	bar := newBar(c)
	test.Progress = func(r stress.Report) {
		caption := words.New("cli.right-so-far", "passed", r.Passed, "runs", cmd.Runs)
		if r.Smallest != nil {
			caption = words.New("cli.shrinking", "fault", r.Smallest.Fault, "size", r.Smallest.Puzzle.Board().Grid.Size)
		}
		bar.show(float64(r.Passed)/float64(cmd.Runs), caption)
	}
	report, err := test.Run(ctx)
	bar.clear()

	switch {
	case report.Smallest != nil:
		return reportFailure(c, site, report)
	case ctx.Err() != nil:
		c.note(words.New("cli.stress-stopped", "n", report.Passed))
		return exitUnproven
	case err == nil:
		c.note(words.New("cli.stress-passed", "n", report.Passed))
	}
	return err
}

func reportFailure(c console, site url.URL, report stress.Report) error {
	f := report.Smallest
	if _, err := io.WriteString(c.out, solver.Input(f.Puzzle)); err != nil {
		return err
	}
	c.note(words.New("cli.failure", "fault", f.Fault, "reason", f.Reason))
	quote(c, words.New("cli.it-printed"), f.Output, false)
	quote(c, words.New("cli.its-errors"), f.Errors, true)
	var right strings.Builder
	if err := solver.WriteOutput(&right, f.Puzzle, f.Best); err != nil {
		return err
	}
	quote(c, words.New("cli.right-answer"), right.String(), false)

	story := words.New("cli.first-failure", "number", report.Passed+1)
	if first := report.First; first != f {
		story = words.Join(story, words.New("cli.shrunk", "size", first.Puzzle.Board().Grid.Size, "fault", first.Fault))
	}
	if !report.Shrunk {
		story = words.Join(story, words.New("cli.shrinking-cut"))
	}
	fmt.Fprintln(c.err, story)
	fmt.Fprintln(c.err, invitation(site, f))
	return exitWrong
}

// invitation leads to Check with a wrong answer, or to the board if there is no
// answer to look at.
func invitation(site url.URL, f *stress.Failure) words.Message {
	address := func(fragment string) string {
		site.Fragment = fragment
		return site.String()
	}
	board := solver.Link{Puzzle: f.Puzzle}.Fragment()
	// This is room for any answer with spaces in it, but not for a flood of notes.
	longest := 1000 + 2*len(f.Puzzle.Board().Grid.Cells)
	switch {
	case f.Fault != stress.WrongAnswer || strings.TrimSpace(f.Output) == "":
		return words.New("cli.see-board", "address", address(board))
	case len(f.Output) > longest:
		return words.New("stress.paste-answer", "address", address("check/"+board))
	}
	return words.New("stress.see-answer", "address", address("check/"+solver.Submission{Puzzle: f.Puzzle, Text: f.Output}.Fragment()))
}

// quote writes a screenful of a text to standard error, from its start or its
// end, without the characters that would command a terminal.
func quote(c console, heading words.Message, text string, fromEnd bool) {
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
	fmt.Fprintln(c.err, heading)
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
