package app

import (
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
)

// A preview is a setter's visit to their own puzzle or pack. It lasts while they
// stay with puzzles and packs, or with the work itself, and outlasts a reload.
type preview struct {
	work, shown string // fragments; "" while there is none
}

const previewKey = "crosswise preview"

// Preview implements ui.Host.
func (s *shell) Preview(to route.Shared) {
	work := s.address.fragment
	s.Visit(to)
	s.preview.set(work, s.address.fragment) // which the screen may have spelled anew
}

// start takes over the preview of the page before a reload.
func (p *preview) start() {
	for _, note := range dom.ThisTab.Take(previewKey) {
		p.set(note["work"], note["shown"])
	}
}

func (p *preview) set(work, shown string) {
	*p = preview{work, shown}
	dom.ThisTab.Put(previewKey, map[string]string{"work": work, "shown": shown})
}

// follow ends the preview if a route leads away from it.
func (p *preview) follow(to route.Route) {
	_, shared := to.(route.Shared)
	if away := !shared && to.Fragment() != p.work; away && p.work != "" {
		p.set("", "")
	}
}

// back returns the work, if it is on preview at a fragment, and otherwise nil.
func (p *preview) back(fragment string) route.Route {
	if p.work == "" || fragment != p.shown {
		return nil
	}
	return route.Parse(p.work)
}
