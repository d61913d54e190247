package rooks

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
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

// A sentence is a message of a hint, with the squares that it rings.
type sentence struct {
	key   string
	args  map[string]string
	cells []puzzle.Cell
}

func (s sentence) number(name string) int {
	n, err := strconv.Atoi(s.args[name])
	if err != nil {
		panic(err)
	}
	return n
}

// sentences returns a hint's advice, and then its steps.
func sentences(h puzzle.Hint) (all []sentence) {
	var add func(words.Message, []puzzle.Cell)
	add = func(m words.Message, cells []puzzle.Cell) {
		s := sentence{strings.TrimPrefix(m.Key, "rooks."), map[string]string{}, cells}
		for _, arg := range m.Args {
			s.args[arg.Name] = arg.Text
			if !arg.Message.IsZero() {
				add(arg.Message, cells)
			}
		}
		if m.Key != "common.sentences" {
			all = append(all, s)
		}
	}
	add(h.Advice, h.Cells)
	for _, step := range h.Steps {
		add(step.Text, step.Cells)
	}
	return all
}

func every(cells []puzzle.Cell, holds func(puzzle.Cell) bool) bool {
	return !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return !holds(c) })
}

var term = regexp.MustCompile(`\b(line|clash|budget)`)

// flawInWording holds a hint to its lengths, and to explaining a term before it leans on it.
func flawInWording(h puzzle.Hint) string {
	if advice := h.Advice.String(); utf8.RuneCountInString(advice) > 60 || term.MatchString(advice) {
		return "the advice is long, or needs a term"
	}
	explains := map[string]string{
		"rooks.step-lines": "line", "rooks.step-lines-walls": "line", "rooks.step-budget": "budget", "rooks.step-budget-clashes": "budget",
		"rooks.step-fixed-clashes": "clash", "rooks.step-loose-clashes": "clash", "rooks.step-sees-both": "clash",
	}
	known := map[string]bool{}
	for _, step := range h.Steps {
		text := step.Text.String()
		known[explains[step.Text.Key]] = true
		if utf8.RuneCountInString(text) > 110 || slices.ContainsFunc(term.FindAllString(text, -1), func(s string) bool { return !known[s] }) {
			return "this is long, or leans on a new term: " + text
		}
	}
	return ""
}

