package gesture

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// Boards, by what they offer.
var (
	whole     = Press{OnTap: Tap, OnHold: Back}
	swipable  = Press{OnTap: Tap, OnHold: Back, OnDrag: Swipe}
	scrolling = Press{OnTap: Tap, OnHold: Back, OnDrag: Pan}
	overview  = Press{OnTap: ZoomIn, OnHold: ZoomIn, OnDrag: Pan}
	editor    = Press{OnTap: Tap, OnHold: Tap, OnDrag: Paint}
)

// A hand sends a machine the events that a browser would, and keeps the actions.
type hand struct {
	Machine
	mouse   bool
	now     time.Duration
	at      Point
	actions []Action
}

func (h *hand) keep(a Action) *hand {
	if a.Kind != None {
		h.actions = append(h.actions, a)
	}
	return h
}

func (h *hand) wait(milliseconds int) *hand {
	h.now += time.Duration(milliseconds) * time.Millisecond
	return h
}

func (h *hand) down(on Press) *hand {
	on.At, on.Time, on.Mouse = h.at, h.now, h.mouse
	h.Down(on)
	return h
}

func (h *hand) jump(x, y float64) *hand { h.at = h.at.Plus(Point{x, y}); return h }
func (h *hand) move(x, y float64) *hand { return h.keep(h.Move(h.jump(x, y).at)) }
func (h *hand) menu() *hand             { return h.keep(h.Menu()) }
func (h *hand) cancel() *hand           { h.Cancel(); return h }
func (h *hand) scrolled() *hand         { h.Scrolled(h.now); return h }
func (h *hand) tap(on Press) *hand      { return h.down(on).wait(60).up() }

// up lets go, and clicks as the most eager browser would.
func (h *hand) up() *hand { return h.keep(h.Up(h.at, h.now)).keep(h.Click()) }

func (h *hand) pinch() *hand {
	h.cancel().keep(h.Fingers(h.at, h.at.Plus(Point{50, 0}), true))
	return h.cancel().keep(h.Fingers(h.at, h.at.Plus(Point{100, 0}), false))
}

func (h *hand) kinds() (kinds []Kind) {
	for _, a := range h.actions {
		kinds = append(kinds, a.Kind)
	}
	return kinds
}

func finger() *hand { return &hand{} }
func mouse() *hand  { return &hand{mouse: true} }

