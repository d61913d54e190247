package buns

import (
	"context"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const (
	// drawWork limits the search for the par of one board, and allWork those of
	// all the boards drawn for one puzzle.
	drawWork = 1 << 22
	allWork  = 1 << 27
	// typicalOf is how many random boards give a variant's typical par.
	typicalOf = 9
	// maxFallen is how many boards may fall to chasing, with none that resists,
	// before it is taken that chasing wins them all.
	maxFallen = 200
)

// A generator draws boards of one variant and size.
type generator struct {
	*linear
	targets []puzzle.Grid
	work    int64
}

func newGenerator(r Rules, size puzzle.Size) (*generator, error) {
	blank := r.Blank(size)
	for c, digit := range r.Picture().All() {
		if digit == Hole && blank.Contains(c) {
			blank.Set(c, Hole)
		}
	}
	p, err := newProblem(r, blank)
	if err != nil {
		return nil, err
	}
	return &generator{linear: newLinear(p), targets: r.Targets(p.grid)}, nil
}

// draw sets the board to one that some presses take to a random target. It
// returns the par, or with too many solutions the fewest presses that it finds.
func (g *generator) draw(ctx context.Context, random *rand.Rand, presses puzzle.Grid) int {
	g.grid = g.reach.after(g.targets[random.IntN(len(g.targets))], g.combine(puzzle.Start(g.problem), presses, -1))
	search, _ := g.search()
	search.Start, search.Limit = g.pressVector(presses), drawWork
	best := search.Run(ctx)
	g.work += best.Work + int64(100*len(g.cells))
	return best.Weight
}

// scatter returns a number of presses on random cells, or all there can be.
func (g *generator) scatter(random *rand.Rand, n int) puzzle.Grid {
	presses, slots := puzzle.Start(g.problem), random.Perm(len(g.pressable)*(len(g.choices)-1))
	for _, slot := range slots[:min(n, len(slots))] {
		c := g.pressable[slot%len(g.pressable)]
		presses.Set(c, puzzle.Press(g.problem, presses, c, 1).Mark)
	}
	return presses
}

// typicalPar returns the median par of some random boards that have a solution.
// They are the same for every seed, so that a level means one thing.
func (g *generator) typicalPar(ctx context.Context) int {
	random, pars := rand.New(rand.NewPCG(0, 0)), make([]int, typicalOf)
	for i := range pars {
		pars[i] = g.draw(ctx, random, g.presses(g.pressable.vector(func(puzzle.Cell) int { return random.IntN(len(g.choices)) })))
	}
	slices.Sort(pars)
	return pars[typicalOf/2]
}

// variantPar returns the range of the fewest presses at a level. Each begins
// above the one before.
func variantPar(typical int, level puzzle.Level) (least, most int) {
	base := 1
	if typical > 4 {
		base = 2
	}
	for i, span := range [][2]int{
		{base + typical/10, base + typical/5},
		{base + typical/3, base - 1 + typical/2},
		{base + typical*2/3, base - 1 + typical*5/6},
		{typical + 1, typical + 1 + typical/8},
	} {
		least = max(span[0], most+1)
		most = max(span[1], least)
		if puzzle.AllLevels()[i] == level {
			break
		}
	}
	return least, most
}

// generateVariant is generate for any rules. How many presses a board can need
// depends on them, so its levels go by the par of a typical board.
func generateVariant(ctx context.Context, r Rules, spec puzzle.Spec) (puzzle.Puzzle, error) {
	g, err := newGenerator(r, spec.Size)
	if err != nil {
		return nil, err
	}
	least, most := variantPar(g.typicalPar(ctx), spec.Level)
	random, fallen := spec.Rand(), 0
	for draws := 0; draws < maxDraws && g.work < allWork; draws++ {
		// With many quiet patterns, presses seldom stay the fewest, so some
		// boards get more than the level's range.
		presses := least + random.IntN(most-least+1) + random.IntN(1+min(draws, most))
		par := g.draw(ctx, random, g.scatter(random, presses))
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if par < least || par > most {
			continue
		}
		mayFall := spec.Level == puzzle.Easy || spec.Level != puzzle.Fiendish && fallen >= maxFallen
		if mayFall || !g.fallsToChasing() {
			return g.problem, nil
		}
		fallen++
	}
	if fallen > 0 {
		return nil, errFallsToChasing(spec)
	}
	return nil, errTooFewPresses(spec, least)
}

func errFallsToChasing(spec puzzle.Spec) error {
	return words.Error("buns.too-easy", "size", spec.Size)
}

func errTooFewPresses(spec puzzle.Spec, least int) error {
	return words.Error("buns.too-few-presses", "size", spec.Size, "n", least)
}
