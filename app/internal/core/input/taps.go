package input

import (
	"math"
	"time"
)

// Two taps are a double tap if they are this near in time, and in CSS pixels.
const (
	doubleTime     = 500 * time.Millisecond
	doubleDistance = 24
)

// stepTime is for a button that steps through something. Taps in a run are meant
// there, so only one that comes too soon for a glance is stray.
const stepTime = 250 * time.Millisecond

// A Tap is a pointer at a place on the screen.
type Tap struct {
	X, Y float64
	At   time.Duration
}

// Taps spots the second half of a double tap whose first half has put
// something else under the finger, such as the next screen.
type Taps struct {
	last     Tap
	name     string // of what was clicked
	replaced bool
	stepped  bool
}

// Clicked notes a click on a button or a link of some name.
func (t *Taps) Clicked(at Tap, name string) { *t = Taps{last: at, name: name} }

// Forget notes some other input, after which no tap is the second of two.
func (t *Taps) Forget() { *t = Taps{} }

// Replaced notes that what was clicked has given way to something else.
func (t *Taps) Replaced() { t.replaced = true }

// Stepped notes that what was clicked stays, and has shown the next step of something.
func (t *Taps) Stepped() { t.stepped = true }

// Moved notes where the pointer is. One that has been away is aimed afresh.
func (t *Taps) Moved(to Tap) {
	if !t.near(to) {
		t.Forget()
	}
}

// Stray reports whether a tap was meant for what is gone. nameAt names the
// button or link that is now at a place, or gives "" for none.
func (t *Taps) Stray(tap Tap, nameAt func(Tap) string) bool {
	second := t.last != Tap{} && t.near(tap) && tap.At-t.last.At <= doubleTime
	tooSoon := t.stepped && tap.At-t.last.At <= stepTime
	return second && (t.replaced || tooSoon || nameAt(t.last) != t.name)
}

func (t *Taps) near(tap Tap) bool {
	return math.Hypot(tap.X-t.last.X, tap.Y-t.last.Y) <= doubleDistance
}
