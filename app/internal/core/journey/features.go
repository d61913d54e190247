package journey

import (
	"maps"
	"slices"

	"crosswise/solver/puzzle"
)

// A Feature is a counter, a tool or a switch of the play screen. Those of one
// game go by the ID or the key that its face gives them.
type Feature string

// The features that the play screen knows by name.
const (
	Clock Feature = "clock"
	Par   Feature = "par"
	Try   Feature = "try"
)

// taughtAt has the level whose lesson introduces each feature.
var taughtAt = map[string]map[Feature]int{
	"towers": {"hit": 2, Clock: 11, "arrows": 21, Try: 32},
	"rooks":  {"spare": 2, "pairs": 3, Clock: 11, "budget": 21, "cross": 41, Try: 51},
	"buns":   {"moves": 2, Par: 3, Clock: 11, Try: 21, "presses": 24},
}

// Taught reports whether a journey has introduced a feature by some level.
func Taught(kind *puzzle.Kind, level int, f Feature) bool { return level >= taughtAt[kind.Name][f] }

// TaughtAll reports whether it has introduced every feature by then.
func TaughtAll(kind *puzzle.Kind, level int) bool {
	return level >= slices.Max(slices.Collect(maps.Values(taughtAt[kind.Name])))
}
