// Package audio plays voices through Web Audio.
package audio

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/core/sound"
	"crosswise/app/internal/platform/dom"
)

const (
	// loudest is the gain of a note at its full level. Several at once stay far
	// below 1, where they would clip.
	loudest = 0.12
	// silent stands for 0, which an exponential ramp cannot reach.
	silent = 0.0001
	// In seconds: a note that began at once, or at its peak, would click.
	lead, attack = 0.005, 0.006
)

// A Speaker is the page's one audio context, which it makes when first needed.
type Speaker struct {
	Page scope.Owner

	context app.Value
	// due waits for the context to run. Only the latest voice does, so that a
	// long wait does not end in all of them at once.
	due sound.Voice
}

// Play sounds a voice once the next frame is on the screen, since a context is
// slow to make. Where sound cannot be had, it does nothing.
func (s *Speaker) Play(voice sound.Voice) {
	if len(voice) == 0 {
		return
	}
	dom.AfterPaint(s.Page, time.Second/60, func() {
		s.due = voice
		_ = dom.Try(s.wake)
	})
}

// wake gets a context running, and then plays what is due. Browsers allow that
// only for a moment after a tap or a key.
func (s *Speaker) wake() {
	state := "closed"
	if s.context != nil {
		state = s.context.Get("state").String()
	}
	if state == "running" {
		s.playDue()
		return
	}
	if activation := app.Window().Get("navigator").Get("userActivation"); !activation.Truthy() || !activation.Get("isActive").Bool() {
		return
	}
	if state == "interrupted" { // as by a phone call on iOS, after which it may never resume
		s.context.Call("close")
	}
	if state != "suspended" {
		s.context = dom.Global("AudioContext").New()
	}
	dom.Await(s.Page, func() app.Value { return s.context.Call("resume") }, func(_ app.Value, err error) {
		if err == nil {
			_ = dom.Try(s.playDue)
		}
	})
}

func (s *Speaker) playDue() {
	now := s.context.Get("currentTime").Float() + lead
	for _, note := range s.due {
		s.strike(note, now+note.At.Seconds())
	}
	s.due = nil
}

// strike makes the nodes of one note. The browser frees them when it has stopped.
func (s *Speaker) strike(note sound.Note, start float64) {
	end := start + note.Length.Seconds()
	tone, volume := s.context.Call("createOscillator"), s.context.Call("createGain")
	if note.Woody {
		tone.Set("type", "triangle")
	}
	frequency, gain := tone.Get("frequency"), volume.Get("gain")
	frequency.Call("setValueAtTime", sound.Hertz(note.Pitch), start)
	frequency.Call("exponentialRampToValueAtTime", sound.Hertz(note.Pitch+note.Slide), end)
	gain.Call("setValueAtTime", 0, start)
	gain.Call("linearRampToValueAtTime", loudest*note.Level, start+attack)
	gain.Call("exponentialRampToValueAtTime", silent, end)
	tone.Call("connect", volume).Call("connect", s.context.Get("destination"))
	tone.Call("start", start)
	tone.Call("stop", end)
}
