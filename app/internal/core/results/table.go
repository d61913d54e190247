// Package results keeps the wins that other players have sent, and ranks them
// with the player's own. An [Inbox] lets in only a result whose answer wins. Its
// name, time and help are the sender's word.
package results

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Row is one player's result. The player's own has no Answer if the game's
// history no longer holds the win.
type Row struct {
	solver.Result
	Mine bool
	// Rank counts from 1. Rows with the same help and time share it.
	Rank int
}

// compare puts less help first, and then the shorter time.
func compare(a, b Row) int { return cmp.Or(cmp.Compare(a.Help, b.Help), cmp.Compare(a.Time, b.Time)) }

// Others returns the results that are kept with a puzzle, the best first.
func Others(store *save.Store, id string) (rows []Row) {
	for _, fragment := range slices.Sorted(slices.Values(store.Results(id))) {
		r, err := solver.ParseResult(fragment, solver.PageSide)
		if err == nil && game.ID(r.Puzzle) == id { // an imported file may hold anything
			rows = append(rows, Row{Result: r})
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Or(compare(a, b), strings.Compare(a.Player, b.Player)) })
	return rows
}

// Table returns the [Others], and among them the player's own best, if any.
func Table(store *save.Store, id string) []Row {
	rows := Others(store, id)
	if own := own(store, id); len(own) > 0 {
		mine := slices.MinFunc(own, compare)
		at, _ := slices.BinarySearchFunc(rows, mine, compare)
		rows = slices.Insert(rows, at, mine)
	}
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && compare(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

// own returns the player's wins of a puzzle, with times as coarse as a link's.
func own(store *save.Store, id string) (rows []Row) {
	g := store.Peek(id)
	if g == nil {
		return nil
	}
	for _, win := range g.Wins {
		r := solver.Result{Link: g.Link(), Time: win.Time, Help: win.Help}
		if g.Revisit(win) {
			r = g.Result(win)
		}
		r.Time = r.Time.Truncate(time.Second)
		rows = append(rows, Row{Result: r, Mine: true})
	}
	return rows
}

// Won reports whether the player has won a puzzle.
func Won(store *save.Store, id string) bool {
	summary, _ := store.Summary(id)
	return len(summary.Wins) > 0
}

// Watch notes that the player sees an answer. Before their first win, that is help.
func Watch(store *save.Store, link solver.Link, now time.Time) {
	g, _ := store.Game(game.ID(link.Puzzle))
	if g == nil {
		g = game.New(link)
	}
	if len(g.Wins) == 0 {
		g.Help()
		g.Played = now
		store.PutGame(g)
	}
}

// Remove takes a row off its table, and returns what brings it back.
func Remove(store *save.Store, r Row) (undo func()) {
	return store.DeleteResult(game.ID(r.Puzzle), key(r.Result))
}

// key is what a result is stored as: its link without the puzzle's labels, so
// that the same result is one row whatever title it came under.
func key(r solver.Result) string {
	r.Link = solver.Link{Puzzle: r.Puzzle}
	return r.Fragment()
}

// Steps returns the row's moves. If only its answer is known, they set that
// cell by cell.
func (r Row) Steps() []puzzle.Move {
	if len(r.Moves) > 0 || r.Answer.IsZero() {
		return r.Moves
	}
	var moves []puzzle.Move
	for _, cell := range game.Differences(puzzle.Start(r.Puzzle), r.Answer) {
		moves = append(moves, puzzle.Move{Cell: cell, Mark: r.Answer.At(cell)})
	}
	return moves
}

// After returns the position after so many of the Steps, and for a
// puzzle.Presser the presses that they have taken.
func (r Row) After(steps int) (position puzzle.Grid, presses int) {
	position = puzzle.Start(r.Puzzle)
	presser, isPresser := r.Puzzle.(puzzle.Presser)
	for _, m := range r.Steps()[:steps] {
		if isPresser {
			presses += puzzle.Presses(presser, m.Cell, position.At(m.Cell), m.Mark)
		}
		position.Set(m.Cell, m.Mark)
	}
	return position, presses
}
