package lightsout

import (
	"fmt"

	"crosswise/app/internal/face"
	"crosswise/app/internal/jobs"
	"crosswise/app/internal/quiet"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// A replica is the player's copy of a board in some other game. It is always a
// valid puzzle, so it always has an address, and it is solved only on request:
// most boards have no solution while they are half copied.
type replica struct {
	runner  jobs.Runner
	puzzle  puzzle.Puzzle
	rules   buns.Rules
	earlier []puzzle.Puzzle
	// refusal says why the latest change was not made.
	refusal error

	asked  bool // for the presses of the board as it is
	search jobs.Search
	report quiet.Report
}

// newReplica returns that of a Buns puzzle, or with none, of a dark 5×5 board.
func newReplica(runner jobs.Runner, p puzzle.Puzzle) *replica {
	r := &replica{runner: runner}
	if p == nil || p.Kind() != buns.Kind() {
		r.set(puzzle.NewGrid(puzzle.Size{Rows: 5, Cols: 5}, buns.Bun), buns.Rules{})
	} else {
		r.show(p)
	}
	return r
}

func (r *replica) grid() puzzle.Grid { return r.puzzle.Board().Grid }

// states returns the symbols of the cells that are not holes, dark first.
func (r *replica) states() string { return r.rules.Symbols()[:r.rules.States()] }

func (r *replica) show(p puzzle.Puzzle) {
	r.search.Stop()
	r.puzzle, r.asked, r.search, r.refusal = p, false, jobs.Search{}, nil
	r.rules, _ = buns.ParseRules(p.Board().Rules)
	r.report = quiet.Report{}
}

// set makes a change that can be undone, or refuses it with the reason.
func (r *replica) set(grid puzzle.Grid, rules buns.Rules) {
	p, err := buns.Kind().New(puzzle.Board{Grid: grid, Rules: rules.Fit(grid).String()})
	r.refusal = err
	if err != nil {
		return
	}
	if r.puzzle != nil {
		if r.grid().Equal(grid) && r.puzzle.Board().Rules == p.Board().Rules {
			return
		}
		r.earlier = append(r.earlier, r.puzzle)
	}
	r.show(p)
}

func (r *replica) undo() {
	if last := len(r.earlier) - 1; last >= 0 {
		r.show(r.earlier[last])
		r.earlier = r.earlier[:last]
	}
}

// tap changes one light and none beside it. A hole becomes a dark cell.
func (r *replica) tap(c puzzle.Cell, back bool) {
	next := r.states()[0]
	if symbol := r.grid().At(c); symbol != buns.Hole {
		next = face.Cycle(r.states(), symbol, back)
	}
	r.put(c, next)
}

// dig makes a hole, or fills one in.
func (r *replica) dig(c puzzle.Cell) {
	if r.grid().At(c) == buns.Hole {
		r.tap(c, false)
	} else {
		r.put(c, buns.Hole)
	}
}

func (r *replica) put(c puzzle.Cell, symbol byte) {
	if grid := r.grid().Clone(); grid.Contains(c) {
		grid.Set(c, symbol)
		r.set(grid, r.rules)
	}
}

// relight changes every cell but the holes.
func (r *replica) relight(next func(symbol byte) byte) {
	grid := r.grid().Clone()
	for i, symbol := range grid.Cells {
		if symbol != buns.Hole {
			grid.Cells[i] = next(symbol)
		}
	}
	r.set(grid, r.rules)
}

func (r *replica) clear() { r.relight(func(byte) byte { return r.states()[0] }) }

// swap is for a board of two states.
func (r *replica) swap() {
	if r.rules.States() == 2 {
		r.relight(func(symbol byte) byte { return symbol ^ buns.Bun ^ buns.Donut })
	}
}

func (r *replica) resize(size puzzle.Size) {
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > solver.PageSide {
		r.refusal = fmt.Errorf("a board has 1 to %d rows and columns", solver.PageSide)
		return
	}
	grid := puzzle.NewGrid(size, r.states()[0])
	for c, symbol := range r.grid().All() {
		if grid.Contains(c) {
			grid.Set(c, symbol)
		}
	}
	r.set(grid, r.rules)
}

func (r *replica) setRules(rules buns.Rules) {
	r.set(rules.Restate(r.grid(), r.rules), rules)
}

// take replaces the board with a pasted one. The rules that the player has
// chosen stay, unless it brings its own or has more states than they allow.
func (r *replica) take(p puzzle.Puzzle) {
	grid := p.Board().Grid
	own, _ := buns.ParseRules(p.Board().Rules)
	onlyStates := own == buns.Rules{} || own.String() == fmt.Sprint("states=", own.States())
	if onlyStates && own.States() <= r.rules.States() {
		r.set(r.rules.Restate(grid, own), r.rules)
		return
	}
	r.set(grid, own)
}

func (r *replica) solve() {
	if !r.search.Running() && !jobs.Proven(r.search.Best) {
		r.asked, r.refusal = true, nil
		r.search.Start(r.runner, job.Ask(job.Solve, r.puzzle), func() { r.report.Follow(r.puzzle, r.search.Best) })
	}
}
