// Package lightsout is the screen for a player who is stuck in some other game:
// they copy its board and its rules, and see the presses. The board lives in
// the address alone, so it survives a reload and leaves nothing in the saves.
package lightsout

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// lights are the switches that draw and word the board as other games do.
var lights = []string{bunsface.Lights}

type screen struct {
	*replica
	host    ui.Host
	id      string // of the puzzle
	digging bool   // a tap makes a hole
	proving bool   // the proof of no solution is shown
	pasting *paster
	// box outlasts its dialog. opener is that of the screen Open.
	box    pastebox.Box
	opener *pastebox.Box
}

// New returns the screen, on a link's puzzle if that is Buns, and else on a dark board.
func New(host ui.Host, runner job.Runner, opener *pastebox.Box, link solver.Link, solved bool) ui.Screen {
	r, err := newReplica(runner, link.Puzzle)
	if err != nil {
		return deadend.BrokenLink(err)
	}
	s := &screen{replica: r, host: host, box: pastebox.Box{Kind: buns.Kind()}, opener: opener}
	s.id = game.ID(s.Puzzle())
	if solved {
		s.solve()
	}
	ui.Listen(host, dom.Document(), "paste", s.pasted)
	return s
}

func (s *screen) Head() ui.Head {
	return ui.Head{Title: "Solve my Lights Out board", Kind: buns.Kind().Name}
}

func (s *screen) Shortcuts() map[string]ui.Action {
	return map[string]ui.Action{"u": s.undoAction(), "s": s.solveAction()}
}

// do makes a change, and keeps the address up with it.
func (s *screen) do(change func()) {
	change()
	s.id, s.proving = game.ID(s.Puzzle()), false
	s.host.Rename(route.LightsOut{Board: s.id, Solved: s.asked})
}

func (s *screen) action(name string, off bool, change func()) ui.Action {
	return ui.Action{Name: name, Off: off, Run: func() { s.do(change) }}
}

func (s *screen) undoAction() ui.Action { return s.action("Undo", !s.CanUndo(), s.Undo) }

func (s *screen) solveAction() ui.Action {
	return s.action("Solve", s.search.Running() || job.Proven(s.search.Best), s.solve)
}

func (s *screen) touch(c puzzle.Cell, back bool) {
	if !s.grid().Contains(c) { // a resize has cut it off since it was drawn
		return
	}
	s.do(func() {
		if s.digging {
			s.dig(c)
		} else {
			s.tap(c, back)
		}
	})
	s.host.Speak(say.Capital(bunsface.LookOf(s.grid().At(c), true).Label))
}

func (s *screen) scene() face.Scene {
	state := face.State{Board: s.Puzzle().Board(), Presses: s.search.Best.Grid, On: lights}
	if s.report.Showing() {
		state.Presses = s.report.Pattern()
	}
	if !s.proving {
		return bunsface.Face.Draw(state)
	}
	state.Proof = s.search.Best.Proof
	return bunsface.Face.Draw(state).Marking(face.Flag, face.Among(face.Starred(state.Proof)))
}

func (s *screen) View() ui.Layout {
	scene, size := s.scene(), s.grid().Size
	rules := bunsface.Face.Explain(s.Puzzle().Board())
	status, advice := s.say()
	if s.proving {
		advice = say.Message(s.search.Best.Reason)
	} else if s.digging && !s.asked {
		advice = "Tap a cell that your game lacks, to make it a hole."
	}
	return ui.BoardPage{
		Class:   "lights-out",
		Figures: s.figures(),
		Board:   &board.Board{ID: "lights-out " + size.String(), Label: "Your board", Size: size, Look: scene.Look, Touch: s.touch},
		Tools:   s.tools(), ToolsLabel: "Your game",
		Message: []app.UI{
			ui.Status("", status),
			ui.Text("", advice),
			ui.Text("soft", strings.TrimSpace(s.report.Count()+" Aim: "+say.Message(rules.Aim))),
		},
		Offers: s.offers(), Inset: ui.Inset(bunsface.Face, scene),
		Aside: []app.UI{app.H2().Text("The rules as they are set"), ui.Bullets(say.Each(rules.Full))},
		Actions: []app.UI{
			s.undoAction().IconButton("undo"),
			s.action("Clear", false, s.darken).IconButton("erase"),
			ui.Action{Name: "Paste", Run: func() { s.openPaster() }}.IconButton("paste"),
			ui.Action{Name: "Play it here", Run: func() { s.host.Visit(route.Shared{Link: s.id}) }}.IconButton("arrow-right"),
		},
	}
}

func (s *screen) figures() []app.UI {
	grid := s.grid()
	count := ui.Figure(strconv.Itoa(grid.Count(buns.Donut)), "lit")
	if n := s.rules().States(); n > 2 {
		count = ui.Figure(strconv.Itoa(n), "states")
	}
	return []app.UI{ui.Figure(say.Size(grid.Size), "board"), count}
}

func (s *screen) tools() []app.UI {
	opens := func(name, sprites string, d ui.Dialog) app.UI {
		return ui.Action{Name: name, Run: func() { s.host.Open(d) }}.IconButton(sprites).Aria("haspopup", "dialog")
	}
	return []app.UI{
		opens("Size", "size", sizeDialog{s}),
		opens("Press", "reach", s.newRulesDialog(false)),
		opens("Aim", "aim", s.newRulesDialog(true)),
		ui.Tool("Holes", "Holes", "gap", s.digging, func() { s.digging = !s.digging }),
		s.action("Swap", s.rules().States() > 2, s.swap).IconButton("swap").Aria("label", "Swap lit and dark").Title("Swap lit and dark"),
	}
}

func (s *screen) offers() []app.UI {
	why := ui.Toggle("Why not?", s.proving, func() { s.proving = !s.proving })
	working := ui.Working("Solving", s.search.Last.Done, s.search.Stop)
	offers := []app.UI{
		ui.When(!s.report.Showing(), s.solveAction().Button().Class("primary")),
		ui.When(!s.search.Best.Reason.IsZero(), why),
		ui.When(s.search.Running(), working),
	}
	if s.search.Best.Grid.IsZero() || s.search.Running() {
		return offers
	}
	return append(offers, s.report.Offers()...)
}

// Manners makes the screen speak of lights, whatever the settings say.
func (*screen) Manners() []string { return lights }
