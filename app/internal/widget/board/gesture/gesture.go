// Package gesture tells what a finger or a mouse on the board means. A Machine
// is given the browser's events in order, and answers each with an Action. It
// has no timers and makes no move while a gesture could still turn into
// another, so a press that becomes a scroll or a pinch leaves nothing behind.
package gesture

import (
	"math"
	"time"
)

const (
	longPress = 450 * time.Millisecond
	doubleTap = 500 * time.Millisecond // from one tap's end to the next one's start
	settling  = 120 * time.Millisecond // after its last step, a fling may still be going

	slop       = 8  // pixels that a tap may wander where a drag does something
	swipeReach = 20 // pixels that make a swipe, and that a tap may wander elsewhere
	fingertip  = 40 // pixels between the two taps of a double one
)

// A Kind is a sort of action.
type Kind int

// The kinds of action. Tap, Back, Swipe and Paint are moves.
const (
	None   Kind = iota
	Tap         // on the element that the event is aimed at
	Back        // a tap that goes backwards
	Swipe       // From a point, by Rows and Cols
	Paint       // From one point To the next
	Pan         // what is at From goes To another point
	Pinch       // as Pan, and the board grows by Scale about To
	ZoomIn      // about To
)

// An Action is what an event comes to.
type Action struct {
	Kind       Kind
	From, To   Point
	Rows, Cols int  // each -1, 0 or 1
	First      bool // of a stroke of paint
	Scale      float64
}

// A Press is a pointer's going down, and what the board offers at that moment.
// Times are measured from any one start.
type Press struct {
	At    Point
	Time  time.Duration
	Mouse bool

	OnTap  Kind // Tap or ZoomIn
	OnHold Kind // Tap, Back or ZoomIn
	OnDrag Kind // None, Swipe, Paint or Pan
}

type phase int

const (
	idle     phase = iota // a click is a tap
	pressed               // down, and still where it began
	held                  // pressed, and the browser has called it a long press
	dragging              // down, and it has left
	pinching
	spent // it has acted or been called off, so its click means nothing
)

// A Machine follows one board's pointers. Its zero value is ready.
type Machine struct {
	phase phase
	press Press
	last  Point   // where a drag, or the middle of a pinch, has got to
	apart float64 // the fingers of a pinch

	// The board has moved under the finger, so these presses were not aimed.
	flingUntil time.Duration
	echoUntil  time.Duration // the rest of a double tap that zoomed
	echoAt     Point
}

// Down starts a gesture, whatever became of the last one.
func (m *Machine) Down(p Press) {
	m.phase, m.press, m.last = pressed, p, p.At
	stopsFling := !p.Mouse && p.Time < m.flingUntil
	echoes := p.Time < m.echoUntil && p.At.distance(m.echoAt) < fingertip
	if stopsFling || echoes {
		m.press.OnTap, m.press.OnHold = None, None
	}
	if echoes {
		m.press.OnDrag, m.echoUntil = None, p.Time+doubleTap
	}
}

// Move follows the pointer.
func (m *Machine) Move(to Point) Action {
	leaves := m.resting() && to.distance(m.press.At) >= m.leeway()
	if leaves {
		m.phase = dragging
	}
	continuous := m.press.OnDrag == Paint || m.press.OnDrag == Pan && m.press.Mouse // fingers scroll by themselves
	if m.phase != dragging || !continuous {
		return Action{}
	}
	from := m.last
	m.last = to
	return Action{Kind: m.press.OnDrag, From: from, To: to, First: leaves}
}

func (m *Machine) leeway() float64 {
	if m.press.OnDrag == Paint || m.press.OnDrag == Pan {
		return slop
	}
	return swipeReach
}

// resting reports whether a pointer is down, and has not left where it began.
func (m *Machine) resting() bool { return m.phase == pressed || m.phase == held }

// Aiming reports whether letting go could still make a move at the pointer.
func (m *Machine) Aiming() bool { return m.resting() && m.press.OnTap == Tap }

// Up ends the pointer's part. A tap waits for its Click, which the browser
// withholds from what it has taken for a gesture of its own.
func (m *Machine) Up(at Point, now time.Duration) Action {
	m.Move(at)
	was, p := m.phase, m.press
	if was == idle || was == pinching {
		return Action{}
	}
	m.phase = spent
	long := was == held || was == pressed && !p.Mouse && now-p.Time >= longPress
	switch {
	case was == dragging && p.OnDrag == Swipe && at.distance(p.At) >= swipeReach:
		return swipe(p.At, at)
	case long:
		return Action{Kind: p.OnHold, To: at}
	case was == pressed && p.OnTap == Tap:
		m.phase = idle
	case was == pressed && p.OnTap == ZoomIn:
		m.echoUntil, m.echoAt = now+doubleTap, at
		return Action{Kind: ZoomIn, To: at}
	}
	return Action{}
}

// swipe rounds a direction to the nearest of eight.
func swipe(from, to Point) Action {
	const eighth = math.Pi / 4
	sin, cos := math.Sincos(eighth * math.Round(math.Atan2(to.Y-from.Y, to.X-from.X)/eighth))
	return Action{Kind: Swipe, From: from, Rows: int(math.Round(sin)), Cols: int(math.Round(cos))}
}

// Click is the browser's click, which a screen reader sends with no press.
func (m *Machine) Click() Action {
	was := m.phase
	m.phase = idle
	if was != idle {
		return Action{}
	}
	return Action{Kind: Tap}
}

// Menu is the browser's call for a context menu: a right click, or a finger
// that it finds to be resting.
func (m *Machine) Menu() Action {
	switch {
	case m.phase == pressed && !m.press.Mouse:
		m.phase = held
	case m.phase == idle || m.phase == pressed:
		m.phase = spent
		return Action{Kind: Back}
	}
	return Action{}
}

// Reset forgets the last gesture, as when another button or a key is pressed.
func (m *Machine) Reset() { m.phase = idle }

// Cancel calls a gesture off: the browser has taken it, or a second finger has come.
func (m *Machine) Cancel() {
	if m.phase != pinching {
		m.phase = spent
	}
}

// Fingers follows two fingers. The first call of a pinch only notes where they are.
func (m *Machine) Fingers(p, q Point, first bool) Action {
	middle, apart := p.Plus(q).Times(0.5), max(1, p.distance(q))
	var action Action
	if m.phase == pinching && !first {
		action = Action{Kind: Pinch, From: m.last, To: middle, Scale: apart / m.apart}
	}
	m.phase, m.last, m.apart = pinching, middle, apart
	return action
}

// Scrolled notes that the browser has scrolled the board.
func (m *Machine) Scrolled(now time.Duration) { m.flingUntil = now + settling }
