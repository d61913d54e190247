package playing

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// flawless reports whether the win on show could not have been better.
func (s *screen) flawless() bool {
	v := s.now.Victory
	return v.Unaided() && (v.AtPar || s.face.Kind.Goal == puzzle.Any)
}

// score sums up a win, and gives nothing of the solution away.
func (s *screen) score(timed bool) string {
	now, v, kind := s.now, s.now.Victory, s.face.Kind
	var parts []string
	switch {
	case kind.Goal == puzzle.Any:
		parts = []string{"solved"}
	case kind.Goal == puzzle.Most:
		parts = []string{puzzle.Quantity(now.Best.Value, kind.Unit), "the most possible"}
	case v.AtPar:
		parts = []string{puzzle.Quantity(v.Moves, kind.Unit), "the fewest possible"}
	case v.OverPar > 0:
		parts = []string{puzzle.Quantity(v.Moves, kind.Unit), fmt.Sprintf("%d over par", v.OverPar)}
	default:
		parts = []string{puzzle.Quantity(v.Moves, kind.Unit)}
	}
	if timed && v.Time > 0 {
		parts = append(parts, "in "+say.Clock(v.Time))
	}
	if !v.Unaided() {
		parts = append(parts, "with help")
	}
	return say.Capital(strings.Join(parts, ", "))
}

func (s *screen) victoryText() string {
	text := "Solved! " + s.score(!s.Prefs.HideClock().Get()) + "."
	switch v := s.now.Victory; {
	case v.Cancelled > 0:
		text += " " + puzzle.Quantity(v.Cancelled, s.face.Kind.Unit) + " cancelled out."
	case v.OverPar > 0:
		text += " None cancelled out: another way is shorter."
	}
	return text
}

// streak returns the days in a row with any daily won, if the win on show is
// the daily of one of them, and was in time.
func (s *screen) streak() int {
	day, err := daily.ParseDate(s.now.Victory.Daily)
	if err != nil || s.dailies(s.face).On(day).Outcome != daily.Timely {
		return 0
	}
	var kinds []daily.Results
	for _, f := range faces.All() {
		kinds = append(kinds, s.dailies(f))
	}
	if all := daily.Any(kinds...); all.InStreak(day, dom.Today()) {
		return all.Streak(dom.Today())
	}
	return 0
}

func (s *screen) dailies(f *face.Face) daily.Results {
	return daily.ResultsOf(s.Record.Summaries(), f.Kind.Name)
}

// laurels are what a win has earned.
func (s *screen) laurels() app.UI {
	if s.now.Victory == nil {
		return ui.Nothing()
	}
	stars, kept, streak := 0, 0, s.streak()
	if s.place.Number > 0 {
		kept = s.place.Stars()
		stars = min(kept, s.place.StarsFor(s.now.Victory.Win)) // a position from a link earns none
	}
	return ui.Div("laurels",
		ui.When(stars > 0, app.Span().Class("stars").Role("img").Aria("label", fmt.Sprintf("%d of %d stars", stars, shelf.MaxStars)).
			Text(say.Stars(stars, shelf.MaxStars))),
		ui.When(stars < kept, app.Span().Text(fmt.Sprintf("You keep your %d stars", kept))),
		ui.When(s.now.Victory.AtPar && stars == 0, app.Span().Text("★ At par")),
		ui.When(s.personalBest, app.Span().Text("Personal best")),
		ui.When(streak > 0, app.Span().Text(say.Streak(streak))),
		ui.When(s.flawless(), app.Raw(`<div class="confetti" aria-hidden="true">`+strings.Repeat("<i></i>", 24)+`</div>`)),
	)
}

// resultCard is a daily's win as a few lines for a chat.
func (s *screen) resultCard() string {
	if s.now.Victory == nil {
		return ""
	}
	mark := "✅ "
	if s.flawless() {
		mark = "⭐ "
	}
	lines := []string{"Crosswise " + s.title(), say.Day(s.now.Link.Date, dom.Today()), mark + s.score(true)}
	if days := s.streak(); days > 0 {
		lines = append(lines, "🔥 "+say.Streak(days))
	}
	return strings.Join(lines, "\n")
}

// onward are the ways on from a won board.
func (s *screen) onward() []app.UI {
	v := s.now.Victory
	next := s.nextAction().Button()
	if v == nil {
		return []app.UI{next}
	}
	skipAhead := ui.Nothing()
	if lesson, ok := s.nextLesson(); ok {
		skipAhead = s.visit("Next lesson", route.Play(lesson.Link)).Button()
	}
	again := s.restart()
	again.Name = "Try for par"
	return []app.UI{
		next.Class("primary"),
		skipAhead,
		ui.When(v.OverPar > 0, again.Button()),
		ui.When(s.now.Link.Date != "", s.shareResult().Button()),
	}
}

// nextLesson returns the lesson after this one, unless it is the next level.
func (s *screen) nextLesson() (shelf.Place, bool) {
	if !s.inLesson() {
		return shelf.Place{}, false
	}
	lesson, ok := s.place.NextLesson()
	return lesson, ok && lesson.Number > s.place.Number+1
}

func (s *screen) visit(name string, to route.Route) ui.Action {
	return ui.Action{Name: name, Run: func() { s.Host.Visit(to) }}
}

// nextAction leads through a pack, through a day's dailies, or to a new puzzle.
func (s *screen) nextAction() ui.Action {
	if s.place.Number > 0 {
		switch next, ok := s.place.Next(); {
		case !ok:
			return s.visit("All levels", s.back())
		case next.IsLesson():
			return s.visit("Next lesson", route.Play(next.Link))
		default:
			return s.visit("Next level", route.Play(next.Link))
		}
	}
	if day, err := daily.ParseDate(s.now.Link.Date); err == nil {
		for _, f := range faces.All() {
			if f != s.face && !s.dailies(f).On(day).Won() {
				return s.visit("Next: "+f.Title(), route.Daily{Kind: f.Kind, Date: s.now.Link.Date})
			}
		}
	}
	return ui.Action{Name: "Next puzzle", Run: s.another}
}

// another starts a puzzle like the one just won, if one can be made.
func (s *screen) another() {
	size, link := s.now.Position.Size, s.now.Link
	spec := prefs.Order{Rows: size.Rows, Cols: size.Cols, Level: link.Level, Rules: s.face.RulesLike(link.Puzzle)}.Spec(rand.Uint64())
	if spec.Validate(s.face.Kind) != nil {
		s.openChooser()
		return
	}
	s.next.Generate(s.Env.Jobs, s.face.Kind, spec, func(link solver.Link, err error) {
		s.problem = err
		if err == nil {
			s.replace(link)
		}
	})
}

// replace goes on to a new game, from which Undo leads back to this one.
func (s *screen) replace(link solver.Link) {
	var next string
	s.send(func() { next = s.session.New(link) })
	if next != "" {
		s.Host.Visit(route.Shared{Link: next})
	}
}
