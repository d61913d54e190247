// Package check is the screen that judges someone's answer to a puzzle.
package check

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
)

// Answers are the pasted answers by their puzzle's ID. They outlive the screen,
// so that one is still there after Play and Back.
type Answers map[string]string

type screen struct {
	host    ui.Host
	prefs   prefs.Prefs
	answers Answers
	puzzle  puzzle.Puzzle
	id      string
	face    *face.Face
	search  job.Search
	marking marking
}

// New returns the screen for a puzzle.
func New(host ui.Host, settings prefs.Prefs, runner job.Runner, answers Answers, p puzzle.Puzzle) ui.Screen {
	s := &screen{host: host, prefs: settings, answers: answers, puzzle: p, id: game.ID(p), face: faces.Of(p)}
	s.search.Start(runner, job.Ask(job.Solve, p), s.judge)
	s.paste(answers[s.id])
	return s
}

func (s *screen) Head() ui.Head {
	return ui.Head{Title: "Check an answer", Subtitle: say.Facts(s.face.Title(), faces.Shape(s.puzzle)), Kind: s.face.Kind.Name}
}

func (s *screen) size() puzzle.Size { return s.puzzle.Board().Grid.Size }

func (s *screen) TakeFile(file app.Value) {
	ui.ReadText(s.host, file, func(text string, err error) {
		if err != nil {
			s.marking = unreadable(s.face, s.puzzle, err)
			return
		}
		s.paste(text)
	})
}

func (s *screen) paste(text string) {
	ui.Fill(s.host, "answer", text)
	s.typed(text)
}

func (s *screen) typed(text string) {
	s.answers[s.id] = text
	s.judge()
}

func (s *screen) judge() {
	s.marking = mark(s.face, s.puzzle, s.answers[s.id], s.search.Best)
	if err := s.search.Err(); err != nil && s.marking.open {
		s.marking.verdict = say.Error(err)
	}
}

func (s *screen) stop() {
	s.search.Stop()
	s.judge()
}

func (s *screen) View() ui.Layout {
	m := s.marking
	theirs := &board.Board{ID: s.id, Label: "The answer", Size: s.size(), Look: m.theirs.Look, Show: m.cells}
	better := ui.Nothing()
	if m.better != nil {
		better = s.exhibit("A better answer", &board.Board{ID: s.id, Label: "A better answer", Size: s.size(), Look: m.better.Look})
	}
	waiting := s.search.Running() && strings.TrimSpace(s.answers[s.id]) != "" && m.open
	return ui.Column("checker",
		ui.Div("stack",
			ui.TextBox("answer", "Answer", "Paste what your program printed.", s.typed),
			ui.Div("row", ui.FilePicker("Choose a file", s.TakeFile), ui.Link("Play", route.Shared{Link: s.id}).Class("button")),
			ui.Text("verdict", m.verdict).Role("status").DataSet("wrong", m.wrong),
			ui.When(m.loss != "", ui.Text("", m.loss)),
			ui.When(waiting, ui.Working("Solving", s.search.Last.Done, s.stop)),
		),
		ui.Div("exhibits", s.exhibit("Your answer", theirs), better),
	)
}

func (s *screen) exhibit(title string, b *board.Board) app.UI {
	return app.Section().Body(app.H2().Text(title), ui.Div("stage", b))
}
