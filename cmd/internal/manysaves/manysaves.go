// Package manysaves makes large inputs for the browser tests and the benchmark:
// a class's hand-ins, and the export of a player of many years. That is in the
// first version's format, which is the larger and the slower to read.
package manysaves

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// Export returns an export with a number of won games of Buns 7×7, of about 25
// presses each. They are the dailies of as many days in a row, up to today.
func Export(games int, today time.Time) ([]byte, error) {
	rng, size := rand.New(rand.NewPCG(1, 2)), puzzle.Size{Rows: 7, Cols: 7}
	records := map[string]string{}
	for i := range games {
		presses, steps := puzzle.NewGrid(size, buns.Unpressed), []any{}
		for cell := range presses.Cells {
			if rng.IntN(2) == 0 {
				presses.Cells[cell] = buns.Pressed
				steps = append(steps, map[string]any{"act": "move", "cells": []int{cell}, "marks": "*"})
			}
		}
		p, err := buns.Kind().New(puzzle.Board{Grid: buns.Rules{}.After(puzzle.NewGrid(size, buns.Bun), presses)})
		if err != nil {
			return nil, err
		}
		day, took := today.AddDate(0, 0, -i), time.Minute+time.Duration(rng.Int64N(int64(time.Minute)))
		date := day.Format(time.DateOnly)
		text, err := json.Marshal(map[string]any{"version": 1, "data": map[string]any{
			"link":  solver.Link{Puzzle: p, Level: puzzle.AllLevels()[i%3], Date: date}.Fragment(),
			"steps": steps, "done": len(steps), "elapsed": took, "played": day,
			"win": map[string]any{"time": took, "atPar": true}, "dailies": map[string]string{date: date},
		}})
		if err != nil {
			return nil, err
		}
		records["game/"+solver.Link{Puzzle: p}.Fragment()] = string(text)
	}
	return json.Marshal(map[string]any{"crosswise": 1, "records": records})
}
