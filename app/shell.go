package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/input"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/platform/audio"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/platform/workers"
	"crosswise/app/internal/say"
	"crosswise/app/internal/screen/check"
	"crosswise/app/internal/screen/lightsout"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
)

// The shell is the root component.
type shell struct {
	app.Compo

	ctx     app.Context // nil until mounted
	framed  bool
	store   *save.Store
	workers *workers.Pool
	speaker *audio.Speaker
	shelf   *shelf.Shelf
	// firstGame is the ID of the game that the page opened on, if any.
	firstGame string

	// What screens keep from one visit to the next.
	answers check.Answers
	pasted  pastebox.Box
	stuck   lightsout.Memory

	// Each of these scopes lies within the one before.
	page, screenScope, dialogScope *scope.Scope

	address    address
	preview    preview
	language   languageChoice
	screen     ui.Screen
	dialog     ui.Dialog
	taps       input.Taps
	dismissed  dismissals
	onBackdrop bool   // where the last press began and ended
	spoken     string // for screen readers only
	toast      bool   // the subtitle gives way, for a moment, to "Ready to play offline"
}

func newShell() *shell {
	s := &shell{answers: check.Answers{}}
	s.page = scope.New(s.dispatch)
	s.address.page = s.page
	s.workers = &workers.Pool{Spawn: loader.StartWorker, Dispatch: s.page.Do}
	s.speaker = &audio.Speaker{Page: s.page}
	first := route.Parse(dom.Fragment())
	s.framed, s.firstGame = isEmbed(first), gameOf(first)
	if s.framed {
		s.store = save.InMemory()
	} else {
		s.store = disk.Open(s.page, s.firstGame, s.synced)
	}
	s.shelf = shelf.New(s.store)
	return s
}

func (s *shell) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listen()
	s.synced()
	s.address.start()
	s.preview.start()
	s.show(route.Parse(s.address.fragment))
	s.watchLoader()
	s.page.Later(time.Second/2, s.workers.Warm)
}

// synced follows a change to the saved data, the settings among them.
func (s *shell) synced() {
	if s.ctx == nil || s.framed {
		return
	}
	menu.Apply(prefs.Of(s.store))
	s.useManners()
	s.followLanguage()
	if screen, ok := s.screen.(ui.Syncer); ok {
		screen.Sync()
	}
}

// useManners words the page by the switches that are on, such as plain lights,
// unless the screen has manners of its own.
func (s *shell) useManners() {
	if screen, ok := s.screen.(interface{ Manners() []string }); ok {
		say.UseManners(screen.Manners())
	} else {
		say.UseManners(prefs.Of(s.store).On())
	}
}

func (s *shell) dispatch(change func()) {
	if s.ctx == nil {
		change()
		return
	}
	dom.Change(s.ctx, change)
}

// Speak implements ui.Host. It is heard even if the same has just been said.
func (s *shell) Speak(text string) {
	if text == s.spoken {
		text += "\u00a0"
	}
	s.spoken = text
}

func (s *shell) Render() app.UI {
	if s.screen == nil { // OnMount shows the first before the browser paints.
		return ui.Div("shell")
	}
	s.useManners()
	s.keepFocus()
	head := s.screen.Head()
	if s.framed {
		return s.frameView(head)
	}
	return ui.Div("shell",
		s.bar(head),
		s.screen.View().Draw(s.notices()),
		s.dialogView(),
		s.spokenView(),
	).DataSet("kind", head.Kind)
}

func (s *shell) spokenView() app.UI {
	return ui.Div("spoken", app.Text(s.spoken)).Aria("live", "polite")
}
