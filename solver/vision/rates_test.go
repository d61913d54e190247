package vision

import (
	"flag"
	"testing"
)

var firstSeed = flag.Uint64("seed", 0, "the first seed of BenchmarkRates")

// BenchmarkRates measures how often each family is read right, with b.N
// pictures of each: unaided, with rough corners, and with the size too.
func BenchmarkRates(b *testing.B) {
	for _, set := range []struct {
		name     string
		families []family
	}{{"tuned", tuned}, {"unseen", unseen}, {"empty", []family{{name: "window"}}}} {
		for _, f := range set.families {
			b.Run(set.name+"/"+f.name, func(b *testing.B) {
				counts := map[string]float64{}
				for seed := *firstSeed; b.Loop(); seed++ {
					s := newScene(f, seed)
					counts[s.outcome(Known{})]++
					counts["corners-"+s.outcome(Known{Corners: s.roughCorners()})]++
					counts["size-"+s.outcome(Known{Corners: s.roughCorners(), Size: s.Grid.Size})]++
				}
				for _, unit := range []string{"right", "wrong", "refused", "corners-right", "size-right"} {
					b.ReportMetric(counts[unit], unit)
				}
			})
		}
	}
}

func (s scene) outcome(known Known) string {
	switch boards, _ := Read(s.img, known); {
	case len(boards) != 1:
		return "refused"
	case s.matches(boards[0]):
		return "right"
	}
	return "wrong"
}
