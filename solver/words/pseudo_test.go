package words

import (
	"strings"
	"testing"
)

func TestPseudoMarksAllButArguments(t *testing.T) {
	said := English.Pseudo().Say(New("puzzle.cell", "row", 1, "column", 2)) + English.Pseudo().Say(Either("ab", "cd"))
	if got, want := strings.ReplaceAll(said, Dot, "."), "r.o.w. 1, c.o.l.u.m.n. 2ab o.r. cd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
