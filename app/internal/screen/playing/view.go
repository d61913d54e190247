package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

func (s *screen) View() ui.Layout {
	figures := ui.Each(s.sight.scene.Figures, func(_ int, f face.Figure) app.UI { return ui.Figure(f.Value, f.Caption) })
	return ui.BoardPage{
		Figures: append(figures, s.clock()),
		Board:   s.board(),
		Tools:   s.tools(), ToolsLabel: "Tools",
		Message: s.message(), Offers: s.offers(), Inset: ui.Inset(s.face, s.sight.scene), Mood: s.mood(),
		Aside: []app.UI{app.H2().Text("How to play"), ui.Bullets(say.Each(s.rules().Full))},
		Actions: []app.UI{
			ui.Repeatable(s.undo().IconButton("undo")), ui.Repeatable(s.redo().IconButton("redo")),
			s.hint().IconButton("hint").ID("hint").Class("accent"),
			s.restart().IconButton("restart"), s.newGame().IconButton("plus"),
			s.solve().IconButton("tick").ID("solve"), s.share().IconButton("share"),
		},
	}
}

func (s *screen) rules() face.Rules { return s.face.Explain(s.now.Link.Puzzle.Board()) }

func (s *screen) say(text string) string { return text }

func (s *screen) board() app.UI {
	b := &board.Board{
		ID: s.now.Summary.ID, Label: s.face.Title(), Size: s.now.Position.Size, Look: s.cellLook(),
		Touch: s.touch, Shifted: s.shifted,
		Moved: func() (func(puzzle.Cell) face.Look, []puzzle.Cell) { return s.cellLook(), s.sight.fresh },
		Fresh: s.sight.fresh, Show: s.sight.show, Cue: s.sight.cue, Won: s.now.Victory != nil,
	}
	if presser, ok := s.now.Link.Puzzle.(puzzle.Presser); ok {
		b.Reach = presser.Reach
	}
	if s.face.Swipe != nil {
		b.Swipe = s.swipe
	}
	return b
}

func (s *screen) tools() []app.UI {
	var tools []app.UI
	if len(s.face.Tools) > 1 {
		tools = ui.Each(s.face.Tools, func(i int, t face.Tool) app.UI {
			return ui.Tool(say.Message(t.Name), say.Message(t.Caption), t.Sprites, i == s.tool, func() { s.tool = i })
		})
	}
	state := face.State{On: s.Prefs.On()}
	for _, one := range s.face.Switches {
		if !one.InSettings {
			tools = append(tools, ui.Tool(say.Message(one.Name), say.Message(one.Caption), one.Sprites, state.Has(one.Key), func() {
				s.send(func() { s.Prefs.Flip(one.Key) })
				s.announce("")
			}))
		}
	}
	try := s.try()
	try.Name = "Try it out"
	return append(tools, try.IconButton("try").ID("try").Aria("pressed", s.now.Trying))
}
