package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/widget/ui"
)

// A page that starts on an embedded puzzle is framed for as long as it lives:
// it keeps its games in memory, and has no bar and no notices. So a blog's
// reader is asked for nothing, and the player's own saves are never touched.

func isEmbed(r route.Route) bool {
	_, is := r.(route.Embed)
	return is
}

// frameView is the whole of a framed page.
func (s *shell) frameView(head ui.Head) app.UI {
	return ui.Div("shell",
		app.Header().Class("spoken").Body(app.H1().Text(head.Title)),
		s.screen.View().Draw(ui.Nothing()),
		s.dialogView(),
		s.spokenView(),
	).DataSet("kind", head.Kind)
}
