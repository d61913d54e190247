package playing

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// clock shows the time, unless the settings hide it. It is the button for Pause.
func (s *screen) clock() app.UI {
	pause := s.pause()
	return pause.Button().Class("figure clock").Title(pause.Name).Body(
		app.Span().Class("spoken").Text(pause.Name+" "),
		ui.When(!pause.Off, ui.Icon("pause")),
		&dial{Game: s.now.Summary.ID, Elapsed: s.now.Elapsed, Tick: s.session.Tick, Hidden: s.Prefs.HideClock().Get()},
	)
}

// A dial is a component of its own, so that a tick redraws nothing else.
type dial struct {
	app.Compo
	Game    string
	Elapsed time.Duration
	Tick    func() time.Duration
	Hidden  bool

	life   *scope.Scope
	ticked struct {
		game    string
		elapsed time.Duration
	}
}

func (d *dial) OnMount(ctx app.Context) {
	d.life = dom.ScopeOf(ctx)
	d.tick()
}

func (d *dial) OnDismount() { d.life.End() }

// tick also sets the timer for the next whole second.
func (d *dial) tick() {
	elapsed, wait := d.Tick(), time.Second
	if elapsed != d.ticked.elapsed {
		wait -= elapsed % time.Second
	}
	d.ticked.game, d.ticked.elapsed = d.Game, elapsed
	d.life.Later(wait, func() { d.life.Do(d.tick) })
}

func (d *dial) Render() app.UI {
	elapsed := d.Elapsed
	if d.ticked.game == d.Game {
		elapsed = max(elapsed, d.ticked.elapsed)
	}
	if d.Hidden {
		return app.B().Text("–:––")
	}
	return app.B().Text(say.Clock(elapsed))
}