func TestGestures(t *testing.T) {
	for name, c := range map[string]struct {
		*hand
		want []Kind
	}{
		"a tap":                         {finger().tap(whole), []Kind{Tap}},
		"two quick taps":                {finger().tap(whole).wait(50).tap(whole), []Kind{Tap, Tap}},
		"a sloppy tap":                  {finger().down(swipable).move(9, 9).up(), []Kind{Tap}},
		"a slow click":                  {mouse().down(whole).wait(2000).up(), []Kind{Tap}},
		"a screen reader's click":       {finger().keep(new(Machine).Click()), []Kind{Tap}},
		"a right click":                 {mouse().menu(), []Kind{Back}},
		"a click with Control on a Mac": {mouse().down(whole).menu().up(), []Kind{Back}},

		"a long press, still down":     {finger().down(whole).wait(600).menu().move(1, 1), nil},
		"a long press on iOS":          {finger().down(whole).wait(600).up(), []Kind{Back}},
		"a long press on Android":      {finger().down(whole).wait(400).menu().up(), []Kind{Back}},
		"a long press in the editor":   {finger().down(editor).wait(600).up(), []Kind{Tap}},
		"a rest, then a scroll":        {finger().down(scrolling).wait(600).menu().move(0, 9).cancel().up(), nil},
		"a rest, then a pinch":         {finger().down(scrolling).wait(600).menu().pinch().up(), []Kind{Pinch}},
		"a rest, then a swipe":         {finger().down(swipable).wait(600).menu().move(40, 0).up(), []Kind{Swipe}},
		"a slide off the cell":         {finger().down(whole).move(40, 0).up(), nil},
		"a swipe taken back":           {finger().down(swipable).move(40, 0).move(-35, 0).up(), nil},
		"a swipe that becomes a pinch": {finger().down(swipable).move(40, 0).pinch().up(), []Kind{Pinch}},
		"a drag by mouse":              {mouse().down(scrolling).move(40, 0).move(9, 0).up(), []Kind{Pan, Pan}},
		"a stroke":                     {finger().down(editor).move(40, 0).move(0, 40).up(), []Kind{Paint, Paint}},

		"a double tap on the overview":   {finger().tap(overview).wait(150).jump(12, 5).tap(scrolling), []Kind{ZoomIn}},
		"a triple click on the overview": {mouse().tap(overview).wait(300).tap(scrolling).wait(300).tap(scrolling), []Kind{ZoomIn}},
		"a sloppy double tap, painting":  {finger().tap(overview).wait(150).down(editor).move(10, 0).up(), []Kind{ZoomIn}},
		"a zoom, then a later tap":       {finger().tap(overview).wait(600).tap(scrolling), []Kind{ZoomIn, Tap}},
		"a zoom, then a tap elsewhere":   {finger().tap(overview).wait(200).jump(90, 0).tap(scrolling), []Kind{ZoomIn, Tap}},

		"a tap that stops a fling":  {finger().scrolled().wait(30).tap(scrolling), nil},
		"a rest that stops a fling": {finger().scrolled().wait(30).down(scrolling).wait(600).menu().up(), nil},
		"a tap after a fling":       {finger().scrolled().wait(300).tap(scrolling), []Kind{Tap}},
		"a click after the wheel":   {mouse().scrolled().tap(scrolling), []Kind{Tap}},
	} {
		if got := c.kinds(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSwipesGoEightWays(t *testing.T) {
	for rows := -1; rows <= 1; rows++ {
		for cols := -1; cols <= 1; cols++ {
			if rows == 0 && cols == 0 {
				continue
			}
			got := mouse().jump(5, 7).down(swipable).move(40*float64(cols)+9, 40*float64(rows)-6).up().actions
			if want := []Action{{Kind: Swipe, From: Point{5, 7}, Rows: rows, Cols: cols}}; !slices.Equal(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	}
}

func TestStrokesAndPinchesSayWhere(t *testing.T) {
	got := finger().down(editor).move(3, 0).move(30, 0).move(-33, 0).move(0, 9).pinch().actions
	want := []Action{
		{Kind: Paint, To: Point{33, 0}, First: true},
		{Kind: Paint, From: Point{33, 0}},
		{Kind: Paint, To: Point{0, 9}},
		{Kind: Pinch, From: Point{25, 9}, To: Point{50, 9}, Scale: 2},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Whatever a finger does in play, it makes no move until it is lifted, at most
// one then, and none if the gesture was taken from it. The next tap still works.
func TestNoStrayMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	moves := func(h *hand) int {
		return len(slices.DeleteFunc(h.kinds(), func(k Kind) bool { return k != Tap && k != Back && k != Swipe }))
	}
	for round := range 5000 {
		h, allowed := finger().down([]Press{whole, swipable, scrolling, overview}[rng.IntN(4)]), 1
		for range rng.IntN(6) {
			h.wait(rng.IntN(400))
			switch rng.IntN(6) {
			case 0:
				h, allowed = h.cancel(), 0
			case 1:
				h, allowed = h.pinch(), 0
			case 2:
				h.menu()
			default:
				h.move(rng.NormFloat64()*15, rng.NormFloat64()*15)
			}
		}
		if moves(h) > 0 || moves(h.up()) > allowed {
			t.Fatalf("round %d: %+v", round, h.actions)
		}
		if before := moves(h); moves(h.wait(1000).tap(whole)) != before+1 {
			t.Fatalf("round %d: the next tap was lost", round)
		}
	}
}
