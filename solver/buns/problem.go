package buns

import (
	"errors"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A problem is a valid board with its rules. It is the package's one Puzzle.
type problem struct {
	rules Rules
	grid  puzzle.Grid
	// choices are the marks of a cell that is not a hole.
	choices string
	// classicPresses says that at most the aim differs from the classic game.
	classicPresses bool
}

// classic returns the classic puzzle on a board known to hold only buns and donuts.
func classic(board puzzle.Grid) problem {
	return problem{grid: board, choices: marks, classicPresses: true}
}

func newProblem(r Rules, board puzzle.Grid) (problem, error) {
	if err := board.Validate(r.Symbols()); err != nil {
		return problem{}, err
	}
	holes := board.Count(Hole)
	p := problem{r, board, r.Marks()[:r.States()], holes == 0 && r == Rules{aim: r.aim}}
	switch {
	case !p.classicPresses && max(board.Rows, board.Cols) > MaxVariantSide:
		return problem{}, words.Error("buns.too-large", "most", MaxVariantSide, "size", board.Size)
	case holes == len(board.Cells):
		return problem{}, words.Error("buns.only-holes")
	}
	return p, matchPicture(r.Picture(), board)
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
	if !p.classicPresses && p.grid.At(c) == Hole { // a huge board has no holes to look for
		return ""
	}
	return p.choices
}

func (p problem) Reach(c puzzle.Cell) []puzzle.Cell {
	if p.grid.At(c) == Hole {
		return nil
	}
	reach := p.rules.reachOn(p.grid)
	return reach.of(c)
}

func (p problem) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !puzzle.Fits(p, position) {
		return nil, errors.New("buns: the position does not fit the board")
	}
	return p.after(position), nil
}

// after returns the puzzle that is left once some presses are made.
func (p problem) after(presses puzzle.Grid) problem {
	p.grid = p.rules.After(p.grid, presses)
	return p
}
