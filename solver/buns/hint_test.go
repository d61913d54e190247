package buns

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// follow makes the one move of a hint, and returns its cell.
func follow(t *testing.T, p puzzle.Puzzle, position puzzle.Grid, h puzzle.Hint) puzzle.Cell {
	t.Helper()
	if len(h.Moves) != 1 || !puzzle.Allows(p, h.Moves[0]) || position.At(h.Moves[0].Cell) == h.Moves[0].Mark {
		t.Fatalf("%v at %v: the moves are %v", p.Board(), position, h.Moves)
	}
	move := h.Moves[0]
	name := move.Cell.String()
	if symbol := p.Board().Grid.At(move.Cell); IsSwitch(symbol) {
		name = "switch " + string(symbol)
	}
	if !strings.Contains(h.Action.String(), name) {
		t.Fatalf("%q is not about %v", h.Action, move.Cell)
	}
	mustFit(t, h)
	position.Set(move.Cell, move.Mark)
	return move.Cell
}

// mustFit fails unless a hint has a reason, and its texts are short enough for a phone.
func mustFit(t *testing.T, h puzzle.Hint) {
	t.Helper()
	lights := words.English
	lights.Manners = []string{"lights"}
	long := func(m words.Message, most int) bool { return len([]rune(lights.Say(m))) > most }
	if long(h.Advice, 60) || len(h.Steps) == 0 || slices.ContainsFunc(h.Steps, func(s puzzle.Step) bool { return long(s.Text, 110) }) {
		t.Fatalf("the hint does not fit: %+v", h)
	}
}

// said finds the message with a key in a hint, and returns one of its arguments
// and the cells that it speaks of.
func said(h puzzle.Hint, key, name string) (value string, cells []puzzle.Cell) {
	var find func(words.Message) bool
	find = func(m words.Message) bool {
		for _, a := range m.Args {
			if m.Key == "buns."+key && a.Name == name {
				value = a.Text
			}
			if find(a.Message) {
				return true
			}
		}
		return m.Key == "buns."+key
	}
	for _, s := range append([]puzzle.Step{step(h.Advice, h.Cells...), step(h.Action)}, h.Steps...) {
		if find(s.Text) {
			return value, s.Cells
		}
	}
	return "", nil
}

// says reports whether a hint has a message with an argument of some value.
func says(h puzzle.Hint, key, name string, want any) bool {
	value, _ := said(h, key, name)
	return value == fmt.Sprint(want)
}