// flawIn holds a hint's words against the position, and against the layout in
// its guide, which is the witness for all that it says is possible.
func flawIn(g *game, position puzzle.Grid, h puzzle.Hint) string {
	witness, next, said := h.Guide.Answer, after(position, h.Moves), sentences(h)
	for _, m := range h.Moves {
		if !puzzle.Allows(g, m) || m.Mark == position.At(m.Cell) || m.Mark != witness.At(m.Cell) || !slices.Contains(h.Cells, m.Cell) {
			return "a move is forbidden, idle, not the guide's or not ringed"
		}
	}
	tries := strings.Contains(h.Advice.String(), "Try") ||
		slices.ContainsFunc(said, func(s sentence) bool { return s.key == "step-try" || s.key == "step-no-time" })
	switch {
	case g.Check(witness).Fault != nil:
		return "the guide is no answer"
	case g.spare(next) < 0 && g.spare(next) <= g.spare(position):
		return "the moves leave too many rooks"
	case g.rooks <= longGame && len(h.Moves) > 1:
		return "several rooks change at once"
	case h.Unproven != tries || h.Wrong != slices.ContainsFunc(said, func(s sentence) bool { return s.key == "advice-lost" }):
		return "the flags and the words disagree"
	case h.Action.IsZero() != (len(h.Moves) == 0) || h.Advice.IsZero() || len(h.Steps) == 0 && h.Idea != "won":
		return "a sentence is missing"
	}

	gain, inHand := plainPairs(next)-plainPairs(position), len(changesFor(next, witness)) == 0
	clashes := func(c puzzle.Cell) bool { return viewFrom(position, c, nil).sees(position.At(c)) }
	pairs := Pairs(next)
	pairsWithMove := func(c puzzle.Cell) bool {
		at := h.Moves[0].Cell
		return c == at || slices.Contains(pairs, Pair{c, at}) || slices.Contains(pairs, Pair{at, c})
	}
	for _, s := range said {
		holds := true
		switch s.key {
		case "advice-won":
			holds = g.Check(position).Fault == nil && plainPairs(position) == h.Guide.Bound
		case "advice-all-placed":
			holds = position.Equal(witness) && s.number("pairs") == plainPairs(position)
		case "advice-try-pairs", "step-adds":
			holds = gain == s.number("pairs") && every(s.cells, pairsWithMove)
		case "step-colour":
			holds = len(s.cells) == 2 && every(s.cells, pairsWithMove)
		case "step-between":
			holds = len(s.cells) == 3 && every(s.cells, pairsWithMove) && slices.Contains(Pair{s.cells[1], s.cells[2]}.between(), s.cells[0])
		case "advice-try-row":
			holds = every(s.cells, func(c puzzle.Cell) bool { return c.Row == s.cells[0].Row })
		case "advice-put", "advice-put-between":
			holds = inHand && plainPairs(witness) == h.Guide.Bound
		case "step-in-reach", "step-try", "step-leads-to":
			holds = inHand && s.number("pairs") == plainPairs(witness) && (plainPairs(witness) < h.Guide.Bound) == (s.key == "step-leads-to")
		case "step-too-many":
			holds = s.number("extra") == -g.spare(position)
		case "step-same-colour", "step-fixed-clashes", "step-loose-clashes", "step-break":
			holds = len(s.cells) > 1 && every(s.cells, clashes)
		case "step-spare-line", "step-answer-empty", "advice-take-off":
			holds = slices.Contains(s.cells, h.Moves[0].Cell) && every(s.cells, func(c puzzle.Cell) bool { return witness.At(c) == Empty })
		case "step-good-squares":
			holds = len(removals(changesFor(position, witness))) == 0
		case "step-lines", "step-lines-walls":
			holds = s.number("lines") == plainLines(position)
		case "step-budget", "step-budget-clashes":
			holds = s.number("pairs") == h.Guide.Bound && s.number("budget") == 2*g.rooks-h.Guide.Bound
		}
		if colour, named := s.args["colour"]; !holds || named && colour != colourOf(h.Moves[0].Mark) {
			return s.key + " is untrue"
		}
	}
	return flawInWording(h)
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

// flawInReckoning holds what a hint says of the budget against all the ways to
// finish a position.
func flawInReckoning(g *game, position puzzle.Grid, h puzzle.Hint) (flaw string) {
	spare, budget, said := g.spare(position), 2*g.rooks-h.Guide.Bound, sentences(h)
	if spare < 0 {
		return ""
	}
	spent := plainLines(position)
	for _, s := range said {
		holds := true
		switch s.key {
		case "step-fixed-clashes":
			spent += s.number("clashes")
		case "step-overspent":
			holds = s.number("spent") == spent && s.number("over") == spent-budget && spent > budget
		case "step-crossings", "step-break":
			holds = s.number("budget") == budget && spent == budget
		case "step-needed-line":
			holds = s.number("left") == budget-spent && every(s.cells, func(c puzzle.Cell) bool { return position.At(c) == Empty })
		case "step-just-enough":
			holds = s.number("rooks") == spare && len(s.cells) == spare
		case "step-choice", "step-no-room", "step-few-crossings":
			holds = s.number("rooks") == spare && s.number("squares") == len(s.cells) && (len(s.cells) < spare) != (s.key == "step-choice")
		case "step-at-most":
			holds = s.number("pairs") == bruteForce(position, spare) && s.number("most") == h.Guide.Bound
		}
		if !holds {
			return s.key + " is miscounted"
		}
	}
	everyFinish(position, spare, func(layout puzzle.Grid) {
		pairs := plainPairs(layout)
		if 2*g.rooks-pairs < spent {
			flaw = "what is spent can be won back"
		}
		if pairs != h.Guide.Bound || len(h.Moves) == 0 {
			return
		}
		if move := h.Moves[0]; !h.Unproven && layout.At(move.Cell) != move.Mark {
			flaw = "the move is not forced"
		}
		for _, s := range said {
			added := len(slices.DeleteFunc(slices.Clone(s.cells), func(c puzzle.Cell) bool { return layout.At(c) == position.At(c) }))
			holds := true
			switch s.key {
			case "advice-line", "step-needed-line", "step-break-here":
				holds = added > 0
			case "advice-squares", "step-crossings", "step-choice", "step-just-enough":
				holds = added == spare
			case "step-sees-both", "step-sees-both-next":
				holds = added == 0
			}
			if !holds {
				flaw = s.key + " is untrue of " + layout.String()
			}
		}
	})
	return flaw
}

func TestHintReasonsFromTheBudget(t *testing.T) {
	for _, c := range []struct {
		board  string
		rooks  int
		advice string
	}{
		{"W../.../..W", 4, "Put a black rook here, to pair with white."},
		{"W.W/B.B", 6, "A rook must go in this column."},
	} {
		g := mustGame(t, puzzle.MustGrid(c.board), c.rooks)
		if h := g.Hint(t.Context(), g.board, puzzle.Guide{}); h.Advice.String() != c.advice {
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
			if h.Guide.Bound != most || h.Idea != "detour" && h.Wrong != (reach < most) || h.Idea == "detour" && exact(position.Size) {
				t.Fatalf("%v at %v reaches %d of %d: %+v", g.Board(), position, reach, most, h)
			}
			if flaw := flawInReckoning(g, position, h); flaw != "" {
				t.Fatalf("%v at %v: %s: %+v", g.Board(), position, flaw, h)
			}
			seen["decided "+h.Idea] = seen["decided "+h.Idea] || !h.Unproven
			for _, s := range sentences(h) {
				seen[s.key] = true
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
		"crossing", "decided crossing", "decided part", "new-line", "step-sees-both", "step-overspent", "step-no-room", "step-at-most")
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
		if l := g.openLoss(position); l.proof != nil {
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
			t.Fatalf("%d rooks at %v: %s", g.rooks, position, h.Advice)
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
		{puzzle.Move{Cell: puzzle.Cell{Row: 20, Col: 20}, Mark: Black}, "lines", "Take off the rook at row 21, column 21."},
	} {
		position := after(g.cornerBlock(), []puzzle.Move{{Cell: puzzle.Cell{Row: 2, Col: 2}, Mark: Empty}, c.slip})
		if h := g.Hint(t.Context(), position, puzzle.Guide{}); !h.Wrong || h.Idea != c.idea || h.Action.String() != c.action {
			t.Errorf("after %v: got %s: %s %s", c.slip, h.Idea, h.Advice, h.Action)
		}
	}
}

func TestHintCountsEachSideOfAWallAsALine(t *testing.T) {
	g := mustGame(t, puzzle.MustGrid("W.#./...."), 4)
	h := g.Hint(t.Context(), puzzle.MustGrid("W.#W/...B"), puzzle.Guide{})
	if !h.Wrong || h.Idea != "lines" || h.Action.String() != "Take off the rook at row 1, column 4." {
		t.Errorf("got %s: %s %s", h.Idea, h.Advice, h.Action)
	}

	g = mustGame(t, puzzle.MustGrid("W#./B../W.."), 7)
	h = g.Hint(t.Context(), puzzle.MustGrid("W#W/B../W.."), puzzle.Guide{})
	if !h.Wrong || h.Idea != "lines" || h.Action.String() != "Take off the rook at row 1, column 3." {
		t.Errorf("got %s: %s", h.Idea, h.Advice)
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
