package towers

import (
	"encoding/xml"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func worked(t *testing.T, b puzzle.Board) (puzzle.Puzzle, face.Working) {
	p, err := towers.Kind().New(b)
	if err != nil {
		t.Fatal(err)
	}
	return p, method.Work(p, nil)
}

func TestTheExamplesAreWhatTheyAreCalled(t *testing.T) {
	for i, want := range []string{"No solution: A left leads to A right", "the only solution", "This is"} {
		if _, w := worked(t, method.Examples[i].Board); !strings.Contains(w.Verdict.String(), want) {
			t.Errorf("%s: %s", method.Examples[i].Name, w.Verdict)
		}
	}
}

func TestTheContradictionIsToldStepByStep(t *testing.T) {
	_, w := worked(t, puzzle.Board{Grid: puzzle.MustGrid("nT.T/.n.n")})
	if w.Drawings[0].Steps != nil {
		t.Errorf("a solvable map has the steps %q", w.Drawings[0].Steps)
	}
	_, w = worked(t, puzzle.Board{Grid: puzzle.MustGrid("TnT")})
	want := []string{"B left would hit tower A, so B right.", "B right misses the robber at row 1, column 2, so B left."}
	if got := say.Each(w.Drawings[0].Steps); !slices.Equal(got, want) {
		t.Errorf("the steps are %q", got)
	}
}

// A reader may tap anywhere, and the drawing must keep up with the solver.
func TestAnyChangeIsDrawnTruly(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 150 {
		b := method.Examples[round%len(method.Examples)].Board
		for range 12 {
			b = method.Change(b, b.Grid.Cell(rng.IntN(len(b.Grid.Cells))), rng.IntN(3) == 0)
			p, w := worked(t, b)
			if unsolvable := p.Solve(t.Context(), nil).Status == puzzle.Unsolvable; unsolvable != strings.HasPrefix(w.Verdict.String(), "No solution") {
				t.Fatalf("%v: %s", b.Grid, w.Verdict)
			}
			d := w.Drawings[0]
			var svg struct {
				Label  string     `xml:"aria-label,attr"`
				Arrows []struct{} `xml:"path"`
				Loop   []struct {
					Class  string    `xml:"class,attr"`
					Circle *struct{} `xml:"circle"`
				} `xml:"g"`
			}
			if d.Diagram == "" {
				continue
			}
			if err := xml.Unmarshal([]byte(d.Diagram), &svg); err != nil || strings.Contains(d.Diagram, "NaN") {
				t.Fatalf("%v: %v in %s", b.Grid, err, d.Diagram)
			}
			thick := 0
			for _, g := range svg.Loop {
				if g.Class == "loop" && g.Circle == nil {
					thick++
				}
			}
			if thick != len(d.Steps) || thick+len(svg.Arrows) != strings.Count(svg.Label, "If ") {
				t.Fatalf("%v: %d thick arrows and %d thin, for %q and %q", b.Grid, thick, len(svg.Arrows), d.Steps, svg.Label)
			}
		}
	}
}
