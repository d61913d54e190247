package buns

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// tappable is the longest side of a picture whose cells a finger can hit.
const tappable = 12

// A Form is the face.Form of Buns.
type Form struct {
	// Lights shows and names the two states as plain lights.
	Lights bool

	side int // of the mask, which may have an empty border
}

func newForm(on []string) face.Form { return &Form{Lights: slices.Contains(on, Lights)} }

// Sections implements face.Form.
func (f *Form) Sections(v face.Variant, board puzzle.Grid) []face.Section {
	return append(f.Press(v), f.Aim(v, board))
}

// Press returns the sections that say what a press does.
func (f *Form) Press(v face.Variant) []face.Section {
	return []face.Section{f.reach(v.(Variant)), states(v.(Variant))}
}

func change(f func(Variant) Variant) face.Change {
	return func(v face.Variant) face.Variant { return f(v.(Variant)) }
}

func toggle(name string, on bool, f func(Variant) Variant) face.Choice {
	return face.Choice{Name: name, Toggle: true, On: on, Change: change(f)}
}

func (f *Form) reach(v Variant) face.Section {
	named := func(name, reach string, on bool) face.Choice {
		return toggle(name, on || v.Reach() == reach, func(v Variant) Variant {
			f.side = 0
			return v.with("reach=" + reach)
		})
	}
	mask, help := f.mask(v), "Or tap the cells that a press on the star changes."
	if v.WholeLines() {
		help = "Tap the star to choose if the pressed cell changes too. The lines go on to the edges of the board."
	}
	return face.Section{
		Title: "What a press changes",
		Choices: []face.Choice{
			named("Cross", buns.ReachCross, false), named("Diagonal", buns.ReachDiagonal, false),
			named("Square", buns.ReachSquare, false), named("Lines", buns.ReachLines, v.WholeLines()),
		},
		Cells: &face.Cells{Name: "Mask", Scene: maskScene(mask), Small: true, Tap: func(c puzzle.Cell) face.Change {
			step := puzzle.Cell{Row: c.Row - mask.Rows/2, Col: c.Col - mask.Cols/2}
			if v.WholeLines() && step != (puzzle.Cell{}) {
				return nil
			}
			return change(func(v Variant) Variant { return f.tapMask(v, step) })
		}},
		Help: help,
		More: []face.Choice{
			toggle("Edges join", v.Wraps(), func(v Variant) Variant {
				if v.Wraps() {
					return v.with("wrap=")
				}
				return v.with("wrap")
			}),
			{Name: "Wider mask", Off: mask.Rows == buns.MaxMask || v.WholeLines(), Change: change(func(v Variant) Variant {
				f.side = min(f.mask(v).Rows+2, buns.MaxMask)
				return v
			})},
		},
	}
}

// mask returns the reach as a square. Of whole lines it is only a sample, which
// must never become the rule: it would cut the lines short.
func (f *Form) mask(v Variant) puzzle.Grid {
	switch v.Reach() {
	case buns.ReachLines:
		return puzzle.MustGrid("00100/00100/11111/00100/00100")
	case buns.ReachRook:
		return puzzle.MustGrid("00100/00100/11011/00100/00100")
	}
	mask := v.Mask()
	side := max(f.side, 3, mask.Rows, mask.Cols)
	square := puzzle.NewGrid(puzzle.Size{Rows: side, Cols: side}, '0')
	for c, digit := range mask.All() {
		square.Set(puzzle.Cell{Row: c.Row + (side-mask.Rows)/2, Col: c.Col + (side-mask.Cols)/2}, digit)
	}
	return square
}

