package buns

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

// follow makes the one move of a hint, and returns its cell.
func follow(t *testing.T, p puzzle.Puzzle, position puzzle.Grid, h puzzle.Hint) puzzle.Cell {
	t.Helper()
	if len(h.Moves) != 1 || !puzzle.Allows(p, h.Moves[0]) || position.At(h.Moves[0].Cell) == h.Moves[0].Mark {
		t.Fatalf("%v at %v: the moves are %v", p.Board(), position, h.Moves)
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
	for round := range 500 {
		var p puzzle.Presser = solvableBoard(random, size(1+random.IntN(6), 1+random.IntN(6)))
		fewest := func(p puzzle.Puzzle) int { return referenceFewest(p.Board().Grid) }
		if round%2 == 0 {
			p = randomVariant(t, random, 300)
			fewest = func(p puzzle.Puzzle) int { return tryEverything(p).fewest }
		}
		par, position := fewest(p), puzzle.Start(p)
		for range random.IntN(3) * len(position.Cells) / 4 {
			if move := puzzle.Press(p, position, position.Cell(random.IntN(len(position.Cells))), 1); puzzle.Allows(p, move) {
				position.Set(move.Cell, move.Mark)
			}
		}
		var guide puzzle.Guide
		if round%4 < 2 {
			best := p.Solve(t.Context(), nil)
			guide = puzzle.Guide{Answer: best.Grid, Bound: best.Bound}
		}
		for left := fewest(remainder(p, position)); left > 0; {
			h := p.Hint(t.Context(), position, guide)
			guide = h.Guide
			if p.Check(guide.Answer).Fault != nil || guide.Bound > par {
				t.Fatalf("%v: the guide is %v, but the par is %d", p.Board(), guide, par)
			}
			before := position.Clone()
			press := follow(t, p, position, h)
			ideas[h.Idea]++
			if !isTrue(h, p, before, left, par) {
				t.Fatalf("%v at %v, %d from winning: %+v", p.Board(), before, left, h)
			}
			left -= puzzle.Presses(p, press, before.At(press), position.At(press))
		}
		h := p.Hint(t.Context(), position, guide)
		if want := map[bool]string{true: IdeaWon, false: IdeaUnsolvable}[par >= 0]; h.Idea != want || len(h.Moves) > 0 {
			t.Fatalf("%v: hints end at %v with %+v", p.Board(), position, h)
		}
	}
	if len(ideas) != 7 {
		t.Errorf("the ideas met were %v", ideas)
	}
}

func remainder(p puzzle.Presser, position puzzle.Grid) puzzle.Puzzle {
	left, _ := p.Remainder(position)
	return left
}

// isTrue holds a hint's words against the way that its guide gives.
func isTrue(h puzzle.Hint, p puzzle.Presser, position puzzle.Grid, left, par int) bool {
	now, end := remainder(p, position).Board().Grid, remainder(p, h.Guide.Answer).Board().Grid
	var way, undone, misses []puzzle.Cell
	length, inRow := 0, map[int]int{}
	for c, mark := range position.All() {
		if times := puzzle.Presses(p, c, mark, h.Guide.Answer.At(c)); times > 0 {
			way, length, inRow[c.Row] = append(way, c), length+times, inRow[c.Row]+times
			if strings.IndexByte(p.Choices(c), h.Guide.Answer.At(c)) < strings.IndexByte(p.Choices(c), mark) {
				undone = append(undone, c)
			}
		}
		if now.At(c) != end.At(c) {
			misses = append(misses, c)
		}
	}
	press := h.Moves[0].Cell
	rest := left - puzzle.Presses(p, press, position.At(press), h.Moves[0].Mark)
	if length != left || h.Moves[0].Mark != h.Guide.Answer.At(press) || h.Wrong != (h.Idea == IdeaTakeBack) ||
		h.Unproven != (h.Idea == IdeaPoint || h.Idea == IdeaTopRow) ||
		h.Idea != IdeaLastRow && !strings.Contains(h.Reason, fmt.Sprintf(" %d press", left)) ||
		rest > 0 && !strings.Contains(h.Action, fmt.Sprintf("leaves %d press", rest)) {
		return false
	}
	ringed := func(cells []puzzle.Cell) int {
		return len(slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return !slices.Contains(h.Cells, c) }))
	}
	// singledOut reports whether, of some cells, only the hint's reaches an odd number of the ringed.
	singledOut := func(from int) bool {
		for c := range position.All() {
			if position.Index(c) >= from && (ringed(p.Reach(c))%2 == 1) != (c == press) {
				return false
			}
		}
		return true
	}
	switch h.Idea {
	case IdeaTakeBack:
		return slices.Equal(h.Cells, undone) && slices.Contains(undone, press) && p.Check(position).Value+left > par
	case IdeaLastPress:
		return left == 1 && slices.Equal(h.Cells, misses)
	case IdeaTopRow, IdeaPoint:
		return (h.Idea == IdeaPoint || press.Row == 0) && h.Cells[0].Row == press.Row &&
			strings.Contains(h.Reason, fmt.Sprintf("has %d press", inRow[press.Row]))
	case IdeaChase:
		return press == way[0] && len(h.Cells) == 1 && ringed(misses) == 1 && singledOut(position.Index(press))
	case IdeaParity:
		return ringed(misses)%2 == 1 && singledOut(0) && strings.Contains(h.Reason, fmt.Sprintf("hold %d ", ringed(misses)))
	case IdeaLastRow:
		return press.Row == 0 && slices.Equal(h.Cells, misses) && misses[0].Row == now.Rows-1 &&
			strings.Contains(h.Reason, fmt.Sprintf("is %d press", inRow[0])) && stepsCure(h, p, position)
	}
	return false
}

