package buns

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
)

// Beyond these limits the steps of a cure would show nothing that an eye can
// follow. Past the first they are merged, and past the second left out.
const (
	maxCureSteps = 6
	maxCureCells = MaxVariantSide * MaxVariantSide
)

// onlyLastRowLeft reports whether the board is as chasing leaves it.
func (a advice) onlyLastRowLeft() bool {
	above := len(a.grid.Cells) - a.grid.Cols
	// A player who has made a slip is better served by taking it back.
	slipped := len(a.undone) > 0 && !a.chased
	return a.chasesByRows() && a.way.Value > 1 && !slipped && slices.Equal(a.grid.Cells[:above], a.target.Cells[:above])
}

// lastRow shows which presses of the top row cure what is left in the last.
// Chasing is linear, so each has an effect of its own there, and they add up.
func (a advice) lastRow() puzzle.Hint {
	var cure []puzzle.Cell
	for col, mark := range a.way.Grid.Row(0) {
		if mark != Unpressed {
			cure = append(cure, puzzle.Cell{Col: col})
		}
	}
	left := a.changedInLastRow(a.grid, a.target)
	h := puzzle.Hint{
		Idea:     IdeaLastRow,
		Unproven: len(a.grid.Cells) > maxCureCells,
		Reason: fmt.Sprintf("Only the last row is left. A press in the top row, chased down, always %ss the same cells of the last row. "+
			"The cure for the ringed %s is %s up there, and another chase.",
			a.swap, plural(len(left), a.miss), puzzle.Quantity(a.count(puzzle.Grid{Cells: a.way.Grid.Row(0)}), "press")),
		Cells: left,
	}
	if h.Unproven {
		return h
	}

	together := 1
	if len(cure) > maxCureSteps {
		together = len(cure)
	}
	board, position := a.grid.Clone(), a.position
	for tops := range slices.Chunk(cure, together) {
		var step puzzle.Step
		step, position = a.cureStep(board, position, tops)
		h.Steps = append(h.Steps, step)
	}
	last := fmt.Sprintf("That is just the %s that chasing left, so it wins.", plural(len(left), a.miss))
	if len(h.Steps) > 1 {
		last = fmt.Sprintf("A cell that changes %d times is as it was. So together these %s just the %s that chasing left, and win.",
			a.rules.States(), a.swap, plural(len(left), a.miss))
	}
	h.Steps = append(h.Steps, puzzle.Step{Text: last, Cells: left})
	return h
}

// cureStep makes the way's presses on some cells of the top row, and chases
// them down the board, in place. It returns the step and the position after it.
func (a advice) cureStep(board, position puzzle.Grid, tops []puzzle.Cell) (puzzle.Step, puzzle.Grid) {
	before, pressed := board.Clone(), puzzle.Start(a.variant)
	for _, top := range tops {
		pressed.Set(top, a.way.Grid.At(top))
		a.press(board, top, a.times(pressed.At(top)))
	}
	pressed = a.combine(pressed, a.chase(board, a.target), 1)
	position = a.combine(position, pressed, 1)

	changed, often := a.changedInLastRow(before, board), ""
	if len(tops) == 1 {
		often = howOften(a.times(pressed.At(tops[0])), false)
	}
	step := puzzle.Step{
		Text:  fmt.Sprintf("Press %s of the top row%s, and chase. In the last row, that %ss %s.", columns(tops), often, a.swap, columns(changed)),
		Cells: slices.Concat(tops, changed),
	}
	for c, mark := range pressed.All() {
		if mark != Unpressed {
			step.Moves = append(step.Moves, puzzle.Move{Cell: c, Mark: position.At(c)})
		}
	}
	return step, position
}

func (a advice) changedInLastRow(before, after puzzle.Grid) (cells []puzzle.Cell) {
	for col := range before.Cols {
		if c := (puzzle.Cell{Row: before.Rows - 1, Col: col}); before.At(c) != after.At(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// columns names the columns of some cells, as in "columns 1, 2 and 5".
func columns(cells []puzzle.Cell) string {
	numbers := make([]string, len(cells))
	for i, c := range cells {
		numbers[i] = strconv.Itoa(c.Col + 1)
	}
	switch len(numbers) {
	case 0:
		return "nothing"
	case 1:
		return "column " + numbers[0]
	}
	return "columns " + strings.Join(numbers[:len(numbers)-1], ", ") + " and " + numbers[len(numbers)-1]
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}
