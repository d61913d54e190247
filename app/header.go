package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
)

const logo = `<svg class="logo" viewBox="0 0 18 18" aria-hidden="true"><path d="M6 1h6v5h5v6h-5v5H6v-5H1V6h5z"/></svg>`

func (s *shell) header(current *face.Face) app.UI {
	games := each(face.All(), func(_ int, f *face.Face) app.UI {
		fragment := f.Kind.Name
		if p, ok := s.screen.(*play); ok && f == current && resumable(p.game) {
			fragment = s.fragment // where it would lead, without a second entry in the history
		}
		return link(f.Title, fragment).Aria("current", f == current)
	})
	return app.Header().Body(
		div("bar",
			app.A().Class("brand").Href("#").Aria("label", "Crosswise").Body(app.Raw(logo), app.Span().Text("Crosswise")),
			app.Nav().Aria("label", "Games").Body(games...),
			app.Nav().Class("wide").Aria("label", "Your own puzzles").Body(link("Create", "create"), link("Open", "open")),
			button("•••", func() { s.openDialog(menu{s}) }).Class("plain").Aria("label", "Menu"),
		),
		s.notices(),
	)
}

// menu is the dialog that leads everywhere else.
type menu struct{ *shell }

func (menu) title() string { return "Menu" }

func (m menu) view() app.UI {
	var here []app.UI
	if p, ok := m.screen.(*play); ok {
		here = []app.UI{
			button("Edit this board", func() { m.edit(p.face, p.game.Puzzle().Board()) }),
			link("Check an answer", "check/"+p.game.ID()).Class("button"),
		}
	}
	return div("stack", append(here,
		m.place("Create a puzzle", "create"),
		m.place("Open a puzzle", "open"),
		m.place("Statistics and saved data", "statistics"),
		m.place("How the solvers work", "solvers"),
		button("Keyboard shortcuts", func() { m.openDialog(keyList{}) }),
		installButton(),
		text("soft small", offlineText()),
	)...)
}
