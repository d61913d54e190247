package playing

import (
	"cmp"
	"math/rand/v2"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// making is the screen that waits for a puzzle to be made, and then goes to it.
type making struct {
	face    *face.Face
	job     job.Slot
	problem error
}

// Resume returns the screen of a kind's last unfinished game, or of a new one.
func Resume(services Services, f *face.Face) ui.Screen {
	if link, err := solver.ParseLink(play.Resume(services.Env, f.Kind, shelf.IsLesson), solver.PageSide); err == nil {
		return New(services, link)
	}
	order := services.Prefs.Order(f).Get()
	spec := order.Spec(rand.Uint64())
	if order.Open || spec.Validate(f.Kind) != nil {
		spec = prefs.FirstOrder(f).Spec(spec.Seed)
	}
	return newMaking(services, f, spec, func(link *solver.Link) { play.Begin(services.Env, *link) })
}

// Daily returns the screen of the daily puzzle of a date, or with "" of today.
func Daily(services Services, f *face.Face, date string) ui.Screen {
	day, err := daily.ParseDate(cmp.Or(date, daily.Date(dom.Today())))
	switch {
	case err != nil:
		return deadend.BrokenLink(words.Error("playing.no-date"))
	case day.After(dom.Today()):
		return deadend.Screen{Problem: say.Text("playing.daily", "game", f.Kind.Title), Cause: say.Text("playing.too-early")}
	}
	return newMaking(services, f, daily.Spec(f.DailySide, day), func(link *solver.Link) { link.Date = daily.Date(day) })
}

func newMaking(services Services, f *face.Face, spec puzzle.Spec, made func(*solver.Link)) ui.Screen {
	m := &making{face: f}
	m.job.Generate(services.Env.Jobs, f.Kind, spec, func(link solver.Link, err error) {
		m.problem = err
		if err == nil {
			made(&link)
			services.Host.Redirect(route.Play(link))
		}
	})
	return m
}

func (m *making) Head() ui.Head { return ui.Head{Title: m.face.Title(), Kind: m.face.Kind.Name} }

func (m *making) View() ui.Layout {
	if m.problem != nil {
		return deadend.Screen{Cause: say.Text("playing.not-made", "reason", m.problem)}.View()
	}
	text := say.Text("playing.making")
	return ui.Column("narrow waiting", ui.Text("lead", text).Role("status"), ui.Progress(text, 0))
}
