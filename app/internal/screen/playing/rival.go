package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// findRival looks for the best of the results that others have sent.
func (s *screen) findRival() {
	s.rival = nil
	if others := s.Rivals(s.now.Summary.ID); len(others) > 0 {
		s.rival = &others[0]
	}
}

// racing reports whether there is a time to beat. The clock runs on after a
// first win, so a later one is no race.
func (s *screen) racing() bool { return s.rival != nil && len(s.now.Summary.Wins) == 0 }

func (s *screen) timeToBeat() string {
	return say.Facts(say.Text("results.to-beat", "time", say.Clock(s.rival.Time)), award.Player(s.rival.Player))
}

// dare tells a player who has just arrived whose result the link has brought.
func (s *screen) dare() app.UI {
	if !s.racing() || !s.now.AtStart {
		return ui.Nothing()
	}
	took, helped := say.Clock(s.rival.Time), s.rival.Help != solver.NoHelp
	if s.rival.Player == "" {
		return ui.Text("dare", say.Text("results.dare-unnamed", "time", took, "helped", helped))
	}
	return ui.Text("dare", say.Text("results.dare", "name", s.rival.Player, "time", took, "helped", helped))
}

// rivalry is the rival's result, to stand beside the player's on the card of a win.
func (s *screen) rivalry() string {
	r := s.rival
	return say.Text("results.beside", "name", award.Player(r.Player), "time", say.Clock(r.Time), "helped", r.Help != solver.NoHelp)
}

func (s *screen) seeResults() ui.Action {
	return s.visit(say.Text("results.see"), route.Results{Link: s.now.Summary.Fragment})
}
