package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
)

// A dialog is shown over the screen, in the page's one dialog element. The
// browser makes the rest inert, closes it on Escape and gives the focus back.
type dialog interface {
	title() string
	view() app.UI
}

func (s *shell) openDialog(d dialog) {
	s.dialog = d
	s.after(func() {
		if element := dom.Find("dialog"); s.dialog != nil && !element.Get("open").Bool() {
			element.Call("showModal")
		}
		dom.Focus("dialog h2")
	})
}

func (s *shell) closeDialog() {
	if s.dialog == nil {
		return
	}
	if d, ok := s.dialog.(leaver); ok {
		d.leave()
	}
	s.dialog = nil
	dom.Find("dialog").Call("close")
}

func (s *shell) dialogView() app.UI {
	element := app.Dialog().
		On("cancel", func(app.Context, app.Event) { s.closeDialog() }).
		OnClick(func(ctx app.Context, e app.Event) {
			if e.Get("target").Equal(ctx.JSSrc()) { // the backdrop
				s.closeDialog()
			}
		}).
		OnKeyDown(wrapFocus)
	if s.dialog == nil {
		return element
	}
	return element.Aria("labelledby", "dialog-title").Body(div("",
		div("heading",
			app.H2().ID("dialog-title").TabIndex(-1).Text(s.dialog.title()),
			button("×", s.closeDialog).Class("plain").Aria("label", "Close"),
		),
		s.dialog.view(),
	))
}

// wrapFocus makes Tab go round within the dialog, not out to the browser.
func wrapFocus(ctx app.Context, e app.Event) {
	if e.Get("key").String() != "Tab" {
		return
	}
	stops := ctx.JSSrc().Call("querySelectorAll", "a, button, input")
	first, last, at := stops.Index(0), stops.Index(stops.Length()-1), e.Get("target")
	switch back := e.Get("shiftKey").Bool(); {
	case back && (at.Equal(first) || at.Get("id").String() == "dialog-title"):
		last.Call("focus")
	case !back && at.Equal(last):
		first.Call("focus")
	default:
		return
	}
	e.PreventDefault()
}

// place returns a link for a dialog, which closes even if it leads to here.
func (s *shell) place(name, fragment string) app.UI {
	return link(name, fragment).Class("button").OnClick(func(app.Context, app.Event) { s.closeDialog() }, redraws)
}
