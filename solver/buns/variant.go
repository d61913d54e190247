package buns

import (
	"errors"
	"fmt"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

// A variant is a board that has holes, or rules other than the classic ones.
type variant struct {
	rules Rules
	grid  puzzle.Grid
	// choices are the marks of a cell that is no hole.
	choices string
}

func newVariant(r Rules, board puzzle.Grid) (variant, error) {
	if err := board.Validate(r.Symbols()); err != nil {
		return variant{}, err
	}
	v := variant{r, board, r.Marks()[:r.States()]}
	if !v.pressesAsClassic() && max(board.Rows, board.Cols) > MaxVariantSide {
		return variant{}, fmt.Errorf("a board with holes, another reach, wrapping or more states has up to %d rows and columns, not %v",
			MaxVariantSide, board.Size)
	}
	if board.Count(Hole) == len(board.Cells) {
		return variant{}, errors.New("the board has nothing but holes")
	}
	if err := matchPicture(r.Picture(), board); err != nil {
		return variant{}, err
	}
	return v, nil
}

// matchPicture says why a picture, if there is one, cannot be a board's aim.
func matchPicture(picture, board puzzle.Grid) error {
	if !picture.IsZero() && picture.Size != board.Size {
		return fmt.Errorf("the aim's picture is %v, but the board is %v", picture.Size, board.Size)
	}
	for c, digit := range picture.All() {
		switch {
		case digit == Hole && board.At(c) != Hole:
			return fmt.Errorf("the aim's picture has a hole at %v, but the board has none", c)
		case digit != Hole && board.At(c) == Hole:
			return fmt.Errorf("the board has a hole at %v, but the aim's picture has none", c)
		}
	}
	return nil
}

// pressesAsClassic reports whether only the aim differs from the classic game.
func (v variant) pressesAsClassic() bool {
	return v.rules.pressesAsClassic() && v.grid.Count(Hole) == 0
}

func (v variant) Kind() *puzzle.Kind  { return &kind }
func (v variant) Board() puzzle.Board { return puzzle.Board{Grid: v.grid, Rules: v.rules.String()} }

func (v variant) Choices(c puzzle.Cell) string {
	if !isCell(v.grid, c) {
		return ""
	}
	return v.choices
}

func (v variant) Reach(c puzzle.Cell) []puzzle.Cell {
	if !isCell(v.grid, c) {
		return nil
	}
	return v.rules.reached(v.grid, maskSteps(v.rules.Mask()), c)
}

func (v variant) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !puzzle.Fits(v, position) {
		return nil, errMisfit
	}
	v.grid = v.rules.After(v.grid, position)
	return v, nil
}

// Targets returns the boards that win, in the symbols of a board and with its
// holes. There is one for each state under AimSame, and otherwise just one. A
// picture of another size gives none.
func (r Rules) Targets(board puzzle.Grid) []puzzle.Grid {
	if !grids.Whole(board) {
		return nil
	}
	symbols := r.Symbols()
	paint := func(digit func(i int) byte) puzzle.Grid {
		target := board.Clone()
		for i, symbol := range target.Cells {
			if d := digit(i); symbol != Hole && d != Hole {
				target.Cells[i] = symbols[d-'0']
			}
		}
		return target
	}
	if picture := r.Picture(); !picture.IsZero() {
		if picture.Size != board.Size {
			return nil
		}
		return []puzzle.Grid{paint(func(i int) byte { return picture.Cells[i] })}
	}
	digits := r.Aim()
	if digits == AimSame {
		digits = "01234"[:r.States()]
	}
	var targets []puzzle.Grid
	for _, digit := range []byte(digits) {
		targets = append(targets, paint(func(int) byte { return digit }))
	}
	return targets
}

// general returns the classic board as a variant that varies nothing.
func (t classic) general() variant { return variant{grid: t.grid, choices: marks} }

var errNotBuns = errors.New("the puzzle is not one of Buns")

// RulesOf returns a puzzle's rules, and whether it is one of Buns.
func RulesOf(p puzzle.Puzzle) (Rules, bool) {
	v, err := asVariant(p)
	return v.rules, err == nil
}

// asVariant returns any Buns puzzle as a variant.
func asVariant(p puzzle.Puzzle) (variant, error) {
	switch p := p.(type) {
	case classic:
		return p.general(), nil
	case variant:
		return p, nil
	}
	return variant{}, errNotBuns
}
