package playing

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// message is the text below the board. With no news, it says what to do.
func (s *screen) message() []app.UI {
	now := s.now
	heading, status := s.status()
	guiding := now.Hint == nil && !now.Offered && !now.Won
	return []app.UI{
		ui.When(now.Offered, ui.Text("", say.Text("playing.offered")).Role("alert")),
		ui.When(now.Lost, ui.Text("problem", say.Text("playing.lost")).Role("alert")),
		ui.Status(heading, status),
		s.awards(),
		s.hintView(),
		ui.When(guiding, s.guide(heading+status == "")),
	}
}

func (s *screen) inLesson() bool { return s.place.Number > 0 && s.place.IsLesson() }

func (s *screen) status() (heading, text string) {
	now, advice := s.now, say.Message(s.drawing.scene.Advice)
	unsolvable := now.Best.Status == puzzle.Unsolvable
	switch {
	case s.problem != nil || now.Problem != nil:
		return "", say.Error(cmp.Or(s.problem, now.Problem))
	case s.solutions.Showing():
		return "", s.solutions.Text()
	case now.Thinking:
		return "", say.Text("playing.thinking")
	case now.Solve == play.Waiting:
		return "", say.Text("playing.solving")
	case now.Solve == play.Refuted:
		return say.Text("playing.no-solution"), say.Message(now.Best.Reason)
	case s.counted && !unsolvable:
		return "", s.solutions.Count()
	case now.Victory != nil:
		return s.solvedIn(!s.Prefs.HideClock().Get()), say.Sentences(s.score(), s.whyOverPar())
	case now.Hint != nil:
		return "", ""
	case now.Trying && !s.counted:
		return say.Text("playing.trying"), cmp.Or(advice, say.Text("playing.trying-help"))
	case unsolvable:
		return "", say.Text("playing.unsolvable")
	case now.Marks != nil:
		heading, text = s.markedPresses()
		return heading, say.Sentences(text, s.solutions.Count())
	case !now.Revealed || !now.Won:
		return "", cmp.Or(advice, say.Message(s.face.Tools[s.tool].Help))
	case s.face.Kind.Goal == puzzle.Most:
		return s.solution(now.Best.Value), say.Text("playing.most-possible")
	case !now.Best.Other.IsZero():
		text = say.Text("playing.one-of-several")
	}
	return say.Text("playing.solution-shown"), text
}

func (s *screen) solution(n int) string {
	return say.Text("playing.solution", "unit", s.face.Kind.Unit, "n", n)
}

// markedPresses describes the presses that Solve has marked on the board.
func (s *screen) markedPresses() (heading, text string) {
	marks := s.now.Marks
	if s.now.Won {
		return s.solution(0), say.Text("playing.nothing-left")
	}
	how := say.Text("playing.press-marked")
	if marks.Left > len(solvedCells(s.now)) {
		how = say.Text("playing.press-marked-often")
	}
	if marks.Left > marks.Bound {
		return s.solution(marks.Left), say.Sentences(say.Text("playing.best-known", "n", marks.Bound), how)
	}
	return s.solution(marks.Left), say.Sentences(say.Text("playing.fewest-possible"), how)
}

func (s *screen) mood() string {
	switch now := s.now; {
	case now.Victory != nil && s.flawless():
		return "par"
	case now.Victory != nil:
		return "won"
	case now.Hint != nil && now.Hint.Wrong:
		return "wrong"
	}
	return ""
}

func (s *screen) hintView() app.UI {
	h := s.now.Hint
	if h == nil || s.solutions.Showing() {
		return ui.Nothing()
	}
	text, _ := h.Step()
	// Where any answer wins, a proven next move means that no move so far is wrong.
	rightSoFar := s.face.Kind.Goal == puzzle.Any && len(h.Moves) > 0 && !h.Wrong && !h.Unproven && !s.now.AtStart
	if rightSoFar && h.Walked == 0 {
		text = words.Join(text, words.New("playing.right-so-far"))
	}
	return app.Section().Class("hint").Aria("label", say.Text("playing.hint")).Body(
		ui.When(h.Walked > 0, app.H2().Text(say.Text("playing.step", "n", h.Walked, "steps", len(h.Steps)))),
		app.Text(" "), ui.Text("", say.Message(text)),
	)
}

// spokenHint also names the first few ringed cells, for a player who cannot see the rings.
func spokenHint(h *play.Advice) string {
	const few = 4
	text, cells := h.Step()
	for _, c := range cells[:min(few, len(cells))] {
		text = words.Join(text, words.New("playing.ringed", "cell", c))
	}
	return say.Message(text)
}

// offers are the buttons that answer the message.
func (s *screen) offers() (offers []app.UI) {
	switch now := s.now; {
	case now.Offered:
		offers = []app.UI{s.answerOffer(say.Text("playing.keep-mine"), false).Button(), s.answerOffer(say.Text("playing.use-link"), true).Button()}
	case s.solutions.Showing(), s.counted && s.solutions.HasPatterns():
		offers = s.solutions.Offers()
	case now.Hint != nil:
		offers = s.hintOffers(now.Hint)
	case now.Won:
		offers = s.onward()
	case now.Trying:
		offers = []app.UI{s.keep(say.Text("playing.keep")).Button(), s.takeBack().Button()}
	default:
		offers = s.solutions.Offers()
	}
	if s.now.Searching {
		offers = append(offers, ui.Working(say.Text("playing.solving"), s.now.Done, func() { s.send(passingFocus("#solve", s.session.Stop)) }))
	}
	return offers
}

func (s *screen) hintOffers(h *play.Advice) []app.UI {
	further, dismiss := say.Text("playing.next-step"), s.dismissHint()
	if h.Walked == 0 {
		further = say.Text("playing.why")
	}
	follow := s.action(say.Text("playing.follow-hint"), true, passingFocus("#hint", s.session.FollowHint), say.Message(h.Action))
	return []app.UI{
		ui.When(h.Walked < len(h.Steps), s.hint(further).Button()),
		ui.When(len(h.Moves) > 0, follow.Button()),
		ui.Glyph(dismiss.Name, "close", dismiss.Run),
	}
}
