package lightsout

import (
	"strings"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/solutions"
	"crosswise/app/job"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// A replica is the player's copy of a board in some other game. Its editor is
// Strict, so the board is always a puzzle. It is solved only on request: most
// boards have no solution while they are half copied.
type replica struct {
	*setter.Editor
	runner job.Runner

	asked  bool // for the presses of the board as it is
	search job.Search
	report solutions.Report
}

// newReplica returns that of a Buns puzzle, or with none, of a dark 5×5 board.
func newReplica(runner job.Runner, p puzzle.Puzzle) *replica {
	board := puzzle.Board{Grid: puzzle.NewGrid(puzzle.Size{Rows: 5, Cols: 5}, buns.Bun)}
	if p != nil && p.Kind() == buns.Kind() {
		board = p.Board()
	}
	r := &replica{runner: runner}
	r.Editor = setter.NewEditor(draft.New("", buns.Kind(), board), r.forget)
	r.Strict = true
	return r
}

// forget drops what was found of the board before a change.
func (r *replica) forget() {
	r.search.Stop()
	r.asked, r.search, r.report = false, job.Search{}, solutions.Report{}
}

func (r *replica) grid() puzzle.Grid { return r.Board().Grid }

// states returns the symbols of the cells that are not holes, dark first.
func (r *replica) states() string {
	return strings.TrimSuffix(r.Variant().Symbols(), string(buns.Hole))
}

// tap changes one light and none beside it. A hole becomes a dark cell.
func (r *replica) tap(c puzzle.Cell, back bool) {
	next := r.states()[0]
	if symbol := r.grid().At(c); symbol != buns.Hole {
		next = face.Cycle(r.states(), symbol, back)
	}
	r.Paint(c, next, true)
}

// darken keeps the holes, which belong to the game and not to one of its levels.
func (r *replica) darken() { r.Repaint(r.states(), strings.Repeat(r.states()[:1], len(r.states()))) }

// swap changes nothing on a board of more than two states.
func (r *replica) swap() {
	r.Repaint(string([]byte{buns.Bun, buns.Donut}), string([]byte{buns.Donut, buns.Bun}))
}

func (r *replica) solve() {
	r.Dismiss()
	if !r.search.Running() && !job.Proven(r.search.Best) {
		r.asked = true
		r.search.Start(r.runner, job.Ask(job.Solve, r.Puzzle()), func() { r.report.Follow(r.Puzzle(), r.search.Best) })
	}
}
