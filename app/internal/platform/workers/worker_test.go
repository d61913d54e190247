package workers

import (
	"runtime"
	"testing"
)

func TestAWorkerStaysBloatedOnceItsMemoryIsFreed(t *testing.T) {
	runtime.KeepAlive(make([]byte, 32<<20))
	runtime.GC()
	if !bloated() {
		t.Error("a worker that has held 32 MiB would be kept")
	}
}
