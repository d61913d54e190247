package buns

import (
	"context"
	"math/bits"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// What a press of the best answer adds to the effort.
const (
	plainEffort  = 1 // the cells that it reaches miss the aim, so it can be seen
	forcedEffort = 2 // chasing finds it
	// A press that nothing forces must be chosen. It adds this for each bit in
	// the number of such cells, among which the player chooses.
	choiceEffort = 3
)

func (t classic) Effort(ctx context.Context) int { return t.general().Effort(ctx) }

// Effort follows a player who makes the best answer's plain presses for as long
// as there are any, and then has to chase and choose.
func (v variant) Effort(ctx context.Context) int {
	best := v.engine().way(ctx, puzzle.Result{})
	if best.Grid.IsZero() {
		return 0
	}
	ch, way := v.chaser(), best.Grid.Clone()
	effort := plainEffort * ch.takePlain(ctx, way)
	var open, chosen int
	for press, mark := range way.All() {
		if press.Col == 0 && pace.Stopped(ctx) {
			return 0
		}
		if mark == Hole {
			continue
		}
		if _, forced := ch.forcedBy(press); forced {
			effort += forcedEffort * v.times(mark)
		} else {
			open, chosen = open+1, chosen+v.times(mark)
		}
	}
	return effort + chosen*choiceEffort*bits.Len(uint(open))
}

// takePlain takes the plain presses out of a way, in place, and counts them.
func (ch chaser) takePlain(ctx context.Context, way puzzle.Grid) (taken int) {
	board, target := ch.grid.Clone(), ch.rules.After(ch.grid, way)
	plain := func(press puzzle.Cell) bool {
		reach, hidden := ch.reach(press), 0
		for _, c := range reach {
			if board.At(c) == target.At(c) {
				hidden++
			}
		}
		// The eye makes up for a few cells of a large shape, but none of a cross.
		return hidden <= max(0, len(reach)/3-1)
	}
	for before := -1; taken > before && !pace.Stopped(ctx); {
		before = taken
		for press, mark := range way.All() {
			if times := ch.times(mark); times > 0 && plain(press) {
				ch.press(board, press, 1)
				way.Set(press, ch.choices[times-1])
				taken++
			}
		}
	}
	return taken
}
