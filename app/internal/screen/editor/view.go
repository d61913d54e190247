package editor

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

const (
	// wholeSide is the side of the largest board that any screen shows whole.
	wholeSide = 10
	// longestName is in UTF-16 units, as a field counts.
	longestName = 80
)

func (s *screen) View() ui.Layout {
	report := s.session.Report()
	scene := s.scene(report)
	page := ui.BoardPage{
		Class:   "editor",
		Figures: s.fields(),
		Board:   &board.Board{ID: s.id, Label: say.Text("editor.board"), Size: scene.Size, Look: scene.Look, Layout: scene.Layout, Paint: s.paint, Show: s.sought, Cue: s.cue},
		Tools:   s.tools(), ToolsLabel: say.Text("editor.pieces"),
		Message: s.message(report), Offers: s.offers(report), Inset: ui.Inset(s.face, scene),
		Aside: s.help(),
		Actions: []app.UI{
			s.undo().IconButton("undo"), s.redo().IconButton("redo"),
			ui.Action{Name: say.Text("editor.clear"), Run: s.session.Clear}.IconButton("trash"),
			ui.Action{Name: say.Text("editor.rotate"), Run: s.session.Rotate}.IconButton("rotate"),
			ui.Action{Name: say.Text("editor.mirror"), Run: s.session.Mirror}.IconButton("mirror"),
			s.withPuzzle(say.Text("editor.share"), s.share).IconButton("share"),
			s.withPuzzle(say.Text("editor.play"), s.play).IconButton("play").Class("accent"),
		},
	}
	if report.Wrong {
		page.Mood = "wrong"
	}
	return page
}

func (s *screen) scene(report setter.Report) face.Scene {
	b, best := s.session.Board(), report.Best
	switch {
	case s.patterns.Showing():
		return s.face.Draw(face.State{Board: b, Presses: s.patterns.Pattern(), On: s.prefs.On()})
	case s.solution == 1 && !best.Grid.IsZero():
		return s.face.Solution(s.session.Puzzle(), best.Grid)
	case s.solution == 2 && !best.Other.IsZero():
		return s.face.Solution(s.session.Puzzle(), best.Other).
			Marking(face.Ring, func(c puzzle.Cell) bool { return best.Other.At(c) != best.Grid.At(c) })
	}
	return s.face.Draw(face.State{Board: b, Proof: best.Proof, On: s.prefs.On()}).
		Marking(face.Flag, face.Among(s.marked)).Marking(face.Ring, face.Among(report.Changed))
}

func (s *screen) fields() []app.UI {
	b, shape := s.session.Board(), s.session.Variant().Outline().Shape
	name := ui.TextField("name", say.Text("editor.name"), longestName, s.session.Rename)
	// Each reads the other side when it is set, as both may change before a redraw.
	size := s.session.Size
	if shape != puzzle.Rectangle {
		return []app.UI{name, ui.NumberField(face.MeasureName(shape), face.Measure(shape, size()), func(n int) { s.session.Resize(face.Measuring(shape, n)) })}
	}
	return []app.UI{
		name,
		ui.NumberField(say.Text("new.rows"), size().Rows, func(n int) { s.session.Resize(puzzle.Size{Rows: n, Cols: size().Cols}) }),
		ui.NumberField(say.Text("new.columns"), size().Cols, func(n int) { s.session.Resize(puzzle.Size{Rows: size().Rows, Cols: n}) }),
		ui.When(s.face.Kind.Counted, ui.NumberField(say.Message(s.face.Count), b.Count, s.session.SetCount)),
	}
}

func (s *screen) tools() []app.UI {
	// roomy is the most tools that have room for a caption of any length.
	const roomy, shortCaption = 5, 6
	brushes := s.brushes()
	tools := ui.Each(brushes, func(_ int, p face.Piece) app.UI {
		name := say.Message(p.Name)
		caption := name
		if len(brushes) > roomy && len([]rune(name)) > shortCaption {
			caption = ""
		}
		return ui.Tool(name, caption, p.Sprites, p.Symbol == s.brush, func() { s.brush = p.Symbol })
	})
	if s.face.Variants != nil {
		tools = append(tools, ui.Action{Name: say.Text("editor.rules"), Run: s.openRules}.IconButton("rules"))
	}
	return tools
}

func (s *screen) message(report setter.Report) []app.UI {
	if s.patterns.Showing() {
		return []app.UI{ui.Status("", s.patterns.Text())}
	}
	b, detail := s.session.Board(), say.Message(report.Detail)
	if !report.Wrong {
		detail = say.Sentences(detail, s.patterns.Count())
	}
	return []app.UI{
		ui.Text("problem", say.Error(s.unsaved())).Role("alert"),
		ui.Status(say.Message(report.Heading), detail),
		ui.When(len(report.Changed) > 0, ui.Text("", say.Text("editor.repaired", "n", len(report.Changed)))),
		ui.When(b.Rules != "", ui.Text("soft", say.Message(s.face.Explain(b).Aim))),
	}
}

func (s *screen) offers(report setter.Report) []app.UI {
	show := func(name string, which int, answer puzzle.Grid) app.UI {
		return ui.When(!answer.IsZero(), ui.Toggle(name, s.solution == which, func() {
			if s.solution == which {
				s.solution = 0
			} else {
				s.solution = which
			}
		}))
	}
	size := s.session.Board().Grid.Size
	marksMayBeHidden := len(s.marked) > 0 && max(size.Rows, size.Cols) > wholeSide
	offers := []app.UI{
		show(say.Text("editor.show-solution"), 1, report.Best.Grid),
		show(say.Text("editor.second-solution"), 2, report.Best.Other),
		ui.When(!report.Repair.IsZero(), ui.Once(ui.Button(say.Message(report.Repair), s.session.Repair))),
		ui.When(marksMayBeHidden, ui.Button(say.Text("editor.go-to-marks"), func() { s.sought, s.cue = s.marked, s.cue+1 })),
		ui.When(report.Working, ui.Working(say.Text("check.solving"), report.Done, s.session.Stop)),
	}
	if s.patterns.Showing() { // the places stay, so that the patterns' button keeps the focus
		offers = ui.Each(offers, func(int, app.UI) app.UI { return ui.Nothing() })
	}
	return append(offers, s.patterns.Offers()...)
}

func (s *screen) help() []app.UI {
	aim := s.face.Explain(s.session.Board()).Aim
	tips := []string{say.Text("editor.tip-aim", "aim", aim), say.Text("editor.tip-paint"), say.Text("editor.tip-size")}
	if !dom.Handheld() {
		tips = append(tips, say.Text("editor.tip-keys"))
	}
	return []app.UI{app.H2().Text(say.Text("editor.tips")), ui.Bullets(append(tips, say.Each(s.face.Editing.Tips)...))}
}
