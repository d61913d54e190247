package share

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// EmbedCode returns the HTML that puts a puzzle into another site's page. A
// screen reader calls the frame by the name.
func EmbedCode(link solver.Link, name string) string {
	address := dom.Address(route.Embed{Link: link.Fragment()}.Fragment())
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="400" height="520" style="border:0;max-width:100%%" loading="lazy" allow="clipboard-write; web-share"></iframe>`,
		html.EscapeString(address), html.EscapeString(name))
}

// HelpSwitch lets a setter turn Hint and Solve off, and says how little that secures.
func HelpSwitch(off bool, set func(off bool)) app.UI {
	return ui.Div("stack switches",
		ui.Toggle(say.Text("class.help-switch"), off, func() { set(!off) }),
		ui.When(off, ui.Text("soft small", say.Text("class.no-lock"))),
	)
}
