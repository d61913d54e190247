package rooks

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

// follow makes the moves of hints until there are none, checks what can be
// checked of each without solving, and shows it to inspect. It returns the end.
func follow(ctx context.Context, t *testing.T, g *game, position puzzle.Grid, inspect func(puzzle.Grid, puzzle.Hint)) puzzle.Grid {
	t.Helper()
	position = position.Clone()
	var guide puzzle.Guide
	for range 3*len(position.Cells) + 1 {
		h := g.Hint(ctx, position, guide)
		if flaw := flawIn(g, position, h); flaw != "" {
			t.Fatalf("%v at %v: %s: %+v", g.Board(), position, flaw, h)
		}
		inspect(position, h)
		if len(h.Moves) == 0 {
			return position
		}
		position, guide = after(position, h.Moves), h.Guide
	}
	t.Fatalf("%v: the hints go round in circles at %v", g.Board(), position)
	return position
}

func after(position puzzle.Grid, moves []puzzle.Move) puzzle.Grid {
	position = position.Clone()
	for _, m := range moves {
		position.Set(m.Cell, m.Mark)
	}
	return position
}

// flawIn holds a hint's words against the position, and against the layout in
// its guide, which is the witness for all that it says is possible.
func flawIn(g *game, position puzzle.Grid, h puzzle.Hint) string {
	witness, next := h.Guide.Answer, after(position, h.Moves)
	says := func(format string, args ...any) bool { return strings.Contains(h.Reason, fmt.Sprintf(format, args...)) }
	every := func(holds func(puzzle.Cell) bool) bool {
		return !slices.ContainsFunc(h.Cells, func(c puzzle.Cell) bool { return !holds(c) })
	}
	keeps := func(p puzzle.Grid) bool {
		for cell, mark := range p.All() {
			if mark != Empty && mark != witness.At(cell) {
				return false
			}
		}
		return true
	}
	for _, m := range h.Moves {
		if !puzzle.Allows(g, m) || m.Mark == position.At(m.Cell) || !slices.Contains(h.Cells, m.Cell) {
			return "a move is forbidden, idle or not ringed"
		}
	}
	switch {
	case g.Check(witness).Fault != nil:
		return "the guide is no answer"
	case g.spare(next) < 0 && g.spare(next) <= g.spare(position):
		return "the moves leave too many rooks"
	case g.rooks <= longGame && len(h.Moves) > 1:
		return "several rooks change at once"
	case h.Unproven != (says("only points the way") || says("One way back") || says("no time")):
		return "Unproven and the words disagree"
	case (h.Action == "") != (len(h.Moves) == 0) || !strings.HasSuffix(h.Reason, "."):
		return "a sentence is missing"
	case says("is still within reach") && (!keeps(next) || plainPairs(witness) != h.Guide.Bound || !says("of %d pair", h.Guide.Bound)):
		return "no completion is in hand"
	}

	gain := plainPairs(next) - plainPairs(position)
	var holds bool
	switch h.Idea {
	case "won":
		holds = g.Check(position).Fault == nil && plainPairs(position) == h.Guide.Bound
	case "unproven":
		holds = position.Equal(witness)
	case "prepare":
		holds = gain == 0
	case "attack":
		holds = gain > 0 && says("adds %d pair", gain)
	case "between":
		v, enemy := view(position, h.Cells[0]), White+Black-h.Moves[0].Mark
		holds = says("adds %d pair", gain) && slices.Contains(v[:], [2]byte{enemy, enemy})
	case "row":
		holds = every(func(c puzzle.Cell) bool { return c.Row == h.Cells[0].Row })
	case "too-many":
		holds = says("placed %d rook", position.Count(White, Black)-g.rooks)
	case "clash":
		holds = every(func(c puzzle.Cell) bool {
			v := view(position, c)
			return slices.Contains(append(v[0][:], v[1][:]...), position.At(c))
		})
	case "lines":
		holds = every(func(c puzzle.Cell) bool {
			v := view(witness, c)
			return witness.At(c) == Empty && slices.Contains(v[:], [2]byte{Wall, Wall})
		})
	case "colour":
		holds = g.spare(next) == g.spare(position) && !slices.ContainsFunc(takeBacks(position, witness), func(m puzzle.Move) bool { return m.Mark == Empty })
	case "misplaced", "detour":
		holds = every(func(c puzzle.Cell) bool { return next.At(c) == witness.At(c) })
	case "crossing", "part", "new-line":
		holds = keeps(next) && plainPairs(witness) == h.Guide.Bound
	}
	if !holds {
		return "the reason is untrue"
	}
	return ""
}

