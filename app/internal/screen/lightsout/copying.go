package lightsout

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// copying is the first step: the cells are copied by hand, or a reading is confirmed.
type copying struct {
	*flow
	photo   *photoView
	digging bool // a tap makes a hole
	// ranking says that taps put the states in order, and ranked how many are.
	ranking bool
	ranked  int
}

func (c *copying) pictured() bool {
	photo, _ := c.copy.Photo()
	return photo != nil
}

func (c *copying) head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.copy-title", "pictured", c.pictured()), Subtitle: say.Facts(stepOf(1), c.facts()), Back: route.LightsOut{}}
}

func (c *copying) facts() string {
	rules := c.copy.Rules()
	cells := rules.Cells(c.copy.Puzzle().Board().Grid)
	size := say.Text("lightsout.cells", "n", len(cells.Cells)-cells.Count(buns.Hole))
	if cells.Rows > 1 && !rules.Outline().Shape.Ragged() {
		size = say.Size(cells.Size)
	}
	if rules.States() == 2 && c.copy.Look == replica.Lamps {
		return say.Facts(size, say.Text("lightsout.lit", "n", cells.Count(buns.Donut)))
	}
	return say.Facts(size, say.Text("form-buns.states", "n", rules.States()))
}

func (c *copying) Shortcuts() map[string]ui.Action { return map[string]ui.Action{"u": c.undo()} }

func (c *copying) undo() ui.Action {
	return c.action(say.Text("editor.undo"), !c.copy.CanUndo(), func() {
		c.scanner.Stop()
		c.ranking = false
		c.copy.Undo()
	})
}

func (c *copying) tap(cell puzzle.Cell, back bool) {
	switch {
	case c.digging:
		c.copy.Dig(cell)
	case !c.ranking:
		c.copy.Tap(cell, back)
	case c.copy.Rank(cell, c.ranked):
		c.ranked++
		c.ranking = c.ranked < c.copy.Rules().States()-1
	}
}

// next skips the question of the press for a player who has said that it is switches.
func (c *copying) next() {
	if !c.copy.Switches || c.copy.Rules().Wired() {
		c.visit(route.StepPress)
		return
	}
	c.copy.Teach(true)
	c.onward(route.StepTeach)
}

func (c *copying) View() ui.Layout {
	page := ui.BoardPage{
		Class: "lights-out", Board: c.board(c.copy.Scene, c.tap),
		Tools: c.tools(), ToolsLabel: say.Text("lightsout.tools"),
		Message: []app.UI{ui.Status("", c.status()), ui.When(c.status() == "", ui.Text("ask", c.advice()))},
		Offers:  []app.UI{ui.Action{Name: say.Text("lightsout.copied", "pictured", c.pictured()), Off: c.reading(), Run: c.next}.Button().Class("primary")},
		Actions: []app.UI{
			c.undo().IconButton("undo"),
			c.action(say.Text("editor.clear"), false, c.copy.Clear).IconButton("erase"),
			ui.Action{Name: say.Text("lightsout.paste"), Run: c.openPaste}.IconButton("paste"),
			ui.PicturePicker(say.Text("lightsout.picture", "another", c.pictured()), "photo", c.TakeFile),
		},
	}
	if photo, _ := c.copy.Photo(); photo != nil {
		page.Board = c.photo.confirming(c.copy.Scene(), func(cell puzzle.Cell) { c.touch(c.copy.Scene, cell, func() { c.tap(cell, false) }) })
		page.Actions[1] = ui.Action{Name: say.Text("lightsout.zoom", "out", !c.photo.whole), Run: c.photo.zoom}.IconButton("magnify")
		page.Actions[2] = ui.When(photo.HasOthers(), c.action(say.Text("lightsout.other-board"), false, c.scanner.Other).IconButton("cycle"))
	}
	return page
}

func (c *copying) status() string {
	if c.reading() && !c.photo.dragging() {
		return say.Text("lightsout.reading")
	}
	return c.problem()
}

func (c *copying) advice() string {
	switch states := c.copy.Rules().States(); {
	case c.digging:
		return say.Text("lightsout.how-to-dig")
	case c.ranking:
		return say.Text("lightsout.how-to-rank", "ranked", c.ranked)
	case c.pictured():
		return say.Text("lightsout.how-to-confirm", "states", states)
	}
	return say.Text("lightsout.how-to-copy", "switches", c.copy.Switches)
}

func (c *copying) tools() []app.UI {
	holes, order, swap := say.Text("lightsout.holes"), say.Text("lightsout.order"), say.Text("paste.swap")
	last := c.action(say.Text("lightsout.swap"), false, func() { c.copy.Swap(0, 1) }).IconButton("swap").Aria("label", swap).Title(swap)
	if c.copy.Rules().States() > 2 {
		last = ui.Tool(order, order, "swap", c.ranking, func() { c.ranking, c.ranked, c.digging = !c.ranking, 0, false })
	}
	return []app.UI{
		c.dialogButton(say.Text("new.size"), say.Text("lightsout.size-title"), "size", c.sizeControls),
		c.dialogButton(say.Text("lightsout.states"), say.Text("form-buns.states-title"), "cycle", c.stateControls),
		ui.Tool(holes, holes, "gap", c.digging, func() { c.digging, c.ranking = !c.digging, false }),
		last,
	}
}

// dialogButton returns a tool that opens a dialog, whose controls act at once.
func (c *copying) dialogButton(name, title, sprites string, controls func() app.UI) app.UI {
	dialog := ui.NewDialog(title, func() app.UI {
		return ui.Form(controls(), c.alert(), ui.Button(say.Text("editor.done"), c.host.Close).Class("primary"))
	})
	return ui.Action{Name: name, Run: func() {
		c.ranking = false
		c.host.Open(dialog)
	}}.IconButton(sprites).Aria("haspopup", "dialog")
}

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
		sizeOf = func(n int) puzzle.Size { return puzzle.Size{Rows: 2*n - 1, Cols: 2*n - 1} }
		fields = []app.UI{ui.NumberField(say.Text("lightsout.other-number"), (size.Rows+1)/2, func(n int) { resize(sizeOf(n)) })}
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

// pattern is the third step, for a game that is won by a pattern.
type pattern struct{ *flow }

func (p pattern) head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.pattern-title"), Subtitle: stepOf(3), Back: p.address(route.StepAim)}
}

func (p pattern) View() ui.Layout {
	solve := ui.Button(say.Text("lightsout.solve"), func() {
		p.copy.AimAtPattern()
		p.visit(route.StepSolve)
	})
	return ui.BoardPage{
		Class: "lights-out", Board: p.board(p.copy.Pattern, p.copy.TapPattern),
		Message: []app.UI{ui.Text("ask", say.Text("lightsout.how-to-draw"))},
		Offers:  []app.UI{solve.Class("primary")},
	}
}
