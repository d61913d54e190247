package app

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/save"
	"crosswise/app/internal/work"
)

// A screen is what the address's fragment leads to.
type screen interface {
	// heading returns the screen's title, and the puzzle it is about, if any.
	heading() (title string, f *face.Face)
	view() app.UI
}

// What a screen may also do.
type (
	// leave is called when another screen takes its place.
	leaver interface{ leave() }
	// sync is called when another tab has saved something.
	syncer interface{ sync() }
	// shortcuts are the actions that keys stand for.
	keyed interface{ shortcuts() map[string]action }
	// sheet returns the markup that is printed in place of the screen.
	printable interface{ sheet() string }
)

// The shell is the root component.
type shell struct {
	app.Compo

	ctx     app.Context // nil until mounted
	store   *save.Store
	trouble error // why nothing is being saved
	workers work.Pool

	fragment string // that the screen stands for
	screen   screen
	dialog   dialog
	spoken   string // for screen readers only
	toast    bool   // the news of being ready for offline use is on show

	pasted    string // the text of the Open screen, which outlives it
	undoneNew undoneNew
}

func newShell() *shell {
	s := &shell{}
	disk := &dom.Disk{
		OnRecord: func(key, text string) {
			s.do(func() {
				s.store.Load(key, text)
				if screen, ok := s.screen.(syncer); ok {
					screen.sync()
				}
			})
		},
		OnHealth: func(err error) {
			if !errors.Is(err, s.trouble) {
				s.do(func() { s.trouble = err })
			}
		},
	}
	s.store = save.New(disk)
	s.workers = work.Pool{Spawn: func() app.Value { return loader().Call("startWorker") }, Dispatch: s.do}
	disk.Open()
	return s
}

// do runs a change that comes from outside go-app, and then redraws.
func (s *shell) do(change func()) {
	if s.ctx == nil {
		change()
		return
	}
	s.ctx.Dispatch(func(app.Context) { change() })
}

// after runs a function once the next redraw is in the document.
func (s *shell) after(f func()) { s.ctx.Defer(func(app.Context) { f() }) }

// fill sets the text of a field that the player types in. go-app would trim a
// value as it is typed, so such fields are left to themselves.
func (s *shell) fill(selector, text string) {
	s.after(func() {
		if field := dom.Find(selector); field.Truthy() {
			field.Set("value", text)
		}
	})
}

// scrollTo brings an element into view on a screen too small to show it.
func (s *shell) scrollTo(selector string) {
	s.after(func() {
		if element := dom.Find(selector); element.Truthy() {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

// speak has a screen reader say something, even if it has just said the same.
func (s *shell) speak(text string) {
	if text == s.spoken {
		text += "\u00a0"
	}
	s.spoken = text
}

func (s *shell) OnMount(ctx app.Context) {
	s.ctx = ctx
	window := app.Window()
	dom.Listen(window, "keydown", s.keyDown)
	dom.Listen(window, "beforeprint", func(app.Value) { s.preparePrint() })
	dom.Listen(window, "afterprint", func(app.Value) { dom.Find("#paper").Set("innerHTML", "") })
	dom.Listen(window, "dragover", s.dragOver)
	dom.Listen(window, "drop", s.drop)
	dom.Listen(dom.Document(), "visibilitychange", func(app.Value) {
		s.do(func() {
			if p, ok := s.screen.(*play); ok {
				p.visibilityChanged()
			}
		})
	})
	s.route()
	s.watchLoader()
	ctx.After(time.Second/2, func(app.Context) { s.workers.Warm() })
}

func (s *shell) OnNav(app.Context) {
	if s.ctx != nil && dom.Fragment() != s.fragment {
		s.route()
	}
}

// preparePrint fills the paper directly: printing does not wait for a redraw.
func (s *shell) preparePrint() {
	if screen, ok := s.screen.(printable); ok {
		dom.Find("#paper").Set("innerHTML", screen.sheet())
	}
}

func (s *shell) Render() app.UI {
	redraws++
	if s.screen == nil {
		return app.Raw(Splash())
	}
	_, f := s.screen.heading()
	kind := "none"
	if f != nil {
		kind = f.Kind.Name
	}
	return div("shell",
		s.header(f),
		s.screen.view(),
		s.dialogView(),
		div("spoken", app.Text(s.spoken)).Aria("live", "polite"),
		app.Div().ID("paper"),
	).DataSet("kind", kind)
}
