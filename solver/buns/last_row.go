package buns

import (
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// maxChaseSteps is the most presses of the top row that get a step each. More
// share one step.
const maxChaseSteps = 6

// onlyLastRowLeft reports whether the board is as chasing leaves it.
func (a adviser) onlyLastRowLeft() bool {
	above := len(a.grid.Cells) - a.grid.Cols
	return a.chasesByRows() && slices.Equal(a.grid.Cells[:above], a.target.Cells[:above])
}

// lastRow shows which presses of the top row, chased down, clear the last row.
// Chasing is linear, so each has an effect of its own there, and they add up.
func (a adviser) lastRow() puzzle.Hint {
	tops := slices.DeleteFunc(a.row(0), func(c puzzle.Cell) bool { return a.way.Grid.At(c) == Unpressed })
	left, shown := changedInLastRow(a.grid, a.target), len(a.grid.Cells) <= maxShownCells
	h := puzzle.Hint{
		Idea:     IdeaLastRow,
		Unproven: !shown,
		Advice:   words.New("buns.last-row", "proven", shown, "n", len(tops)),
		Cells:    tops,
		Steps: []puzzle.Step{
			step(words.Join(a.chosenState(), words.New("buns.last-row-left")), left...),
			step(words.New("buns.then-work-down", "wording", a.wording())),
		},
	}
	if !shown {
		return h
	}

	together := 1
	if len(tops) > maxChaseSteps {
		together = len(tops)
	}
	board, position := a.grid.Clone(), a.position
	for some := range slices.Chunk(tops, together) {
		var next puzzle.Step
		next, position = a.chaseStep(board, position, some)
		h.Steps = append(h.Steps, next)
	}
	end := words.New("buns.last-row-sum", "wording", a.wording(), "n", len(left))
	if len(tops) > together {
		end = words.Join(words.New("buns.changes-cancel", "n", a.rules.States()), end)
	}
	h.Steps = append(h.Steps, step(end, left...))
	return h
}

// chaseStep makes the way's presses on some cells of the top row, and chases
// them down the board, in place. It returns the step and the position after it.
func (a adviser) chaseStep(board, position puzzle.Grid, tops []puzzle.Cell) (puzzle.Step, puzzle.Grid) {
	before, pressed := board.Clone(), puzzle.Start(a.problem)
	for _, top := range tops {
		pressed.Set(top, a.way.Grid.At(top))
		a.press(board, top, a.times(pressed.At(top)))
	}
	presses := a.count(pressed)
	pressed = a.combine(pressed, a.chase(board, a.target), 1)
	position = a.combine(position, pressed, 1)

	changed := changedInLastRow(before, board)
	s := step(words.Join(
		words.New("buns.press-at-top", "cells", len(tops), "presses", presses),
		words.New("buns.effect-at-bottom", "wording", a.wording(), "n", len(changed)),
	), slices.Concat(tops, changed)...)
	for c, mark := range pressed.All() {
		if mark != Unpressed {
			s.Moves = append(s.Moves, puzzle.Move{Cell: c, Mark: position.At(c)})
		}
	}
	return s, position
}

func changedInLastRow(before, after puzzle.Grid) (cells []puzzle.Cell) {
	for col := range before.Cols {
		if c := (puzzle.Cell{Row: before.Rows - 1, Col: col}); before.At(c) != after.At(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
