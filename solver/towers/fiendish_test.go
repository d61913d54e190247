package towers_test

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// whatIfs solves a map by hints, and returns the number of robbers in each what-if.
func whatIfs(t *testing.T, p puzzle.Puzzle) (lengths []int) {
	for position := puzzle.Start(p); p.Check(position).Fault != nil; {
		h := p.Hint(t.Context(), position, puzzle.Guide{})
		if h.Idea == towers.IdeaWhatIf {
			lengths = append(lengths, len(h.Steps)-2) // the first and last steps have no robber
		}
		play(position, h.Moves)
	}
	return lengths
}

// guesses follows the balls to tell how often firing toward more robbers is
// right, over the cannons that no tower in sight decides. A tie counts half.
func guesses(solution puzzle.Grid) (right, cannons float64) {
	for _, shot := range towers.Shots(solution) {
		turned := solution.Clone()
		turned.Set(shot.From, towers.Point(turned.At(shot.From), shot.Dir.Opposite()))
		for _, other := range towers.Shots(turned) {
			if other.From == shot.From && other.Dir == shot.Dir.Opposite() && !other.HitsTower {
				right += float64(1+cmp.Compare(shot.Robbers, other.Robbers)) / 2
				cannons++
			}
		}
	}
	return right, cannons
}

func TestFiendishMapsAreFairAndPinned(t *testing.T) {
	sum, seen := crc32.NewIEEE(), map[string]bool{}
	sizes := append([]puzzle.Size{{Rows: 8, Cols: 30}, {Rows: 11, Cols: 9}, square(30)}, towers.Kind().Presets[1:]...)
	for _, size := range sizes {
		for seed := range uint64(4) {
			p := generated(size, puzzle.Fiendish, seed)
			g, r := p.Board().Grid, p.Explain(t.Context(), p.Solve(t.Context(), nil))
			sum.Write(g.Cells)
			if g.Size != size || !r.Unique || seen[g.String()] || 16*g.Count(towers.Tower) < len(g.Cells) {
				t.Errorf("%v is of the wrong size, not unique, a repeat or bare", g)
			}
			seen[g.String()] = true
			long := 0
			for _, length := range whatIfs(t, p) {
				if length >= 6 {
					long++
				}
			}
			if level := p.(puzzle.Grader).Grade(t.Context()); long < 2 || level != puzzle.Fiendish {
				t.Errorf("%v has %d long what-ifs, and is graded %s", g, long, level)
			}
			if right, cannons := guesses(r.Grid); 100*right < 45*cannons || 100*right > 55*cannons {
				t.Errorf("%v: firing toward more robbers is right for %v cannons of %v", g, right, cannons)
			}
		}
	}
	if got := sum.Sum32(); got != 0x8b5cf0ed {
		t.Errorf("the generated maps have changed: checksum %#x", got)
	}
}

func TestFiendishIsRefusedWithTheReason(t *testing.T) {
	for _, size := range []puzzle.Size{square(6), square(7), {Rows: 7, Cols: 30}} {
		_, err := towers.Kind().Generate(t.Context(), puzzle.Spec{Size: size, Level: puzzle.Fiendish})
		if err == nil || !strings.Contains(err.Error(), "at least 8 rows and columns") {
			t.Errorf("%v: %v", size, err)
		}
	}
	_, err := towers.Kind().Generate(cancelled(t), puzzle.Spec{Size: square(8), Level: puzzle.Fiendish})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("without time: %v", err)
	}
}

func TestEffortAddsUpTheSteps(t *testing.T) {
	for rows, want := range map[string]int{
		"nTn":                           0, // no solution
		"T":                             1, // nothing is forced
		"n1/.n":                         1,
		"nT/.n":                         1 + 2*2,
		".n.../.T.T./...n.":             1 + 2*1 + 2*2,
		".n.../.T.n./...../.n.T./...n.": 1 + 2*2 + 2*3,
	} {
		if got := on(puzzle.MustGrid(rows)).(puzzle.Measurer).Effort(t.Context()); got != want {
			t.Errorf("%s takes an effort of %d, not %d", rows, got, want)
		}
	}
	last := 0
	for _, level := range puzzle.AllLevels() {
		total := 0
		for seed := range uint64(5) {
			total += generated(square(8), level, seed).(puzzle.Measurer).Effort(t.Context())
		}
		if total <= last {
			t.Errorf("%s maps take an effort of %d, after %d", level, total, last)
		}
		last = total
	}
	if effort := generated(square(8), puzzle.Hard, 0).(puzzle.Measurer).Effort(cancelled(t)); effort != 0 {
		t.Errorf("without time, the effort is %d", effort)
	}
}
