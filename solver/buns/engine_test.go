package buns

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

// randomVariant draws any combination of rules, on a board that has at most
// some number of positions.
func randomVariant(t testing.TB, random *rand.Rand, positions float64) puzzle.Presser {
	states := []int{2, 2, 2, 2, 3, 4, 4, 5, 6, 7, 8}[random.IntN(11)]
	digits := "01234567"[:states]
	picture := randomGrid(random, size(1+random.IntN(4), 1+random.IntN(4)), digits)
	shape := []string{"", "", "", "", "shape=ring", "shape=hex"}[random.IntN(6)]
	switch shape {
	case "shape=ring":
		picture = randomGrid(random, size(1, 2+random.IntN(9)), digits)
	case "shape=hex":
		picture = randomGrid(random, size(3, 3), digits)
		picture.Cells[2], picture.Cells[8] = Hole, Hole
	}
	for holes := random.IntN(2) * 2; ; holes-- {
		cells := len(picture.Cells) - picture.Count(Hole)
		if cells == 1 || holes <= 0 && math.Pow(float64(states), float64(cells)) <= positions {
			break
		}
		picture.Cells[random.IntN(len(picture.Cells))] = Hole
	}
	mask := randomGrid(random, size(1+2*random.IntN(3), 1+2*random.IntN(4)), "001")
	mask.Cells[random.IntN(len(mask.Cells))] = '1'
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	reach := "reach=" + pick("cross", "cross", "cross", "diagonal", "square", "lines", "rook", mask.String(), mask.String()) + pick("", "", " wrap")
	r := mustRules(t, fmt.Sprintf("states=%d aim=%s %s", states, pick("0", "1", "same", picture.String()), cmp.Or(shape, reach)))

	board := randomGrid(random, picture.Size, r.Symbols()[:states])
	for c, digit := range picture.All() {
		if digit == Hole {
			board.Set(c, Hole)
		}
	}
	if random.IntN(2) == 0 {
		board = r.After(r.Targets(board)[0], randomGrid(random, board.Size, r.Marks()[:states]))
	}
	return mustNew(t, r.String(), board.String())
}

// scrambled returns a board that random presses make from a target.
func scrambled(t testing.TB, random *rand.Rand, r Rules, size puzzle.Size) puzzle.Presser {
	target := r.Targets(r.Outline().WithSwitches(r.Blank(size)))[0]
	return mustNew(t, r.String(), r.After(target, randomGrid(random, target.Size, r.Marks()[:r.States()])).String())
}

// A tally is what trying every position shows. It knows the rules only
// through Choices, Changes and Targets.
type tally struct{ fewest, solutions, quiet int }

// stepsOf lists each cell as often as a press adds 1 to it.
func stepsOf(p puzzle.Puzzle, press puzzle.Cell) (cells []puzzle.Cell) {
	r, _ := RulesOf(p)
	for c, n := range r.Changes(p.Board().Grid, press) {
		cells = append(cells, slices.Repeat([]puzzle.Cell{c}, n)...)
	}
	return cells
}

func tryEverything(p puzzle.Puzzle) tally {
	r, _ := RulesOf(p)
	start, states := p.Board().Grid, r.Symbols()[:r.States()]
	board, targets, result := start.Clone(), r.Targets(start), tally{fewest: -1}
	var reaches [][]puzzle.Cell
	for c := range start.All() {
		if p.Choices(c) != "" {
			reaches = append(reaches, stepsOf(p, c))
		}
	}
	var try func(reaches [][]puzzle.Cell, presses int)
	try = func(reaches [][]puzzle.Cell, presses int) {
		if len(reaches) > 0 {
			for times := range len(states) {
				try(reaches[1:], presses+times)
				for _, c := range reaches[0] {
					board.Set(c, states[(strings.IndexByte(states, board.At(c))+1)%len(states)])
				}
			}
			return
		}
		if board.Equal(start) {
			result.quiet++
		}
		if slices.ContainsFunc(targets, board.Equal) {
			result.solutions++
			if result.fewest < 0 || presses < result.fewest {
				result.fewest = presses
			}
		}
	}
	try(reaches, 0)
	return result
}

func TestVariantsAgreeWithTryingEverything(t *testing.T) {
	random, unsolvable := seeded(1), 0
	for range 1500 {
		p := randomVariant(t, random, 5000)
		want := tryEverything(p)
		mustAgree(t, p, want)
		if want.fewest < 0 {
			unsolvable++
		}
	}
	if unsolvable < 200 {
		t.Errorf("only %d boards had no solution", unsolvable)
	}
}

