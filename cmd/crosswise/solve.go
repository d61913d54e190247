package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

type solveCommand struct {
	puzzleName
	File string `arg:"" default:"-" help:"puzzle-file"`
	JSON bool   `help:"json"`
	Each bool   `help:"each"`
	readingFlags
	timeLimit
}

func (solveCommand) Help() string {
	return help.Examples(`
	crosswise solve towers map.txt
	echo 5 6 27 | crosswise solve rooks
	crosswise solve buns board.txt --json --timeout 10s
	crosswise solve buns lights.txt --lit '#' --rules aim=1
	echo 030 | crosswise solve buns --rules 'states=4 aim=same wires=1:1+2/3:2+3'
	crosswise solve buns cases.txt --each --size 3x3`)
}

func (cmd solveCommand) run(ctx context.Context, c console) error {
	reading, err := cmd.interpret(c, solver.Options{Kind: cmd.kind(), Each: cmd.Each}, cmd.File)
	if err != nil {
		return err
	}
	var status error
	for i, entry := range reading.Entries {
		// A blank line sets a grid apart from the answers beside it.
		besideGrid := i > 0 && (isAnsweredByGrid(entry) || isAnsweredByGrid(reading.Entries[i-1]))
		if besideGrid && !cmd.JSON {
			fmt.Fprintln(c.out)
		}
		result, interrupted, err := cmd.answer(ctx, c, entry.Puzzle)
		if err != nil {
			return err
		}
		if result.Status == puzzle.BestFound {
			if cmd.Each {
				c.note(words.New("cli.puzzle-number", "number", i+1, "count", len(reading.Entries)))
			}
			status = unproven(c, entry.Puzzle.Kind(), result)
		}
		if left := len(reading.Entries) - i - 1; interrupted && left > 0 {
			c.note(words.New("cli.puzzles-left", "n", left))
			return exitUnproven
		}
	}
	return status
}

func isAnsweredByGrid(e solver.Entry) bool {
	_, byCount := e.Puzzle.(puzzle.Presser)
	return !byCount
}

// answer prints the answer to one puzzle, which has the whole time limit.
func (cmd solveCommand) answer(ctx context.Context, c console, p puzzle.Puzzle) (result puzzle.Result, interrupted bool, err error) {
	ctx, cancel := cmd.start(ctx)
	defer cancel()
	result = search(ctx, c, p)
	if cmd.JSON {
		err = json.NewEncoder(c.out).Encode(newReport(p, p.Explain(ctx, result)))
	} else {
		err = solver.WriteOutput(c.out, p, result)
	}
	return result, errors.Is(ctx.Err(), context.Canceled), err
}

// A report is the output of --json. It leaves out what does not apply or is not
// proven; the pointers tell that from 0 and false.
type report struct {
	Status   puzzle.Status `json:"status"`
	Grid     []string      `json:"grid,omitempty"`
	Switches string        `json:"switches,omitempty"` // those of the last row
	Value    *int          `json:"value,omitempty"`
	Bound    *int          `json:"bound,omitempty"`
	Unique   *bool         `json:"unique,omitempty"`
	Reason   string        `json:"reason,omitempty"`
	Proof    []string      `json:"proof,omitempty"`
}

func newReport(p puzzle.Puzzle, r puzzle.Result) report {
	outline := puzzle.OutlineOf(p)
	out := report{Status: r.Status, Grid: outline.Lines(r.Grid), Switches: outline.Switches, Reason: r.Reason.String(), Proof: outline.Lines(r.Proof)}
	if p.Kind().Goal != puzzle.Any && !r.Grid.IsZero() {
		out.Value, out.Bound = &r.Value, &r.Bound
	}
	if r.Unique || !r.Other.IsZero() {
		out.Unique = &r.Unique
	}
	return out
}
