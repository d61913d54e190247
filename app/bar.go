package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

const logo = `<svg class="logo" viewBox="0 0 18 18" aria-hidden="true"><path d="M6 1h6v5h5v6h-5v5H6v-5H1V6h5z"/></svg>`

// bar is the top of every screen. Its heading takes the focus on arrival.
func (s *shell) bar(head ui.Head) app.UI {
	back, backName := cmp.Or[route.Route](s.preview.back(s.address.fragment), head.Back, route.Home), say.Text("shell.back")
	if back == route.Home {
		backName = say.Text("shell.home")
	}
	heading := app.H1().TabIndex(-1).Dir("auto").Text(head.Title)
	if head.Title == "" {
		heading = app.H1().TabIndex(-1).Class("brand").Body(app.Raw(logo), app.Text(say.Text("site.name")))
	}
	return app.Header().Class("bar").Body(
		ui.When(head.Title != "", ui.Link("", back).Class("button glyph").Aria("label", backName).Title(backName).Body(ui.Icon("back"))),
		ui.Div("titles",
			heading,
			ui.When(head.Subtitle != "" && !s.toast, ui.Text("soft", head.Subtitle)),
			app.Div().Aria("live", "polite").Body(ui.When(s.toast, ui.Text("toast done", loader.OfflineText()))),
		),
		app.Nav().Hidden(head.Bare).Aria("label", say.Text("shell.games")).Body(ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Link(f.Title(), route.Resume{Kind: f.Kind}).Aria("current", f.Kind.Name == head.Kind)
		})...),
		ui.When(head.Help != nil, ui.Glyph(say.Text("shell.help"), "help", head.Help)),
		ui.Glyph(say.Text("menu.title"), "more", func() {
			s.Open(menu.Menu{Host: host{s, s.screenScope}, Here: head.Menu, Settings: s.newSettings()})
		}),
	)
}
