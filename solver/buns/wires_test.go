package buns

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A machine is a wired puzzle as plain numbers. It shares no code with the package.
type machine struct {
	states  int
	same    bool  // the aim is all alike, and otherwise all 0
	cells   []int // their states
	presses []string
	steps   [][]int // for each press, how often its wire names each cell
}

// randomMachine draws one with at most some number of positions. Most have more
// presses than cells.
func randomMachine(random *rand.Rand, positions float64) machine {
	m := machine{states: []int{2, 2, 3, 4, 4, 5, 6, 6, 6, 7, 8, 8}[random.IntN(12)], same: random.IntN(3) == 0}
	most := int(math.Log(positions) / math.Log(float64(m.states)))
	for range 1 + random.IntN(most) {
		m.cells = append(m.cells, random.IntN(m.states))
	}
	names := strings.Split("AZQCXFGHIJKLM", "")[:most]
	for i := range m.cells {
		names = append(names, fmt.Sprint(i+1))
	}
	for _, i := range random.Perm(len(names))[:most-random.IntN(2)] {
		steps, factor := make([]int, len(m.cells)), max(1, random.IntN(5))
		for cell := range steps {
			steps[cell] = factor * random.IntN(3)
		}
		steps[random.IntN(len(steps))] += factor
		m.presses, m.steps = append(m.presses, names[i]), append(m.steps, steps)
	}
	return m
}

func (m machine) rules() string {
	var wires []string
	for i, press := range m.presses {
		var cells []string
		for cell, n := range m.steps[i] {
			cells = append(cells, slices.Repeat([]string{fmt.Sprint(cell + 1)}, n)...)
		}
		wires = append(wires, press+":"+strings.Join(cells, "+"))
	}
	return fmt.Sprintf("states=%d aim=%s wires=%s", m.states, map[bool]string{true: "same", false: "0"}[m.same], strings.Join(wires, "/"))
}

// puzzle lays the cells out in rows of a random length, among random holes.
func (m machine) puzzle(t testing.TB, random *rand.Rand) puzzle.Presser {
	symbols, cols := map[bool]string{true: "xo", false: "01234567"}[m.states == 2], 1+random.IntN(4)
	var board []byte
	for rest := m.cells; len(rest) > 0 || len(board)%cols > 0; {
		if len(rest) == 0 || random.IntN(6) == 0 {
			board = append(board, '-')
		} else {
			board, rest = append(board, symbols[rest[0]]), rest[1:]
		}
	}
	return mustNew(t, m.rules(), puzzle.Grid{Size: size(len(board)/cols, cols), Cells: board}.String())
}

// tryEverything is the function of that name, from the machine's own numbers.
func (m machine) tryEverything() tally {
	result, now := tally{fewest: -1}, slices.Clone(m.cells)
	var try func(press, made int)
	try = func(press, made int) {
		if press < len(m.steps) {
			for times := range m.states {
				try(press+1, made+times)
				for cell, n := range m.steps[press] {
					now[cell] = (now[cell] + n) % m.states
				}
			}
			return
		}
		if slices.Equal(now, m.cells) {
			result.quiet++
		}
		if slices.Max(now) == slices.Min(now) && (m.same || now[0] == 0) {
			result.solutions++
			if result.fewest < 0 || made < result.fewest {
				result.fewest = made
			}
		}
	}
	try(0, 0)
	return result
}

func TestWiringsAgreeWithTryingEverything(t *testing.T) {
	random, met := seeded(6), map[string]int{}
	for range 1000 {
		m := randomMachine(random, 5000)
		p, want := m.puzzle(t, random), m.tryEverything()
		mustAgree(t, p, want)
		if switches := puzzle.OutlineOf(p).Switches; len(switches) > len(m.cells) {
			met[fmt.Sprint(m.states, " states, solvable: ", want.fewest >= 0)]++
		}
	}
	for _, states := range []int{4, 6, 8} {
		if met[fmt.Sprint(states, " states, solvable: true")] < 20 || met[fmt.Sprint(states, " states, solvable: false")] < 3 {
			t.Errorf("too few boards had more switches than cells: %v", met)
		}
	}
}

func TestPuzzlesOfOtherGames(t *testing.T) {
	const clocks = "wires=1:1+2+4+5/2:1+2+3/3:2+3+5+6/4:1+4+7/5:2+4+5+6+8/6:3+6+9/7:4+5+7+8/8:7+8+9/9:5+6+8+9"
	for name, test := range map[string]struct {
		rules, board string
		fewest       int
	}{
		"three cubes":  {"states=4 aim=same wires=1:1+2/3:2+3", "030", 2},
		"The Clocks":   {"states=4 " + clocks, "330/222/212", 4},
		"magic square": {"aim=111/101/111 " + clocks, "xxx/xxx/xxx", 8},
		"compass":      {"states=6 wires=A:1+1+1+1+1+2+2+2/B:2+2+2+3+3+3/C:1+1+1+1+1+3+3+3", "400", 4},
	} {
		p := mustNew(t, test.rules, test.board)
		want := tryEverything(p)
		mustAgree(t, p, want)
		if want.fewest != test.fewest {
			t.Errorf("%s takes %d presses, want %d", name, want.fewest, test.fewest)
		}
	}
}

