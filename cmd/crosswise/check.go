package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

type checkCommand struct {
	puzzleName
	File       string `arg:"" help:"puzzle-file"`
	AnswerFile string `arg:"" help:"answer-file"`
	readingFlags
	timeLimit
}

func (checkCommand) Help() string {
	return words.New("cli.about-check").String() + " " + help.Examples(`
	crosswise check towers map.txt answer.txt
	./mine < input.txt | crosswise check buns input.txt -`)
}

func (cmd checkCommand) run(ctx context.Context, c console) error {
	if cmd.File == standardInput && cmd.AnswerFile == standardInput {
		return words.Error("cli.both-piped")
	}
	link, err := cmd.read(c, cmd.kind(), cmd.File)
	if err != nil {
		return err
	}
	p := link.Puzzle
	answer, err := readFile(c, cmd.AnswerFile, func(r io.Reader) (solver.Answer, error) { return solver.ReadAnswer(r, p) })
	if err != nil {
		return err
	}

	// The rules alone often settle it, and then no search is needed.
	judgement := solver.Judge(p, answer, puzzle.Result{})
	var best puzzle.Result
	if judgement.Outcome == solver.Unproven {
		ctx, cancel := cmd.start(ctx)
		defer cancel()
		best = search(ctx, c, p)
		judgement = solver.Judge(p, answer, best)
	}
	_, err = fmt.Fprintln(c.out, words.New("cli.judgement", "outcome", judgement.Outcome, "reason", judgement.Message))
	switch judgement.Outcome {
	case solver.Wrong:
		return cmp.Or[error](err, exitWrong)
	case solver.Unproven:
		return cmp.Or(err, unproven(c, p.Kind(), best))
	}
	return err
}
