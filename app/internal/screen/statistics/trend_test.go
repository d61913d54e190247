package statistics

import (
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/stats"
)

func TestATrendIsDrawnToScale(t *testing.T) {
	plot := trend(stats.Times{time.Minute, 30 * time.Second, 45 * time.Second})
	for _, want := range []string{`d="M0.0 0.0 32.0 12.0 64.0 6.0"`, "last 3 times, from 1:00 to 0:45"} {
		if !strings.Contains(plot, want) {
			t.Errorf("%s lacks %s", plot, want)
		}
	}
}