func TestHintsWinByAShortestWayForTrueReasons(t *testing.T) {
	random, ideas := seeded(1), map[string]int{}
	for round := range 900 {
		var p puzzle.Presser = solvableBoard(random, size(1+random.IntN(6), 1+random.IntN(6)))
		fewest := func(p puzzle.Puzzle) int { return referenceFewest(p.Board().Grid) }
		if round%2 == 0 {
			p = randomVariant(t, random, 300)
		}
		if round >= 500 {
			p = randomMachine(random, 600).puzzle(t, random)
		}
		if round%2 == 0 || round >= 500 {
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
		if want := map[bool]string{true: ideaWon, false: ideaUnsolvable}[par >= 0]; h.Idea != want || len(h.Moves) > 0 {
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
	if namesSwitch := strings.Contains(h.Advice.String(), "switch"); len(h.Cells) == 1 && namesSwitch != IsSwitch(now.At(h.Cells[0])) {
		return false
	}
	if length != left || h.Moves[0].Mark != h.Guide.Answer.At(press) || h.Wrong != (h.Idea == ideaTakeBack) ||
		h.Unproven != (h.Idea == ideaPoint || h.Idea == ideaTopRow) ||
		!says(h, "presses-left", "n", rest) {
		return false
	}
	of := func(key string) []puzzle.Cell {
		_, cells := said(h, key, "")
		return cells
	}
	among := func(cells, group []puzzle.Cell) int {
		return len(slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return !slices.Contains(group, c) }))
	}
	// oddPresses are those that reach an odd number of a group's cells.
	oddPresses := func(group []puzzle.Cell) (presses []puzzle.Cell) {
		for c := range position.All() {
			if among(p.Reach(c), group)%2 == 1 {
				presses = append(presses, c)
			}
		}
		return presses
	}
	only, saysWay := []puzzle.Cell{press}, says(h, "way", "n", left) && says(h, "way", "proven", true)
	switch h.Idea {
	case ideaTakeBack:
		return saysWay && slices.Equal(h.Cells, undone) && slices.Contains(undone, press) && p.Check(position).Value+left > par
	case ideaLastPress:
		win := of("last-press-here")
		if len(stepsOf(p, press)) > len(misses) {
			win = of("last-press-fits")
		}
		return left == 1 && slices.Equal(h.Cells, misses) && slices.Equal(win, only)
	case ideaTopRow, ideaPoint:
		if of("way-here") != nil {
			return saysWay && slices.Equal(h.Cells, only) && slices.Equal(of("way-here"), only) && says(h, "way-here", "n", left-rest)
		}
		places := slices.DeleteFunc(way, func(c puzzle.Cell) bool { return c.Row != press.Row })
		return saysWay && slices.Equal(of("way-places"), places) && (h.Idea == ideaPoint || press.Row == 0) && h.Cells[0].Row == press.Row &&
			says(h, "way-in-row", "n", inRow[press.Row]) && strings.Contains(h.Advice.String(), fmt.Sprint(inRow[press.Row], " press"))
	case ideaChase:
		wrong := slices.Concat(of("only-from-below"), of("must-change"))
		changers := oddPresses(wrong)
		shown := slices.Equal(h.Cells, only) && slices.Equal(of("changers"), changers)
		if of("press-below") != nil {
			shown = slices.Equal(h.Cells, only) && wrong[0] == cell(press.Row-1, press.Col)
		}
		counted := len(p.Choices(press)) == 2 || says(h, "count-up", "n", left-rest)
		return saysWay && shown && counted && press == way[0] && len(wrong) == 1 && among(wrong, misses) == 1 && changers[len(changers)-1] == press
	case ideaParity:
		group := of("odd-group")
		wrong := among(misses, group)
		return wrong%2 == 1 && says(h, "odd-group", "n", wrong) && slices.Equal(oddPresses(group), only) && slices.Equal(h.Cells, only)
	case IdeaLastRow:
		tops := slices.DeleteFunc(way, func(c puzzle.Cell) bool { return c.Row > 0 })
		return press.Row == 0 && slices.Equal(h.Cells, tops) && slices.Equal(of("last-row-left"), misses) &&
			misses[0].Row == now.Rows-1 && stepsWin(h, p, position)
	}
	return false
}

// stepsWin reports whether each step changes just the cells of the last row
// that it rings, and all of them win.
func stepsWin(h puzzle.Hint, p puzzle.Presser, position puzzle.Grid) bool {
	position = position.Clone()
	for _, step := range h.Steps[2 : len(h.Steps)-1] {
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

func TestTheLastRowHintShowsEachChase(t *testing.T) {
	p := mustNew(t, "", "xxxxx/xxxxx/xxxxx/xxxxx/oxxxo")
	h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{})
	texts := []string{h.Advice.String()}
	for _, step := range h.Steps {
		var columns []int
		for _, c := range step.Cells {
			columns = append(columns, c.Col+1)
		}
		texts = append(texts, fmt.Sprint(step.Text, columns))
	}
	if got, want := strings.Join(texts, "\n"), `Press these cells, then work down row by row.
Only the bottom row is left. To fix it, first press in the top row. [1 5]
Then work down, row by row: press just below each donut. []
Press this top cell, and work down. At the end, only these bottom cells have flipped. [1 2 3 5]
Press this top cell, and work down. At the end, only these bottom cells have flipped. [3 1 2 4 5]
Press this top cell, and work down. At the end, only these bottom cells have flipped. [4 3 4 5]
Two flips cancel out. So in all, just these cells flip, and you win. [1 5]`; got != want {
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
				t.Fatalf("%v at %v: %q", p.grid, position, h.Advice)
			}
		}
		for budget := (1 + random.IntN(6)) * len(position.Cells) / 2; budget > 0; budget-- {
			c := position.Cell(last)
			if c.Row == 0 && random.IntN(3) == 0 || c.Row > 0 && (Rules{}).After(p.grid, position).At(cell(c.Row-1, c.Col)) == Donut {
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
		if hints == 300 || hints == 0 && !says(h, "way", "proven", false) {
			t.Fatalf("hint %d is %q", hints, h.Advice)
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

	if h := p.Hint(ctx, puzzle.Start(p), guide); !says(h, "way", "proven", true) || !says(h, "way", "n", 50) {
		t.Errorf("the guide proves 50 presses, but the reason is %q", h.Advice)
	}
	position := fewPresses(random, p.grid.Size, 40)
	if h := p.Hint(ctx, position, guide); !says(h, "way", "proven", false) || h.Wrong {
		t.Errorf("nothing is proven, but the hint is %q, wrong: %t", h.Advice, h.Wrong)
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
	if h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{}); !says(h, "way", "proven", false) {
		t.Errorf("the reason is %q", h.Advice)
	}
}

func TestHintIgnoresAFalseGuide(t *testing.T) {
	p := classic(puzzle.MustGrid("oox/ooo/oxx"))
	h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{Answer: puzzle.MustGrid("*../.../..."), Bound: 9})
	if p.Check(h.Guide.Answer) != (puzzle.Verdict{Value: 3}) || h.Guide.Bound != 3 {
		t.Errorf("the guide is %v", h.Guide)
	}
}

func TestHintOnAnUnsolvableBoard(t *testing.T) {
	p := classic(puzzle.MustGrid("ox"))
	if h := p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{}); len(h.Moves) > 0 || h.Advice.Key != "buns.unsolvable" || !says(h, "proof-count", "n", 1) || len(h.Steps[0].Cells) != 2 {
		t.Errorf("got %+v", h)
	}
}
