package packs

import (
	"cmp"
	"slices"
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
	for _, place := range pack.Places() {
		if place.Number == 1 || place.Chapter() != "" {
			s.chapters = append(s.chapters, nil)
		}
		last := &s.chapters[len(s.chapters)-1]
		*last = append(*last, place)
	}
	return s
}

func (s *levels) Head() ui.Head {
	head := ui.Head{Title: titled(s.pack.Title()), Subtitle: progressOf(s.pack), Back: route.Packs, Menu: s.actions()}
	if kind := s.pack.Journey; kind != nil {
		head.Kind, head.Back = kind.Name, route.Home
	}
	return head
}

func (s *levels) Paper() string { return paper.Worksheet(s.pack.Copy()) }

func (s *levels) actions() []ui.Action {
	return []ui.Action{
		{Name: say.Text("packs.share"), Run: func() { share.Pack(s.Host, s.pack.Copy()) }},
		{Name: say.Text("packs.print"), Run: func() { share.Print(s.Host, s.pack.Copy()) }},
		{Name: say.Text("packs.edit-copy"), Run: func() { s.Host.Visit(route.Build{ID: packdraft.Copy(s.Store, s.pack.Copy(), time.Now())}) }},
	}
}

func (s *levels) View() ui.Layout {
	const fitsBar = 24 // characters of a title that a phone's bar shows for certain
	next, left := s.pack.Resume()
	if !left {
		next = shelf.Place{}
	}
	return ui.Column("levels",
		ui.Div("stack lead-in",
			ui.When(utf8.RuneCountInString(s.pack.Title()) > fitsBar, ui.Text("whole-title", s.pack.Title()).Dir("auto")),
			ui.When(s.pack.Author() != "", ui.Text("soft", say.Text("packs.by", "author", s.pack.Author()))),
			s.nextView(next),
		),
		ui.Div("chapters", ui.Each(s.chapters, func(i int, chapter []shelf.Place) app.UI { return s.chapterView(i, chapter, next) })...),
		ui.Div("stack small-print",
			ui.Text("soft small", say.Text("packs.star-rule")),
			ui.Div("choices", ui.Each(s.actions(), func(_ int, a ui.Action) app.UI { return a.Button() })...),
		),
	)
}

// nextView leads to the next level. With none left, it leads out of the pack.
func (s *levels) nextView(next shelf.Place) app.UI {
	card := func(p puzzle.Puzzle, caption, heading string, onward app.HTMLA) app.UI {
		return ui.Div("card next",
			app.Raw(faces.Thumbnail(p)),
			ui.Div("", ui.Text("soft small", caption), app.H2().Dir("auto").Text(heading)),
			onward.Class("button primary"),
		).DataSet("kind", p.Kind().Name)
	}
	if next.Number > 0 {
		return card(next.Puzzle, say.Text("packs.next", "level", next.Number), nameOf(next), ui.Link(say.Text("packs.play", "begun", next.Begun()), route.Play(next.Link)))
	}
	_, stars := s.pack.Progress()
	onward := ui.Link(say.Text("packs.more"), route.Packs)
	if kind := s.pack.Journey; kind != nil {
		onward = ui.Link(say.Text("packs.free-play"), route.Resume{Kind: kind})
	}
	return card(s.pack.At(s.pack.Len()-1).Puzzle, say.Text("packs.stars-of", "stars", stars, "most", shelf.MaxStars*s.pack.Len()), say.Text("packs.all-won"), onward)
}

func (s *levels) chapterView(index int, chapter []shelf.Place, next shelf.Place) app.UI {
	heading := cmp.Or(chapter[0].Chapter(), say.Text("packs.levels"))
	won := len(slices.DeleteFunc(slices.Clone(chapter), func(p shelf.Place) bool { return !p.Won() }))
	header := func(heading string) app.UI {
		return app.Header().Body(app.H2().Dir("auto").Text(heading), ui.Text("soft small", say.Text("packs.won-of", "won", won, "levels", len(chapter))))
	}
	// A setter's names and boards say more than a row of numbers would.
	if s.pack.Journey == nil {
		return app.Section().Body(header(heading), ui.Shelf(len(chapter), func(i int) app.UI { return cardView(chapter[i]) }))
	}
	return app.Section().Class("card").Body(
		header(say.Facts(say.Number(index+1), heading)),
		app.Ul().Class("tiles").Body(ui.Each(chapter, func(_ int, p shelf.Place) app.UI { return tileView(p, p.Number == next.Number) })...),
	)
}

func tileView(p shelf.Place, isNext bool) app.UI {
	below := strings.Repeat("★", p.Stars())
	if below == "" && p.IsLesson() {
		below = say.Text("packs.lesson")
	}
	return app.Li().Body(ui.Link("", route.Play(p.Link)).Class("button").Title(p.Name()).Aria("current", isNext).DataSet("won", p.Won()).Body(
		app.Span().Class("spoken").Text(labelOf(p)),
		app.B().Aria("hidden", true).Text(p.Number),
		app.Span().Class("tile-name").Aria("hidden", true).Text(p.Name()),
		app.Small().Aria("hidden", true).Text(below),
	))
}

func cardView(p shelf.Place) app.UI {
	details := say.Facts(faces.Shape(p.Puzzle), say.Difficulty(p.Level), p.Note())
	link := ui.Link(say.Text("packs.numbered", "level", p.Number, "name", nameOf(p)), route.Play(p.Link)).Aria("label", labelOf(p))
	return ui.Card(faces.Thumbnail(p.Puzzle), link, details,
		app.Span().Class("earned").Aria("hidden", true).DataSet("won", p.Won()).Text(say.Stars(p.Stars(), shelf.MaxStars)),
	).DataSet("kind", p.Puzzle.Kind().Name)
}

func labelOf(p shelf.Place) string {
	return say.Text("packs.level-label", "level", p.Number, "name", nameOf(p), "lesson", p.IsLesson(), "stars", p.Stars())
}

func nameOf(p shelf.Place) string { return cmp.Or(p.Name(), faces.Of(p.Puzzle).Title()) }
