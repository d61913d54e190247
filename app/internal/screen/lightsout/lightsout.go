// Package lightsout is the screen for a player who is stuck in some other game:
// they copy its board and its rules, and see the presses. The board lives in
// the address alone, so it survives a reload and leaves nothing in the saves.
package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/rules"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// lights are the switches that draw and word the board as other games do.
var lights = []string{bunsface.Lights}

type screen struct {
	*replica
	host    ui.Host
	id      string // of the puzzle
	form    *bunsface.Form
	digging bool // a tap makes a hole
	proving bool // the proof of no solution is shown
	paster  pastebox.Dialog
	note    words.Message // what the reader said of a pasted board, until the next change
}

// New returns the screen, on a link's puzzle if that is Buns, and else on a dark board.
func New(host ui.Host, runner job.Runner, opener *pastebox.Box, link solver.Link, solved bool) ui.Screen {
	s := &screen{replica: newReplica(runner, link.Puzzle), host: host, form: &bunsface.Form{Lights: true}}
	s.paster = pastebox.Dialog{
		Heading: words.New("lightsout.paste-title"), Label: words.New("lightsout.paste-label"), Action: words.New("lightsout.paste-use"),
		Use: s.use, Overflow: opener,
	}
	s.id = game.ID(s.Puzzle())
	if solved {
		s.solve()
	}
	ui.Listen(host, dom.Document(), "paste", s.pasted)
	return s
}

func (s *screen) Head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.title"), Kind: buns.Kind().Name}
}

func (s *screen) Shortcuts() map[string]ui.Action {
	return map[string]ui.Action{"u": s.undoAction(), "s": s.solveAction()}
}

// do makes a change, and keeps the address up with it.
func (s *screen) do(change func()) {
	change()
	s.id, s.proving, s.note = game.ID(s.Puzzle()), false, words.Message{}
	s.host.Rename(route.LightsOut{Board: s.id, Solved: s.asked})
}

func (s *screen) action(name string, off bool, change func()) ui.Action {
	return ui.Action{Name: name, Off: off, Run: func() { s.do(change) }}
}

func (s *screen) undoAction() ui.Action {
	return s.action(say.Text("editor.undo"), !s.Draft().CanUndo(), s.Undo)
}

func (s *screen) solveAction() ui.Action {
	return s.action(say.Text("lightsout.solve"), s.search.Running() || job.Proven(s.search.Best), s.solve)
}

func (s *screen) touch(c puzzle.Cell, back bool) {
	if !s.grid().Contains(c) { // a resize has cut it off since it was drawn
		return
	}
	s.do(func() {
		if s.digging {
			s.Paint(c, buns.Hole, true) // which fills one in, too
		} else {
			s.tap(c, back)
		}
	})
	s.host.Speak(face.Labelled(c, s.scene().Look(c).Label))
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
	scene, size, explained := s.scene(), s.grid().Size, bunsface.Face.Explain(s.Board())
	heading, detail, advice := s.status()
	if s.proving {
		advice = s.search.Best.Reason
	} else if s.digging && !s.asked {
		advice = words.New("lightsout.how-to-dig")
	}
	status := ui.Status(say.Message(heading), say.Message(detail))
	if s.report.Showing() {
		status, advice = ui.Status("", s.report.Text()), words.Message{}
	}
	return ui.BoardPage{
		Class:   "lights-out",
		Figures: s.figures(),
		Board:   &board.Board{ID: "lights-out " + size.String(), Label: say.Text("lightsout.board"), Size: size, Look: scene.Look, Layout: scene.Layout, Touch: s.touch},
		Tools:   s.tools(), ToolsLabel: say.Text("lightsout.tools"),
		Message: []app.UI{
			status,
			ui.Text("", say.Message(words.Join(s.note, advice))),
			ui.Text("soft", say.Sentences(s.report.Count(), say.Text("paste.aim", "aim", explained.Aim))),
		},
		Offers: s.offers(), Inset: ui.Inset(bunsface.Face, scene),
		Aside: []app.UI{app.H2().Text(say.Text("lightsout.rules")), rules.List(bunsface.Face, explained, lights)},
		Actions: []app.UI{
			s.undoAction().IconButton("undo"),
			s.action(say.Text("editor.clear"), false, s.darken).IconButton("erase"),
			ui.Action{Name: say.Text("lightsout.paste"), Run: s.openPaste}.IconButton("paste"),
			ui.Action{Name: say.Text("lightsout.play"), Run: func() { s.host.Visit(route.Shared{Link: s.id}) }}.IconButton("arrow-right"),
		},
	}
}

func (s *screen) figures() []app.UI {
	lit := s.grid().Count(buns.Donut)
	count := ui.Figure(say.Number(lit), say.Text("lightsout.lit", "n", lit))
	if n := len(s.states()); n > 2 {
		count = ui.Figure(say.Number(n), say.Text("lightsout.states", "n", n))
	}
	return []app.UI{ui.Figure(say.Size(s.grid().Size), say.Text("lightsout.size-caption")), count}
}

func (s *screen) tools() []app.UI {
	holes, swap := say.Text("lightsout.holes"), say.Text("paste.swap")
	return []app.UI{
		s.dialogButton(say.Text("new.size"), say.Text("lightsout.size-title"), "size", s.sizeControls),
		s.dialogButton(say.Text("lightsout.press"), say.Text("lightsout.press-title"), "reach", s.pressControls),
		s.dialogButton(say.Text("lightsout.aim"), say.Text("lightsout.aim-title"), "aim", s.aimControls),
		ui.Tool(holes, holes, "gap", s.digging, func() { s.digging = !s.digging }),
		s.action(say.Text("lightsout.swap"), len(s.states()) > 2, s.swap).IconButton("swap").Aria("label", swap).Title(swap),
	}
}

func (s *screen) offers() []app.UI {
	why := ui.Toggle(say.Text("lightsout.why"), s.proving, func() { s.proving = !s.proving })
	working := ui.Working(say.Text("check.solving"), s.search.Last.Done, s.search.Stop)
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
