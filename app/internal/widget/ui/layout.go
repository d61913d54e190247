package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Layout is a [Page] or a [Table].
type Layout interface {
	// Draw returns the main element, with the app's own notices in their place.
	Draw(notices app.UI) app.UI
}

// A Page is a column that scrolls.
type Page struct {
	Class string
	Body  []app.UI
}

// Column returns a Page. The class "narrow" suits forms and prose.
func Column(class string, body ...app.UI) Page { return Page{class, body} }

// Draw implements Layout.
func (p Page) Draw(notices app.UI) app.UI {
	return app.Main().Class("page", p.Class).Body(append([]app.UI{notices}, p.Body...)...)
}

// A Table is a board with what goes round it. It fills the viewport, and the
// size of each zone depends on the viewport alone, so that nothing moves under
// a finger.
type Table struct {
	Class string
	// Figures is one line of counters or fields.
	Figures []app.UI
	Board   app.UI
	// Tools is one row of toggles, which ToolsLabel names.
	Tools      []app.UI
	ToolsLabel string
	// Message is text of any length, which scrolls. Offers is one row of
	// buttons that stays in view below it.
	Message, Offers []app.UI
	// Inset is a small picture that stays in view beside the message.
	Inset app.UI
	// Mood is "won", "par", "wrong" or "", and colours the message.
	Mood string
	// Aside is shown only where there is room to spare.
	Aside []app.UI
	// Actions is the row of buttons at the foot.
	Actions []app.UI
}

// Draw implements Layout.
func (t Table) Draw(notices app.UI) app.UI {
	return app.Main().Class("table", t.Class).Body(
		Div("figures", t.Figures...),
		Div("stage", t.Board),
		Group("tools", t.ToolsLabel, t.Tools...),
		Div("message",
			// A keyboard must be able to scroll it.
			Div("says", append([]app.UI{notices}, t.Message...)...).TabIndex(0).Role("group").Aria("label", "Messages"),
			Div("offers", t.Offers...),
			When(t.Inset != nil, Div("inset", t.Inset)),
		).DataSet("mood", t.Mood),
		Div("aside", t.Aside...).TabIndex(0).Role("group").Aria("label", "About this screen").Hidden(len(t.Aside) == 0),
		Div("actions", t.Actions...),
	)
}

// Figure returns a counter for a Table.
func Figure(value, caption string) app.UI {
	return Div("figure", app.B().Text(value), app.Text(" "), app.Span().Text(caption)).DataSet("long", len(value) > len("99 / 99"))
}

// Status returns the line of a Table's message that reports results. What comes
// before its first stop is its heading, as in "No solution. Because…".
func Status(text string) app.UI {
	status := app.P().Class("status").Role("status")
	if text == "" {
		return status
	}
	const longestHeading = 20
	end := strings.IndexAny(text, ".!:") + 1
	if end > longestHeading {
		end = 0
	}
	return status.Body(app.B().Text(text[:end]), app.Text(text[end:]))
}
