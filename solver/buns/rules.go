package buns

import (
	"cmp"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
)

// The limits of the variants.
const (
	MaxStates = 8
	MaxMask   = 7 // the longest side of a mask
	// MaxVariantSide is the longest side of a board that has holes, or whose
	// rules change more than the aim.
	MaxVariantSide = 32
	// MaxCells limits a ring or a wired board instead.
	MaxCells = 1024
)

// The values of the words aim and reach that are names. An aim can also be a
// state or a picture, and a reach a mask.
const (
	AimSame       = "same"
	ReachCross    = "cross"
	ReachDiagonal = "diagonal"
	ReachSquare   = "square"
	ReachLines    = "lines"
	ReachRook     = "rook" // as ReachLines, without the pressed cell
)

var namedMasks = map[string]string{
	ReachCross:    "010/111/010",
	ReachDiagonal: "101/010/101",
	ReachSquare:   "111/111/111",
}

// Rules say what a press does and what it takes to win. They come from
// [ParseRules], so they are always valid, and == tells whether two are the same.
// The zero Rules are the classic ones.
type Rules struct {
	// Each is in its one spelling, and zero for the default.
	aim, reach string // but a hexagon's picture is filled up with holes
	wrap       bool
	states     int
	shape      puzzle.Shape
	wires      string
}

// String returns the one spelling of the rules. It leaves out the defaults, so
// it is empty for the classic game.
func (r Rules) String() string {
	var parts []string
	switch {
	case r.shape.Ragged() && r.aimsAtPicture():
		parts = append(parts, "aim="+strings.Join(puzzle.Outline{Shape: r.shape}.Lines(r.Picture()), "/"))
	case r.aim != "":
		parts = append(parts, "aim="+r.aim)
	}
	if r.reach != "" {
		parts = append(parts, "reach="+r.reach)
	}
	if r.wrap {
		parts = append(parts, "wrap")
	}
	if r.states != 0 {
		parts = append(parts, "states="+strconv.Itoa(r.states))
	}
	if r.shape != puzzle.Rectangle {
		parts = append(parts, "shape="+string(r.shape))
	}
	if r.Wired() {
		parts = append(parts, "wires="+r.wires)
	}
	return strings.Join(parts, " ")
}

// Aim returns the value of the word aim: a digit, AimSame or a picture.
func (r Rules) Aim() string { return cmp.Or(r.aim, "0") }

func (r Rules) aimsAtPicture() bool { return len(r.aim) > 1 && r.aim != AimSame }

// Picture returns the aim's digits and holes, or the zero Grid if the aim is
// not a picture.
func (r Rules) Picture() puzzle.Grid {
	if !r.aimsAtPicture() {
		return puzzle.Grid{}
	}
	return puzzle.MustGrid(r.aim)
}

// Reach returns the value of the word reach: a name where there is one, and
// otherwise a mask. It says nothing of a hexagon or of wires.
func (r Rules) Reach() string { return cmp.Or(r.reach, ReachCross) }

// WholeLines reports whether a press reaches along its row and its column to
// the board's edges, which no mask can say.
func (r Rules) WholeLines() bool { return r.reach == ReachLines || r.reach == ReachRook }

// Mask returns the reach as a grid of '0' and '1', centred on the pressed cell.
// It is zero for a reach of whole lines.
func (r Rules) Mask() puzzle.Grid {
	if r.WholeLines() {
		return puzzle.Grid{}
	}
	return puzzle.MustGrid(cmp.Or(namedMasks[r.Reach()], r.reach))
}

// Wraps reports whether the board's edges join.
func (r Rules) Wraps() bool { return r.wrap }

// Wired reports whether each press has an effect of its own.
func (r Rules) Wired() bool { return r.wires != "" }

// States returns the number of states of a cell.
func (r Rules) States() int { return cmp.Or(r.states, 2) }

// Symbols returns the cells of a board: each state in order, and then Hole.
func (r Rules) Symbols() string {
	return [...]string{2: symbols + "-", "012-", "0123-", "01234-", "012345-", "0123456-", "01234567-"}[r.States()]
}

// Marks returns the cells of a position: each count of presses from none
// upward, and then Hole.
func (r Rules) Marks() string {
	return [...]string{2: marks + "-", ".12-", ".123-", ".1234-", ".12345-", ".123456-", ".1234567-"}[r.States()]
}

// Targets returns the boards that win, in the symbols of a board and with its
// holes and switches. There is one for each state under AimSame, and otherwise
// just one. A picture of another size gives none.
func (r Rules) Targets(board puzzle.Grid) []puzzle.Grid {
	symbols := r.Symbols()
	paint := func(digit func(i int) byte) puzzle.Grid {
		target := board.Clone()
		for i, symbol := range target.Cells {
			if isCell(symbol) && digit(i) != Hole {
				target.Cells[i] = symbols[digit(i)-'0']
			}
		}
		return target
	}
	if picture := r.Picture(); !picture.IsZero() {
		if picture.Size != r.Cells(board).Size {
			return nil
		}
		return []puzzle.Grid{paint(func(i int) byte { return picture.Cells[i] })}
	}
	digits := r.Aim()
	if digits == AimSame {
		digits = "01234567"[:r.States()]
	}
	var targets []puzzle.Grid
	for _, digit := range []byte(digits) {
		targets = append(targets, paint(func(int) byte { return digit }))
	}
	return targets
}

// clearsDonuts reports whether the aim is the classic one, a board of buns.
func (r Rules) clearsDonuts() bool { return r.aim == "" && r.States() == 2 }

func vary(text string) (puzzle.Variant, error) {
	r, err := ParseRules(text)
	if err != nil {
		return puzzle.Variant{}, err
	}
	variant := puzzle.Variant{Rules: r.String(), Symbols: r.Symbols(), Marks: r.Marks(), Size: r.Picture().Size, Preset: r.preset(), Outline: r.Outline()}
	const statesInVersion2 = 5
	fitsVersion2 := r.reach != ReachRook && r.States() <= statesInVersion2 && r.isPlainGrid()
	if !fitsVersion2 {
		variant.LinkVersion = 3
	}
	return variant, nil
}
