package buns

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// isCell reports whether a place is on the board, and no hole.
func isCell(board puzzle.Grid, c puzzle.Cell) bool { return board.Contains(c) && board.At(c) != Hole }

func (v variant) Reach(c puzzle.Cell) []puzzle.Cell { return v.rules.Reached(v.grid, c) }

func (v variant) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !fits(v, position) {
		return nil, errMisfit
	}
	v.grid = v.rules.After(v.grid, position)
	return v, nil
}

// Reached returns the cells of a board that a press changes, in reading order.
func (r Rules) Reached(board puzzle.Grid, press puzzle.Cell) []puzzle.Cell {
	if !alike(board, board) || !isCell(board, press) {
		return nil
	}
	return r.reached(board, maskSteps(r.Mask()), press)
}

// reached is Reached for a caller that has the mask's steps.
func (r Rules) reached(board puzzle.Grid, steps []puzzle.Cell, press puzzle.Cell) []puzzle.Cell {
	cells := make([]puzzle.Cell, 0, len(steps))
	if r.reach == ReachLines {
		for row := range board.Rows {
			cells = append(cells, puzzle.Cell{Row: row, Col: press.Col})
		}
		for col := range board.Cols {
			cells = append(cells, puzzle.Cell{Row: press.Row, Col: col})
		}
	}
	for _, step := range steps {
		c := puzzle.Cell{Row: press.Row + step.Row, Col: press.Col + step.Col}
		if r.wrap {
			c = puzzle.Cell{Row: mod(c.Row, board.Rows), Col: mod(c.Col, board.Cols)}
		}
		cells = append(cells, c)
	}
	cells = slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !isCell(board, c) })
	slices.SortFunc(cells, func(a, b puzzle.Cell) int { return board.Index(a) - board.Index(b) })
	return slices.Compact(cells)
}

// mod returns the remainder from 0 to n-1, also of a negative number.
func mod(a, n int) int { return (a%n + n) % n }

// plus returns a cell's symbol after it is reached a number of times.
func (r Rules) plus(symbol byte, times int) byte {
	states := r.Symbols()
	return states[mod(strings.IndexByte(states, symbol)+times, r.States())]
}

// gap returns how often a cell must be reached to go from one symbol to another.
func (r Rules) gap(from, to byte) int {
	states := r.Symbols()
	return mod(strings.IndexByte(states, to)-strings.IndexByte(states, from), r.States())
}

// After returns a board as it stands once some presses are made. It is zero
// unless the two grids are of one size.
func (r Rules) After(board, presses puzzle.Grid) puzzle.Grid {
	if !alike(board, presses) {
		return puzzle.Grid{}
	}
	if r.pressesAsClassic() && board.Count(Hole) == 0 {
		return After(board, presses)
	}
	after, steps := board.Clone(), maskSteps(r.Mask())
	counts := r.Marks()[:r.States()]
	for press, mark := range presses.All() {
		times := strings.IndexByte(counts, mark)
		if times <= 0 || !isCell(board, press) {
			continue
		}
		for _, c := range r.reached(board, steps, press) {
			after.Set(c, r.plus(after.At(c), times))
		}
	}
	return after
}

// Targets returns the boards that win, in the symbols of a board and with its
// holes. There is one for each state under AimSame, and otherwise just one. A
// picture of another size gives none.
func (r Rules) Targets(board puzzle.Grid) []puzzle.Grid {
	if !alike(board, board) {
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

// StateName returns what messages call a board's symbol, such as "a donut" or
// "a 2".
func StateName(symbol byte) string {
	switch symbol {
	case Bun:
		return "a bun"
	case Donut:
		return "a donut"
	case Hole:
		return "a hole"
	}
	return "a " + string(rune(symbol))
}

func (v variant) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: v.count(position), Fault: v.fault(position)}
}

func (v variant) fault(position puzzle.Grid) *puzzle.Fault {
	if !alike(v.grid, position) {
		return wrongSize(v.grid, position)
	}
	for c, mark := range position.All() {
		if f := v.markFault(c, mark); f != nil {
			return f
		}
	}
	after := v.rules.After(v.grid, position)
	if v.rules.clearsDonuts() {
		return donutLeft(after)
	}
	return aimMissed(after, v.rules.Targets(v.grid))
}

// markFault lets an answer show a hole as unpressed, which it is.
func (v variant) markFault(c puzzle.Cell, mark byte) *puzzle.Fault {
	times, hole := strings.IndexByte(v.choices, mark), v.grid.At(c) == Hole
	switch {
	case hole && times > 0:
		return &puzzle.Fault{
			Rule:    RuleHolePressed,
			Message: fmt.Sprintf("The cell at %v is a hole, which cannot be pressed.", c),
			Cells:   []puzzle.Cell{c},
		}
	case times >= 0, hole && mark == Hole:
		return nil
	}
	return &puzzle.Fault{
		Rule:    RuleUnknownMark,
		Message: fmt.Sprintf("The cell at %v holds %q, but its presses are written as one of %q.", c, mark, v.choices),
		Cells:   []puzzle.Cell{c},
	}
}

// aimMissed holds a board against the target that it comes nearest to.
func aimMissed(after puzzle.Grid, targets []puzzle.Grid) *puzzle.Fault {
	target := slices.MinFunc(targets, func(a, b puzzle.Grid) int { return differences(after, a) - differences(after, b) })
	for c, symbol := range after.All() {
		if symbol == target.At(c) {
			continue
		}
		which := fmt.Sprintf("1 cell misses the aim, at %v: it", c)
		if n := differences(after, target); n > 1 {
			which = fmt.Sprintf("%d cells miss the aim, the first at %v: it", n, c)
		}
		return &puzzle.Fault{
			Rule:    RuleAimMissed,
			Message: fmt.Sprintf("%s ends as %s, not %s.", which, StateName(symbol), StateName(target.At(c))),
			Cells:   []puzzle.Cell{c},
		}
	}
	return nil
}

// differences counts the cells in which two grids of one size differ.
func differences(a, b puzzle.Grid) (n int) {
	for i, symbol := range a.Cells {
		if symbol != b.Cells[i] {
			n++
		}
	}
	return n
}
