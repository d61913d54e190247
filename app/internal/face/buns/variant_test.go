package buns

import (
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func variant(t *testing.T, words string) Variant {
	t.Helper()
	r, err := buns.ParseRules(words)
	if err != nil {
		t.Fatal(err)
	}
	return Variant{r}
}

func TestChangesKeepTheRulesValid(t *testing.T) {
	v := variant(t, "aim=30/-1 reach=square wrap states=4")
	reversed := func(g puzzle.Grid) puzzle.Grid {
		slices.Reverse(g.Cells)
		return g
	}
	for want, got := range map[string]face.Variant{
		"aim=30/-1 reach=square states=4":       v.with("wrap="),
		"aim=30/-1 wrap states=4":               v.with("reach=010/111/010"),
		v.String():                              v.with("reach=000"),
		"aim=1-/03 reach=square wrap states=4":  v.Turned(reversed),
		"states=4 shape=hex":                    v.withShape(puzzle.Hexagon),
		"aim=100/1100/00000/0000/000 shape=hex": variant(t, "aim=10/000/00 shape=hex").Scaled(puzzle.Size{Rows: 5, Cols: 5}),
		"reach=011":                             variant(t, "reach=110").Turned(reversed),
		"aim=10/-1 reach=square wrap":           v.withStates(2),
		"aim=3300 reach=square wrap states=4":   v.with("aim=30").Scaled(puzzle.Size{Rows: 1, Cols: 4}),
		"aim=-02 reach=square wrap states=4":    v.WithTarget(puzzle.MustGrid("1-2"), puzzle.MustGrid("-33")),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := new(Form).mask(variant(t, "reach=011")).String(); got != "000/011/000" {
		t.Errorf("got %q", got)
	}
}

func TestNamedVariantsKeepTheirNameAndLevelsAtOtherSizes(t *testing.T) {
	for index, named := range Face.Variants.Named() {
		v := named.Variant
		for i, size := range v.Sizes() {
			v = v.Scaled(size)
			if got := indexOf(v); got != index {
				t.Errorf("%s at %v is variant %d", named.Name, size, got)
			}
			levels := puzzle.AllLevels()
			if i == 0 && v.Outline().Shape == puzzle.Rectangle {
				levels = puzzle.AllLevels()[:3]
			}
			for _, level := range levels {
				if _, err := buns.Kind().Generate(t.Context(), puzzle.Spec{Size: size, Level: level, Rules: v.String()}); err != nil {
					t.Errorf("%s: %v", named.Name, err)
				}
			}
		}
	}
	if indexOf(variant(t, "wrap states=3")) >= 0 {
		t.Error("a combination has a name")
	}
}

func TestLikeAsksForTheHolesToo(t *testing.T) {
	for _, c := range []struct{ rules, rows, want string }{
		{"wrap", "xo/ox", "wrap"},
		{"", "xo/o-", "aim=00/0-"},
		{"aim=2 states=3", "-1/20", "aim=-2/22 states=3"},
		{"aim=10/0-", "xo/o-", "aim=10/0-"},
	} {
		p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid(c.rows), Rules: c.rules})
		if err != nil {
			t.Fatal(err)
		}
		if got := Face.RulesLike(p); got != c.want {
			t.Errorf("%s under %q gives %q, want %q", c.rows, c.rules, got, c.want)
		}
	}
}

func TestNoTapOnTheMaskCutsWholeLinesShort(t *testing.T) {
	form := new(Form)
	drawn := form.reach(Variant{})
	lines := drawn.Choices[3].Change(Variant{})
	if early := drawn.Cells.Tap(puzzle.Cell{})(lines); early != lines {
		t.Errorf("a tap on the mask that Lines has replaced gives %q", early)
	}
	mask, centre := form.reach(lines.(Variant)).Cells, puzzle.Cell{Row: 2, Col: 2}
	for c := range puzzle.NewGrid(mask.Size, 0).All() {
		if c != centre && mask.Tap(c) != nil {
			t.Errorf("%v can be tapped", c)
		}
	}
	rook := mask.Tap(centre)(lines)
	p, err := RulesIn(rook).New(strings.Fields(strings.Repeat(strings.Repeat("x", 32)+" ", 9))...)
	if err != nil {
		t.Fatal(err)
	}
	if reached := p.(puzzle.Presser).Reach(puzzle.Cell{}); len(reached) != 31+8 || reached[0] == (puzzle.Cell{}) {
		t.Errorf("under %q, a press in the corner changes %v", rook, reached)
	}
	again := form.reach(rook.(Variant))
	if !again.Choices[3].On || again.Cells.Look(centre).Label != "the pressed cell stays" || again.Cells.Tap(centre)(rook) != lines {
		t.Errorf("the form for %q is %+v", rook, again)
	}
}

func TestTwoTapsBeforeARedrawBothCount(t *testing.T) {
	var v face.Variant = variant(t, "aim=00")
	sections := new(Form).Sections(v, puzzle.MustGrid("xx"))
	picture := sections[3].Cells
	for _, change := range []face.Change{sections[2].Choices[1].Change, picture.Tap(puzzle.Cell{}), picture.Tap(puzzle.Cell{}), sections[1].More[0].Change} {
		v = change(v)
	}
	if v.String() != "aim=20 wrap states=3" {
		t.Errorf("got %q", v)
	}
}