func TestEveryRowOfFiveCubes(t *testing.T) {
	m := machine{states: 4, same: true, steps: [][]int{{1, 0, 1, 0, 0}, {1, 1, 1, 0, 0}, {1, 0, 1, 0, 1}, {0, 0, 1, 1, 1}, {0, 0, 1, 0, 1}}}
	for i := range 1 << 10 {
		m.cells = []int{i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6 & 3, i >> 8}
		row := strings.ReplaceAll(strings.Trim(fmt.Sprint(m.cells), "[]"), " ", "")
		p := mustNew(t, "states=4 aim=same wires=1:1+3/2:1+2+3/3:1+3+5/4:3+4+5/5:3+5", row)
		r := p.Solve(t.Context(), nil)
		mustWin(t, p, r)
		if want := m.tryEverything().fewest; r.Status != puzzle.Solved || r.Value != want {
			t.Fatalf("%s: got %+v, want %d", row, r, want)
		}
	}
}

func TestLightBoxes(t *testing.T) {
	random := seeded(7)
	for range 30 {
		// The machine counts toward 0, so its cells are the lamps that are off.
		m := machine{states: 2, cells: make([]int, 25), presses: strings.Split("ABCDEFGH", "")}
		for range m.presses {
			steps, pulled := make([]int, 25), random.IntN(2)
			for cell := range steps {
				steps[cell] = random.IntN(2)
				m.cells[cell] ^= steps[cell] & pulled
			}
			m.steps = append(m.steps, steps)
		}
		lamps := puzzle.NewGrid(size(5, 5), Donut)
		for cell, off := range m.cells {
			lamps.Cells[cell] = "ox"[off]
		}
		mustAgree(t, mustNew(t, strings.Replace(m.rules(), "aim=0", "aim=1", 1), lamps.String()), m.tryEverything())
	}
}

// 37 arrows have too many positions to try. Every solution is one solution plus a
// quiet pattern, and those are as many as modulo 2 times those modulo 3.
func TestTheArrowPuzzle(t *testing.T) {
	random, r := seeded(8), mustRules(t, "shape=hex states=6")
	for range 5 {
		p := scrambled(t, random, r, size(7, 7))
		best := p.Solve(t.Context(), nil)
		mustWin(t, p, best)
		all, _ := SolutionsOf(p)
		fewest := best.Value
		for i := range int(all.Quiet.Int64()) {
			other := p.Check(p.(problem).combine(best.Grid, all.Pattern(i), 1))
			if other.Fault != nil {
				t.Fatalf("%v: pattern %d is not quiet", p.Board(), i)
			}
			fewest = min(fewest, other.Value)
		}
		if want := quietModulo(p, 2) * quietModulo(p, 3); best.Status != puzzle.Solved || best.Value != fewest || int(all.Quiet.Int64()) != want {
			t.Errorf("%v: got %+v among %v, want %d among %d", p.Board(), best, all.Quiet, fewest, want)
		}
	}
}

// quietModulo counts the quiet patterns modulo 2 or 3, by Gaussian elimination.
// There each residue but 0 is its own inverse.
func quietModulo(p puzzle.Presser, prime int) int {
	board, pivots, count := p.Board().Grid, map[int][]int{}, 1
	for press := range board.All() {
		row := make([]int, len(board.Cells))
		for _, c := range p.Reach(press) {
			row[board.Index(c)] = 1
		}
		lead := func() int { return slices.IndexFunc(row, func(n int) bool { return n != 0 }) }
		for pivots[lead()] != nil {
			pivot, factor := pivots[lead()], row[lead()]*pivots[lead()][lead()]
			for i := range row {
				row[i] = mod(row[i]-factor*pivot[i], prime)
			}
		}
		if lead() >= 0 {
			pivots[lead()] = row
		} else if p.Choices(press) != "" {
			count *= prime
		}
	}
	return count
}

func TestWiredBoardsGoUpToTheMostCells(t *testing.T) {
	var wires []string
	for cell := 1; cell <= MaxCells; cell++ {
		wires = append(wires, fmt.Sprintf("%d:%d+%d", cell, cell, cell%MaxCells+1))
	}
	for _, rules := range []string{"shape=ring states=6", "states=8 wires=" + strings.Join(wires, "/")} {
		p := scrambled(t, seeded(9), mustRules(t, rules), size(1, MaxCells))
		r := p.Solve(t.Context(), nil)
		mustWin(t, p, r)
		if r.Status != puzzle.Solved {
			t.Errorf("%.20s: %s", rules, r.Status)
		}
		_, err := mustRules(t, rules).New(strings.Repeat("0", MaxCells+1))
		if words.Of(err).Key != "buns.too-many-cells" {
			t.Errorf("%.20s: one cell more gives %v", rules, err)
		}
	}
}

