package faces

import (
	"encoding/xml"
	"slices"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func checkDemos(t *testing.T, f *face.Face, demos []face.Demo) {
	t.Helper()
	for _, d := range demos {
		p, err := f.Kind.New(d.Board)
		if err != nil {
			t.Fatalf("%q: %v", d.Caption, err)
		}
		best := p.Solve(t.Context(), nil)
		for right, gestures := range map[bool][]face.Gesture{true: d.Right, false: d.Wrong} {
			if n := len(gestures); n != 1 && n != 2 {
				t.Errorf("%q has %d gestures, and the style sheet plays one or two", d.Caption, n)
			}
			for i, position := range f.Positions(p, d.Played, gestures) {
				wins, last := puzzle.Wins(p, position, best), i == len(gestures)
				if !puzzle.Fits(p, position) || last && wins != right || i == 0 && wins {
					t.Errorf("%q, right %t: after %d gestures, %v wins: %t", d.Caption, right, i, position, wins)
				}
			}
		}
	}
	if err := xml.Unmarshal([]byte(f.Demos(demos, nil)), new(struct{})); err != nil {
		t.Errorf("the markup of %s: %v", f.Title(), err)
	}
}

func TestInEveryDemoRightWinsAndWrongDoesNot(t *testing.T) {
	for _, f := range All() {
		demos := f.Explain(f.Sample.Board).Demos
		if len(demos) != 3 {
			t.Errorf("%s has %d demos", f.Title(), len(demos))
		}
		checkDemos(t, f, demos)
	}
}

func TestAVariantIsShownByItsOwnRules(t *testing.T) {
	f := Named("buns")
	texts := []string{"aim=1", "aim=same states=3", "states=5 wrap reach=square", "reach=111/111/111 wrap", "reach=001", "reach=rook"}
	for _, named := range f.Variants.Named() {
		texts = append(texts, named.Variant.String())
	}
	for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
		variant, err := f.Variants.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		rules := f.Explain(puzzle.Board{Rules: variant.String()})
		checkDemos(t, f, rules.Demos)
		if len(rules.Notes) == 0 || len(rules.Demos) > 0 && rules.Demos[0].Board.Rules != variant.String() {
			t.Errorf("%q is explained by %v", text, rules)
		}
	}
}
