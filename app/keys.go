package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/input"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
)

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
