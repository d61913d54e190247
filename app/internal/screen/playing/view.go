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
	scene := s.drawing.scene
	figures := ui.Each(scene.Figures, func(_ int, f face.Figure) app.UI { return ui.Figure(f.Value, f.Caption) })
	return ui.BoardPage{
		Figures: append(figures, s.clock()),
		Board:   s.board(),
		Tools:   s.tools(), ToolsLabel: say.Text("playing.tools"),
		Message: s.message(), Offers: s.offers(), Inset: ui.Inset(s.face, scene), Mood: s.mood(),
		Aside: []app.UI{app.H2().Text(say.Text("shell.help")), s.rulesList()},
		Actions: []app.UI{
			ui.Repeatable(s.undo().IconButton("undo")), ui.Repeatable(s.redo().IconButton("redo")),
			s.hint(say.Text("playing.hint")).IconButton("hint").ID("hint").Class("accent"),
			s.restart(say.Text("playing.restart")).IconButton("restart"), s.newGame().IconButton("plus"),
			s.solve().IconButton("tick").ID("solve"), ui.Action{Name: say.Text("playing.share"), Run: s.share}.IconButton("share"),
		},
	}
}

func (s *screen) board() app.UI {
	b := &board.Board{
		ID: s.now.Summary.ID, Label: s.face.Title(), Size: s.now.Position.Size, Look: s.cellLook(),
		Touch: s.touch, Shifted: s.shifted,
		Moved: func() (func(puzzle.Cell) face.Look, []puzzle.Cell) { return s.cellLook(), s.drawing.fresh },
		Fresh: s.drawing.fresh, Show: s.drawing.show, Cue: s.drawing.cue, Won: s.now.Victory != nil,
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
	return append(tools, s.try().IconButton("try").ID("try").Aria("pressed", s.now.Trying))
}
