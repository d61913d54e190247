package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

const (
	name = "Crosswise"
	logo = `<svg class="logo" viewBox="0 0 18 18" aria-hidden="true"><path d="M6 1h6v5h5v6h-5v5H6v-5H1V6h5z"/></svg>`
)

// bar is the top of every screen. Its heading takes the focus on arrival.
func (s *shell) bar(head ui.Head) app.UI {
	back, backName := cmp.Or[route.Route](head.Back, route.Home), "Back"
	if back == route.Home {
		backName = "Home"
	}
	heading := app.H1().TabIndex(-1).Dir("auto").Text(head.Title)
	if head.Title == "" {
		heading.Class("brand").Body(app.Raw(logo), app.Text(name))
	}
	return app.Header().Class("bar").Body(
		ui.When(head.Title != "", ui.Link("", back).Class("button glyph").Aria("label", backName).Title(backName).Body(ui.Icon("back"))),
		ui.Div("titles",
			heading,
			ui.When(head.Subtitle != "" && !s.toast, ui.Text("soft", head.Subtitle)),
			app.Div().Aria("live", "polite").Body(ui.When(s.toast, ui.Text("toast done", loader.OfflineText()))),
		),
		app.Nav().Aria("label", "Games").Body(ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Link(f.Title, route.Resume{Kind: f.Kind}).Aria("current", f.Kind.Name == head.Kind)
		})...),
		ui.When(head.Help != nil, ui.Glyph("How to play", "help", head.Help)),
		ui.Glyph("Menu", "more", func() {
			s.Open(menu.Menu{Host: host{s, s.screenScope}, Here: head, Settings: menu.Settings{Prefs: prefs.Of(s.store), Changed: s.synced}})
		}),
	)
}
