package lightsout

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// This file has the dialogs of the first step, for the size and the states.

// A sizer is the copy, or the scanner that reads its photo again.
type sizer interface {
	Resize(puzzle.Size)
	SetStates(int)
}

func (c *copying) sizer() sizer {
	if c.pictured() {
		return &c.scanner
	}
	return c.copy
}

func (c *copying) sizeControls() app.UI {
	size := c.copy.Size()
	label, sizeOf := say.Text("lightsout.squares"), func(n int) puzzle.Size { return puzzle.Size{Rows: n, Cols: n} }
	nameOf, first := func(n int) string { return say.Size(sizeOf(n)) }, 3
	resize := func(size puzzle.Size) { c.do(func() { c.sizer().Resize(size) }) }
	rows := ui.NumberField(say.Text("new.rows"), size.Rows, func(n int) { resize(puzzle.Size{Rows: n, Cols: c.copy.Size().Cols}) })
	fields := []app.UI{rows, ui.NumberField(say.Text("new.columns"), size.Cols, func(n int) { resize(puzzle.Size{Rows: c.copy.Size().Rows, Cols: n}) })}
	switch shape := c.copy.Rules().Outline().Shape; {
	case shape == puzzle.Hexagon:
		label, nameOf, first = say.Text("lightsout.hexagon-side"), say.Number, 2
		sizeOf = func(n int) puzzle.Size { return face.Measuring(shape, n) }
		fields = []app.UI{ui.NumberField(say.Text("lightsout.other-number"), face.Measure(shape, size), func(n int) { resize(sizeOf(n)) })}
	case size.Rows == 1:
		label, nameOf = say.Text("lightsout.how-many"), say.Number
		sizeOf = func(n int) puzzle.Size { return puzzle.Size{Rows: 1, Cols: n} }
		if shape == puzzle.Ring {
			fields = []app.UI{ui.NumberField(say.Text("lightsout.other-number"), size.Cols, func(n int) { resize(sizeOf(n)) })}
		}
	}
	var common []app.UI
	for n := first; n < first+6; n++ {
		common = append(common, ui.Toggle(nameOf(n), size == sizeOf(n), func() {
			resize(sizeOf(n))
			c.host.Close()
		}))
	}
	return ui.Div("stack", app.H3().Text(label), ui.Group("squares", label, common...), ui.Div("fields", fields...))
}

func (c *copying) stateControls() app.UI {
	most := buns.MaxStates
	if c.pictured() {
		most = vision.MaxStates
	}
	var counts []app.UI
	for n := 2; n <= most; n++ {
		set := func() { c.do(func() { c.sizer().SetStates(n) }) }
		counts = append(counts, ui.Toggle(strconv.Itoa(n), c.copy.Rules().States() == n, set).Aria("label", say.Text("form-buns.states", "n", n)))
	}
	looks := ui.Each([]replica.Look{replica.Lamps, replica.Arrows, replica.Numbers}, func(_ int, look replica.Look) app.UI {
		return ui.Toggle(say.Text("lightsout.look", "look", string(look)), c.copy.Look == look, func() { c.do(func() { c.copy.Look = look }) })
	})
	count, shown := say.Text("lightsout.states-help"), say.Text("lightsout.looks")
	return ui.Div("stack", app.H3().Text(count), ui.Group("choices snug", count, counts...), app.H3().Text(shown), ui.Group("choices", shown, looks...))
}
