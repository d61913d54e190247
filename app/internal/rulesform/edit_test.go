package rulesform

import (
	"testing"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func rules(t *testing.T, words string) buns.Rules {
	t.Helper()
	r, err := buns.ParseRules(words)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestChangesKeepTheRulesValid(t *testing.T) {
	r := rules(t, "aim=30/-1 reach=square wrap states=4")
	for want, got := range map[string]buns.Rules{
		"aim=30/-1 reach=square states=4":     with(r, "wrap="),
		"aim=30/-1 wrap states=4":             with(r, "reach=010/111/010"),
		r.String():                            with(r, "reach=000"),
		"aim=10/-1 reach=square wrap":         withStates(r, 2),
		"aim=3300 reach=square wrap states=4": Scale(with(r, "aim=30"), puzzle.Size{Rows: 1, Cols: 4}),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := maskOf(rules(t, "reach=011"), 0).String(); got != "000/011/000" {
		t.Errorf("got %q", got)
	}
}

func TestNamedVariantsKeepTheirNameAndLevelsAtOtherSizes(t *testing.T) {
	for _, named := range buns.Named() {
		r := named.Rules
		for i, size := range buns.Kind().Presets {
			r = Scale(r, size)
			if got, _ := nameOf(r); got != named {
				t.Errorf("%s at %v is %v", named.Name, size, got)
			}
			levels := puzzle.AllLevels()
			if i == 0 {
				levels = puzzle.Levels()
			}
			for _, level := range levels {
				if _, err := buns.Kind().Generate(t.Context(), puzzle.Spec{Size: size, Level: level, Rules: r.String()}); err != nil {
					t.Errorf("%s: %v", named.Name, err)
				}
			}
		}
	}
	if IsNamed(rules(t, "wrap states=3")) {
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
		if got := Like(p); got != c.want {
			t.Errorf("%s under %q gives %q, want %q", c.rows, c.rules, got, c.want)
		}
	}
}
