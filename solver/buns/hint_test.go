package buns

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

// follow makes the one move of a hint, and returns its cell.
func follow(t *testing.T, p classic, position puzzle.Grid, h puzzle.Hint) puzzle.Cell {
	t.Helper()
	if len(h.Moves) != 1 || !puzzle.Allows(p, h.Moves[0]) || position.At(h.Moves[0].Cell) == h.Moves[0].Mark {
		t.Fatalf("%v at %v: the moves are %v", p.grid, position, h.Moves)
	}
	move := h.Moves[0]
	if !strings.Contains(h.Action, move.Cell.String()) {
		t.Fatalf("%q is not about %v", h.Action, move.Cell)
	}
	position.Set(move.Cell, move.Mark)
	return move.Cell
}

func TestHintsWinByAShortestWayForTrueReasons(t *testing.T) {
	random, ideas := seeded(1), map[string]int{}
	for round := range 300 {
		p := solvableBoard(random, size(1+random.IntN(6), 1+random.IntN(6)))
		par, position := referenceFewest(p.grid), puzzle.Start(p)
		for range random.IntN(3) * len(position.Cells) / 4 {
			position.Cells[random.IntN(len(position.Cells))] = Pressed
		}
		var guide puzzle.Guide
		if round%2 == 0 {
			best := p.Solve(t.Context(), nil)
			guide = puzzle.Guide{Answer: best.Grid, Bound: best.Bound}
		}
		for left := referenceFewest(After(p.grid, position)); left > 0; left-- {
			h := p.Hint(t.Context(), position, guide)
			guide = h.Guide
			if p.Check(guide.Answer).Fault != nil || guide.Bound > par {
				t.Fatalf("%v: the guide is %v, but the par is %d", p.grid, guide, par)
			}
			before := position.Clone()
			press := follow(t, p, position, h)
			if ideas[h.Idea]++; !isTrue(h, p, before, press, left, par) {
				t.Fatalf("%v at %v, %d from winning: %+v", p.grid, before, left, h)
			}
		}
		if h := p.Hint(t.Context(), position, guide); p.Check(position).Fault != nil || len(h.Moves) > 0 {
			t.Fatalf("%v: hints end at %v with %+v", p.grid, position, h)
		}
	}
	if len(ideas) != 4 {
		t.Errorf("the ideas met were %v", ideas)
	}
}

// isTrue holds a hint's words against the way that its guide gives.
func isTrue(h puzzle.Hint, p classic, position puzzle.Grid, press puzzle.Cell, left, par int) bool {
	now := After(p.grid, position)
	var way, undone, donuts []puzzle.Cell
	inTopRow := 0
	for c, mark := range position.All() {
		if mark != h.Guide.Answer.At(c) {
			way = append(way, c)
			if mark == Pressed {
				undone = append(undone, c)
			}
			if c.Row == 0 {
				inTopRow++
			}
		}
		if now.At(c) == Donut {
			donuts = append(donuts, c)
		}
	}
	if len(way) != left || !slices.Contains(way, press) || h.Wrong != (len(undone) > 0) ||
		!strings.Contains(h.Reason, fmt.Sprintf(" %d press", left)) ||
		left > 1 && !strings.Contains(h.Action, fmt.Sprintf("leaves %d press", left-1)) {
		return false
	}
	switch h.Idea {
	case "take-back":
		return slices.Equal(h.Cells, undone) && slices.Contains(undone, press) && position.Count(Pressed)+left > par
	case "last-press":
		return left == 1 && slices.Equal(h.Cells, donuts)
	case "top-row":
		return press.Row == 0 && len(h.Cells) == now.Cols && strings.Contains(h.Reason, fmt.Sprintf("has %d press", inTopRow))
	case "chase":
		donut := h.Cells[0]
		return now.At(donut) == Donut && way[0].Row > donut.Row && press == cell(donut.Row+1, donut.Col)
	}
	return false
}

func TestHintsWinWithNoTimeToSearch(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	random := seeded(2)
	p := clearedBy(fewPresses(random, size(61, 61), 50))
	best := p.Solve(t.Context(), nil)
	guide := puzzle.Guide{Answer: best.Grid, Bound: best.Bound}

	if h := p.Hint(ctx, puzzle.Start(p), guide); !strings.Contains(h.Reason, "shortest way from here takes 50") {
		t.Errorf("the guide proves 50 presses, but the reason is %q", h.Reason)
	}
	position := fewPresses(random, p.grid.Size, 40)
	if h := p.Hint(ctx, position, guide); !strings.Contains(h.Reason, "best known") || h.Wrong {
		t.Errorf("nothing is proven, but the hint is %q, wrong: %t", h.Reason, h.Wrong)
	}
	for hints := 0; p.Check(position).Fault != nil; hints++ {
		if hints == 50+40 {
			t.Fatal("hints do worse than the guide")
		}
		h := p.Hint(ctx, position, guide)
		follow(t, p, position, h)
		guide = h.Guide
	}
}

func TestHintEndsWithoutADeadline(t *testing.T) {
	p := solvableBoard(seeded(3), size(79, 79))
	if h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{}); !strings.Contains(h.Reason, "best known") {
		t.Errorf("the reason is %q", h.Reason)
	}
}

func TestHintIgnoresAFalseGuide(t *testing.T) {
	p := classic{puzzle.MustGrid("oox/ooo/oxx")}
	h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{Answer: puzzle.MustGrid("*../.../..."), Bound: 9})
	if p.Check(h.Guide.Answer) != (puzzle.Verdict{Value: 3}) || h.Guide.Bound != 3 {
		t.Errorf("the guide is %v", h.Guide)
	}
}

func TestHintOnAnUnsolvableBoard(t *testing.T) {
	p := classic{puzzle.MustGrid("ox")}
	if h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{}); len(h.Moves) > 0 || !strings.Contains(h.Reason, "no solution") {
		t.Errorf("got %+v", h)
	}
}
