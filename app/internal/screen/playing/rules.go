package playing

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

// rulesCard is the dialog that explains a game.
type rulesCard struct {
	host    ui.Host
	face    *face.Face
	rules   face.Rules
	lessons []shelf.Place
}

func (s *screen) newRules() ui.Dialog {
	return rulesCard{s.Host, s.face, s.rules(), s.Shelf.Lessons(s.face.Kind)}
}

func (r rulesCard) Title() string { return "How to play " + r.face.Title() }

func (r rulesCard) View() app.UI {
	f := r.face
	return ui.Div("stack rules",
		app.Raw(f.Picture(f.Draw(f.Sample), "A game of "+f.Title()+" under way")),
		ui.Bullets(say.Each(r.rules.Full)),
		app.H3().Text("Learn by playing"),
		ui.Div("lessons", ui.Each(r.lessons, func(i int, lesson shelf.Place) app.UI {
			name := fmt.Sprintf("%d. %s", i+1, lesson.Name)
			if lesson.Won() {
				name += " ✓"
			}
			return ui.Place(r.host, name, route.Play(lesson.Link))
		})...),
		ui.Button("Keyboard shortcuts", func() { r.host.Open(menu.Keys{}) }),
	)
}
