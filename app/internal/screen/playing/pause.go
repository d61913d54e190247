package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// pause stops the clock for as long as its dialog is open, however that ends.
func (s *screen) pause() ui.Action {
	return ui.Action{Name: say.Text("playing.pause"), Off: s.now.Won, Run: func() {
		s.Host.Open(pauseCard{s.Host}).OnEnd(func() { s.setPaused(false) })
		s.setPaused(true)
	}}
}

func (s *screen) setPaused(paused bool) {
	s.paused = paused
	s.session.Pause(paused)
}

// A pauseCard is a dialog, so no tap, key or screen reader reaches the game
// behind it. The style sheet hides the board while it is open.
type pauseCard struct{ host ui.Host }

func (pauseCard) Title() string { return say.Text("playing.paused") }

func (c pauseCard) View() app.UI {
	return ui.Div("stack",
		ui.Text("soft", say.Text("playing.clock-stopped")),
		ui.Button(say.Text("playing.resume"), c.host.Close).Class("primary"),
	)
}