// tapMask adds to the reach, or takes from it, the cell at a step from the press.
func (f *Form) tapMask(v Variant, step puzzle.Cell) Variant {
	switch {
	case !v.WholeLines():
		mask := f.mask(v)
		c := puzzle.Cell{Row: mask.Rows/2 + step.Row, Col: mask.Cols/2 + step.Col}
		if !mask.Contains(c) { // the mask has shrunk since it was drawn
			return v
		}
		mask.Set(c, mask.At(c)^'0'^'1')
		f.side = mask.Rows
		return v.with("reach=" + mask.String())
	case step != puzzle.Cell{}:
		return v
	case v.Reach() == buns.ReachLines:
		return v.with("reach=" + buns.ReachRook)
	}
	return v.with("reach=" + buns.ReachLines)
}

func states(v Variant) face.Section {
	section := face.Section{Title: "States of a cell"}
	for n := 2; n <= buns.MaxStates; n++ {
		choice := toggle(strconv.Itoa(n), v.States() == n, func(v Variant) Variant { return v.withStates(n) })
		choice.Label = fmt.Sprintf("%d states", n)
		section.Choices = append(section.Choices, choice)
	}
	return section
}

// Aim returns the section that says what wins.
func (f *Form) Aim(variant face.Variant, board puzzle.Grid) face.Section {
	v, section := variant.(Variant), face.Section{Title: "Aim"}
	option := func(name, aim string) face.Choice {
		return toggle(name, v.Aim() == aim, func(v Variant) Variant { return v.with("aim=" + aim) })
	}
	for state := range v.States() {
		section.Choices = append(section.Choices, option(f.allOf(v, state), strconv.Itoa(state)))
	}
	picture := toggle("A picture", !v.Picture().IsZero(), func(v Variant) Variant {
		if !v.Picture().IsZero() {
			return v
		}
		return v.withPicture(blankPicture(board))
	})
	picture.Shifts = true
	section.Choices = append(section.Choices, option("All alike", buns.AimSame), picture)
	if !picture.On {
		return section
	}
	section.Cells, section.Help = f.picture(v, board)
	if !board.IsZero() {
		drawn := translate(board, v.states(), digits)
		copyBoard := func(v Variant) Variant { return v.withPicture(drawn) }
		section.More = []face.Choice{{Name: "Copy the board to the picture", Change: change(copyBoard)}}
	}
	return section
}

func (f *Form) allOf(v Variant, state int) string {
	switch {
	case v.States() > 2:
		return fmt.Sprintf("All %d", state)
	case f.Lights:
		return [2]string{"All dark", "All lit"}[state]
	}
	return [2]string{"All buns", "All donuts"}[state]
}

// blankPicture has a board's holes, or as much of its size as can be generated.
func blankPicture(board puzzle.Grid) puzzle.Grid {
	if !board.IsZero() {
		return translate(board, "", digits)
	}
	side := func(n int) int { return max(1, min(n, buns.MaxVariantSide)) }
	return puzzle.NewGrid(puzzle.Size{Rows: side(board.Rows), Cols: side(board.Cols)}, '0')
}

// picture returns the aim's cells, to tap if they are large enough. While there
// is no board, the picture has the say on holes.
func (f *Form) picture(v Variant, board puzzle.Grid) (_ *face.Cells, help string) {
	target := v.Target()
	cells := &face.Cells{Name: "Picture", Scene: face.Scene{Size: target.Size, Look: func(c puzzle.Cell) face.Look { return LookOf(target.At(c), f.Lights) }}}
	if max(target.Rows, target.Cols) > tappable {
		return cells, fmt.Sprintf("A picture of up to %d cells a side can be tapped here.", tappable)
	}
	hole, help := "", "Tap a cell to change it."
	if board.IsZero() {
		hole, help = string(buns.Hole), "Tap a cell to change it, or to make it a hole."
	}
	cells.Tap = func(c puzzle.Cell) face.Change {
		return change(func(v Variant) Variant {
			picture, cycle := v.Picture(), digits[:v.States()]+hole
			if !picture.Contains(c) || strings.IndexByte(cycle, picture.At(c)) < 0 {
				return v
			}
			picture.Set(c, face.Cycle(cycle, picture.At(c), false))
			return v.withPicture(picture)
		})
	}
	return cells, help
}
