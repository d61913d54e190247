package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
)

// A Layout is a [Page] or a [BoardPage].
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

// A BoardPage is a board with what goes round it. It fills the viewport, and
// the size of each zone depends on the viewport alone, so that nothing moves
// under a finger.
type BoardPage struct {
	Class string
	// Figures is one line of counters or fields.
	Figures []app.UI
	Board   app.UI
	// Tools is one row of toggles, which ToolsLabel names. Without any, the
	// message has their room.
	Tools      []app.UI
	ToolsLabel string
	// Message is text of any length, which scrolls. Offers is one row of
	// buttons that stays in view below it.
	Message, Offers []app.UI
	// Inset is a small picture that stays in view beside the message.
	Inset app.UI
	// Alone gives the message the tools' room too, and moves the app's notices
	// to the figures' place. It is for what the player must not miss, such as a hint or a win.
	Alone bool
	// Mood is "hint", "wrong", "won", "par" or "", and styles the message.
	Mood string
	// Aside is shown only where there is room to spare.
	Aside []app.UI
	// Actions is the row of buttons at the foot.
	Actions []app.UI
}

// Draw implements Layout.
func (p BoardPage) Draw(notices app.UI) app.UI {
	return app.Main().Class("board-page", p.Class).Body(
		When(p.Alone, Div("above", notices)),
		Div("figures", p.Figures...),
		Div("stage", p.Board),
		Group("tools", p.ToolsLabel, p.Tools...).Hidden(p.Alone || len(p.Tools) == 0),
		Div("message",
			// A keyboard must be able to scroll it.
			Div("says", append([]app.UI{When(!p.Alone, notices)}, p.Message...)...).TabIndex(0).Role("group").Aria("label", say.Text("ui.messages")),
			Div("offers", p.Offers...),
			When(p.Inset != nil, Div("inset", p.Inset)),
		).DataSet("mood", p.Mood).DataSet("alone", p.Alone),
		Div("aside", p.Aside...).TabIndex(0).Role("group").Aria("label", say.Text("ui.aside")).Hidden(len(p.Aside) == 0),
		Div("actions", p.Actions...),
	)
}

// Status returns the line of a BoardPage's message that reports results. Its
// heading, such as "No solution.", is in bold. Either part may be empty.
func Status(heading, text string) app.UI {
	status := app.P().Class("status").Role("status")
	if heading == "" {
		return status.Text(text)
	}
	return status.Body(app.B().Text(heading), app.Text(" "+text))
}
