package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/save"
)

const hideClock = "hideClock" // a setting

// A clock counts the time for which a game is in sight and not won.
type clock struct {
	counted time.Time   // up to when; zero while the clock stands
	timer   *time.Timer // redraws it
}

func (p *play) startClock() {
	if dom.Hidden() || !p.counted.IsZero() {
		return
	}
	p.counted = time.Now()
	p.wind()
}

// wind sets the timer for the clock's next whole second.
func (p *play) wind() {
	var timer *time.Timer
	wait := time.Second
	if !p.won {
		wait -= p.game.Elapsed % time.Second
	}
	timer = time.AfterFunc(wait, func() {
		p.do(func() {
			if p.tick(); p.timer == timer {
				p.wind()
			}
		})
	})
	p.timer = timer
}

// tick adds the time that has passed to the game.
func (p *play) tick() {
	if p.counted.IsZero() {
		return
	}
	const asleep = time.Minute // a gap that no timer would leave on a waking device
	now := time.Now()
	if gap := now.Sub(p.counted); !p.won && gap < asleep {
		p.game.Elapsed += gap
	}
	p.counted = now
}

// stopClock also saves the time, since the page may never be seen again.
func (p *play) stopClock() {
	if p.counted.IsZero() {
		return
	}
	p.tick()
	p.timer.Stop()
	p.clock = clock{}
	p.store.PutGame(p.game)
}

func (p *play) visibilityChanged() {
	if dom.Hidden() {
		p.stopClock()
	} else {
		p.startClock()
	}
}

func (p *play) clockHidden() bool { return save.Setting(p.store, hideClock, false) }

// clockView is a counter that is also the switch that hides it.
func (p *play) clockView() app.UI {
	hidden := p.clockHidden()
	value, purpose := clockText(p.game.Elapsed), "Hide the clock"
	if hidden {
		value, purpose = "–:––", "Show the clock"
	}
	return button("", func() { p.store.PutSetting(hideClock, !hidden) }).Class("figure").
		Title(purpose).Aria("label", value+" time. "+purpose).
		Body(app.B().Text(value), app.Text(" "), app.Span().Text("time"))
}