// randomPosition is partly a best layout and partly chance.
func randomPosition(t *testing.T, rng *rand.Rand, g *game) puzzle.Grid {
	position, share := g.board.Clone(), rng.Float64()
	for cell, mark := range g.Solve(t.Context(), nil).Grid.All() {
		if rng.Float64() < share {
			position.Set(cell, mark)
		}
	}
	return scatter(rng, position, rng.IntN(4), "WB")
}

func wantIdeas(t *testing.T, seen map[string]bool, ideas ...string) {
	t.Helper()
	for _, idea := range ideas {
		if !seen[idea] {
			t.Errorf("no hint had the idea %q", idea)
		}
	}
}

var patterns = map[string]*regexp.Regexp{}

// flawInReckoning holds what a hint says of the budget against all the ways to
// finish a position.
func flawInReckoning(g *game, position puzzle.Grid, h puzzle.Hint) (flaw string) {
	if g.spare(position) < 0 {
		return ""
	}
	allowed := 2*g.rooks - h.Guide.Bound
	number := func(pattern string) (int, bool) {
		if patterns[pattern] == nil {
			patterns[pattern] = regexp.MustCompile(pattern)
		}
		match := patterns[pattern].FindStringSubmatch(h.Reason)
		if match == nil {
			return 0, false
		}
		n, err := strconv.Atoi(match[1])
		return n, err == nil
	}
	lines, counted := number(`^(\d+) lines`)
	clashes, _ := number(`and (\d+) clash`)
	left, hasLeft := number(`has (\d+) left`)
	stated, hasStated := number(`the budget is (\d+)`)
	rooks, hasRooks := number(`for (\d+) (more )?rook`)
	switch {
	case counted && lines != plainLines(position):
		return "the lines are miscounted"
	case hasRooks && rooks != g.spare(position):
		return "the rooks are miscounted"
	case hasStated && (stated != allowed || lines+clashes <= allowed):
		return "the budget is not overspent"
	case strings.Contains(h.Reason, "use up") && lines+clashes != allowed:
		return "the budget is not used up"
	case hasLeft && (left > allowed-plainLines(position) || left < allowed-BudgetOf(position).Spent()):
		return "what is left is miscounted"
	}
	everyFinish(position, g.spare(position), func(layout puzzle.Grid) {
		pairs := plainPairs(layout)
		if 2*g.rooks-pairs < lines+clashes {
			flaw = "what is spent can be won back"
		}
		if pairs != h.Guide.Bound || len(h.Moves) == 0 {
			return
		}
		added := func(cells []puzzle.Cell) int {
			return len(slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return layout.At(c) == position.At(c) }))
		}
		switch move := h.Moves[0]; {
		case !h.Unproven && layout.At(move.Cell) != move.Mark:
			flaw = "the move is not forced"
		case h.Idea == IdeaNewLine && (added(h.Cells) == 0 || slices.ContainsFunc(h.Cells, func(c puzzle.Cell) bool { return position.At(c) != Empty })):
			flaw = "the line need not be opened"
		case h.Idea == IdeaCrossing && h.Unproven && added(h.Cells) != g.spare(position):
			flaw = "a rook may stand off the ringed crossings"
		}
		for i, step := range h.Steps {
			if dropped := 0 < i && i < len(h.Steps)-1; dropped && added(step.Cells) > 0 || !dropped && added(step.Cells) != g.spare(position) {
				flaw = "a step is untrue"
			}
		}
	})
	return flaw
}

func TestHintReasonsFromTheBudget(t *testing.T) {
	for _, c := range []struct {
		board  string
		rooks  int
		reason string
	}{
		{"W../.../..W", 4, "4 lines use up the budget, so every new rook needs a crossing of two lines in use. There are just 2, for 2 rooks. The ringed one takes the colour that it does not see."},
		{"W.W/B.B", 6, "The budget has 1 left. Every way to spend it that makes room for 2 more rooks opens the ringed column. Within it, this hint only points the way."},
	} {
		g := mustGame(t, puzzle.MustGrid(c.board), c.rooks)
		if h := g.Hint(t.Context(), g.board, puzzle.Guide{}); h.Reason != c.reason {
			t.Errorf("%s: got %+v", c.board, h)
		}
	}
}

func TestHintsAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 1))
	seen := map[string]bool{}
	for i := range 600 {
		g := randomGame(t, rng, 1+rng.IntN(4), 1+rng.IntN(4), 9)
		if i%20 == 0 {
			g = mustGame(t, blank(2, 9), 1+rng.IntN(4)) // too long for the programme
		}
		most := bruteForce(g.board, g.spare(g.board))
		end := follow(t.Context(), t, g, randomPosition(t, rng, g), func(position puzzle.Grid, h puzzle.Hint) {
			seen[h.Idea] = true
			reach := -1
			if g.spare(position) >= 0 {
				reach = bruteForce(position, g.spare(position))
			}
			claim := fmt.Sprintf("at most %d pair", reach)
			if h.Guide.Bound != most || h.Idea != "detour" && h.Wrong != (reach < most) || h.Idea == "detour" && exact(position.Size) ||
				strings.Contains(h.Reason, "at most") && !strings.Contains(h.Reason, claim) {
				t.Fatalf("%v at %v reaches %d of %d: %+v", g.Board(), position, reach, most, h)
			}
			if flaw := flawInReckoning(g, position, h); flaw != "" {
				t.Fatalf("%v at %v: %s: %+v", g.Board(), position, flaw, h)
			}
			seen["decided "+h.Idea] = seen["decided "+h.Idea] || !h.Unproven
			seen["steps"] = seen["steps"] || len(h.Steps) > 0
			for _, words := range []string{"spent for good", "without a clash for"} {
				seen[words] = seen[words] || strings.Contains(h.Reason, words)
			}
			if h.Wrong && exact(position.Size) {
				everyFinish(g.board, g.spare(g.board), func(layout puzzle.Grid) {
					if distance(position, layout) < distance(position, h.Guide.Answer) && plainPairs(layout) == most {
						t.Fatalf("%v at %v: %v is nearer than %v", g.Board(), position, layout, h.Guide.Answer)
					}
				})
			}
		})
		if v := g.Check(end); v.Fault != nil || v.Value != most {
			t.Fatalf("%v: hints end at %v", g.Board(), end)
		}
	}
	wantIdeas(t, seen, "won", "prepare", "attack", "between", "too-many", "clash", "lines", "colour", "misplaced",
		"crossing", "decided crossing", "decided part", "new-line", "steps", "spent for good", "without a clash for")
}

func TestHintsWinLargeOpenBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 1))
	seen := map[string]bool{}
	for i := range 80 {
		board := blank(1+rng.IntN(16), 9+rng.IntN(8))
		g := mustGame(t, board, 1+rng.IntN(len(board.Cells)))
		position := randomPosition(t, rng, g)
		if i%3 == 0 {
			position = scatter(rng, board, rng.IntN(1+rng.IntN(len(board.Cells))), "WB")
		}
		end := follow(t.Context(), t, g, position, func(_ puzzle.Grid, h puzzle.Hint) { seen[h.Idea] = true })
		if v := g.Check(end); v.Fault != nil || v.Value != g.ceiling() {
			t.Fatalf("%v: hints end at %v", g.Board(), end)
		}
	}
	wantIdeas(t, seen, "row", "too-many", "clash", "lines", "detour")
}

// The methods for large boards are run on small ones, where the truth is known.
func TestOpenMethodsAgainstProgramme(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 1))
	reachable, missed := 0, 0
	for range 600 {
		board := blank(1+rng.IntN(6), 1+rng.IntN(6))
		g := mustGame(t, board, 1+rng.IntN(len(board.Cells)))
		position := scatter(rng, board, rng.IntN(min(g.rooks, 8)+1), "WB")
		layout := g.fitBlock(t.Context(), position)
		if v := g.Check(layout); v.Fault != nil || v.Value != g.ceiling() {
			t.Fatalf("%d rooks at %v: %v is no best layout", g.rooks, position, layout)
		}
		if _, reach, _ := bestFinish(t.Context(), position, g.spare(position), puzzle.Grid{}); reach < g.ceiling() {
			continue
		}
		if l := g.openLoss(position); l.outlook != "" {
			t.Fatalf("%d rooks at %v: wrongly given up: %+v", g.rooks, position, l)
		}
		reachable++
		if distance(position, layout) > 0 {
			missed++
		}
	}
	if missed*50 >= reachable {
		t.Errorf("%d of %d completions were missed", missed, reachable)
	}
}

