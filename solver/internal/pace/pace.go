// Package pace lets long loops notice that their time is up.
package pace

import (
	"context"
	"runtime"
)

// Stopped reports whether ctx has ended. It yields first, because WebAssembly
// has no preemption: a deadline's timer only fires when the scheduler runs.
// Call it between blocks of work, not in an inner loop.
func Stopped(ctx context.Context) bool {
	runtime.Gosched()
	return ctx.Err() != nil
}
