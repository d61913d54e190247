//go:build unix

package e2e

import (
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// A hand touches the screen. It has a clock of its own, so a gesture takes the
// same time however slowly the test runs.
type hand struct {
	p   player
	now time.Time
}

func (p player) hand() *hand { return &hand{p, time.Now()} }

func stamp(t time.Time) proto.TimeSinceEpoch { return proto.TimeSinceEpoch(t.UnixMilli()) / 1000 }

func (h *hand) send(phase proto.InputDispatchTouchEventType, fingers []proto.Point) *hand {
	h.p.t.Helper()
	points := []*proto.InputTouchPoint{}
	for i, at := range fingers {
		points = append(points, &proto.InputTouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	h.p.Must(proto.InputDispatchTouchEvent{Type: phase, TouchPoints: points, Timestamp: stamp(h.now)}.Call(h.p.Rod))
	h.now = h.now.Add(20 * time.Millisecond)
	return h
}

// put adds fingers. It is given those that are down already, too.
func (h *hand) put(fingers ...proto.Point) *hand {
	return h.send(proto.InputDispatchTouchEventTypeTouchStart, fingers)
}

func (h *hand) move(fingers ...proto.Point) *hand {
	return h.send(proto.InputDispatchTouchEventTypeTouchMove, fingers)
}

func (h *hand) lift() *hand { return h.send(proto.InputDispatchTouchEventTypeTouchEnd, nil) }

// rest keeps still for as long as a long press takes.
func (h *hand) rest() *hand {
	h.now = h.now.Add(600 * time.Millisecond)
	return h
}

// fingers puts fingers down, moves them through the other frames, and lifts them.
func (p player) fingers(whileDown func(), frames ...[]proto.Point) {
	p.t.Helper()
	h := p.hand().put(frames[0]...)
	for _, frame := range frames[1:] {
		h.move(frame...)
	}
	whileDown()
	h.lift()
}
