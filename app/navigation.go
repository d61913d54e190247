package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Visit implements ui.Host.
func (s *shell) Visit(to route.Route) {
	s.taps.Replaced()
	s.address.set(to.Fragment(), true)
	s.show(to)
}

// Redirect implements ui.Host.
func (s *shell) Redirect(to route.Route) {
	s.address.set(to.Fragment(), false)
	s.show(to)
}

// Rename implements ui.Host.
func (s *shell) Rename(to route.Route) { s.address.set(to.Fragment(), false) }

// followAddress shows what Back or the address bar has led to.
func (s *shell) followAddress() {
	moved := s.address.follow()
	if moved {
		s.show(route.Parse(s.address.fragment))
	}
}

// followLink goes where a click on a link leads. The browser would not do so
// while it refuses changes of address.
func (s *shell) followLink(e app.Value) {
	const links = `a[href^="#"]`
	forNewTab := slices.ContainsFunc([]string{"ctrlKey", "metaKey", "shiftKey", "altKey"}, func(key string) bool { return e.Get(key).Truthy() })
	if !within(e, links) || forNewTab || e.Get("defaultPrevented").Bool() {
		return
	}
	e.Call("preventDefault")
	fragment := e.Get("target").Call("closest", links).Call("getAttribute", "href").String()[1:]
	if fragment != s.address.fragment {
		s.page.Do(func() { s.Visit(route.Parse(fragment)) })
	}
}

// show replaces the screen. The old one's scope ends before the new one is made.
func (s *shell) show(r route.Route) {
	if isEmbed(r) != s.framed {
		app.Window().Get("location").Call("reload")
		return
	}
	first := s.screen == nil
	s.preview.follow(r)
	s.Close()
	s.screenScope.End()
	s.screenScope = s.page.Child()
	h := host{s, s.screenScope}
	s.screen, s.toast = h.open(r), false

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
		return say.Text("site.title")
	}
	return say.Facts(head.Title, say.Text("site.name"))
}
