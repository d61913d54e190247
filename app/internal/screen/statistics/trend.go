package statistics

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/say"
)

// trend plots some times, with a dot on the last. Its foot is 0, so that a small
// change looks small.
func trend(times stats.Times) string {
	const width, height = 64, 24
	if len(times) < 2 {
		return "<span>–</span>"
	}
	points, slowest := make([]string, len(times)), slices.Max(times)
	for i, t := range times {
		points[i] = fmt.Sprintf("%.1f %.1f", width*float64(i)/float64(len(times)-1), height*(1-float64(t)/float64(slowest)))
	}
	last := len(times) - 1
	label := say.Text("statistics.trend", "n", len(times), "first", say.Clock(times[0]), "last", say.Clock(times[last]))
	return fmt.Sprintf(`<svg class="trend" role="img" aria-label="%s" viewBox="-3 -3 %d %d">`+
		`<path class="area" d="M0 %[4]d %[5]s V%[4]dz"/><path d="M%[5]s"/><path class="dot" d="M%[6]sh0"/></svg>`,
		html.EscapeString(label), width+6, height+6, height, strings.Join(points, " "), points[last])
}
