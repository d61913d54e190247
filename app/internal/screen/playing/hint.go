package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// hintView is a hint's conclusion, or the step of its reason that is on the board.
func (s *screen) hintView() app.UI {
	h := s.now.Hint
	if h == nil || s.solutions.Showing() {
		return ui.Nothing()
	}
	text, _ := h.Step()
	hint := app.Section().Class("hint").Aria("label", say.Text("playing.hint"))
	if h.Walked > 0 {
		return hint.Body(app.H2().Text(stepHeading(h)), ui.Text("", say.Message(text)))
	}
	// Where any answer wins, a proven next move means that no move so far is wrong.
	rightSoFar := s.face.Kind.Goal == puzzle.Any && len(h.Moves) > 0 && !h.Wrong && !h.Unproven && !s.now.AtStart
	return hint.Body(ui.Text("conclusion", say.Message(text)), ui.When(rightSoFar, ui.Text("", say.Text("playing.right-so-far"))))
}

func stepHeading(h *play.Advice) string {
	if h.Walked <= h.Known {
		return say.Text("playing.reminder")
	}
	if len(h.Steps) == h.Known+1 {
		return say.Text("playing.reason")
	}
	return say.Text("playing.step", "n", h.Walked-h.Known, "steps", len(h.Steps)-h.Known)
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

// hintOffers begin with the button that goes round the reason, and back to the conclusion.
func (s *screen) hintOffers(h *play.Advice) []app.UI {
	further, dismiss := s.hint(say.Text("playing.next-step")), s.dismissHint()
	switch h.Walked {
	case 0:
		further.Name = say.Text("playing.why")
	case len(h.Steps):
		further = s.action(say.Text("playing.back-to-hint"), true, func() { s.session.ShowStep(0) }, "")
	}
	follow := s.action(say.Text("playing.follow-hint"), true, passingFocus("#hint", s.session.FollowHint), say.Message(h.Action))
	previous := s.action(say.Text("playing.previous-step"), true, func() { s.session.ShowStep(h.Walked - 1) }, "")
	return []app.UI{
		ui.When(len(h.Steps) > 0, ui.Stepper(further.Button()).Class("further")),
		ui.When(len(h.Moves) > 0, follow.Button()),
		ui.When(h.Walked > 0 && len(h.Steps) > 1, ui.Stepper(ui.Glyph(previous.Name, "back", previous.Run))),
		ui.Glyph(dismiss.Name, "close", dismiss.Run),
	}
}
