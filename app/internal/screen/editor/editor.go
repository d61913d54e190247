// Package editor is the screen on which a draft is painted.
package editor

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/solutions"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// rest is how long a board must stay as it is before the solver looks at it.
const rest = 200 * time.Millisecond

type screen struct {
	host    ui.Host
	prefs   prefs.Prefs
	id      string // of the draft when it was opened
	address string // the ID in the address
	session *setter.Session
	face    *face.Face
	mending *packdraft.Mending // nil unless the board is a puzzle of a pack

	brush    byte
	solution int           // the one on show: 1, 2, or 0 for none
	marked   []puzzle.Cell // by the proof of no solution
	sought   []puzzle.Cell // to bring into view
	cue      int           // counts the requests for that
	patterns solutions.Report
}

// New returns the screen for the draft with an ID.
func New(host ui.Host, store *save.Store, id string) ui.Screen {
	s := &screen{host: host, prefs: prefs.Of(store), id: id, mending: packdraft.Mend(store, id, time.Now)}
	env := setter.Env{Store: store, Drafts: store, Jobs: host.Jobs(), Rest: func(f func()) { host.Later(rest, func() { host.Do(f) }) }}
	if s.mending != nil {
		env.Drafts = s.mending
	}
	s.session = setter.Open(env, id, s.follow)
	if s.session == nil {
		return deadend.Screen{Problem: say.Text("editor.missing"), Cause: say.Text("editor.missing-why")}
	}
	host.OnEnd(s.session.Close)
	s.face, s.address = s.session.Face(), id
	s.brush = s.brushes()[0].Symbol
	ui.Fill(host, "name", s.session.Draft().Name)
	return s
}

// Copy returns the screen for a new draft of a puzzle.
func Copy(host ui.Host, store *save.Store, p puzzle.Puzzle) ui.Screen {
	id := setter.Begin(store, p.Kind(), p.Board())
	host.Rename(route.Edit{ID: id})
	return New(host, store, id)
}

func (s *screen) Head() ui.Head {
	head := ui.Head{Title: say.Text("editor.title", "game", s.face.Kind.Title), Kind: s.face.Kind.Name, Back: route.Create}
	if s.mending != nil {
		head.Subtitle, head.Back = say.Text("editor.in-pack"), route.Build{ID: s.mending.PackID()}
	}
	return head
}

// unsaved says why a pack has not taken the board, or returns nil.
func (s *screen) unsaved() error {
	if s.mending == nil {
		return nil
	}
	return s.mending.Problem()
}

func (s *screen) Sync() {
	changed := s.session.Sync()
	if changed {
		ui.Fill(s.host, "name", s.session.Draft().Name)
	}
}

// follow updates the address, the marks and the brush after news of the draft.
func (s *screen) follow() {
	if id := s.session.ID(); id != s.address {
		s.address = id
		s.host.Rename(route.Edit{ID: id})
	}
	report := s.session.Report()
	if report.Best.Grid.IsZero() {
		s.solution = 0
	}
	s.marked, s.sought = face.Starred(report.Best.Proof), report.Changed
	s.patterns.Follow(s.session.Puzzle(), report.Best)
	if brushes := s.brushes(); !slices.ContainsFunc(brushes, func(p face.Piece) bool { return p.Symbol == s.brush }) {
		s.brush = brushes[0].Symbol // the rules have other states
	}
}

func (s *screen) brushes() []face.Piece { return s.face.Editing.Pieces(s.session.Variant()) }

func (s *screen) paint(c puzzle.Cell, first bool) {
	changed := s.session.Paint(c, s.brush, first)
	if changed {
		s.host.Speak(face.Labelled(c, s.face.Blank(s.session.Board()).Look(c).Label))
	}
}

func (s *screen) undo() ui.Action {
	return ui.Action{Name: say.Text("editor.undo"), Run: s.session.Undo, Off: !s.session.Draft().CanUndo()}
}

func (s *screen) redo() ui.Action {
	return ui.Action{Name: say.Text("editor.redo"), Run: s.session.Redo, Off: !s.session.Draft().CanRedo()}
}

func (s *screen) openRules() {
	e, form := s.session.Editor, s.face.Variants.NewForm(s.prefs.On())
	s.host.Open(ui.NewDialog(say.Text("editor.rules"), func() app.UI {
		controls := rulesform.Sections(s.face, form.Sections(e.Variant(), e.Variant().Outline().Cells(e.Board().Grid)), e.ChangeRules)
		return ui.Form(controls, ui.Button(say.Text("editor.done"), s.host.Close).Class("primary"))
	}))
}

func (s *screen) Shortcuts() map[string]ui.Action {
	keys := map[string]ui.Action{"u": s.undo(), "y": s.redo()}
	for i, brush := range s.brushes() {
		keys[strconv.Itoa(i+1)] = ui.Action{Run: func() {
			s.brush = brush.Symbol
			s.host.Speak(say.Message(brush.Name))
		}}
	}
	return keys
}

// withPuzzle returns an action that needs the board to be a puzzle.
func (s *screen) withPuzzle(name string, run func()) ui.Action {
	return ui.Action{Name: name, Off: s.session.Puzzle() == nil, Run: func() {
		if s.session.Puzzle() != nil {
			run()
		}
	}}
}

func (s *screen) best() puzzle.Result { return s.session.Report().Best }

func (s *screen) play() { s.host.Preview(route.Play(s.session.Publish())) }

func (s *screen) share() {
	share.Puzzle(s.host, share.Subject{Link: s.session.Publish(), Name: s.session.Draft().Title(), Best: s.best, Signed: s.prefs.Name().Set})
}

func (s *screen) Paper() string {
	if s.session.Puzzle() == nil {
		return ""
	}
	return paper.Single(s.session.Link(), s.session.Draft().Title(), s.best())
}
