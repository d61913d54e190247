package towers

import (
	"cmp"
	"context"
	"math/rand/v2"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// balance adds decoys to a fiendish map, which stays fiendish, until firing
// toward more robbers is right half the time. It reports whether that came
// within 45 to 55%.
func (g *game) balance(ctx context.Context, rng *rand.Rand) bool {
	f, sites := formulate(g.grid), encodeSites(g.grid)
	solution, err := f.Solve(ctx, nil)
	if err != nil {
		return false
	}
	t := tally{make([]int, len(solution)), solution, f.Given}
	for _, c := range f.Clauses {
		t.add(c, 1)
	}
	// toggle adds or removes a robber, unless that worsens the bias or the level.
	toggle := func(site int) {
		c, cell := sites.Clauses[site], sites.robber(site)
		old, symbol, n := g.grid.At(cell), Robber, 1
		if old == Robber {
			symbol, n = Ground, -1
		}
		before, _ := t.bias()
		t.add(c, n)
		g.grid.Set(cell, symbol)
		if after, _ := t.bias(); after > before || g.Grade(ctx) != puzzle.Fiendish {
			t.add(c, -n)
			g.grid.Set(cell, old)
		}
	}
	var hit []int
	for site, c := range sites.Clauses {
		if hits(solution, c) {
			hit = append(hit, site)
		}
	}
	for range 8 * len(hit) {
		if bias, _ := t.bias(); bias == 0 {
			break
		}
		toggle(hit[rng.IntN(len(hit))])
	}
	// Changes that made no difference have left robbers that only crowd the map.
	for _, site := range hit {
		if g.grid.At(sites.robber(site)) == Robber {
			toggle(site)
		}
	}
	bias, cannons := t.bias()
	return 10*bias <= cannons && ctx.Err() == nil
}

// A tally counts the robbers in each aim's line of fire.
type tally struct {
	robbers         []int
	solution, given twosat.Assignment
}

func (t tally) add(robber twosat.Clause, n int) {
	t.robbers[robber[0]] += n
	t.robbers[robber[1]] += n
}

// bias looks at the cannons that no tower in sight decides. It returns how far
// the number that fire toward more robbers is from the number that fire toward fewer.
func (t tally) bias() (bias, cannons int) {
	for a := firstAim; int(a) < len(t.solution); a++ {
		if t.solution[a] && !t.given[a] {
			bias += cmp.Compare(t.robbers[a], t.robbers[a.Not()])
			cannons++
		}
	}
	return max(bias, -bias), cannons
}
