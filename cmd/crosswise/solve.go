package main

import (
	"cmp"
	"context"
	"encoding/json"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

type solveCommand struct {
	puzzleName
	File string `arg:"" default:"-" help:"The puzzle's file, or a link; standard input if missing or -."`
	JSON bool   `help:"Print one JSON object, with the moves, and a proof if there is no solution."`
	timeLimit
}

func (solveCommand) Help() string {
	return `Examples:

	crosswise solve towers map.txt
	echo 5 6 27 | crosswise solve rooks
	crosswise solve buns board.txt --json --timeout 10s`
}

func (cmd solveCommand) run(ctx context.Context, c console) error {
	link, err := cmd.read(c, cmd.File)
	if err != nil {
		return err
	}
	p := link.Puzzle
	ctx, cancel := cmd.start(ctx)
	defer cancel()

	result := search(ctx, c, p)
	if cmd.JSON {
		err = json.NewEncoder(c.out).Encode(newReport(p.Kind(), p.Explain(ctx, result)))
	} else {
		err = solver.WriteOutput(c.out, p, result)
	}
	if result.Status == puzzle.BestFound {
		return cmp.Or(err, unproven(c, p.Kind(), result))
	}
	return err
}

// A report is the output of --json. It leaves out what does not apply or is not
// proven; the pointers tell that from 0 and false.
type report struct {
	Status puzzle.Status `json:"status"`
	Grid   []string      `json:"grid,omitempty"`
	Value  *int          `json:"value,omitempty"`
	Bound  *int          `json:"bound,omitempty"`
	Unique *bool         `json:"unique,omitempty"`
	Reason string        `json:"reason,omitempty"`
	Proof  []string      `json:"proof,omitempty"`
}

func newReport(kind *puzzle.Kind, r puzzle.Result) report {
	out := report{Status: r.Status, Grid: r.Grid.Lines(), Reason: r.Reason, Proof: r.Proof.Lines()}
	if kind.Goal != puzzle.Any && !r.Grid.IsZero() {
		out.Value, out.Bound = &r.Value, &r.Bound
	}
	if r.Unique || !r.Other.IsZero() {
		out.Unique = &r.Unique
	}
	return out
}