func TestHintCompletesABlockOnAnyLines(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 1))
	someLines := func(n, of int) []int { return slices.Sorted(slices.Values(rng.Perm(of)[:n])) }
	for range 300 {
		position := blank(9+rng.IntN(40), 9+rng.IntN(40))
		g := mustGame(t, position.Clone(), 1+rng.IntN(len(position.Cells)))
		shapes := g.shapes()
		shape, phase, share := shapes[rng.IntN(len(shapes))], rng.IntN(2), rng.Float64()*rng.Float64()
		lines := frame{someLines(shape.Rows, position.Rows), someLines(shape.Cols, position.Cols)}
		for i := range g.rooks {
			if cell := shape.Cell(i); rng.Float64() < share {
				position.Set(lines.onBoard(cell), chequer(cell.Row+cell.Col+phase))
			}
		}
		if h := g.Hint(t.Context(), position, puzzle.Guide{}); distance(position, h.Guide.Answer) > 0 {
			t.Fatalf("%d rooks at %v: %s", g.rooks, position, h.Reason)
		}
	}
}

func TestHintTakesBackOnlyTheSlip(t *testing.T) {
	g := mustGame(t, blank(30, 30), 100)
	for _, c := range []struct {
		slip         puzzle.Move
		idea, action string
	}{
		{puzzle.Move{Cell: puzzle.Cell{Row: 4, Col: 4}, Mark: Black}, "clash", "Make the rook at row 5, column 5 white."},
		{puzzle.Move{Cell: puzzle.Cell{Row: 20, Col: 20}, Mark: Black}, "lines", "Take the rook off row 21, column 21."},
	} {
		position := after(g.cornerBlock(), []puzzle.Move{{Cell: puzzle.Cell{Row: 2, Col: 2}, Mark: Empty}, c.slip})
		if h := g.Hint(t.Context(), position, puzzle.Guide{}); !h.Wrong || h.Idea != c.idea || h.Action != c.action {
			t.Errorf("after %v: got %s: %s %s", c.slip, h.Idea, h.Reason, h.Action)
		}
	}
}

func TestHintCountsEachSideOfAWallAsALine(t *testing.T) {
	g := mustGame(t, puzzle.MustGrid("W.#./...."), 4)
	h := g.Hint(t.Context(), puzzle.MustGrid("W.#W/...B"), puzzle.Guide{})
	if !h.Wrong || h.Idea != "lines" || h.Action != "Take the rook off row 1, column 4." {
		t.Errorf("got %s: %s %s", h.Idea, h.Reason, h.Action)
	}

	g = mustGame(t, puzzle.MustGrid("W#./B../W.."), 7)
	h = g.Hint(t.Context(), puzzle.MustGrid("W#W/B../W.."), puzzle.Guide{})
	if !h.Wrong || h.Idea != "lines" || h.Action != "Take the rook off row 1, column 3." {
		t.Errorf("got %s: %s", h.Idea, h.Reason)
	}
}

func TestHintsOutOfTimeStillFinish(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 1))
	seen := map[string]bool{}
	for i := range 100 {
		g := randomGame(t, rng, 5, 5, 24)
		if i%5 == 0 {
			g = mustGame(t, blank(9, 9), 1+rng.IntN(81))
		}
		end := follow(ended(t), t, g, randomPosition(t, rng, g), func(_ puzzle.Grid, h puzzle.Hint) { seen[h.Idea] = true })
		if fault := g.Check(end).Fault; fault != nil {
			t.Fatalf("%v: hints end at %v: %v", g.Board(), end, fault)
		}
	}
	wantIdeas(t, seen, "unproven")
}

func BenchmarkHint(b *testing.B) {
	worst, open := worstGame(b), mustGame(b, blank(256, 256), 30_000)
	rng := rand.New(rand.NewPCG(10, 1))
	for _, c := range []struct {
		name     string
		game     *game
		position puzzle.Grid
	}{
		{"worst-lost", worst, after(worst.board, []puzzle.Move{{Cell: puzzle.Cell{Row: 7, Col: 6}, Mark: White}})},
		{"256-blank", open, open.board},
		{"256-lost", open, scatter(rng, open.board, 20_000, "WB")},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.game.Hint(b.Context(), c.position, puzzle.Guide{})
			}
		})
	}
}
