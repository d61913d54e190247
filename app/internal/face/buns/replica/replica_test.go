package replica

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/job/jobtest"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
	"crosswise/solver/words"
)

func board(t *testing.T, rows, text string) puzzle.Puzzle {
	t.Helper()
	rules, err := buns.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := rules.New(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func copied(t *testing.T, rows, rules string) *Replica {
	t.Helper()
	return New(solver.Link{Puzzle: board(t, rows, rules)}, Style{})
}

func spelt(r *Replica) string {
	return strings.TrimSpace(r.Puzzle().Board().Grid.String() + " " + r.Puzzle().Board().Rules)
}

func solved(r *Replica) *Answer {
	jobs := new(jobtest.Queue)
	a := r.Solve(jobs, func(puzzle.Result) {})
	jobs.Drain()
	return a
}

func choose(t *testing.T, r *Replica, choices []Choice, name string) {
	t.Helper()
	at := slices.IndexFunc(choices, func(c Choice) bool { return c.Name.String() == name })
	if at < 0 {
		t.Fatalf("%s offers no %q", spelt(r), name)
	}
	r.Choose(choices[at])
}

func reloaded(t *testing.T, r *Replica) *Replica {
	t.Helper()
	link, err := solver.ParseLink(r.Link().Fragment(), solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	again := New(link, ParseStyle(r.Word()))
	again.Resume(r.Lesson().Name)
	return again
}

func TestEachChangeCanBeUndone(t *testing.T) {
	r := copied(t, "xx/xx", "")
	wrap := func(face.Variant) face.Variant {
		v, _ := bunsface.Face.Variant("wrap")
		return v
	}
	history := []string{spelt(r)}
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() { r.Tap(puzzle.Cell{}, false) }, "ox/xx"},
		{func() { r.Dig(puzzle.Cell{Col: 1}) }, "o-/xx"},
		{func() { r.Swap(0, 1) }, "x-/oo"},
		{func() { r.ChangePress(wrap) }, "x-/oo wrap"},
		{func() { r.TapPattern(puzzle.Cell{}, false) }, "x-/oo aim=1-/00 wrap"},
		{func() { r.TapPattern(puzzle.Cell{Row: 1, Col: 1}, false) }, "x-/oo aim=1-/01 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 1, Cols: 3}) }, "x-x aim=1-0 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 2, Cols: 2}) }, "x-/oo aim=1-/01 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 1, Cols: 3}) }, "x-x aim=1-0 wrap"},
		{func() { choose(t, r, r.Aims(), "All lit") }, "x-x aim=1 wrap"},
		{func() { r.SetStates(4) }, "0-0 aim=1 wrap states=4"},
		{func() { r.Tap(puzzle.Cell{}, true) }, "3-0 aim=1 wrap states=4"},
		{func() { r.Rank(puzzle.Cell{}, 0) }, "0-3 aim=1 wrap states=4"},
		{r.Clear, "0-0 aim=1 wrap states=4"},
		{func() { r.Replace(board(t, "xo", "wires=A:1+2")) }, "xo/A- wires=A:1+2"},
		{func() { r.Tap(puzzle.Cell{}, false) }, "oo/A- wires=A:1+2"},
		{func() { r.Dig(puzzle.Cell{}) }, "-o"},
	} {
		step.change()
		history = append(history, spelt(r))
		if spelt(r) != step.want {
			t.Fatalf("got %s, want %s, after %q", spelt(r), step.want, history)
		}
	}
	for i := len(history) - 2; i >= -1; i-- {
		r.Undo()
		if spelt(r) != history[max(i, 0)] {
			t.Fatalf("Undo leads to %s, want %s", spelt(r), history[max(i, 0)])
		}
	}
}

func TestAChangeThatIsNoPuzzleIsRefused(t *testing.T) {
	r := copied(t, "xo", "wrap")
	for size, want := range map[puzzle.Size]string{{Rows: 33, Cols: 2}: "32", {Cols: 2}: "1 to 256", {Rows: 1 << 30, Cols: 2}: "1 to 256"} {
		r.Resize(size)
		if !strings.Contains(fmt.Sprint(r.Refusal()), want) || spelt(r) != "xo wrap" {
			t.Errorf("%v: got %s and %v", size, spelt(r), r.Refusal())
		}
	}
	r.Swap(0, 1)
	if r.Refusal() != nil {
		t.Errorf("the refusal outlasts the next change: %v", r.Refusal())
	}
	r.Teach(true)
	if r.Finish() {
		t.Error("the lessons end with nothing taught")
	}
}