// mustAgree holds the answer or the proof, the counts and the repair to a tally.
func mustAgree(t *testing.T, p puzzle.Presser, want tally) {
	t.Helper()
	r := p.Explain(t.Context(), p.Solve(t.Context(), nil))
	if want.fewest < 0 {
		mustProve(t, p, r)
	} else {
		mustWin(t, p, r)
		if r.Status != puzzle.Solved || r.Value != want.fewest || !puzzle.Fits(p, r.Grid) {
			t.Fatalf("%v: got %+v, want %d", p.Board(), r, want.fewest)
		}
	}

	s, err := SolutionsOf(p)
	if err != nil || int(s.Count.Int64()) != want.solutions || int(s.Quiet.Int64()) != want.quiet {
		t.Fatalf("%v: got %v, %v, want %+v", p.Board(), s, err, want)
	}
	mustBeQuiet(t, p, s, min(want.quiet, 30))
	if !s.Pattern(want.quiet).IsZero() || !s.Pattern(-1).IsZero() {
		t.Fatalf("%v: there are patterns out of range", p.Board())
	}

	mended, changed, err := MakeSolvable(t.Context(), p)
	if err != nil || mended.Solve(t.Context(), nil).Status != puzzle.Solved || (len(changed) == 0) != (want.fewest >= 0) ||
		differences(mended.Board().Grid, p.Board().Grid) != len(changed) || mended.Board().Rules != p.Board().Rules {
		t.Fatalf("%v is mended to %v at %v: %v", p.Board(), mended, changed, err)
	}
}

func mustBeQuiet(t *testing.T, p puzzle.Presser, s Solutions, patterns int) {
	t.Helper()
	met := map[string]bool{}
	for i := range patterns {
		pattern := s.Pattern(i)
		if met[pattern.String()] || !remainder(p, pattern).Board().Grid.Equal(p.Board().Grid) {
			t.Fatalf("%v: pattern %d, %v, is met twice or not quiet", p.Board(), i, pattern)
		}
		met[pattern.String()] = true
	}
}

// mustProve checks a proof of no solution as a player would.
func mustProve(t *testing.T, p puzzle.Presser, r puzzle.Result) {
	t.Helper()
	rules, board := mustRules(t, p.Board().Rules), p.Board().Grid
	if r.Status != puzzle.Unsolvable || r.Proof.Size != board.Size {
		t.Fatalf("%v: got %+v", p.Board(), r)
	}
	weight := func(c puzzle.Cell) int { return strings.IndexByte(rules.Marks(), r.Proof.At(c)) }
	sum := func(g puzzle.Grid) (total int) {
		for c, symbol := range g.All() {
			total += weight(c) * strings.IndexByte(rules.Symbols(), symbol)
		}
		return total
	}
	for press := range board.All() {
		change := 0
		for _, c := range stepsOf(p, press) {
			change += weight(c)
		}
		if change%rules.States() != 0 || change > 0 && strings.Contains(r.Reason.String(), "no press can change") {
			t.Fatalf("%v: pressing %v changes the sum over %v by %d", p.Board(), press, r.Proof, change)
		}
	}
	for _, target := range rules.Targets(board) {
		if (sum(target)-sum(board))%rules.States() == 0 {
			t.Fatalf("%v: %v does not rule out %v", p.Board(), r.Proof, target)
		}
	}
	says := func(words string) bool { return strings.Contains(r.Reason.String(), words) }
	if !says(fmt.Sprintf("hold %d donut", sum(board))) && !says(fmt.Sprintf("You get %d,", sum(board))) && !says("no press can change") {
		t.Fatalf("%v: the sum is %d, but the reason is %q", p.Board(), sum(board), r.Reason)
	}
}

func TestReasonsForNoSolution(t *testing.T) {
	for _, test := range []struct{ words, board, proof, reason string }{
		{"aim=10", "xx", "**", "The marked cells hold 0 donuts, an even number. Every press flips an even number of marked cells, so the number of donuts there stays even. But to win, it must be 1."},
		{"aim=same", "ox", "**", "The marked cells hold 1 donut, an odd number. Every press flips an even number of marked cells, so the number of donuts there stays odd. But to win, it must be 0 or 2."},
		{"reach=001", "ox", "*.", "The marked cell is wrong, and no press can change it."},
		{"states=3", "21", "12", "Multiply the number in each marked cell by its mark, and add them up. You get 4, which leaves 1 when divided by 3. No press changes that remainder. But to win, it must be 0."},
	} {
		p := mustNew(t, test.words, test.board)
		if r := p.Explain(t.Context(), p.Solve(t.Context(), nil)); r.Proof.String() != test.proof || r.Reason.String() != test.reason {
			t.Errorf("%s: got %v, %q", test.words, r.Proof, r.Reason)
		}
	}
}

