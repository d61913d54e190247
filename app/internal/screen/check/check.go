// Package check is the screen that judges someone's answer to a puzzle.
package check

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Answers are the pasted answers by the link that the screen was opened with.
// They outlive the screen, so that one is still there after Play and Back.
type Answers map[string]string

type screen struct {
	host    ui.Host
	answers Answers
	puzzle  puzzle.Puzzle
	id      string // of the puzzle
	link    string // its key in answers
	search  job.Search
	marking marking
	// fileProblem says why the last file gave no text.
	fileProblem error
}

// New returns the screen for a puzzle, with any answer that came with it.
func New(host ui.Host, answers Answers, given solver.Submission) ui.Screen {
	p := given.Puzzle
	s := &screen{host: host, answers: answers, puzzle: p, id: game.ID(p), link: given.Fragment()}
	s.search.Start(host.Jobs(), job.Ask(job.Solve, p), s.judge)
	s.paste(cmp.Or(answers[s.link], given.Text))
	return s
}

func (s *screen) Head() ui.Head {
	subtitle := say.Facts(faces.Of(s.puzzle).Title(), faces.Shape(s.puzzle))
	return ui.Head{Title: say.Text("check.title"), Subtitle: subtitle, Kind: s.puzzle.Kind().Name}
}

func (s *screen) TakeFile(file app.Value) {
	pastebox.ReadFile(s.host, file, func(text string, err error) {
		s.paste(text)
		s.fileProblem = err
	})
}

func (s *screen) paste(text string) {
	ui.Fill(s.host, "answer", text)
	s.typed(text)
}

func (s *screen) typed(text string) {
	s.answers[s.link], s.fileProblem = text, nil
	s.judge()
}

func (s *screen) judge() { s.marking = mark(s.puzzle, s.answers[s.link], s.search.Best) }

// verdict adds to an answer that is not yet decided whether it still may be.
func (s *screen) verdict() words.Message {
	switch m := s.marking; {
	case s.fileProblem != nil:
		return words.Of(s.fileProblem)
	case m.outcome != solver.Unproven:
		return m.verdict
	case s.search.Running():
		return words.Join(words.New("check.still-checking"), m.verdict)
	default:
		return words.Join(words.New("check.stopped"), s.search.Last.Error, m.verdict)
	}
}

func (s *screen) View() ui.Layout {
	m, better := s.marking, ui.Nothing()
	if m.better != nil {
		better = s.exhibit(say.Text("check.better"), *m.better, nil)
	}
	return ui.Column("checker",
		ui.Div("stack",
			ui.TextBox("answer", say.Text("check.answer"), say.Text("check.example"), s.typed),
			ui.Div("row", ui.FilePicker(say.Text("paste.choose-file"), s.TakeFile), ui.Link(say.Text("paste.play"), route.Shared{Link: s.id}).Class("button")),
			ui.Text("verdict", say.Message(s.verdict())).Role("status").DataSet("wrong", m.outcome == solver.Wrong || s.fileProblem != nil),
			ui.When(!m.loss.IsZero(), ui.Text("", say.Message(m.loss))),
			ui.When(m.outcome == solver.Unproven && s.search.Running(), ui.Working(say.Text("check.solving"), s.search.Last.Done, s.search.Stop)),
		),
		ui.Div("exhibits", s.exhibit(say.Text("check.yours"), m.theirs, m.cells), better),
	)
}

func (s *screen) exhibit(title string, scene face.Scene, show []puzzle.Cell) app.UI {
	b := &board.Board{ID: s.id, Label: title, Size: s.puzzle.Board().Grid.Size, Look: scene.Look, Layout: scene.Layout, Show: show}
	return app.Section().Body(app.H2().Text(title), ui.Div("stage", b))
}
