package solvers

import (
	"strings"
	"testing"

	"crosswise/app/internal/face/faces"
)

func TestEachProblemHasItsSourceAndASample(t *testing.T) {
	for name, want := range map[string]struct {
		source string
		sample sample
	}{
		"towers": {"SPOJ problem TORNJEVI", sample{"2 3\nT.n\nn.#\n", "2.n\nn.#\n"}},
		"rooks":  {"TopCoder problem RealWithRooks", sample{"2 3 4\n", "WB.\nBW.\n"}},
		"buns":   {"NTHU problem 13685", sample{"2 3\noox\noxx\n", "1\n"}},
	} {
		f := faces.Named(name)
		if source, got := f.Method.Problem.Source.String(), sampleOf(f); !strings.Contains(source, want.source) || got != want.sample {
			t.Errorf("%s: %q, %q", name, source, got)
		}
	}
}
