package playing

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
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
	unsolvable, problem := now.Best.Status == puzzle.Unsolvable, cmp.Or(s.problem, now.Problem)
	switch {
	case problem != nil && now.Hint == nil:
		return "", say.Error(problem)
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
		return s.solvedIn(s.showsTime()), s.verdict()
	case now.Hint != nil:
		return "", ""
	case now.UndoEnded:
		return "", say.Text("playing.undo-ended")
	case now.Trying && !s.counted:
		return say.Text("playing.trying"), cmp.Or(advice, say.Text("playing.trying-help"))
	case unsolvable && now.Link.NoHelp:
		return say.Text("playing.no-solution"), ""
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

// alone reports whether the message is one that the tools give way to.
func (s *screen) alone() bool {
	return s.now.Hint != nil || s.now.Solve == play.Refuted || s.now.Victory != nil
}

func (s *screen) mood() string {
	switch now := s.now; {
	case s.showsCard() && s.flawless():
		return "par"
	case s.showsCard():
		return "won"
	case now.Hint != nil && now.Hint.Wrong:
		return "wrong"
	case now.Hint != nil:
		return "hint"
	}
	return ""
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
	case now.UndoEnded:
		offers = s.waysBack()
	case now.Won:
		offers = s.onward()
	case now.Trying:
		offers = []app.UI{s.keep(say.Text("playing.keep")).Button(), s.takeBack().Button()}
	case s.place.Number > 0 && now.Summary.Unsolvable:
		offers = []app.UI{s.nextLevel().Button().Class("primary")}
	default:
		offers = s.solutions.Offers()
	}
	if s.now.Searching {
		offers = append(offers, ui.Working(say.Text("playing.solving"), s.now.Done, func() { s.send(s.session.Stop) }))
	}
	return offers
}

// waysBack lead past the start of the game, where Undo stops.
func (s *screen) waysBack() []app.UI {
	return []app.UI{
		ui.Button(say.Text("playing.previous-game"), func() { s.travel(s.session.PreviousGame, "") }),
		ui.When(s.now.EarlierMoves, s.action(say.Text("playing.earlier-moves"), true, s.session.UndoEarlier, say.Text("playing.undone")).Button()),
	}
}
