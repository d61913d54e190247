package playing

import (
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// flawless reports whether the win on show could not have been better.
func (s *screen) flawless() bool {
	v := s.now.Victory
	return v.Unaided() && (v.AtPar || s.face.Kind.Goal == puzzle.Any)
}

// solvedIn is the heading of a win.
func (s *screen) solvedIn(timed bool) string {
	v := s.now.Victory
	if timed && v.Time > 0 {
		return say.Text("playing.solved-in", "time", say.Clock(v.Time), "helped", !v.Unaided())
	}
	return say.Text("playing.solved", "helped", !v.Unaided())
}

// score sums up a win, and gives nothing of the solution away.
func (s *screen) score() string {
	switch v, goal := s.now.Victory, s.face.Kind.Goal; {
	case goal == puzzle.Any:
		return ""
	case goal == puzzle.Most:
		return say.Text("playing.score-most", "n", s.now.Best.Value)
	case v.AtPar:
		return say.Text("playing.score-par", "n", v.Moves)
	case v.OverPar > 0:
		return say.Text("playing.score-over-par", "n", v.Moves, "over", v.OverPar)
	default:
		return say.Text("playing.score", "n", v.Moves)
	}
}

func (s *screen) whyOverPar() string {
	switch v := s.now.Victory; {
	case v.Cancelled > 0:
		return say.Text("playing.cancelled", "n", v.Cancelled)
	case v.OverPar > 0:
		return say.Text("playing.shorter-way")
	}
	return ""
}

// streak counts the days in a row on which some daily was won. It is 0 unless
// the win on show is one of those.
func (s *screen) streak() int {
	day, err := daily.ParseDate(s.now.Victory.Daily)
	games := s.Record.Summaries()
	if err != nil || daily.ResultsOf(games, s.face.Kind.Name).On(day).Outcome != daily.Timely {
		return 0
	}
	if all := daily.ResultsOf(games, daily.AnyKind); all.InStreak(day, dom.Today()) {
		return all.Streak(dom.Today())
	}
	return 0
}

// awards are the stars, records and streak that a win has earned.
func (s *screen) awards() app.UI {
	if s.now.Victory == nil {
		return ui.Nothing()
	}
	stars, kept, streak := 0, 0, s.streak()
	if s.place.Number > 0 {
		kept = s.place.Stars()
		stars = min(kept, s.place.StarsFor(s.now.Victory.Win)) // a position from a link earns none
	}
	spokenStars := say.Text("playing.stars", "n", stars, "most", shelf.MaxStars)
	return ui.Div("awards",
		ui.When(stars > 0, app.Span().Class("stars").Role("img").Aria("label", spokenStars).Text(say.Stars(stars, shelf.MaxStars))),
		ui.When(stars < kept, app.Span().Text(say.Text("playing.stars-kept", "n", kept))),
		ui.When(s.now.Victory.AtPar && stars == 0, app.Span().Text(say.Text("playing.at-par"))),
		ui.When(s.personalBest, app.Span().Text(say.Text("playing.personal-best"))),
		ui.When(streak > 0, app.Span().Text(say.Streak(streak))),
		ui.When(s.flawless(), confetti()),
	)
}

// confetti falls in twelve waves, like the cells of a won board.
func confetti() app.UI {
	pieces := make([]app.UI, 24)
	for i := range pieces {
		pieces[i] = app.I().DataSet("wave", (i+1)%12)
	}
	return ui.Div("confetti", pieces...).Aria("hidden", true)
}

// shareResult shares a daily's win as a few lines for a chat.
func (s *screen) shareResult() {
	if s.now.Victory == nil {
		return
	}
	mark := "✅ "
	if s.flawless() {
		mark = "⭐ "
	}
	lines := []string{say.Text("playing.result-title", "puzzle", s.title()), say.Day(s.now.Link.Date, dom.Today()), mark + say.Sentences(s.solvedIn(true), s.score())}
	if days := s.streak(); days > 0 {
		lines = append(lines, "🔥 "+say.Streak(days))
	}
	subject := s.subject()
	subject.Message = strings.Join(lines, "\n")
	share.Puzzle(s.Host, subject)
}

// onward are the ways on from a won board.
func (s *screen) onward() []app.UI {
	v := s.now.Victory
	next := s.nextAction().Button()
	if v == nil {
		return []app.UI{next}
	}
	return []app.UI{
		next.Class("primary"),
		s.skipToLesson(),
		ui.When(v.OverPar > 0, s.restart(say.Text("playing.try-for-par")).Button()),
		ui.When(s.now.Link.Date != "", ui.Button(say.Text("playing.share-result"), s.shareResult)),
	}
}

// skipToLesson leads from a lesson to the next, unless that is the next level anyway.
func (s *screen) skipToLesson() app.UI {
	if s.inLesson() {
		if lesson, ok := s.place.NextLesson(); ok && lesson.Number > s.place.Number+1 {
			return s.visit(say.Text("playing.next-lesson"), route.Play(lesson.Link)).Button()
		}
	}
	return ui.Nothing()
}

// nextAction leads through a pack, through a day's dailies, or to a new puzzle.
func (s *screen) nextAction() ui.Action {
	if s.place.Number > 0 {
		switch next, ok := s.place.Next(); {
		case !ok:
			return s.visit(say.Text("playing.all-levels"), s.back())
		case next.IsLesson():
			return s.visit(say.Text("playing.next-lesson"), route.Play(next.Link))
		default:
			return s.visit(say.Text("playing.next-level"), route.Play(next.Link))
		}
	}
	if day, err := daily.ParseDate(s.now.Link.Date); err == nil {
		for _, f := range faces.All() {
			if f != s.face && !daily.ResultsOf(s.Record.Summaries(), f.Kind.Name).On(day).Won() {
				return s.visit(say.Text("playing.next-daily", "game", f.Kind.Title), route.Daily{Kind: f.Kind, Date: s.now.Link.Date})
			}
		}
	}
	return ui.Action{Name: say.Text("playing.next-puzzle"), Run: s.another}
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
