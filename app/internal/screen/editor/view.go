package editor

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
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
	b, report := s.session.Board(), s.session.Report()
	scene := s.scene(report)
	table := ui.BoardPage{
		Class:   "editor",
		Figures: s.fields(),
		Board:   &board.Board{ID: s.id, Label: "Draft", Size: b.Grid.Size, Look: scene.Look, Paint: s.paint, Show: s.sought, Cue: s.cue},
		Tools:   s.tools(), ToolsLabel: "Piece",
		Message: s.message(report), Offers: s.offers(report), Inset: ui.Inset(s.face, scene),
		Aside: s.help(),
		Actions: []app.UI{
			s.undo().IconButton("undo"), s.redo().IconButton("redo"),
			ui.Action{Name: "Clear", Run: s.session.Clear}.IconButton("trash"),
			ui.Action{Name: "Rotate", Run: s.session.Rotate}.IconButton("rotate"),
			ui.Action{Name: "Mirror", Run: s.session.Mirror}.IconButton("mirror"),
			s.withPuzzle("Share", s.share).IconButton("share"),
			s.withPuzzle("Play", s.play).IconButton("play").Class("accent"),
		},
	}
	if report.Wrong {
		table.Mood = "wrong"
	}
	return table
}

func (s *screen) scene(report setter.Report) face.Scene {
	b, best := s.session.Board(), report.Best
	switch {
	case s.quiet.Showing():
		return s.face.Draw(face.State{Board: b, Presses: s.quiet.Pattern(), On: s.prefs.On()})
	case s.sight == solution:
		return s.face.Solution(s.session.Puzzle(), best.Grid)
	case s.sight == secondSolution && !best.Other.IsZero():
		return s.face.Solution(s.session.Puzzle(), best.Other).
			Marking(face.Ring, func(c puzzle.Cell) bool { return best.Other.At(c) != best.Grid.At(c) })
	}
	return s.face.Draw(face.State{Board: b, Proof: best.Proof, On: s.prefs.On()}).
		Marking(face.Flag, face.Among(s.marked)).Marking(face.Ring, face.Among(report.Changed))
}

func (s *screen) fields() []app.UI {
	b := s.session.Board()
	// Each reads the other side when it is set, as both may change before a redraw.
	size := func() puzzle.Size { return s.session.Board().Grid.Size }
	return []app.UI{
		ui.TextField("name", "Name", longestName, s.session.Rename),
		ui.NumberField("Rows", b.Grid.Rows, func(n int) { s.session.Resize(puzzle.Size{Rows: n, Cols: size().Cols}) }),
		ui.NumberField("Columns", b.Grid.Cols, func(n int) { s.session.Resize(puzzle.Size{Rows: size().Rows, Cols: n}) }),
		ui.When(s.face.Kind.Counted, ui.NumberField(s.face.Title(), b.Count, s.session.SetCount)),
	}
}

func (s *screen) tools() []app.UI {
	// roomy is the most tools that have room for a caption of any length.
	const roomy, shortCaption = 5, 6
	brushes := s.brushes()
	tools := ui.Each(brushes, func(_ int, p face.Piece) app.UI {
		caption := say.Message(p.Name)
		if len(brushes) > roomy && len(caption) > shortCaption {
			caption = ""
		}
		return ui.Tool(say.Message(p.Name), caption, p.Sprites, p.Symbol == s.brush, func() { s.brush = p.Symbol })
	})
	if s.face.Variants != nil {
		tools = append(tools, ui.Action{Name: "Rules", Run: s.openRules}.IconButton("rules"))
	}
	return tools
}

func (s *screen) message(report setter.Report) []app.UI {
	text := report.Text
	switch {
	case s.quiet.Showing():
		text = s.quiet.Text()
	case !report.Wrong && s.quiet.Count() != "":
		text += " " + s.quiet.Count()
	}
	b := s.session.Board()
	return []app.UI{
		ui.Status("", s.say(text)),
		ui.When(len(report.Changed) > 0, ui.Text("", "That took "+puzzle.Quantity(len(report.Changed), "change")+", ringed on the board.")),
		ui.When(b.Rules != "" && !s.quiet.Showing(), ui.Text("soft", s.say(say.Message(s.face.Explain(b).Aim)))),
	}
}

func (s *screen) offers(report setter.Report) []app.UI {
	show := func(name string, which sight, answer puzzle.Grid) app.UI {
		return ui.When(!answer.IsZero(), ui.Toggle(name, s.sight == which, func() {
			if s.sight == which || s.best().Grid.IsZero() {
				s.sight = plain
			} else {
				s.sight = which
			}
		}))
	}
	size := s.session.Board().Grid.Size
	offers := []app.UI{
		show("Show solution", solution, report.Best.Grid),
		show("Second solution", secondSolution, report.Best.Other),
		ui.When(report.Repair != "", ui.Once(ui.Button(report.Repair, s.session.Repair))),
		ui.When(len(s.marked) > 0 && max(size.Rows, size.Cols) > wholeSide, ui.Button("Go to the marks", s.seekMarks)),
		ui.When(report.Working, ui.Working("Solving", report.Done, s.session.Stop)),
	}
	if s.quiet.Showing() {
		offers = ui.Each(offers, func(int, app.UI) app.UI { return ui.Nothing() })
	}
	return append(offers, s.quiet.Offers()...)
}

func (s *screen) seekMarks() { s.sought, s.cue = s.marked, s.cue+1 }

func (s *screen) help() []app.UI {
	tips := []string{
		"The player’s aim: " + s.say(say.Message(s.face.Explain(s.session.Board()).Aim)),
		"Click or drag to paint. A stroke that starts on the chosen piece erases.",
		"The number keys choose a piece, and the arrow keys and Enter paint.",
		"What a smaller size cuts off comes back when the board grows again.",
	}
	tips = append(tips, say.Each(s.face.Editing.Tips)...)
	return []app.UI{app.H2().Text("How to set a puzzle"), ui.Bullets(tips)}
}
