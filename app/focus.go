package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
)

// keepFocus is called before a redraw. If that takes away the button or link
// which has the focus, the focus goes to the nearest one, and not back to the
// top of the page. A board that is as near comes first.
func (s *shell) keepFocus() {
	const (
		controls = ":is(main, dialog) :is(a, button)"
		cursor   = `.port [tabindex="0"]`
	)
	was := dom.Document().Get("activeElement")
	if !was.Truthy() || !was.Call("matches", controls).Bool() {
		return
	}
	var holders []app.Value // from the inside out
	for e := was; !e.Call("matches", "main, dialog").Bool(); {
		e = e.Get("parentElement")
		holders = append(holders, e)
	}
	dom.AfterRedraw(s.ctx, func() {
		now := dom.Document().Get("activeElement")
		movedOn := !now.Equal(was) && !now.Equal(dom.Document().Get("body"))
		if movedOn || onScreen(was) {
			return
		}
		for _, holder := range holders {
			for _, selector := range []string{cursor, controls} {
				if next := firstOnScreen(holder, selector); next != nil {
					next.Call("focus", map[string]any{"preventScroll": true})
					return
				}
			}
		}
	})
}

func onScreen(element app.Value) bool { return element.Call("getClientRects").Length() > 0 }

// firstOnScreen returns the first match in a holder that is on screen, or nil.
func firstOnScreen(holder app.Value, selector string) app.Value {
	matches := holder.Call("querySelectorAll", selector)
	for i := range matches.Length() {
		if e := matches.Index(i); onScreen(e) {
			return e
		}
	}
	return nil
}
