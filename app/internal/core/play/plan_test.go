package play

import (
	"math/rand/v2"
	"testing"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// However the player strays, a plan wins, and its bound is true.
func TestAPlanStaysRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []string{"", "states=3", "states=4 wrap"} {
		p, err := buns.Kind().Generate(t.Context(), puzzle.Spec{Size: puzzle.Size{Rows: 4, Cols: 4}, Level: puzzle.Easy, Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		presser, plan, position := p.(puzzle.Presser), newPlan(p), puzzle.Start(p)
		for step := range 60 {
			rest, err := presser.Remainder(position)
			if err != nil {
				t.Fatal(err)
			}
			best := rest.Solve(t.Context(), nil)
			if step%5 == 0 {
				plan.learn(position.Clone(), best, position)
				if !plan.shortest(position) {
					t.Fatalf("%q: the plan has not learnt %+v", rules, best)
				}
			}
			way := rest.Check(plan.way(position))
			if way.Fault != nil || way.Value != plan.left(position) || plan.bound(position) > best.Value {
				t.Fatalf("%q at %v: the way is %+v, with the bound %d and the fewest %d", rules, position, way, plan.bound(position), best.Value)
			}
			move := puzzle.Press(presser, position, position.Cell(rng.IntN(16)), 1)
			position.Set(move.Cell, move.Mark)
		}
	}
}
