package playing

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A result is what the card of a solved board shows. It reads every saved game,
// so it is worked out once for each snapshot, and not for each drawing.
type result struct {
	wayOn ui.Action

	// The rest is zero unless the player has won.
	picture string
	// stars are this win's, and kept the most that the puzzle has earned.
	stars, kept int
	pace        stats.Pace
	streak      int
}

func (s *screen) findResult() (r result) {
	if !s.now.Won {
		return r
	}
	r.wayOn = s.wayOn()
	v := s.now.Victory
	if v == nil {
		return r
	}
	r.picture = award.Keepsake(s.now.Link.Puzzle, s.now.Position)
	r.kept = shelf.Stars(s.face.Kind, s.now.Summary.Wins...)
	if s.place.Number > 0 {
		r.kept = s.place.Stars()
	}
	r.stars = min(r.kept, shelf.Stars(s.face.Kind, v.Win)) // a position from a link earns none
	r.pace, r.streak = stats.PaceOf(s.Record, s.now.Summary, v.Win), s.streak()
	return r
}

// streak counts the days in a row on which some daily was won. It is 0 unless
// the win on show is one of those.
func (s *screen) streak() int {
	day, err := daily.ParseDate(s.now.Victory.Daily)
	if err != nil {
		return 0
	}
	games := s.Record.Summaries()
	timely := daily.ResultsOf(games, s.face.Kind.Name).On(day).Outcome == daily.Timely
	if all := daily.ResultsOf(games, daily.AnyKind); timely && all.InStreak(day, dom.Today()) {
		return all.Streak(dom.Today())
	}
	return 0
}

// showsCard reports whether the message is a win's. What the player asks for afterwards takes its place.
func (s *screen) showsCard() bool {
	return s.now.Victory != nil && s.problem == nil && s.now.Problem == nil && !s.counted
}

// flawless reports whether the win on show could not have been better.
func (s *screen) flawless() bool { return s.result.stars == shelf.MaxStars }

// showsTime reports whether the player has had a clock to look at.
func (s *screen) showsTime() bool { return s.shows(journey.Clock) && !s.Prefs.HideClock().Get() }

// solvedIn is the heading of a win.
func (s *screen) solvedIn(timed bool) string {
	if took := s.now.Victory.Time; timed && took > 0 {
		return say.Text("win.solved-in", "time", say.Clock(took))
	}
	return say.Text("win.solved")
}

// verdict says what would earn the next star, or else how good the win is.
func (s *screen) verdict() string {
	v, r := s.now.Victory, s.result
	switch {
	case r.stars < r.kept:
		return say.Sentences(s.score(), say.Text("win.stars-kept", "n", r.kept))
	case s.flawless():
		return s.score()
	case !v.Unaided():
		return say.Sentences(s.score(), say.Text("win.without-help"))
	case v.OverPar > 0 && !s.shows(journey.Par):
		return say.Text("win.before-par", "n", v.Moves, "par", v.Moves-v.OverPar)
	case v.OverPar > 0 && v.Cancelled == v.OverPar:
		return say.Text("win.cancelled", "n", v.Cancelled)
	case v.OverPar > 0:
		return say.Text("win.fewer-presses", "n", v.OverPar)
	}
	return say.Text("win.par-unknown")
}

// score sums up a win, and gives nothing of the solution away.
func (s *screen) score() string {
	switch v, goal := s.now.Victory, s.face.Kind.Goal; {
	case !v.Unaided():
		return say.Text("win.helped")
	case goal == puzzle.Any && s.inFirstLesson(): // where a hint does not count
		return say.Text("win.well-done")
	case goal == puzzle.Any:
		return say.Text("win.score-any")
	case goal == puzzle.Most:
		return say.Text("win.score-most", "n", s.now.Best.Value)
	case v.AtPar:
		return say.Text("win.score-par", "n", v.Moves)
	case v.OverPar > 0:
		return say.Text("win.score-over-par", "n", v.Moves, "over", v.OverPar)
	default:
		return say.Text("win.score", "n", v.Moves)
	}
}

// awards are the parts of the result card that stand round the status.
func (s *screen) awards() app.UI {
	if !s.showsCard() {
		return ui.Nothing()
	}
	r := s.result
	pace := award.Pace(s.now.Victory.Time, r.pace)
	timed := pace != "" && s.showsTime()
	if s.rival != nil {
		pace, timed = s.rivalry(), true
	}
	return ui.Div("awards",
		app.Raw(r.picture),
		ui.Div("prize", award.Stars(r.stars), ui.When(s.flawless(), award.Sparks())),
		ui.When(timed, ui.Text("", pace)),
		ui.When(r.streak > 0, ui.Text("", say.Streak(r.streak))),
		ui.When(!s.inLesson() && !timed, s.sharedWin().NameOffer()), // The card has no room for both.
	)
}

// onward are the buttons below a solved board.
func (s *screen) onward() []app.UI {
	next := s.result.wayOn.Button().Class("primary")
	v := s.now.Victory
	if v == nil {
		return []app.UI{next}
	}
	again := say.Text("win.try-again")
	if v.Unaided() && s.shows(journey.Par) {
		again = say.Text("win.try-for-par")
	}
	canEarnMore := s.result.kept < shelf.MaxStars && (v.OverPar > 0 || !v.Unaided())
	share := ui.Action{Name: say.Text("win.share-result"), Run: s.sharedWin().Send}
	other := ui.When(canEarnMore, s.restart(again).Button().Class("again"))
	if s.rival != nil {
		next, other = s.seeResults().Button().Class("primary"), s.result.wayOn.Button().Class("again")
	}
	return []app.UI{next, other, share.IconButton("share").Class("send").Title(share.Name)}
}

// sharedWin is the win on show, as a link that dares a friend to beat it.
func (s *screen) sharedWin() share.Win {
	return share.Win{Host: s.Host, Name: s.Prefs.Name(), Tell: s.tellWin}
}

// tellWin returns the win on show, with a few lines for a chat.
func (s *screen) tellWin() (solver.Result, string) {
	if s.now.Victory == nil {
		return solver.Result{}, ""
	}
	lines := []string{say.Facts(say.Text("site.name"), s.title())}
	if day, err := daily.ParseDate(s.now.Link.Date); err == nil {
		lines = append(lines, say.Facts(say.DailyNumber(daily.Number(day)), say.Day(s.now.Link.Date, dom.Today())))
	}
	lines = append(lines, strings.TrimSpace(strings.Repeat("⭐", s.result.stars)+" "+say.Facts(s.solvedIn(true), award.Help(s.now.Victory.Help))))
	if days := s.result.streak; days > 0 {
		lines = append(lines, "🔥 "+say.Streak(days))
	}
	return s.session.Result(), strings.Join(lines, "\n")
}
