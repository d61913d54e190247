package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Dialogs take turns in the page's one dialog element. The browser makes the
// rest inert, closes it on Escape and gives the focus back.

// Open implements ui.Host.
func (s *shell) Open(d ui.Dialog) ui.Host {
	s.swapDialog(d)
	s.dialogScope = s.screenScope.Child()
	h := host{s, s.dialogScope}
	h.After(func() {
		if element := dialogElement(); !element.Get("open").Bool() {
			element.Call("showModal")
		}
		dom.Focus("#dialog-title")
	})
	return h
}

// Close implements ui.Host.
func (s *shell) Close() {
	if s.dialog != nil {
		s.swapDialog(nil)
		dialogElement().Call("close")
	}
}

func (s *shell) swapDialog(next ui.Dialog) {
	s.dialogScope.End()
	s.dialog = next
	s.taps.Replaced()
}

func (s *shell) dialogView() app.UI {
	element := ui.On(app.Dialog(), "cancel", func(ctx app.Context, e app.Event) {
		if onDialog(ctx, e) { // and not a file picker's, which bubbles
			s.Close()
		}
	})
	ui.On(element, "close", func(ctx app.Context, _ app.Event) {
		if !ctx.JSSrc().Get("open").Bool() { // A browser may close it with no cancel.
			s.Close()
		}
	})
	ui.On(element, "click", func(ctx app.Context, e app.Event) {
		if onDialog(ctx, e) && s.onBackdrop {
			s.Close()
		}
	})
	if s.dialog == nil {
		return element
	}
	return element.Aria("labelledby", "dialog-title").Body(ui.Div("",
		ui.Div("heading",
			app.H2().ID("dialog-title").TabIndex(-1).Text(s.dialog.Title()),
			ui.Glyph(say.Text("shell.close"), "close", s.Close),
		),
		s.dialog.View(),
	))
}

// onDialog reports whether an event is aimed at the dialog itself. That is how
// the browser tells of the backdrop.
func onDialog(ctx app.Context, e app.Event) bool { return e.Get("target").Equal(ctx.JSSrc()) }

// watchBackdrop notes whether a press both begins and ends on the backdrop. A
// click does not say: one that ends a drag from within, as in selecting text,
// is aimed at the dialog too.
func (s *shell) watchBackdrop() {
	onBackdrop := func(e app.Value) bool { return e.Get("target").Equal(dialogElement()) }
	dom.Listen(app.Window(), "pointerdown", func(e app.Value) { s.onBackdrop = onBackdrop(e) })
	dom.Listen(app.Window(), "pointerup", func(e app.Value) { s.onBackdrop = s.onBackdrop && onBackdrop(e) })
}

func dialogElement() app.Value { return dom.Find(".shell > dialog") }

// wrapFocus makes Tab go round within the dialog, not out to the browser.
func wrapFocus(e app.Value) {
	if e.Get("key").String() != "Tab" {
		return
	}
	stops := dialogElement().Call("querySelectorAll", "a, button, input, textarea")
	first, last, at := stops.Index(0), stops.Index(stops.Length()-1), e.Get("target")
	atTop := at.Equal(first) || at.Get("id").String() == "dialog-title"
	switch back := e.Get("shiftKey").Bool(); {
	case back && atTop:
		last.Call("focus")
	case !back && at.Equal(last):
		first.Call("focus")
	default:
		return
	}
	e.Call("preventDefault")
}
