package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/rules"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

func (s *screen) View() ui.Layout {
	scene := s.drawing.scene
	figures := ui.Each(s.figures(), func(_ int, f face.Figure) app.UI { return ui.Counter(f) })
	if s.shows(journey.Clock) {
		figures = append(figures, s.clock())
	}
	page := ui.BoardPage{
		Figures: figures,
		Board:   s.board(),
		Tools:   s.tools(), ToolsLabel: say.Text("playing.tools"),
		Message: s.message(), Offers: s.offers(), Inset: ui.Inset(s.face, scene), Mood: s.mood(), Alone: s.alone(),
		Actions: s.actionBar(),
	}
	if s.inLesson() {
		page.Class = "lesson"
	}
	if s.inFirstLesson() {
		page.Class = "lesson first"
	} else {
		page.Aside = []app.UI{app.H2().Text(say.Text("shell.help")).DataSet("begun", !s.now.AtStart), rules.Aside(s.face, s.rules(), s.Prefs.On())}
	}
	if s.paused {
		page.Class += " paused"
	}
	return page
}

// actionBar returns the buttons at the foot. What it leaves out is in the menu.
func (s *screen) actionBar() []app.UI {
	undo, hint := ui.Repeatable(s.undo().IconButton("undo")), ui.Once(s.hint(say.Text("playing.hint")).IconButton("hint")).ID("hint").Class("accent")
	if s.inFirstLesson() {
		return []app.UI{undo, hint}
	}
	bar := []app.UI{undo, ui.Repeatable(s.redo().IconButton("redo")), hint, s.restart(say.Text("playing.restart")).IconButton("restart")}
	if s.isChallenge() {
		return bar
	}
	return append(bar, s.newGame().IconButton("plus"), s.solve().IconButton("solve").ID("solve"), s.share().IconButton("share"))
}

func (s *screen) board() app.UI {
	b := &board.Board{
		ID: s.now.Summary.ID, Label: s.face.Title(), Size: s.now.Position.Size, Look: s.cellLook(), Layout: s.drawing.scene.Layout,
		Over: s.finger(), Flash: s.drawing.scene.Flash, Touch: s.touch, Shifted: s.shifted,
		Moved: func() (func(puzzle.Cell) face.Look, []puzzle.Cell) { return s.cellLook(), s.drawing.fresh },
		Fresh: s.drawing.fresh, Show: s.drawing.show, Cue: s.drawing.cue, Ringed: s.drawing.ringed, Won: s.now.Victory != nil,
	}
	if presser, ok := s.now.Link.Puzzle.(puzzle.Presser); ok {
		b.Reach = presser.Reach
	}
	if s.face.Swipe != nil {
		b.Swipe = s.swipe
	}
	return b
}

func (s *screen) tools() (tools []app.UI) {
	for i, t := range s.face.Tools {
		if s.showsTool(i) {
			tools = append(tools, ui.Tool(say.Message(t.Name), say.Message(t.Caption), t.Sprites, i == s.tool, func() { s.tool = i }))
		}
	}
	state := face.State{On: s.Prefs.On()}
	for _, one := range s.face.Switches {
		if !one.InSettings && s.shows(journey.Feature(one.Key)) {
			tools = append(tools, ui.Tool(say.Message(one.Name), say.Message(one.Caption), one.Sprites, state.Has(one.Key), func() {
				s.send(func() { s.Prefs.Flip(one.Key) })
				s.announce("")
			}))
		}
	}
	if s.shows(journey.Try) || s.now.Trying {
		tools = append(tools, ui.Stepper(s.try().IconButton("try")).ID("try").Aria("pressed", s.now.Trying))
	}
	return tools
}
