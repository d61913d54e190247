package packs

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/ui"
)

// An ending is some levels that are all won: a chapter, or with Number 0 the whole pack.
type ending struct{ shelf.Chapter }

func endingOf(c shelf.Chapter) ending {
	c.Places = c.Winnable()
	return ending{c}
}

func (s *levels) findEnding() ending {
	if s.next.Number == 0 {
		return endingOf(shelf.Chapter{Places: s.pack.Places()})
	}
	if chapter, finished := s.pack.JustFinished(); finished {
		return endingOf(chapter)
	}
	return ending{}
}

// highlights returns a few of the levels, evenly spread.
func (e ending) highlights() []shelf.Place {
	const most = 10
	few := make([]shelf.Place, min(most, len(e.Places)))
	for i := range few {
		few[i] = e.Places[(i+1)*len(e.Places)/len(few)-1]
	}
	return few
}

func (s *levels) endingView() app.UI {
	e := s.ending
	_, stars := e.Progress()
	heading, onward := say.Text("packs.pack-done"), app.UI(ui.Link(say.Text("packs.more"), route.Packs).Class("button primary"))
	switch kind := s.pack.Journey; {
	case e.Number > 0:
		heading, onward = say.Text("packs.chapter-done", "n", e.Number), s.onward(s.nextName())
	case kind != nil:
		heading, onward = say.Text("packs.journey-done"), ui.Link(say.Text("packs.free-play"), route.Resume{Kind: kind}).Class("button primary")
	}
	return ui.Div("card ending",
		ui.Div("keepsakes", ui.Each(e.highlights(), func(i int, p shelf.Place) app.UI {
			return app.Span().DataSet("wave", i).Body(app.Raw(s.keepsakes(p.Number)))
		})...),
		app.H2().Text(heading),
		app.P().Class("haul").Body(ui.Icon("star"), app.Text(starsOf(stars, len(e.Places)))),
		ui.Text("soft small", e.advice()),
		onward,
		ui.When(e.Number == 0 && s.pack.Journey == nil, s.handIn().Button()),
		award.Confetti(),
	)
}

// nextName names the way on from a chapter's ending.
func (s *levels) nextName() string {
	if heading := s.next.Chapter(); heading != "" {
		return say.Text("packs.next-chapter", "heading", heading)
	}
	return say.Text("packs.next", "level", s.next.Number)
}

func (e ending) advice() string {
	short := slices.DeleteFunc(slices.Clone(e.Places), func(p shelf.Place) bool { return p.Stars() == shelf.MaxStars })
	return say.Text("packs.stars-left", "n", len(short))
}
