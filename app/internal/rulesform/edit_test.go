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

func TestLikeGeneratesTheSameVariant(t *testing.T) {
	for _, named := range buns.Named() {
		spec := puzzle.Spec{Size: named.Size, Level: puzzle.Easy, Rules: named.Rules.String()}
		first, err := buns.Kind().Generate(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		spec.Rules, spec.Seed = Like(first), 1
		second, err := buns.Kind().Generate(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		if a, b := first.Board(), second.Board(); a.Rules != b.Rules || !puzzle.Start(first).Equal(puzzle.Start(second)) {
			t.Errorf("%s: %v is followed by %v", named.Name, a, b)
		}
	}
}
