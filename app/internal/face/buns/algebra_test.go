package buns

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// everyLesson visits each board that a reader can make.
func everyLesson(t *testing.T, visit func(puzzle.Puzzle, []face.Step)) {
	for _, example := range algebra.Examples {
		size := example.Board.Grid.Size
		for lit := range set(1) << (size.Rows * size.Cols) {
			g := puzzle.NewGrid(size, buns.Bun)
			for i := range g.Cells {
				if lit.has(i) {
					g.Cells[i] = buns.Donut
				}
			}
			p, err := Face.Kind.New(puzzle.Board{Grid: g})
			if err != nil {
				t.Fatal(err)
			}
			visit(p, steps(p, nil))
		}
	}
}

func holds(equations []face.Equation, presses set) bool {
	return !slices.ContainsFunc(equations, func(e face.Equation) bool {
		sum := 0
		for i, term := range e.Terms {
			if term.Present && presses.has(i) {
				sum ^= 1
			}
		}
		return sum != e.Sum
	})
}

func TestEveryStepHasJustTheBoardsSolutions(t *testing.T) {
	everyLesson(t, func(p puzzle.Puzzle, all []face.Step) {
		g := p.Board().Grid
		var winners []set
		for presses := range set(1) << len(g.Cells) {
			wins := buns.Rules{}.After(g, pressing(g.Size, presses)).Count(buns.Donut) == 0
			if wins {
				winners = append(winners, presses)
			}
			for i, step := range all {
				if holds(step.Equations, presses) != wins {
					t.Fatalf("%v, step %d: wrong about the presses %b", g, i+1, presses)
				}
			}
		}
		ending, best := all[len(all)-1].Caption.String(), p.Solve(t.Context(), nil)
		saysBest := func(s set) bool {
			press := words.New("solvers.buns-press", "n", s.size(), "letters", lettersOf(s))
			return s.size() == best.Value && strings.HasSuffix(ending, press.String())
		}
		right := slices.ContainsFunc(winners, saysBest) || winners == nil && strings.Contains(ending, "0 = 1")
		if !right || len(winners) > 1 != strings.Contains(ending, fmt.Sprint(len(winners), " solutions")) {
			t.Fatalf("%v has %d solutions, the best with %d presses: %s", g, len(winners), best.Value, ending)
		}
	})
}

func TestAStepSaysAndShowsWhatItAdds(t *testing.T) {
	p, err := Face.Kind.New(algebra.Examples[0].Board)
	if err != nil {
		t.Fatal(err)
	}
	step := steps(p, nil)[1]
	if got := step.Caption.String(); !strings.HasPrefix(got, "Add equation 1 to equations 2 and 3.") {
		t.Errorf("the caption is %q", got)
	}
	// A + B + C = 1 is added to A + B + D = 0.
	gone, come, kept := face.Term{Changed: true}, face.Term{Present: true, Changed: true}, face.Term{Present: true}
	if e := step.Equations[1]; !slices.Equal(e.Terms, []face.Term{gone, gone, come, kept}) || e.Sum != 1 || !e.NewSum || !step.Equations[0].Chosen {
		t.Errorf("the equations are %+v", step.Equations)
	}
}

func TestUnderPlainLightsTheMethodHasNoBaking(t *testing.T) {
	baking := regexp.MustCompile(`(?i)donut|\bbuns?\b`)
	check := func(messages ...words.Message) {
		for _, m := range messages {
			if text := say.InManner(Lights, m); baking.MatchString(text) {
				t.Fatal(text)
			}
		}
	}
	check(method.Problem.Source, method.Problem.Task, method.Problem.Format, method.Idea, method.Ending, algebra.Heading, algebra.Idea, algebra.Next)
	everyLesson(t, func(_ puzzle.Puzzle, all []face.Step) {
		for _, step := range all {
			check(step.Caption)
		}
	})
}
