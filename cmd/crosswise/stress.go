package main

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"crosswise/cmd/crosswise/internal/stress"
	"crosswise/cmd/internal/help"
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