func TestChoosingACommonPressTakesBackTheSwitches(t *testing.T) {
	r := Blank()
	r.Teach(true)
	choose(t, r, r.Presses(), "Plus shape")
	if r.Switches || r.Lesson().Name != "" {
		t.Errorf("the style is %q and the lesson %q", r.Word(), r.Lesson().Name)
	}
}

// A game is the other one, which the player can only look at and press.
type game struct {
	rules buns.Rules
	board puzzle.Grid
}

func (g *game) press(c puzzle.Cell) {
	presses := filled(g.board, buns.Unpressed)
	presses.Set(c, g.rules.Marks()[1])
	g.board = g.rules.After(g.board, presses)
}

// match taps each cell of the copy until it looks like the game's.
func (g *game) match(r *Replica, tap func(puzzle.Cell, bool)) {
	for c, symbol := range g.rules.Cells(g.board).All() {
		for range g.rules.States() {
			if r.Puzzle().Board().Grid.At(c) != symbol {
				tap(c, false)
			}
		}
	}
}

// teach goes through the lessons, and reloads the page in the middle of each.
func (g *game) teach(t *testing.T, r *Replica) *Replica {
	t.Helper()
	r.Teach(r.Switches)
	places, _, _ := g.rules.Places(g.board)
	for _, place := range slices.DeleteFunc(places, func(p buns.Place) bool { return p.Switch != r.Switches }) {
		if r.Lesson().Name != place.Name {
			t.Fatalf("the lesson is of %q, want %q", r.Lesson().Name, place.Name)
		}
		g.press(place.Cell)
		r.Changed(puzzle.Cell{}, false)
		r = reloaded(t, r)
		g.match(r, r.Changed)
		r.Next()
	}
	if !r.Finish() {
		t.Fatal(r.Refusal())
	}
	return r
}

func TestAStuckPlayerWinsSixRealPuzzles(t *testing.T) {
	const grid, row, ring, hexagon, switches = 0, 1, 2, 3, 4
	for name, c := range map[string]struct {
		kind        int
		won, rules  string
		aim, common string
	}{
		"three cubes": {row, "000", "states=4 aim=same wires=1:1+2/3:2+3", "All the same", ""},
		"five cubes":  {ring, "11111", "shape=ring states=4 aim=same wires=1:1+3/2:1+2+3/3:1+3+5/4:3+4+5/5:3+5", "All the same", ""},
		"clocks": {grid, "000/000/000", "states=4 wires=1:1+2+4+5/2:1+2+3/3:2+3+5+6/4:1+4+7/5:2+4+5+6+8/6:3+6+9/7:4+5+7+8/8:7+8+9/9:5+6+8+9",
			"All: state 0", ""},
		"compass": {switches, "000", "states=6 wires=A:1+1+1+1+1+2+2+2/B:2+2+2+3+3+3/C:1+1+1+1+1+3+3+3", "All: state 0", ""},
		"light box": {switches, "ooooo/ooooo/ooooo/ooooo/ooooo",
			"aim=1 wires=A:1+7+9+20/B:2+3+7+25/C:4+9+11+12/D:5+6+18/E:8+13+14+20+21/F:10+15+16+25/G:1+17+19+22/H:3+23+24", "All lit", ""},
		"arrows": {hexagon, "0000/00000/000000/0000000/000000/00000/0000", "shape=hex states=6", "All: state 0", "The cell and all around it"},
	} {
		t.Run(name, func(t *testing.T) {
			won := board(t, c.won, c.rules)
			rules, _ := buns.RulesOf(won)
			g := &game{rules, won.Board().Grid}
			for place := range g.board.All() {
				if (place.Row+place.Col)%3 == 0 && won.Choices(place) != "" {
					g.press(place)
				}
			}

			r := Blank()
			r.Start(Kinds()[c.kind])
			r.Resize(rules.Cells(g.board).Size)
			r.SetStates(rules.States())
			g.match(r, r.Tap)
			if c.common == "" {
				r = g.teach(t, r)
			} else {
				choose(t, r, r.Presses(), c.common)
			}
			choose(t, r, r.Aims(), c.aim)
			if got := r.Rules(); got != rules {
				t.Fatalf("the rules are %v, want %v", got, rules)
			}

			for left := len(solved(r).Items()); left > 0; left-- {
				r = reloaded(t, r)
				a := solved(r)
				next := a.Items()[slices.IndexFunc(a.Items(), func(item Item) bool { return !item.Ticked })]
				for range next.Times {
					g.press(next.Cell)
				}
				a.Tick(next.Cell)
			}
			if !slices.ContainsFunc(rules.Targets(g.board), g.board.Equal) || solved(r).Left() != 0 {
				t.Errorf("the game ends as %v", g.board)
			}
			r.Settle()
			if !r.Puzzle().Board().Grid.Equal(g.board) {
				t.Errorf("the copy ends as %s, and the game as %v", spelt(r), g.board)
			}
		})
	}
}