// The two engines share no algebra, so each checks the other on classic presses.
func TestTheEnginesAgree(t *testing.T) {
	random := seeded(2)
	for _, size := range []puzzle.Size{size(5, 5), size(9, 9), size(16, 16), size(19, 19), size(30, 30), size(32, 32), size(11, 23)} {
		for _, words := range []string{"aim=1", "aim=same", "aim=" + randomGrid(random, size, "01").String()} {
			v := scrambled(t, random, mustRules(t, words), size).(problem)
			got, want := newLinear(v).solve(t.Context(), nil), v.Solve(t.Context(), nil)
			mustWin(t, v, got)
			mustWin(t, v, want)
			if got.Status != puzzle.Solved || want.Status != puzzle.Solved || got.Value != want.Value {
				t.Errorf("%v %.9s: %s at %d, and %s at %d", size, words, got.Status, got.Value, want.Status, want.Value)
			}
		}
	}
}

func TestTooManySolutionsGiveTheBestFound(t *testing.T) {
	for words, size := range map[string]puzzle.Size{
		"reach=lines": size(31, 31), "wrap reach=square states=4": size(30, 30), "aim=same": size(123, 123),
	} {
		p := scrambled(t, seeded(3), mustRules(t, words), size)
		ctx, stop := context.WithCancel(t.Context())
		r := p.Solve(ctx, func(news puzzle.Progress) {
			mustWin(t, p, news.Best)
			stop()
		})
		stop()
		mustWin(t, p, r)
		if r.Status != puzzle.BestFound || r.Bound == 0 {
			t.Errorf("%s: %s with the bound %d", words, r.Status, r.Bound)
		}
	}
}

func TestFewPressesAreProvenAmongCountlessSolutions(t *testing.T) {
	for words, size := range map[string]puzzle.Size{
		"reach=lines": size(31, 31), "wrap reach=square states=3": size(30, 30), "aim=same": size(256, 256),
	} {
		r := mustRules(t, words)
		presses := puzzle.NewGrid(size, Unpressed)
		for i := range 12 {
			presses.Set(cell(2*i, 7*i%29), r.Marks()[r.States()-1])
		}
		p := mustNew(t, words, r.After(puzzle.NewGrid(size, r.Symbols()[0]), presses).String())
		if got := p.Solve(t.Context(), nil); got.Status != puzzle.Solved || got.Value != 12 || p.Check(got.Grid).Fault != nil {
			t.Errorf("%s: %s at %d", words, got.Status, got.Value)
		}
	}
}

func TestSolutionsOfAHugeBoard(t *testing.T) {
	p := solvableBoard(seeded(4), size(256, 256))
	s, err := SolutionsOf(p)
	if err != nil || s.Count.BitLen() != 145 || s.Quiet.Cmp(s.Count) != 0 {
		t.Fatalf("got %v, %v, want 2 to the 144th", s.Count, err)
	}
	mustBeQuiet(t, p, s, 4)
}

func TestMakeSolvableChangesFewCells(t *testing.T) {
	random := seeded(5)
	for _, test := range []struct {
		side, spoilt, most int
	}{{5, 25, 1}, {19, 1, 1}, {19, 361, 4}, {79, 2, 2}, {383, 100, 383}} {
		board := solvableBoard(random, size(test.side, test.side)).grid
		for range test.spoilt {
			board.Cells[random.IntN(len(board.Cells))] ^= Bun ^ Donut
		}
		p, changed, err := MakeSolvable(t.Context(), classic(board))
		if err != nil || len(changed) > test.most || newSearch(bitmapOf(p.Board().Grid, Donut)) == nil {
			t.Errorf("%+v: %d changes, %v", test, len(changed), err)
		}
	}
}

func TestEffortGrowsWithReasoningAndNotWithSize(t *testing.T) {
	spread := puzzle.NewGrid(size(20, 20), Unpressed)
	spread.Set(cell(0, 3), Pressed)
	spread.Set(cell(9, 9), Pressed)
	efforts := []int{
		mustNew(t, "", "ox").(puzzle.Measurer).Effort(t.Context()),
		mustNew(t, "", "xox/ooo/xox").(puzzle.Measurer).Effort(t.Context()),
		clearedBy(spread).Effort(t.Context()),
		clearedBy(puzzle.MustGrid(".../**./...")).Effort(t.Context()),
		clearedBy(puzzle.MustGrid("**./.../...")).Effort(t.Context()),
	}
	if want := []int{0, 1, 2, 4, 12}; !slices.Equal(efforts, want) {
		t.Errorf("no solution, one cross, two apart, a chase and a choice take %v, want %v", efforts, want)
	}
}
