package pace

import (
	"context"
	"sync/atomic"
)

// A Meter counts the effort of one of several workers, and has it rest now and
// then: it reports, and stops them all if the context has ended.
type Meter struct {
	ctx     context.Context
	stopped *atomic.Bool // shared by the workers
	report  func()

	every, effort int // between two rests, and since the last
}

// NewMeter returns a meter that rests after every so much effort.
func NewMeter(ctx context.Context, stopped *atomic.Bool, every int, report func()) Meter {
	return Meter{ctx: ctx, stopped: stopped, report: report, every: every}
}

// Count counts some effort, without a rest.
func (m *Meter) Count(effort int) { m.effort += effort }

// MayDo reports whether the work is still on, before some more effort.
func (m *Meter) MayDo(effort int) bool {
	if m.effort >= m.every {
		m.rest()
	}
	m.effort += effort
	return !m.stopped.Load()
}

func (m *Meter) rest() {
	m.effort = 0
	m.report()
	if Stopped(m.ctx) {
		m.stopped.Store(true)
	}
}
