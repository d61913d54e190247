package packs

import (
	"cmp"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// levels is the screen of one pack or journey.
type levels struct {
	Services
	pack     shelf.Pack
	chapters []shelf.Chapter

	// Sync works these out from the store.
	next      shelf.Place // zero once no level is left to win
	ending    ending      // zero while there is none
	keepsakes func(level int) string
}

// Levels returns the screen of a pack or a journey.
func Levels(services Services, pack shelf.Pack) ui.Screen {
	s := &levels{Services: services, pack: pack, chapters: pack.Chapters()}
	s.Sync()
	return s
}

func (s *levels) Sync() {
	next, left := s.pack.Next()
	if !left {
		next = shelf.Place{}
	}
	s.next = next
	s.ending = s.findEnding()
	s.keepsakes = memo.Func(func(level int) string {
		place := s.pack.At(level - 1)
		if g := s.Store.Peek(place.GameID()); g != nil {
			return award.KeepsakeOf(g)
		}
		return award.Keepsake(place.Puzzle, puzzle.Grid{}) // it was won on a former board
	})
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
	actions := []ui.Action{
		s.handIn(),
		{Name: say.Text("class.title"), Run: func() { s.Host.Visit(route.Class{ID: s.pack.ID().String()}) }},
		{Name: say.Text("packs.share"), Run: func() { share.Pack(s.Host, s.pack.Copy(), share.Player) }},
		{Name: say.Text("packs.print"), Run: func() { share.Print(s.Host, s.pack.Copy(), share.Player) }},
	}
	if s.pack.At(0).NoHelp { // The builder leads to the solutions.
		return actions
	}
	return append(actions, ui.Action{Name: say.Text("packs.edit-copy"), Run: func() {
		s.Host.Visit(route.Build{ID: packdraft.Copy(s.Store, s.pack.Copy(), time.Now())})
	}})
}

func (s *levels) handIn() ui.Action {
	return ui.Action{Name: say.Text("class.hand-in"), Run: func() { share.HandIn(s.Host, s.pack, prefs.Of(s.Store).Name()) }}
}

func (s *levels) View() ui.Layout {
	const fitsBar = 24 // characters of a title that a phone's bar shows for certain
	return ui.Column("levels",
		ui.Div("stack lead-in",
			ui.When(utf8.RuneCountInString(s.pack.Title()) > fitsBar, ui.Text("whole-title", s.pack.Title()).Dir("auto")),
			ui.When(s.pack.Author() != "", ui.Text("soft", say.Text("packs.by", "author", s.pack.Author()))),
			s.leadView(),
		),
		ui.Div("chapters", ui.Each(s.chapters, s.chapterView)...),
		ui.Div("stack small-print",
			ui.Text("soft small", say.Text("packs.star-rule")),
			ui.Div("choices", ui.Each(s.actions(), func(_ int, a ui.Action) app.UI { return a.Button() })...),
		),
	)
}

// leadView is an ending, or else the way on.
func (s *levels) leadView() app.UI {
	if s.ending.Places != nil {
		return s.endingView()
	}
	return ui.Div("card next",
		app.Raw(faces.Thumbnail(s.next.Puzzle)),
		ui.Div("", ui.Text("soft small", say.Text("packs.next", "level", s.next.Number)), app.H2().Dir("auto").Text(nameOf(s.next))),
		s.onward(say.Text("packs.play", "begun", s.next.Begun())),
	).DataSet("kind", s.next.Puzzle.Kind().Name)
}

// onward leads to the next level.
func (s *levels) onward(name string) app.UI {
	next := s.next
	link := ui.Link(name, route.Play(next.Link)).Class("button primary")
	return ui.On(link, "click", func(app.Context, app.Event) { next.Reopen(time.Now()) })
}

func (s *levels) chapterView(_ int, c shelf.Chapter) app.UI {
	heading := cmp.Or(c.Heading(), say.Text("packs.levels"))
	won, stars := c.Progress()
	levels := len(c.Winnable())
	finished := won == levels
	header := func(heading string) []app.UI {
		return []app.UI{app.H2().Dir("auto").Text(heading), app.Span().Class("soft small").Text(starsOf(stars, levels)).DataSet("won", finished)}
	}
	// A setter's names and boards say more than a row of numbers would.
	if s.pack.Journey == nil {
		return app.Section().Body(app.Header().Body(header(heading)...), ui.Shelf(len(c.Places), func(i int) app.UI { return cardView(c.Places[i]) }))
	}
	// A finished chapter is folded, so that the one to play is in view.
	folded := finished && s.next.Number > 0
	chapter := app.Details().Class("card")
	if !folded {
		chapter = chapter.Open(true)
	}
	return chapter.Body(
		app.Summary().Body(header(say.Facts(say.Number(c.Number), heading))...),
		app.Ul().Class("tiles").Body(ui.Each(c.Places, s.tileView)...),
	)
}

// tileView is a level's number, until a win earns its picture and its name.
func (s *levels) tileView(_ int, p shelf.Place) app.UI {
	shown := []app.UI{app.B().Text(say.Number(p.Number))}
	if p.Won() {
		shown = []app.UI{app.Raw(s.keepsakes(p.Number)), app.Small().Text(say.Text("packs.numbered", "level", p.Number, "name", p.Name())), award.Stars(p.Stars())}
	}
	return app.Li().Body(ui.Link("", route.Play(p.Link)).Aria("label", labelOf(p)).Aria("current", p.Number == s.next.Number).Body(shown...))
}

func cardView(p shelf.Place) app.UI {
	details := say.Facts(faces.Shape(p.Puzzle), say.Difficulty(p.Level), p.Note())
	var stars app.UI = award.Stars(p.Stars()).Aria("hidden", true)
	if p.Unsolvable() {
		details, stars = say.Text("playing.no-solution"), ui.Nothing()
	}
	link := ui.Link(say.Text("packs.numbered", "level", p.Number, "name", nameOf(p)), route.Play(p.Link)).Aria("label", labelOf(p))
	return ui.Card(faces.Thumbnail(p.Puzzle), link, details, stars).DataSet("kind", p.Puzzle.Kind().Name)
}

func starsOf(stars, levels int) string {
	return say.Text("packs.stars-of", "stars", stars, "most", shelf.MaxStars*levels)
}

func labelOf(p shelf.Place) string {
	return say.Text("packs.level-label", "level", p.Number, "name", nameOf(p), "lesson", p.IsLesson(), "stars", p.Stars())
}

func nameOf(p shelf.Place) string { return cmp.Or(p.Name(), faces.Of(p.Puzzle).Title()) }