// stepsCure reports whether each step changes just the cells of the last row
// that it rings, and all of them win.
func stepsCure(h puzzle.Hint, p puzzle.Presser, position puzzle.Grid) bool {
	position = position.Clone()
	for _, step := range h.Steps[:len(h.Steps)-1] {
		before := remainder(p, position).Board().Grid
		for _, move := range step.Moves {
			position.Set(move.Cell, move.Mark)
		}
		for c, symbol := range remainder(p, position).Board().Grid.All() {
			if (symbol != before.At(c)) != (c.Row == position.Rows-1 && slices.Contains(step.Cells, c)) {
				return false
			}
		}
	}
	return p.Check(position).Fault == nil
}

func TestTheLastRowHintShowsTheCure(t *testing.T) {
	p := mustNew(t, "", "xxxxx/xxxxx/xxxxx/xxxxx/oxxxo")
	h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{})
	texts := []string{h.Reason}
	for _, step := range h.Steps {
		texts = append(texts, step.Text)
	}
	if got, want := strings.Join(texts, "\n"), `Only the last row is left. A press in the top row, chased down, always swaps the same cells of the last row. The cure for the ringed donuts is 3 presses up there, and another chase.
Press column 1 of the top row, and chase. In the last row, that swaps columns 2, 3 and 5.
Press column 3 of the top row, and chase. In the last row, that swaps columns 1, 2, 4 and 5.
Press column 4 of the top row, and chase. In the last row, that swaps columns 3, 4 and 5.
A cell that changes 2 times is as it was. So together these swap just the donuts that chasing left, and win.`; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// The player chases, guesses at the top row and chases again, and asks for a
// hint after every press of a chase. Where a chase ends, hints take over.
func TestAPlayerWhoChasesIsNotWrong(t *testing.T) {
	random := seeded(4)
	for range 40 {
		p := solvableBoard(random, size(3+random.IntN(5), 3+random.IntN(5)))
		position, last := puzzle.Start(p), 0
		press := func(c puzzle.Cell) { position.Set(c, puzzle.Press(p, position, c, 1).Mark) }
		mustNotBeWrong := func(h puzzle.Hint) {
			// One press, or a top row alone, shows no method yet.
			if h.Wrong && position.Count(Pressed) > 1 && bytes.LastIndexByte(position.Cells, Pressed) >= position.Cols {
				t.Fatalf("%v at %v: %q", p.grid, position, h.Reason)
			}
		}
		for budget := (1 + random.IntN(6)) * len(position.Cells) / 2; budget > 0; budget-- {
			c := position.Cell(last)
			if c.Row == 0 && random.IntN(3) == 0 || c.Row > 0 && After(p.grid, position).At(cell(c.Row-1, c.Col)) == Donut {
				press(c)
				mustNotBeWrong(p.Hint(t.Context(), position, puzzle.Guide{}))
			}
			last = (last + 1) % len(position.Cells)
		}
		for last == 0 && p.Check(position).Fault != nil {
			h := p.Hint(t.Context(), position, puzzle.Guide{})
			mustNotBeWrong(h)
			follow(t, p, position, h)
		}
	}
}

func TestTheFirstPressOfAChaseIsNotWrongButAStrayOneIs(t *testing.T) {
	p := mustNew(t, "", "ooo/xox/xxx")
	for position, wrong := range map[string]bool{".../*../...": false, ".../.../..*": true, "*../.../...": true} {
		if h := p.Hint(t.Context(), puzzle.MustGrid(position), puzzle.Guide{}); h.Wrong != wrong {
			t.Errorf("%s: %+v", position, h)
		}
	}
}

func TestHintsWinAVariantWithNoTimeToSearch(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	p := scrambled(t, seeded(5), mustRules(t, "wrap states=4"), size(10, 10))
	var guide puzzle.Guide
	for position, hints := puzzle.Start(p), 0; p.Check(position).Fault != nil; hints++ {
		h := p.Hint(ctx, position, guide)
		if hints == 300 || hints == 0 && !strings.Contains(h.Reason, "best known") {
			t.Fatalf("hint %d is %q", hints, h.Reason)
		}
		follow(t, p, position, h)
		guide = h.Guide
	}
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
