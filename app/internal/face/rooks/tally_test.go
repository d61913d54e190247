package rooks

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// cellsWith returns the cells that have a sprite with a prefix.
func cellsWith(s face.Scene, prefix string) (cells []puzzle.Cell) {
	for i := range s.Size.Rows * s.Size.Cols {
		if c := s.Size.Cell(i); strings.Contains(s.Look(c).Sprites, prefix) {
			cells = append(cells, c)
		}
	}
	return cells
}

func meterOf(s face.Scene) face.Meter { return s.Figures[2].Meter }

// eachLevel visits the start of every level of the journey.
func eachLevel(t *testing.T, visit func(puzzle.Puzzle, face.State)) {
	for _, level := range journey.Boards(Face.Kind).Entries {
		p := level.Puzzle
		visit(p, face.State{Board: p.Board(), Position: puzzle.Start(p), Best: p.Solve(t.Context(), nil)})
	}
}

// stepArgument returns a number that a hint's step gives, or 0.
func stepArgument(h puzzle.Hint, keyPrefix, name string) int {
	for _, step := range h.Steps {
		for _, arg := range step.Text.Args {
			if strings.HasPrefix(step.Text.Key, "rooks.step-"+keyPrefix) && arg.Name == name {
				n, _ := strconv.Atoi(arg.Text)
				return n
			}
		}
	}
	return 0
}

func TestTheMeterAgreesWithTheHint(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	compared := map[bool]int{} // by whether the meter was over
	eachLevel(t, func(p puzzle.Puzzle, s face.State) {
		for _, i := range rng.Perm(len(s.Position.Cells)) {
			if s.Position.Count(rooks.White, rooks.Black) == s.Board.Count {
				break
			}
			mark := s.Best.Grid.Cells[i]
			if slips := rng.IntN(12) == 0; slips {
				mark = "WB"[rng.IntN(2)]
			}
			if s.Position.Cells[i] != rooks.Empty || mark == rooks.Empty {
				continue
			}
			s.Position.Cells[i] = mark

			meter, h := meterOf(draw(s)), p.Hint(t.Context(), s.Position, puzzle.Guide{})
			if over := stepArgument(h, "overspent", "over"); over != max(0, meter.Used-meter.Allowed) || meter.Over() && !h.Wrong {
				t.Fatalf("%v: the meter is %v, and the hint %+v", s.Position, meter, h)
			}
			said := face.Meter{Used: stepArgument(h, "lines", "lines") + stepArgument(h, "fixed-clashes", "clashes"), Allowed: stepArgument(h, "budget", "budget")}
			if said.Allowed == 0 {
				continue
			}
			compared[meter.Over()]++
			if said != meter {
				t.Fatalf("%v: the meter is %v, and the hint says %v", s.Position, meter, said)
			}
		}
	})
	if compared[false] < 50 || compared[true] < 50 {
		t.Errorf("too few hints spoke of the budget: %v", compared)
	}
}

func TestNothingIsRedOnTheWayToAWin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	wonWithClashes := 0
	eachLevel(t, func(_ puzzle.Puzzle, s face.State) {
		var scene face.Scene
		for _, i := range rng.Perm(len(s.Position.Cells)) {
			s.Position.Cells[i] = s.Best.Grid.Cells[i]
			scene = draw(s)
			if meterOf(scene).Over() || cellsWith(scene, "fault-") != nil || !scene.Advice.IsZero() {
				t.Fatalf("%v is drawn as a mistake", s.Position)
			}
		}
		if cellsWith(scene, "clash-") != nil {
			wonWithClashes++
		}
	})
	if wonWithClashes == 0 {
		t.Error("no level was won with a clash")
	}
}

func TestOnlyAClashThatCouldBeAvoidedIsAFault(t *testing.T) {
	p, err := rooks.New(7, "WW...", ".....", ".....", ".....")
	if err != nil {
		t.Fatal(err)
	}
	// The pins' clash cannot be avoided, and the one in the last row can be broken.
	scene := draw(face.State{Board: p.Board(), Best: p.Solve(t.Context(), nil), Position: puzzle.MustGrid("WW.../...BB/...../B.B..")})
	if got, want := cellsWith(scene, "fault-"), []puzzle.Cell{{Row: 1, Col: 3}, {Row: 1, Col: 4}}; !slices.Equal(got, want) || !meterOf(scene).Over() {
		t.Errorf("got faults at %v, want %v", got, want)
	}
}
