package playing

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// message is the text below the board. With no news, it says what to do.
func (s *screen) message() []app.UI {
	now, status := s.now, s.say(s.status())
	guiding := now.Hint == nil && !now.Offered && !now.Won
	// A note stays below other news. A lesson's states the aim; a setter's need not.
	note := s.place.Note
	if s.inLesson() { // a setter's words are not ours to change
		note = s.say(note)
	}
	return []app.UI{
		ui.When(now.Offered, ui.Text("", "This link has a position, and you have one of your own here. Using the link’s counts as help.").Role("alert")),
		ui.When(now.Lost, ui.Text("problem", "An earlier save of this puzzle could not be read. It is kept as it is, and this game is saved beside it.").Role("alert")),
		ui.Status("", status),
		s.laurels(),
		s.hintView(),
		ui.When(guiding && note != "", ui.Text("", note).Dir("auto")),
		ui.When(guiding && status == "" && !s.inLesson(), ui.Text("", say.Message(s.rules().Aim))),
	}
}

func (s *screen) inLesson() bool { return s.place.Number > 0 && s.place.IsLesson() }

func (s *screen) status() string {
	now := s.now
	switch {
	case s.problem != nil || now.Problem != nil:
		return say.Error(cmp.Or(s.problem, now.Problem))
	case s.solutions.Showing():
		return s.solutions.Text()
	case now.Thinking:
		return "Thinking…"
	case now.Solve == play.Waiting:
		return "Solving…"
	case now.Solve == play.Refuted:
		return "No solution. " + say.Message(now.Best.Reason)
	case s.counted:
		return s.withCount("")
	case now.Victory != nil:
		return s.victoryText()
	case now.Hint != nil:
		return ""
	case now.Trying:
		return "Trying it out. " + cmp.Or(say.Message(s.sight.scene.Advice), "Dashed moves are only supposed.")
	case now.Best.Status == puzzle.Unsolvable:
		return "This board has no solution. Solve shows why."
	}
	return cmp.Or(s.withCount(solutionText(now)), say.Message(s.sight.scene.Advice), say.Message(s.face.Tools[s.tool].Help))
}

// solutionText describes the solution that is on the board, if one is.
func solutionText(now play.Snapshot) string {
	kind, marks := now.Link.Puzzle.Kind(), now.Marks
	switch {
	case marks != nil && now.Won:
		return "Solution: " + puzzle.Quantity(0, kind.Unit) + ". Nothing is left to do."
	case marks != nil && marks.Left == marks.Bound:
		return "Solution: " + puzzle.Quantity(marks.Left, kind.Unit) + ", the fewest possible from here. " + howToPress(now.Link.Puzzle)
	case marks != nil:
		return "Solution: " + say.BestKnown(kind, marks.Left, marks.Bound) + ". " + howToPress(now.Link.Puzzle)
	case !now.Revealed || !now.Won:
		return ""
	case kind.Goal == puzzle.Most:
		return "Solution: " + puzzle.Quantity(now.Best.Value, kind.Unit) + ", the most possible."
	case !now.Best.Other.IsZero():
		return "Solution shown. It is one of several."
	}
	return "Solution shown."
}

func howToPress(p puzzle.Puzzle) string {
	if rules, _ := buns.RulesOf(p); rules.States() > 2 {
		return "Press each cell as often as its dark badge says."
	}
	return "Press the marked cells."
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
	heading := "Hint."
	switch {
	case h.Walked > 0:
		heading = fmt.Sprintf("Step %d of %d.", h.Walked, len(h.Steps))
	case h.Wrong:
		heading = "Something is off."
	case h.Unproven:
		heading = "A pointer."
	case s.face.Kind.Goal == puzzle.Any && len(h.Moves) > 0 && !s.now.AtStart:
		heading = "Right so far."
	}
	text, _ := h.Step()
	return app.Section().Class("hint").Aria("label", "Hint").Body(app.H2().Text(heading), app.Text(" "), ui.Text("", s.say(say.Message(text))))
}

// spokenHint also names the first few ringed cells, which cannot be heard.
func spokenHint(h *play.Advice) string {
	const few = 4
	text, cells := h.Step()
	said := []string{say.Message(text)}
	for _, c := range cells[:min(few, len(cells))] {
		said = append(said, "Ringed: "+c.String()+".")
	}
	return strings.Join(said, " ")
}

// offers are the buttons that answer the message.
func (s *screen) offers() []app.UI {
	var offers []app.UI
	switch now := s.now; {
	case now.Offered:
		offers = []app.UI{s.answerOffer("Keep mine", false).Button(), s.answerOffer("Use the link’s", true).Button()}
	case s.solutions.Showing(), s.counted && s.solutions.HasPatterns():
		offers = s.solutions.Offers()
	case now.Hint != nil:
		nextStep := s.hint()
		nextStep.Name = "Next step"
		offers = []app.UI{
			ui.When(now.Hint.Walked < len(now.Hint.Steps), nextStep.Button()),
			ui.When(len(now.Hint.Moves) > 0, s.followHint().Button()),
			ui.Glyph("Dismiss", "close", s.dismissHint().Run),
		}
	case now.Won:
		offers = s.onward()
	case now.Trying:
		offers = []app.UI{s.keep().Button(), s.takeBack().Button()}
	default:
		offers = s.solutions.Offers()
	}
	if s.now.Searching {
		offers = append(offers, ui.Working("Solving", s.now.Done, s.stop().Run))
	}
	return offers
}
