package buns

import (
	"cmp"
	"errors"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A problem is a valid board with its rules. It is the package's one Puzzle.
type problem struct {
	rules Rules
	grid  puzzle.Grid // with the switches
	reach reach
	// choices are the marks of a place that can be pressed.
	choices string
	// classicPresses says that at most the aim differs from the classic game.
	classicPresses bool
}

var (
	_ puzzle.Measurer = problem{}
	_ puzzle.Presser  = problem{}
	_ puzzle.Repairer = problem{}
)

// classic returns the classic puzzle on a board known to hold only buns and donuts.
func classic(board puzzle.Grid) problem {
	return problem{grid: board, reach: Rules{}.reachOn(board), choices: marks, classicPresses: true}
}

func newProblem(r Rules, board puzzle.Grid) (problem, error) {
	cells := r.Cells(board)
	if err := cells.Validate(r.Symbols()); err != nil {
		return problem{}, err
	}
	holes := cells.Count(Hole)
	n, classicPresses := len(cells.Cells)-holes, holes == 0 && r == Rules{aim: r.aim}
	var err error
	switch {
	case r.isPlainGrid() && !classicPresses && max(cells.Rows, cells.Cols) > MaxVariantSide:
		err = words.Error("buns.too-large", "most", MaxVariantSide, "size", cells.Size)
	case n == 0:
		err = words.Error("buns.only-holes")
	case r.isPlainGrid():
	case n > MaxCells:
		err = words.Error("buns.too-many-cells", "n", n, "most", MaxCells)
	default:
		err = cmp.Or(checkShape(r.shape, cells), r.checkWires(n))
	}
	if err := cmp.Or(err, matchPicture(r.Picture(), cells)); err != nil {
		return problem{}, err
	}
	board = r.Outline().WithSwitches(cells)
	return problem{r, board, r.reachOn(board), r.Marks()[:r.States()], classicPresses}, nil
}

// matchPicture says why a picture, if there is one, cannot be a board's aim.
func matchPicture(picture, board puzzle.Grid) error {
	if !picture.IsZero() && picture.Size != board.Size {
		return words.Error("buns.picture-size", "picture", picture.Size, "board", board.Size)
	}
	for c, digit := range picture.All() {
		switch {
		case digit == Hole && board.At(c) != Hole:
			return words.Error("buns.hole-in-picture", "cell", c)
		case digit != Hole && board.At(c) == Hole:
			return words.Error("buns.hole-in-board", "cell", c)
		}
	}
	return nil
}

// RulesOf returns a puzzle's rules, and whether it is one of Buns.
func RulesOf(p puzzle.Puzzle) (Rules, bool) {
	b, ok := p.(problem)
	return b.rules, ok
}

func (p problem) Kind() *puzzle.Kind  { return &kind }
func (p problem) Board() puzzle.Board { return puzzle.Board{Grid: p.grid, Rules: p.rules.String()} }

func (p problem) Choices(c puzzle.Cell) string {
	if !p.classicPresses && !p.reach.canPress(c) { // a huge board has no holes to look for
		return ""
	}
	return p.choices
}

func (p problem) Reach(c puzzle.Cell) []puzzle.Cell {
	if !p.reach.canPress(c) {
		return nil
	}
	return slices.Compact(p.reach.of(c))
}

// name returns what messages call a cell or a switch.
func (p problem) name(c puzzle.Cell) words.Message {
	if p.anySwitch(c) {
		return words.New("buns.switch", "letter", string(p.grid.At(c)))
	}
	return c.Words()
}

func (p problem) anySwitch(places ...puzzle.Cell) bool {
	return slices.ContainsFunc(places, func(c puzzle.Cell) bool { return IsSwitch(p.grid.At(c)) })
}

func (p problem) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !puzzle.Fits(p, position) {
		return nil, errors.New("buns: the position does not fit the board")
	}
	return p.after(position), nil
}

// after returns the puzzle that is left once some presses are made.
func (p problem) after(presses puzzle.Grid) problem {
	p.grid = p.reach.after(p.grid, presses)
	return p
}

// isWon reports whether the board is a target already.
func (p problem) isWon() bool { return slices.ContainsFunc(p.rules.Targets(p.grid), p.grid.Equal) }
