package ranking

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

func (s *table) askForText() {
	text := ""
	dialog := s.host.Open(ui.NewDialog(say.Text("results.paste"), func() app.UI {
		add := ui.Action{Name: say.Text("results.add"), Off: text == "" || s.checking(), Run: func() {
			s.host.Close()
			s.take(text)
		}}
		return ui.Form(ui.TextBox("pasted-results", say.Text("results.paste-label"), "", func(typed string) { text = typed }), add.Button().Class("primary"))
	}))
	ui.Fill(dialog, "pasted-results", "")
}

func (s *table) take(text string) {
	s.inbox = newInbox(s.host, s.store)
	s.inbox.Take(text, s.Sync)
}

func (s *table) checking() bool { return s.inbox != nil && s.inbox.Checking() }

// report says what became of each result in the last text.
func (s *table) report() app.UI {
	status := ui.Div("report").Role("status")
	switch {
	case s.inbox == nil:
		return status
	case s.checking():
		return status.Body(ui.Text("", say.Text("results.checking")))
	case len(s.inbox.Letters) == 0:
		return status.Body(ui.Text("problem", say.Text("results.none-found")))
	}
	var added, known, elsewhere int
	var refusals []app.UI
	for _, l := range s.inbox.Letters {
		switch {
		case l.Problem != nil:
			refusals = append(refusals, ui.Text("problem", say.Text("results.bad-line", "line", l.Line, "problem", l.Problem)))
		case game.ID(l.Result.Puzzle) != s.id:
			elsewhere++
		case l.New:
			added++
		default:
			known++
		}
	}
	news := say.Sentences(say.Text("results.added", "n", added), say.Text("results.known", "n", known), say.Text("results.elsewhere", "n", elsewhere))
	return status.Body(append([]app.UI{ui.Text("done", news)}, refusals...)...)
}
