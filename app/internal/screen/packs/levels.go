package packs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// levels is the screen of one pack or journey.
type levels struct {
	Services
	pack     shelf.Pack
	chapters [][]shelf.Place
}

// Levels returns the screen of a pack or a journey.
func Levels(services Services, pack shelf.Pack) ui.Screen {
	s := &levels{Services: services, pack: pack}
	for place := range pack.Places() {
		if place.Number == 1 || place.Chapter != "" {
			s.chapters = append(s.chapters, nil)
		}
		last := &s.chapters[len(s.chapters)-1]
		*last = append(*last, place)
	}
	return s
}

func (s *levels) Head() ui.Head {
	head := ui.Head{Title: titleOf(s.pack.Pack), Subtitle: progressOf(s.pack), Back: route.Packs, Menu: []ui.Action{s.share(), s.print(), s.copy()}}
	if kind := s.pack.Journey; kind != nil {
		head.Kind, head.Back = kind.Name, route.Home
	}
	return head
}

func (s *levels) Paper() string { return paper.Worksheet(s.pack.Pack) }

func (s *levels) share() ui.Action {
	return ui.Action{Name: "Share", Run: func() { share.Pack(s.Host, s.pack.Pack) }}
}

func (s *levels) print() ui.Action {
	return ui.Action{Name: "Print a worksheet", Run: func() { share.Print(s.Host, s.pack.Pack) }}
}

func (s *levels) copy() ui.Action {
	return ui.Action{Name: "Edit a copy", Run: func() {
		s.Host.Visit(route.Build{ID: packdraft.Copy(s.Store, s.pack.Pack, time.Now())})
	}}
}

func (s *levels) View() ui.Layout {
	const fitsBar = 24 // characters of a title that a phone's bar shows for certain
	next, left := s.pack.Resume()
	if !left {
		next.Number = 0
	}
	return ui.Column("levels",
		ui.Div("stack lead-in",
			ui.When(utf8.RuneCountInString(s.pack.Title) > fitsBar, ui.Text("whole-title", s.pack.Title).Dir("auto")),
			ui.When(s.pack.Author != "", app.P().Class("soft").Body(app.Text("By\u00a0"), app.Bdi().Text(s.pack.Author))),
			s.nextView(next, left),
		),
		ui.Div("chapters", ui.Each(s.chapters, func(i int, chapter []shelf.Place) app.UI { return s.chapterView(i, chapter, next) })...),
		ui.Div("stack small-print",
			ui.Text("soft small", shelf.StarRule),
			ui.Div("choices", s.share().Button(), s.print().Button(), s.copy().Button()),
		),
	)
}

func (s *levels) nextView(next shelf.Place, left bool) app.UI {
	if !left {
		_, stars := s.pack.Progress()
		last := s.pack.Entries[len(s.pack.Entries)-1].Puzzle
		onward := ui.Link("More packs", route.Packs)
		if kind := s.pack.Journey; kind != nil {
			onward = ui.Link("Free play", route.Resume{Kind: kind})
		}
		return ui.Div("card next",
			app.Raw(faces.Thumbnail(last)),
			ui.Div("", ui.Text("soft small", fmt.Sprintf("%d of %d stars", stars, shelf.MaxStars*len(s.pack.Entries))), app.H2().Text("Every level is won")),
			onward.Class("button primary"),
		).DataSet("kind", last.Kind().Name)
	}
	verb := "Play"
	if next.Begun() {
		verb = "Continue"
	}
	return ui.Div("card next",
		app.Raw(faces.Thumbnail(next.Puzzle)),
		ui.Div("", ui.Text("soft small", "Next: "+say.Level(next.Number)), app.H2().Dir("auto").Text(nameOf(next))),
		ui.Link(verb, route.Play(next.Link)).Class("button primary"),
	).DataSet("kind", next.Puzzle.Kind().Name)
}

func (s *levels) chapterView(index int, chapter []shelf.Place, next shelf.Place) app.UI {
	heading := cmp.Or(chapter[0].Chapter, "Levels")
	won := len(slices.DeleteFunc(slices.Clone(chapter), func(p shelf.Place) bool { return !p.Won() }))
	header := func(heading string) app.UI {
		return app.Header().Body(app.H2().Dir("auto").Text(heading), ui.Text("soft small", fmt.Sprintf("%d of %d", won, len(chapter))))
	}
	// A setter's names and boards say more than a row of numbers would.
	if s.pack.Journey == nil {
		return app.Section().Body(header(heading), ui.Shelf(len(chapter), func(i int) app.UI { return s.cardView(chapter[i]) }))
	}
	return app.Section().Class("card").Body(
		header(say.Facts(strconv.Itoa(index+1), heading)),
		app.Ul().Class("tiles").Body(ui.Each(chapter, func(_ int, p shelf.Place) app.UI { return tileView(p, p.Number == next.Number) })...),
	)
}

func tileView(p shelf.Place, isNext bool) app.UI {
	below := strings.Repeat("★", p.Stars())
	if below == "" && p.IsLesson() {
		below = "lesson"
	}
	return app.Li().Body(ui.Link("", route.Play(p.Link)).Class("button").Title(p.Name).Aria("current", isNext).DataSet("won", p.Won()).Body(
		app.Span().Class("spoken").Text(labelOf(p)),
		app.B().Aria("hidden", true).Text(p.Number),
		app.Span().Class("tile-name").Aria("hidden", true).Text(p.Name),
		app.Small().Aria("hidden", true).Text(below),
	))
}

func (s *levels) cardView(p shelf.Place) app.UI {
	details := say.Facts(faces.Shape(p.Puzzle), string(p.Level), p.Note)
	link := ui.Link(fmt.Sprintf("%d. %s", p.Number, nameOf(p)), route.Play(p.Link)).Aria("label", labelOf(p))
	return ui.Card(faces.Thumbnail(p.Puzzle), link, details,
		app.Span().Class("earned").Aria("hidden", true).DataSet("won", p.Won()).Text(say.Stars(p.Stars(), shelf.MaxStars)),
	).DataSet("kind", p.Puzzle.Kind().Name)
}

func labelOf(p shelf.Place) string {
	label := fmt.Sprintf("Level %d: %s", p.Number, nameOf(p))
	if p.IsLesson() {
		label += ", a lesson"
	}
	if p.Won() {
		label += ", " + puzzle.Quantity(p.Stars(), "star")
	}
	return label
}

func nameOf(p shelf.Place) string { return cmp.Or(p.Name, faces.Of(p.Puzzle).Title()) }