func TestAWiringIsTaughtPressByPress(t *testing.T) {
	r, before := mustRules(t, "states=4 wrap"), puzzle.MustGrid("0-3/21-")
	for _, step := range []struct{ press, after, want string }{
		{"b", "2-0/21-", "states=4 wires=B:1+1+2"},
		{"3", "0-3/32-", "states=4 wires=3:3+4/B:1+1+2"},
		{"B", "0-3/20-", "states=4 wires=3:3+4/B:4+4+4"},
		{"3", "0-3/21-", "states=4 wires=B:4+4+4"},
	} {
		var err error
		r, err = r.Teach(step.press, before, puzzle.MustGrid(step.after))
		if err != nil || r != mustRules(t, step.want) {
			t.Fatalf("%+v: got %q, %v", step, r, err)
		}
	}
	if got := r.Changes(before, cell(2, 0)); len(got) != 1 || got[cell(1, 1)] != 3 || r.Changes(before, cell(0, 0)) != nil {
		t.Errorf("the switch changes %v", got)
	}
	if _, err := r.Teach("AB", before, before); err == nil {
		t.Error("AB was taken for a switch")
	}
}

func TestAPressReachesThePlacesThatTouchIt(t *testing.T) {
	for rules, sizes := range map[string][]puzzle.Size{
		"": {size(3, 4)}, "shape=ring": {size(1, 1), size(1, 2), size(1, 3), size(1, 12)}, "shape=hex": {size(3, 3), size(7, 7)},
		"wires=A:1/B:1/C:1/D:1": {size(1, 1), size(2, 5)},
	} {
		for _, size := range sizes {
			r := mustRules(t, rules)
			board := r.Blank(size)
			places, width, height := r.Places(board)
			for _, a := range places {
				changes := r.Changes(board, a.Cell)
				for _, b := range places {
					apart := math.Hypot(a.X-b.X, a.Y-b.Y)
					if a != b && apart < 0.999 || !r.Wired() && (apart < 1.001) != (changes[b.Cell] == 1) {
						t.Errorf("%q %v: %+v and %+v are %v apart, and the press changes %v", rules, size, a, b, apart, changes)
					}
				}
				if min(a.X, a.Y, width-a.X, height-a.Y) < 0.499 || a.Switch != (a.Name >= "A") {
					t.Errorf("%q %v: %+v within %v by %v", rules, size, a, width, height)
				}
			}
			if want := len(board.Cells) - board.Count(Hole) + len(r.Outline().Switches); len(places) != want {
				t.Errorf("%q %v: %d places, want %d", rules, size, len(places), want)
			}
		}
	}
}

// The fiendish boards are pinned, since a seed must give one puzzle for ever.
func TestShapesAndWiresAreGeneratedAtEveryLevel(t *testing.T) {
	for rules, golden := range map[string]string{
		"shape=ring":                   "xxoxooxoox",
		"shape=ring states=4 aim=same": "3011332302",
		"shape=hex":                    "xoox---/oooox--/xxxooo-/oxoxxxx/xoooxx-/oxxxo--/xoox---",
		"shape=hex states=6":           "3430---/11503--/022315-/5314532/314300-/44243--/4154---",
		"states=6 wires=A:1+2/B:2+2+3/C:3+4/1:4+4+4+1": "1400/ABC-",
	} {
		variant, _ := vary(rules)
		var last puzzle.Puzzle
		easier := 0
		for _, level := range puzzle.AllLevels() {
			p, err := generate(t.Context(), puzzle.Spec{Size: variant.Preset, Level: level, Seed: 1, Rules: rules})
			if err != nil {
				t.Fatalf("%s, %s: %v", rules, level, err)
			}
			r := p.Solve(t.Context(), nil)
			mustWin(t, p, r)
			if r.Status != puzzle.Solved || r.Value <= easier {
				t.Errorf("%s, %s: %+v after %d presses", rules, level, r, easier)
			}
			last, easier = p, r.Value
		}
		if got := last.Board().Grid.String(); got != golden {
			t.Errorf("%q: %q, want %q", rules, got, golden)
		}
	}
}

// BenchmarkWirings has the dearest wirings of 64 cells with up to 2²⁰ solutions:
// every cell and switch can be pressed, the wires are dense, and the solutions
// do not fall into independent parts.
func BenchmarkWirings(b *testing.B) {
	for states, free := range map[int]int{2: 20, 3: 12, 4: 10, 5: 8, 6: 7, 7: 7, 8: 6} {
		b.Run(fmt.Sprint(states, " states"), func(b *testing.B) {
			random, m := seeded(uint64(states)), machine{states: states, cells: make([]int, 64)}
			for press := range 64 + free {
				steps := make([]int, 64)
				for cell := range steps {
					steps[cell] = random.IntN(states)
				}
				m.steps, m.presses = append(m.steps, steps), append(m.presses, pressName(press+1+press/64*(MaxCells-64)))
			}
			board := scrambled(b, random, mustRules(b, m.rules()), size(8, 8)).Board()
			var p puzzle.Puzzle
			for b.Loop() {
				p, _ = kind.New(board)
				if r := p.Solve(b.Context(), nil); r.Status != puzzle.Solved {
					b.Fatal(r.Status)
				}
			}
			all, _ := SolutionsOf(p)
			b.ReportMetric(float64(all.Count.Int64()), "solutions")
		})
	}
}
