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

// A Tap is a pointer at a place on the screen.
type Tap struct {
	X, Y float64
	At   time.Duration
}

// Taps spots the second half of a double tap whose first half has put
// something else under the finger, such as the next screen.
type Taps struct {
	last     Tap
	replaced bool
}

// Clicked notes a click on a button or a link.
func (t *Taps) Clicked(at Tap) { *t = Taps{last: at} }

// Forget notes some other input, after which no tap is the second of two.
func (t *Taps) Forget() { *t = Taps{} }

// Replaced notes that what was clicked has given way to something else.
func (t *Taps) Replaced() { t.replaced = true }

// Moved notes where the pointer is. One that has been away is aimed afresh.
func (t *Taps) Moved(to Tap) {
	if !t.near(to) {
		t.Forget()
	}
}

// Stray reports whether a tap was meant for what is gone.
func (t *Taps) Stray(tap Tap) bool {
	return t.replaced && t.near(tap) && tap.At-t.last.At <= doubleTime
}

func (t *Taps) near(tap Tap) bool {
	return math.Hypot(tap.X-t.last.X, tap.Y-t.last.Y) <= doubleDistance
}
