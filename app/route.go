package app

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver"
)

// route shows the screen that the address stands for.
func (s *shell) route() {
	s.fragment = dom.Fragment()
	s.show(func() screen { return s.resolve(s.fragment) })
}

func (s *shell) resolve(fragment string) screen {
	first, rest, _ := strings.Cut(fragment, "/")
	switch f := face.Named(rest); {
	case fragment == "":
		return &home{shell: s}
	case fragment == "open":
		return s.newOpener()
	case fragment == "create":
		return &drafts{shell: s}
	case fragment == "statistics":
		return &statistics{shell: s}
	case fragment == "solvers":
		return solvers{}
	case first == "edit":
		return s.newEditor(rest)
	case first == "daily" && f != nil:
		return s.daily(f)
	case first == "learn" && f != nil:
		return s.newPlay(lessonLink(f, s.nextLesson(f)%len(f.Course)))
	case face.Named(fragment) != nil:
		return s.resume(face.Named(fragment))
	}

	text, checking := strings.CutPrefix(fragment, "check/")
	link, err := solver.ParseLink(text, game.MaxSide)
	switch {
	case err != nil:
		return brokenLink(err)
	case checking:
		return s.newChecker(link.Puzzle)
	}
	return s.newPlay(link)
}

// show replaces the screen. The old one leaves before the new one is made.
func (s *shell) show(next func() screen) {
	first := s.screen == nil
	if old, ok := s.screen.(leaver); ok {
		old.leave()
	}
	s.closeDialog()
	s.screen = next()

	title, _ := s.screen.heading()
	dom.Document().Set("title", strings.TrimPrefix(title+" · Crosswise", " · "))
	if !first {
		s.after(func() {
			app.Window().Call("scrollTo", 0, 0)
			dom.Focus("h1")
		})
	}
}

// visit goes to a fragment, as a link would.
func (s *shell) visit(fragment string) { s.ctx.NavigateTo(address(fragment)) }

// rename changes the address of the screen on show, and adds no history.
func (s *shell) rename(fragment string) {
	s.fragment = fragment
	s.ctx.Page().ReplaceURL(address(fragment))
}

func address(fragment string) *url.URL {
	u := app.Window().URL()
	u.Fragment, u.RawFragment = fragment, ""
	return u
}
