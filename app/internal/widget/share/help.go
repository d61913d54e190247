package share

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// HelpSwitch lets a setter turn Hint and Solve off, and says how little that secures.
func HelpSwitch(off bool, set func(off bool)) app.UI {
	return ui.Div("stack switches",
		ui.Toggle(say.Text("class.help-switch"), off, func() { set(!off) }),
		ui.When(off, ui.Text("soft small", say.Text("class.no-lock"))),
	)
}
