package buns

import (
	"slices"
	"strconv"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// tappable is the longest side of a picture whose cells a finger can hit.
const tappable = 12

// A Form is the face.Form of Buns.
type Form struct {
	// Lights shows the two states as plain lights.
	Lights bool

	side int // of the square that shows the mask, which may be wider than the mask
}

func newForm(on []string) face.Form { return &Form{Lights: slices.Contains(on, Lights)} }

// Sections implements face.Form.
func (f *Form) Sections(v face.Variant, board puzzle.Grid) []face.Section {
	press := f.Press(v)
	switch r := v.(Variant); {
	case r.Wired():
		press[0] = face.Section{
			Title: press[0].Title, Help: say.Text("form-buns.wires-help"),
			Choices: []face.Choice{{Name: say.Text("form-buns.unwire"), Shifts: true, Change: change(func(v Variant) Variant { return v.with("wires=") })}},
		}
	case r.Outline().Shape != puzzle.Rectangle && r.Reach() == buns.ReachCross:
		press[0] = face.Section{Title: press[0].Title, Help: say.Message(pressRule(r.Rules, style{}))}
	}
	return slices.Concat([]face.Section{shapes(v.(Variant))}, press, []face.Section{f.aim(v, board)})
}

func shapes(v Variant) face.Section {
	section := face.Section{Title: say.Text("form-buns.board-title")}
	for _, shape := range []puzzle.Shape{puzzle.Rectangle, puzzle.Ring, puzzle.Hexagon} {
		choice := toggle(say.Text("form-buns.board", "shape", shape), v.Outline().Shape == shape, func(v Variant) Variant { return v.withShape(shape) })
		choice.Shifts = true
		section.Choices = append(section.Choices, choice)
	}
	return section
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
	var choices []face.Choice
	for _, reach := range []string{buns.ReachCross, buns.ReachDiagonal, buns.ReachSquare, buns.ReachLines} {
		chosen := v.Reach() == reach || v.WholeLines() && reach == buns.ReachLines
		choices = append(choices, toggle(say.Text("form-buns.reach", "reach", reach), chosen, func(v Variant) Variant {
			f.side = 0
			return v.with("reach=" + reach)
		}))
	}
	mask := f.mask(v)
	return face.Section{
		Title: say.Text("form-buns.reach-title"), Choices: choices,
		Cells: &face.Cells{Name: say.Text("form-buns.shape"), Scene: maskScene(mask), Small: true, Tap: func(c puzzle.Cell) face.Change {
			step := puzzle.Cell{Row: c.Row - mask.Rows/2, Col: c.Col - mask.Cols/2}
			if v.WholeLines() && c != centreOf(mask) {
				return nil
			}
			return change(func(v Variant) Variant { return f.tapMask(v, step) })
		}},
		Help: say.Text("form-buns.shape-help", "lines", v.WholeLines()),
		More: []face.Choice{
			toggle(say.Text("form-buns.wrap"), v.Wraps(), func(v Variant) Variant {
				if v.Wraps() {
					return v.with("wrap=")
				}
				return v.with("wrap")
			}),
			{Name: say.Text("form-buns.wider"), Off: mask.Rows == buns.MaxMask || v.WholeLines(), Change: change(func(v Variant) Variant {
				f.side = min(f.mask(v).Rows+2, buns.MaxMask)
				return v
			})},
		},
	}
}

// mask returns the reach as a square. For whole lines it is only an illustration:
// as a rule, it would end each line after two cells.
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
	section := face.Section{Title: say.Text("form-buns.states-title")}
	for n := 2; n <= buns.MaxStates; n++ {
		choice := toggle(strconv.Itoa(n), v.States() == n, func(v Variant) Variant { return v.withStates(n) })
		choice.Label = say.Text("form-buns.states", "n", n)
		section.Choices = append(section.Choices, choice)
	}
	return section
}

// aim returns the section that says what wins.
func (f *Form) aim(variant face.Variant, board puzzle.Grid) face.Section {
	v, section := variant.(Variant), face.Section{Title: say.Text("form-buns.aim-title")}
	option := func(name, aim string) face.Choice {
		return toggle(name, v.Aim() == aim, func(v Variant) Variant { return v.with("aim=" + aim) })
	}
	for state := range v.States() {
		section.Choices = append(section.Choices, option(say.Text("form-buns.all", "symbol", code(v.Symbols()[state])), strconv.Itoa(state)))
	}
	picture := toggle(say.Text("form-buns.aim-picture"), !v.Picture().IsZero(), func(v Variant) Variant {
		if !v.Picture().IsZero() {
			return v
		}
		return v.withPicture(v.firstPicture(board))
	})
	picture.Shifts = true
	section.Choices = append(section.Choices, option(say.Text("form-buns.same"), buns.AimSame), picture)
	if !picture.On {
		return section
	}
	section.Cells, section.Help = f.picture(v, board)
	if !board.IsZero() {
		drawn := translate(board, v.states(), digits)
		copyBoard := func(v Variant) Variant { return v.withPicture(drawn) }
		section.More = []face.Choice{{Name: say.Text("form-buns.copy"), Change: change(copyBoard)}}
	}
	return section
}

// firstPicture has a board's holes, or as much of its size as can be generated.
func (v Variant) firstPicture(board puzzle.Grid) puzzle.Grid {
	if !board.IsZero() {
		return translate(board, "", digits)
	}
	side := func(n int) int { return max(1, min(n, buns.MaxVariantSide)) }
	return v.blankPicture(puzzle.Size{Rows: side(board.Rows), Cols: side(board.Cols)})
}

// picture returns the aim's cells, to tap if they are large enough. Until there is
// a board, holes are made here too.
func (f *Form) picture(v Variant, board puzzle.Grid) (_ *face.Cells, help string) {
	target := v.Target()
	drawn := v.Outline().WithSwitches(target)
	cells := &face.Cells{Name: say.Text("form-buns.picture"), Scene: plainScene(drawn, arrangementOf(v.Rules, drawn).layout, style{lights: f.Lights})}
	if max(target.Rows, target.Cols) > tappable {
		return cells, say.Text("form-buns.too-large", "most", tappable)
	}
	var hole string
	if board.IsZero() {
		hole = string(buns.Hole)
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
	return cells, say.Text("form-buns.picture-help", "holes", board.IsZero())
}
