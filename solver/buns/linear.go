package buns

import (
	"context"
	"math"
	"math/big"
	"slices"
	"time"

	"crosswise/solver/internal/modular"
	"crosswise/solver/puzzle"
)

// quickWork limits a search that must end by itself, to a few tenths of a second.
const quickWork = 1 << 25

// linear is the engine for any variant: a system modulo the number of states,
// with an equation for each cell, and an unknown for each place to press.
type linear struct {
	problem
	modulus   modular.Modulus
	cells     places
	pressable places
	effects   []modular.Vector // on the cells, of a press on each of pressable
	// free holds, under AimSame, a move that costs nothing: to add 1 to every
	// cell, which turns one target into the next.
	free   []modular.Vector
	system *modular.System
}

// places are what the entries of a vector stand for.
type places []puzzle.Cell

func (all places) vector(entry func(puzzle.Cell) int) modular.Vector {
	v := modular.NewVector(len(all))
	for i, c := range all {
		v.Set(i, entry(c))
	}
	return v
}

// mark writes a vector into a grid, as one of some marks for each residue.
func (all places) mark(g puzzle.Grid, v modular.Vector, marks string) puzzle.Grid {
	for i, c := range all {
		g.Set(c, marks[v.At(i)])
	}
	return g
}

func newLinear(p problem) *linear {
	l := &linear{problem: p, modulus: modular.Modulus(p.rules.States())}
	index := make([]int, len(p.grid.Cells))
	for c, symbol := range p.grid.All() {
		if isCell(symbol) {
			index[p.grid.Index(c)], l.cells = len(l.cells), append(l.cells, c)
		}
		if p.reach.canPress(c) {
			l.pressable = append(l.pressable, c)
		}
	}
	for _, press := range l.pressable {
		effect := modular.NewVector(len(l.cells))
		for _, c := range p.reach.of(press) {
			i := index[p.grid.Index(c)]
			effect.Set(i, effect.At(i)+1)
		}
		l.effects = append(l.effects, effect)
	}
	if p.rules.aim == AimSame {
		l.free = append(l.free, l.cells.vector(func(puzzle.Cell) int { return 1 }))
	}
	l.system = modular.NewSystem(l.modulus, l.effects, l.free...)
	return l
}

func (l *linear) pressVector(presses puzzle.Grid) modular.Vector {
	return l.pressable.vector(func(c puzzle.Cell) int { return l.times(presses.At(c)) })
}

// presses returns a vector as a position.
func (l *linear) presses(x modular.Vector) puzzle.Grid {
	return l.pressable.mark(puzzle.Start(l.problem), x, l.choices)
}

// goals returns, for each target, what must be added to each cell.
func (l *linear) goals() (goals []modular.Vector) {
	for _, target := range l.rules.Targets(l.grid) {
		goals = append(goals, l.cells.vector(func(c puzzle.Cell) int { return l.rules.gap(l.grid.At(c), target.At(c)) }))
	}
	return goals
}

// floor is a bound that needs no search: what the cells need in all, divided by
// the most that one press changes.
func (l *linear) floor() int {
	widest, least := 1, math.MaxInt
	for _, effect := range l.effects {
		widest = max(widest, effect.Weight())
	}
	for _, goal := range l.goals() {
		least = min(least, (goal.Weight()+widest-1)/widest)
	}
	return least
}

// search returns the search for the fewest presses, unless there is no solution.
func (l *linear) search() (_ modular.Search, solvable bool) {
	start := l.system.Solve(l.goals()[0])
	return modular.Search{Span: l.system.Kernel, Start: start, Floor: l.floor()}, start != nil
}

func (l *linear) result(b modular.Best) puzzle.Result {
	return found(l.presses(b.X), b.Weight, b.Bound)
}

func (l *linear) solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	search, solvable := l.search()
	if !solvable {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	var next time.Time
	search.Report = func(done float64, best func() modular.Best) {
		if report != nil && time.Now().After(next) {
			report(puzzle.Progress{Done: done, Best: l.result(best())})
			next = time.Now().Add(100 * time.Millisecond)
		}
	}
	return l.result(search.Run(ctx))
}

func (l *linear) solveQuickly(ctx context.Context, known puzzle.Result) puzzle.Result {
	search, solvable := l.search()
	if !solvable {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	if !known.Grid.IsZero() {
		search.Start = l.pressVector(known.Grid)
	}
	search.Floor, search.Limit = max(search.Floor, known.Bound), quickWork
	return l.result(search.Run(ctx))
}

// transposed returns the system whose unknowns are weights for the cells, and
// whose equations say what each move does to the weighted sum.
func (l *linear) transposed() *modular.System {
	return modular.NewSystem(l.modulus, transpose(slices.Concat(l.effects, l.free), len(l.cells)))
}

// transpose returns the n columns of some rows.
func transpose(rows []modular.Vector, n int) []modular.Vector {
	columns := make([]modular.Vector, n)
	for i := range columns {
		columns[i] = modular.NewVector(len(rows))
	}
	for j, row := range rows {
		for _, i := range row.Support() {
			columns[i].Set(j, row.At(i))
		}
	}
	return columns
}

func (l *linear) proof() puzzle.Grid {
	var smallest modular.Vector
	goal := l.goals()[0]
	for _, weights := range l.transposed().Kernel.Generators() {
		smaller := smallest == nil || len(weights.Support()) < len(smallest.Support())
		if smaller && l.modulus.Dot(weights, goal) != 0 {
			smallest = weights
		}
	}
	if smallest == nil {
		return puzzle.Grid{}
	}
	return l.cells.mark(puzzle.NewGrid(l.grid.Size, Unpressed), smallest, l.choices)
}

// parityCells returns, for two states, a set of cells of which one press flips an
// odd number, and every other an even number. There is none if the solutions
// disagree about that press.
func (l *linear) parityCells(ctx context.Context, press puzzle.Cell) (cells []puzzle.Cell) {
	transposed, only := l.transposed(), modular.NewVector(len(l.effects)+len(l.free))
	only.Set(slices.Index(l.pressable, press), 1)
	weights := transposed.Solve(only)
	if weights == nil {
		return nil
	}
	for _, i := range (modular.Search{Span: transposed.Kernel, Start: weights, Limit: quickWork / 16}).Run(ctx).X.Support() {
		cells = append(cells, l.cells[i])
	}
	return cells
}

func (l *linear) solutions() Solutions {
	quiet := l.system.Kernel
	if l.free != nil {
		quiet = modular.NewSystem(l.modulus, l.effects).Kernel
	}
	s := Solutions{Count: new(big.Int), Quiet: quiet.Size()}
	if _, solvable := l.search(); solvable {
		s.Count = l.system.Kernel.Size()
	}
	s.pattern = func(i int) puzzle.Grid { return l.presses(quiet.Member(i, len(l.pressable))) }
	return s
}

func (l *linear) invariants() invariants {
	sums := l.transposed().Kernel.Generators()
	needed, goal := modular.NewVector(len(sums)), l.goals()[0]
	for i, weights := range sums {
		needed.Set(i, l.modulus.Dot(weights, goal))
	}
	return invariants{l.cells, transpose(sums, len(l.cells)), needed}
}
