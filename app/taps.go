package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/input"
	"crosswise/app/internal/platform/dom"
)

// dropStrayTaps keeps every event of a stray tap from the page.
func (s *shell) dropStrayTaps() {
	tap := func(e app.Value) input.Tap {
		return input.Tap{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float(), At: dom.TimeOf(e)}
	}
	dom.Listen(app.Window(), "pointermove", func(e app.Value) { s.taps.Moved(tap(e)) })
	stray := false
	for _, event := range []string{"pointerdown", "mousedown", "pointerup", "click"} {
		dom.Intercept(app.Window(), event, func(e app.Value) {
			if event == "pointerdown" {
				stray = s.taps.Stray(tap(e), nameAt)
			}
			switch byKey := event == "click" && e.Get("detail").Int() == 0; {
			case byKey:
			case stray:
				e.Call("stopPropagation")
				e.Call("preventDefault")
			case event == "pointerdown":
				s.taps.Forget()
			case within(e, "[data-repeatable]"):
			case event == "click" && within(e, "a, button, dialog"):
				s.taps.Clicked(tap(e), nameOf(e.Get("target")))
				if within(e, "a, [data-once]") {
					s.taps.Replaced()
				} else if within(e, "[data-stepper]") {
					s.taps.Stepped()
				}
			}
		})
	}
}

// nameOf returns the name of the button or link that holds an element, if any.
func nameOf(element app.Value) string {
	if !element.Truthy() {
		return ""
	}
	control := element.Call("closest", "a, button")
	if !control.Truthy() {
		return ""
	}
	if label := control.Call("getAttribute", "aria-label"); label.Truthy() {
		return label.String()
	}
	return control.Get("textContent").String()
}

func nameAt(tap input.Tap) string {
	return nameOf(dom.Document().Call("elementFromPoint", tap.X, tap.Y))
}
