package pace

import (
	"context"
	"sync/atomic"
)

// A Meter counts the work of one of several workers. At intervals it reports
// progress, and stops all the workers if the context has ended.
type Meter struct {
	ctx     context.Context
	stopped *atomic.Bool // shared by the workers
	report  func()

	every, effort int // the work between two checks, and since the last
}

// NewMeter returns a meter that checks after every so much work.
func NewMeter(ctx context.Context, stopped *atomic.Bool, every int, report func()) Meter {
	return Meter{ctx: ctx, stopped: stopped, report: report, every: every}
}

// Count adds work that has been done, without a check.
func (m *Meter) Count(effort int) { m.effort += effort }

// MayDo counts work that is about to be done, and reports whether to go on.
func (m *Meter) MayDo(effort int) bool {
	if m.effort >= m.every {
		m.check()
	}
	m.effort += effort
	return !m.stopped.Load()
}

func (m *Meter) check() {
	m.effort = 0
	m.report()
	if Stopped(m.ctx) {
		m.stopped.Store(true)
	}
}
