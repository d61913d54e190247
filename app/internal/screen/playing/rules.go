package playing

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/rules"
	"crosswise/app/internal/widget/ui"
)

func (s *screen) rules() face.Rules { return s.face.Explain(s.now.Link.Puzzle.Board()) }

// guide says what to do while there is no news: the level's note, and the aim. A
// newcomer is shown the rules, unless a note or a variant's aim needs the room.
func (s *screen) guide(noNews bool) app.UI {
	note, explained := s.place.Note(), s.rules()
	needsAim := noNews && !s.inLesson() // A lesson's note states the aim. A setter's note need not.
	if s.inFirstLesson() && s.gesture() != s.face.FirstMove {
		note = say.Text("playing.stray")
	}
	// What a hint costs takes the place of the rules once the player has begun.
	needsRoom := note != "" || s.now.Summary.Variant || s.now.Link.NoHelp || s.introducesHint() && !s.now.AtStart
	reel := ui.Nothing()
	if needsAim && !needsRoom && s.newcomer() {
		reel = rules.Reel(s.face, explained, s.Prefs.On())
	}
	return ui.Div("guide",
		s.dare(),
		ui.When(noNews && note != "", ui.Text("", note).Dir("auto")),
		reel,
		ui.When(needsAim, ui.Text("", say.Message(explained.Aim))),
		ui.When(noNews && s.introducesHint(), ui.Text("soft small", say.Text("playing.about-hint"))),
		ui.When(s.now.Link.NoHelp, ui.Text("soft small", say.Text("class.help-is-off"))),
	)
}

func (s *screen) newcomer() bool { return !s.Record.Loading() && !s.hadWon() }

// hasWon reports whether the player has ever won a game of this kind.
func (s *screen) hasWon() bool {
	return slices.ContainsFunc(s.Record.Summaries(), func(g game.Summary) bool { return g.Kind == s.face.Kind.Name && len(g.Wins) > 0 })
}

func (s *screen) gesture() face.Gesture { return s.face.NextGesture(s.now.Link.Puzzle, s.now.Position) }

// finger shows the way through a first lesson, until it is won.
func (s *screen) finger() app.UI {
	if !s.inFirstLesson() || s.now.Won || s.now.Hint != nil {
		return nil
	}
	return app.Raw(s.gesture().Finger(s.drawing.scene))
}

// rulesCard is the dialog that explains a game.
type rulesCard struct{ game *screen }

func (r rulesCard) Title() string {
	return say.Text("playing.how-to-play", "game", r.game.face.Kind.Title)
}

func (r rulesCard) View() app.UI {
	f, host := r.game.face, r.game.Host
	return ui.Div("stack",
		rules.List(f, r.game.rules(), r.game.Prefs.On()),
		app.H3().Text(say.Text("playing.lessons")),
		ui.Div("lessons", ui.Each(r.game.Shelf.Lessons(f.Kind), func(i int, lesson shelf.Place) app.UI {
			name := say.Text("playing.lesson", "n", i+1, "name", lesson.Name(), "won", lesson.Won())
			return r.game.visit(name, route.Play(lesson.Link)).Button()
		})...),
		menu.KeysButton(host),
	)
}
