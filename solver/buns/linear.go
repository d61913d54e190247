package buns

import (
	"bytes"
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
// with an equation and an unknown for each cell that is no hole.
type linear struct {
	problem
	modulus modular.Modulus
	cells   []puzzle.Cell
	effects []modular.Vector // of a press on each cell
	// free holds, under AimSame, a move that costs nothing: to add 1 to every
	// cell, which turns one target into the next.
	free   []modular.Vector
	system *modular.System
}

func newLinear(p problem) *linear {
	l := &linear{problem: p, modulus: modular.Modulus(p.rules.States())}
	index := make([]int, len(p.grid.Cells))
	for c, symbol := range p.grid.All() {
		if symbol != Hole {
			index[p.grid.Index(c)], l.cells = len(l.cells), append(l.cells, c)
		}
	}
	reach := p.rules.reachOn(p.grid)
	for _, press := range l.cells {
		effect := modular.NewVector(len(l.cells))
		for _, c := range reach.of(press) {
			effect.Set(index[p.grid.Index(c)], 1)
		}
		l.effects = append(l.effects, effect)
	}
	if p.rules.aim == AimSame {
		l.free = append(l.free, l.vector(func(puzzle.Cell) int { return 1 }))
	}
	l.system = modular.NewSystem(l.modulus, l.effects, l.free...)
	return l
}

func (l *linear) vector(entry func(puzzle.Cell) int) modular.Vector {
	v := modular.NewVector(len(l.cells))
	for i, c := range l.cells {
		v.Set(i, entry(c))
	}
	return v
}

func (l *linear) pressVector(presses puzzle.Grid) modular.Vector {
	return l.vector(func(c puzzle.Cell) int { return l.times(presses.At(c)) })
}

// presses returns a vector as a grid of marks.
func (l *linear) presses(x modular.Vector) puzzle.Grid {
	g := puzzle.NewGrid(l.grid.Size, Hole)
	for i, c := range l.cells {
		g.Set(c, l.choices[x.At(i)])
	}
	return g
}

// goals returns, for each target, what must be added to each cell.
func (l *linear) goals() (goals []modular.Vector) {
	for _, target := range l.rules.Targets(l.grid) {
		goals = append(goals, l.vector(func(c puzzle.Cell) int { return l.rules.gap(l.grid.At(c), target.At(c)) }))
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
	weights := l.presses(smallest)
	weights.Cells = bytes.ReplaceAll(weights.Cells, []byte{Hole}, []byte{Unpressed})
	return weights
}

// parityCells returns, for two states, a set of cells of which one press flips an
// odd number, and every other an even number. There is none if the solutions
// disagree about that press.
func (l *linear) parityCells(ctx context.Context, press puzzle.Cell) (cells []puzzle.Cell) {
	transposed, only := l.transposed(), modular.NewVector(len(l.effects)+len(l.free))
	only.Set(slices.Index(l.cells, press), 1)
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
	s.pattern = func(i int) puzzle.Grid { return l.presses(quiet.Member(i, len(l.cells))) }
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
