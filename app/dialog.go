package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/ui"
)

// Dialogs take turns in the page's one dialog element. The browser makes the
// rest inert, closes it on Escape and gives the focus back.

// Open implements ui.Host.
func (s *shell) Open(d ui.Dialog) {
	s.swapDialog(d)
	s.After(func() {
		if element := dom.Find(".shell > dialog"); s.dialog != nil && !element.Get("open").Bool() {
			element.Call("showModal")
		}
		dom.Focus("#dialog-title")
	})
}

// Close implements ui.Host.
func (s *shell) Close() {
	if s.dialog != nil {
		s.swapDialog(nil)
		dom.Find(".shell > dialog").Call("close")
	}
}

func (s *shell) swapDialog(next ui.Dialog) {
	if old, ok := s.dialog.(ui.Leaver); ok {
		old.Leave()
	}
	s.dialog = next
	s.taps.Replaced()
}

func (s *shell) dialogView() app.UI {
	element := app.Dialog().
		On("cancel", func(app.Context, app.Event) { s.Close() }).
		OnClick(func(ctx app.Context, e app.Event) {
			if e.Get("target").Equal(ctx.JSSrc()) { // the backdrop
				s.Close()
			}
		}).
		OnKeyDown(wrapFocus)
	if s.dialog == nil {
		return element
	}
	return element.Aria("labelledby", "dialog-title").Body(ui.Div("",
		ui.Div("heading",
			app.H2().ID("dialog-title").TabIndex(-1).Text(s.dialog.Title()),
			ui.Glyph("Close", "close", s.Close),
		),
		s.dialog.View(),
	))
}

// wrapFocus makes Tab go round within the dialog, not out to the browser.
func wrapFocus(ctx app.Context, e app.Event) {
	if e.Get("key").String() != "Tab" {
		return
	}
	stops := ctx.JSSrc().Call("querySelectorAll", "a, button, input, textarea")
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
