package buns

import (
	"context"
	"math"
	"math/big"
	"sync"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/modular"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/puzzle"
)

// aimed is the engine for classic presses, with any aim and at any size. The
// cells that miss a target are the donuts of a classic board.
//
// A board of donuts can always be cleared, so of the two targets of AimSame
// either both can be reached, or neither.
type aimed struct{ variant }

// boards returns the classic board for each target.
func (a aimed) boards() (boards []classic) {
	for _, board := range a.rules.Targets(a.grid) {
		for i, symbol := range a.grid.Cells {
			board.Cells[i] ^= symbol ^ Bun
		}
		boards = append(boards, classic{board})
	}
	return boards
}

// searches returns a finished quick search for each target, or nil if there is
// no solution.
func (a aimed) searches(ctx context.Context, known puzzle.Result) (searches []*search) {
	for _, board := range a.boards() {
		s := newSearch(pack(board.grid, Donut))
		if s == nil {
			return nil
		}
		if board.Check(known.Grid).Fault == nil {
			s.offer(pack(known.Grid, Pressed).row(0), known.Value)
		}
		s.prove(known.Bound)
		s.run(ctx, quickNullity, firstSamples)
		searches = append(searches, s)
	}
	return searches
}

// lighter combines the results for two targets. A tie goes to the first.
func lighter(a, b puzzle.Result) puzzle.Result {
	bound := min(a.Bound, b.Bound)
	if b.Value < a.Value {
		a = b
	}
	return found(a.Grid, a.Value, bound)
}

func (a aimed) way(ctx context.Context, known puzzle.Result) puzzle.Result {
	searches := a.searches(ctx, known)
	if searches == nil {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	return lighter(searches[0].result(), searches[len(searches)-1].result())
}

func (a aimed) solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	if a.rules.aim != AimSame {
		return a.boards()[0].Solve(ctx, report)
	}
	searches := a.searches(ctx, puzzle.Result{})
	if searches == nil {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	return searchBoth(ctx, [2]*search(searches), report)
}

// searchBoth runs the searches for two targets until the lighter answer is
// proven. Searches with no end share the time. Those with an end take turns,
// since each may use all the memory that one search is allowed.
func searchBoth(ctx context.Context, searches [2]*search, report func(puzzle.Progress)) puzzle.Result {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		mutex   sync.Mutex
		running sync.WaitGroup
		done    [2]float64
		best    = [2]puzzle.Result{searches[0].result(), searches[1].result()}
	)
	update := func(i int, p puzzle.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		best[i], done[i] = p.Best, p.Done
		both := lighter(best[0], best[1])
		if both.Status == puzzle.Solved {
			stop()
		} else if report != nil {
			report(puzzle.Progress{Done: (done[0] + done[1]) / 2, Best: both})
		}
	}
	if both := lighter(best[0], best[1]); both.Status == puzzle.Solved {
		return both
	}
	for i, s := range searches {
		s.report = func(p puzzle.Progress) { update(i, p) }
		running.Go(func() {
			s.run(ctx, quarters.MaxBits, math.MaxInt)
			update(i, puzzle.Progress{Done: s.done, Best: s.result()})
		})
		if s.splits() {
			running.Wait()
		}
	}
	running.Wait()
	return lighter(best[0], best[1])
}

func (a aimed) obstacle() puzzle.Grid { return a.boards()[0].obstacle() }

func (a aimed) solutions() Solutions {
	q, boards := newQuiet(newAlgebra(a.grid.Size)), a.boards()
	s := Solutions{Count: new(big.Int), Quiet: new(big.Int).Lsh(big.NewInt(1), uint(q.nullity()))}
	if _, obstacle := q.topRow(pack(boards[0].grid, Donut)); obstacle.IsZero() {
		s.Count.Mul(s.Quiet, big.NewInt(int64(len(boards))))
	}
	s.pattern = func(i int) puzzle.Grid {
		key := gf2.NewVector(max(q.nullity(), 1))
		key[0] = uint64(i)
		pattern, _ := newBitmap(q.Size).chase(q.top(key))
		return pattern.grid()
	}
	return s
}

// invariants are the quiet patterns here. Chasing changes none of them, so the
// row that it leaves has the board's, and changes in that row alone can mend
// them. A huge board offers no other cells.
func (a aimed) invariants() invariants {
	const mostCells = 1 << 16
	q := newQuiet(newAlgebra(a.grid.Size))
	vector := func(signature gf2.Vector) modular.Vector {
		v := modular.NewVector(q.nullity())
		for bit := range signature.Ones() {
			v.Set(bit, 1)
		}
		return v
	}
	_, left := pack(a.boards()[0].grid, Donut).chase(nil)
	sum := gf2.NewVector(q.nullity())
	for col := range left.Ones() {
		sum.Add(q.signature(puzzle.Cell{Row: q.Rows - 1, Col: col}))
	}
	inv, first := invariants{needed: vector(sum)}, 0
	if len(a.grid.Cells) > mostCells {
		first = len(a.grid.Cells) - q.Cols
	}
	for i := first; i < len(a.grid.Cells); i++ {
		inv.cells = append(inv.cells, q.Cell(i))
		inv.effects = append(inv.effects, vector(q.signature(q.Cell(i))))
	}
	return inv
}
