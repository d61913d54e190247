package buns

import (
	"context"
	"math/bits"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// What a press of the best answer adds to the effort.
const (
	visibleEffort = 1 // the cells that it reaches are wrong, so its shape shows
	forcedEffort  = 2 // chasing finds it
	// A press that nothing forces must be chosen. It adds this for each bit in
	// the number of such cells, among which the player chooses.
	choiceEffort = 3
)

// Effort follows a player who makes the best answer's visible presses for as long
// as there are any, and then has to chase and choose.
func (p problem) Effort(ctx context.Context) int {
	best := p.engine().solveQuickly(ctx, puzzle.Result{})
	if best.Grid.IsZero() {
		return 0
	}
	ch, way := p.chaser(), best.Grid.Clone()
	effort := visibleEffort * ch.takeVisible(ctx, way)
	var open, chosen int
	for press, mark := range way.All() {
		if press.Col == 0 && pace.Stopped(ctx) {
			return 0
		}
		if p.Choices(press) == "" {
			continue
		}
		if _, forced := ch.forcedBy(press); forced {
			effort += forcedEffort * p.times(mark)
		} else {
			open, chosen = open+1, chosen+p.times(mark)
		}
	}
	return effort + chosen*choiceEffort*bits.Len(uint(open))
}

// takeVisible takes the visible presses out of a way, in place, and counts them.
func (ch chaser) takeVisible(ctx context.Context, way puzzle.Grid) (taken int) {
	board, target := ch.grid.Clone(), ch.after(way).grid
	visible := func(press puzzle.Cell) bool {
		reach, hidden := ch.reach.of(press), 0
		for _, c := range reach {
			if board.At(c) == target.At(c) {
				hidden++
			}
		}
		// A large shape still shows with a few cells missing, but a cross does not.
		return hidden <= max(0, len(reach)/3-1)
	}
	for before := -1; taken > before && !pace.Stopped(ctx); {
		before = taken
		for press, mark := range way.All() {
			if times := ch.times(mark); times > 0 && visible(press) {
				ch.press(board, press, 1)
				way.Set(press, ch.choices[times-1])
				taken++
			}
		}
	}
	return taken
}
