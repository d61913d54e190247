package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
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
	size := say.Text("lightsout.cells", "n", c.copy.CellCount())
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
	case c.ranking:
		c.rank(cell)
	default:
		c.copy.Tap(cell, back)
	}
}

// rank makes a cell's state the next in order. The last state needs no tap.
func (c *copying) rank(cell puzzle.Cell) {
	taken := c.copy.Rank(cell, c.ranked)
	if taken {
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