func told(a *Answer) string {
	heading, detail, _ := a.Status()
	text := words.Join(heading, detail).String()
	for _, item := range a.Items() {
		text += fmt.Sprint("|", a.Name(item), map[bool]string{true: " ✓"}[item.Ticked])
	}
	return text
}

func TestNoTapWipesTheAnswer(t *testing.T) {
	a := solved(copied(t, "oox/ooo/oxx", ""))
	for _, c := range []puzzle.Cell{{}, {Row: 1, Col: 1}, {Row: 2, Col: 2}, {Row: 9}, {Row: 2, Col: 2}} {
		a.Tick(c)
	}
	const want = "Solution: 3 presses. That is the fewest possible.|Row 1, column 1 ✓|Row 3, column 2|Row 3, column 3"
	if told(a) != want || a.Left() != 2 {
		t.Errorf("got %q with %d left", told(a), a.Left())
	}
	if got := told(solved(copied(t, "10", "states=3 wires=A:1"))); !strings.HasSuffix(got, "|Switch A: 2 times") {
		t.Errorf("got %q", got)
	}
}

func TestNoSolutionNamesTheRulesThatHaveOne(t *testing.T) {
	for _, c := range [][3]string{
		{"ox", "", "Press: Only both sides|Press: Only both sides, and the edges join|Press: The cell and the next one"},
		{"120", "states=4 wires=1:1+2/3:2+3", "Aim: All the same|Aim: All: state 3"},
	} {
		var names []string
		for i, other := range solved(copied(t, c[0], c[1])).Others {
			r := copied(t, c[0], c[1])
			r.Choose(solved(r).Others[i])
			if solved(r).Best.Status != puzzle.Solved {
				t.Errorf("%s has no solution", spelt(r))
			}
			names = append(names, other.Name.String())
		}
		if got := strings.Join(names, "|"); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}

// photoOf draws lamps 60 pixels apart, from 100,50.
func photoOf(lamps puzzle.Grid) *Photo {
	pixels := image.NewNRGBA(image.Rect(0, 0, 500, 400))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.Gray{Y: 20}), image.Point{}, draw.Src)
	for c, digit := range lamps.All() {
		lamp := image.Rect(105, 55, 155, 105).Add(image.Pt(60*c.Col, 60*c.Row))
		draw.Draw(pixels, lamp, image.NewUniform(color.Gray{Y: 90 + 150*(digit-'0')}), image.Point{}, draw.Src)
	}
	return &Photo{Pixels: pixels}
}

func TestAPhotoIsReadAndCorrected(t *testing.T) {
	jobs, r := new(jobtest.Queue), copied(t, "xx", "reach=square")
	s := &Scanner{Replica: r, Runner: jobs, OnRead: func() {}}
	want := func(text string, refused bool) {
		t.Helper()
		jobs.Drain()
		if photo, _ := r.Photo(); spelt(r) != text+" reach=square" || photo == nil || s.Busy() || refused != (r.Refusal() != nil) {
			t.Fatalf("got %s and %v, want %s", spelt(r), r.Refusal(), text)
		}
	}
	s.Open(photoOf(puzzle.MustGrid("10011/01100/00101/11000")))
	want("oxxoo/xooxx/xxoxo/ooxxx", false)
	found := s.Corners()

	s.Move(1, vision.Point{X: 340, Y: 50})
	s.Move(2, vision.Point{X: 340, Y: 290})
	s.Reread()
	want("oxxo/xoox/xxox/ooxx", false)
	s.Move(0, vision.Point{X: 499, Y: 399})
	s.Reread()
	want("oxxo/xoox/xxox/ooxx", true)
	r.Undo()
	want("oxxoo/xooxx/xxoxo/ooxxx", false)
	if s.Corners() != found {
		t.Errorf("Undo leaves the corners at %v, want %v", s.Corners(), found)
	}

	s.Open(photoOf(puzzle.Grid{}))
	want("xxxxx/xxxxx/xxxxx/xxxxx/xxxxx", true)
	r.Undo()
	if photo, _ := r.Photo(); photo != nil {
		t.Error("an earlier board is shown over a later photo")
	}
}
