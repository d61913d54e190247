package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/route"
	"crosswise/app/internal/ui"
)

// An address is the fragment that the screen on show stands for. The browser
// may refuse to take it for a while, and the screen does not wait for that.
type address struct {
	fragment string
	// owed says that the browser has yet to take it, and newEntry how.
	owed, newEntry bool
}

// Visit implements ui.Host.
func (s *shell) Visit(to route.Route) {
	s.taps.Replaced()
	s.setAddress(to, true)
	s.show(to)
}

// Redirect implements ui.Host.
func (s *shell) Redirect(to route.Route) {
	s.setAddress(to, false)
	s.show(to)
}

// Rename implements ui.Host.
func (s *shell) Rename(to route.Route) { s.setAddress(to, false) }

func (s *shell) setAddress(to route.Route, newEntry bool) {
	was := s.address
	if to.Fragment() == was.fragment {
		return
	}
	s.address = address{to.Fragment(), true, newEntry || was.owed && was.newEntry}
	if !was.owed {
		s.writeAddress()
	}
}

func (s *shell) writeAddress() {
	if !s.address.owed {
		return
	}
	s.address.owed = dom.SetFragment(s.address.fragment, s.address.newEntry) != nil
	if s.address.owed {
		s.page.Later(time.Second, s.writeAddress)
	}
}

// followAddress shows what a link, Back or the address bar has led to.
func (s *shell) followAddress() {
	if fragment := dom.Fragment(); s.screen == nil || fragment != s.address.fragment {
		s.address = address{fragment: fragment}
		s.show(route.Parse(fragment))
	}
}

// show replaces the screen. The old one leaves before the new one is made.
func (s *shell) show(r route.Route) {
	first := s.screen == nil
	s.Close()
	if old, ok := s.screen.(ui.Leaver); ok {
		old.Leave()
	}
	s.screenScope.End()
	s.screenScope = s.page.Child()
	h := host{s, s.screenScope}
	s.screen, s.toast = s.shared.wire(h).open(r), false

	dom.Document().Set("title", documentTitle(s.screen.Head()))
	if !first {
		h.After(func() {
			app.Window().Call("scrollTo", 0, 0)
			dom.Focus("h1")
		})
	}
}

func documentTitle(head ui.Head) string {
	if head.Title == "" {
		return name + ": Towers, Rooks and Lights Out"
	}
	return head.Title + " · " + name
}
