package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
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
