package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

func (s *screen) rules() face.Rules { return s.face.Explain(s.now.Link.Puzzle.Board()) }

func (s *screen) rulesList() app.UI { return ui.Bullets(say.Each(s.rules().Full)) }

// guide says what to do: the level's note, and the aim if there is no news.
func (s *screen) guide(noNews bool) app.UI {
	note := s.place.Note()
	return ui.Div("guide",
		ui.When(note != "", ui.Text("", note).Dir("auto")),
		// A lesson's note states the aim. A setter's note need not.
		ui.When(noNews && !s.inLesson(), ui.Text("", say.Message(s.rules().Aim))),
	)
}

// rulesCard is the dialog that explains a game.
type rulesCard struct{ game *screen }

func (r rulesCard) Title() string {
	return say.Text("playing.how-to-play", "game", r.game.face.Kind.Title)
}

func (r rulesCard) View() app.UI {
	f, host := r.game.face, r.game.Host
	return ui.Div("stack rules",
		app.Raw(f.Picture(f.Draw(f.Sample), say.Text("playing.sample", "game", f.Kind.Title))),
		r.game.rulesList(),
		app.H3().Text(say.Text("playing.lessons")),
		ui.Div("lessons", ui.Each(r.game.Shelf.Lessons(f.Kind), func(i int, lesson shelf.Place) app.UI {
			name := say.Text("playing.lesson", "n", i+1, "name", lesson.Name(), "won", lesson.Won())
			return ui.Place(host, name, route.Play(lesson.Link))
		})...),
		ui.Button(menu.Keys{}.Title(), func() { host.Open(menu.Keys{}) }),
	)
}
