package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/input"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

// listen passes the window's events on to the screen that wants them.
func (s *shell) listen() {
	window := app.Window()
	// go-app would follow links itself, and panic where the history refuses.
	window.Set("onclick", nil)
	window.Set("onpopstate", nil)
	dom.Listen(window, "click", s.followLink)
	dom.Listen(window, "hashchange", func(app.Value) { s.page.Do(s.followAddress) })

	dom.Listen(window, "keydown", s.keyDown)
	dom.Listen(window, "beforeprint", func(app.Value) { s.preparePrint() })
	dom.Listen(window, "dragover", s.dragOver)
	dom.Listen(window, "drop", s.drop)
	dom.WatchHidden(s.page, s.workers.Hide)
	s.dropStrayTaps()
	s.watchBackdrop()
}

// within reports whether an event is aimed inside an element of some kind.
func within(e app.Value, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

func (s *shell) keyDown(e app.Value) {
	s.taps.Forget()
	if s.dialog != nil {
		wrapFocus(e)
		return
	}
	if within(e, "input, textarea") {
		return
	}
	name := input.Key{
		Key: e.Get("key").String(), Code: e.Get("code").String(), OnBoard: within(e, ".board"),
		Control: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
	}.Shortcut()
	if s.shortcut(name) == nil {
		return
	}
	e.Call("preventDefault")
	s.page.Do(func() { // by now an earlier key may have changed the screen
		if run := s.shortcut(name); run != nil {
			run()
		}
	})
}

// shortcut returns what a key does on the present screen, or nil.
func (s *shell) shortcut(name string) func() {
	screen, ok := s.screen.(ui.Keyed)
	switch {
	case !ok || name == "":
		return nil
	case name == "?":
		return func() { s.Open(menu.Keys{}) }
	}
	if a := screen.Shortcuts()[name]; !a.Off {
		return a.Run
	}
	return nil
}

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

// preparePrint fills the paper directly: printing does not wait for a redraw.
// The paper stays for as long as what it shows, since a phone may draw it again
// after it has said that printing is over.
func (s *shell) preparePrint() {
	fill := func(markup string) { dom.Find("#paper").Set("innerHTML", markup) }
	printer, ok := s.dialog.(ui.Printer)
	owner := s.dialogScope
	if !ok {
		printer, ok = s.screen.(ui.Printer)
		owner = s.screenScope
	}
	if ok {
		fill(printer.Paper())
		owner.OnEnd(func() { fill("") })
	}
}

func (s *shell) dragOver(e app.Value) {
	if _, ok := s.screen.(ui.FileTaker); ok && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
		e.Call("preventDefault")
	}
}

func (s *shell) drop(e app.Value) {
	screen, ok := s.screen.(ui.FileTaker)
	if file := e.Get("dataTransfer").Get("files").Index(0); ok && file.Truthy() {
		e.Call("preventDefault")
		s.screenScope.Do(func() { screen.TakeFile(file) })
	}
}
