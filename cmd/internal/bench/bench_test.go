//go:build linux

package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// The race with CaDiCaL is fair only if the formula asks exactly what the rules do.
func TestFormulaAgreesWithTheRules(t *testing.T) {
	for _, rows := range []string{"Tn.T/n#n./.nT.", "nTnT/..n./T#Tn", "n#T/.../TnT"} {
		grid := puzzle.MustGrid(rows)
		p, f := pose(towers.Kind(), puzzle.Board{Grid: grid}, 0), newFormula(grid)
		for set := range 1 << f.variables {
			var model []int
			for v := 1; v <= f.variables; v++ {
				model = append(model, v*(set>>(v-1)&1*2-1))
			}
			satisfied := !slices.ContainsFunc(f.clauses(), func(clause []int) bool {
				return !slices.ContainsFunc(clause, func(literal int) bool { return slices.Contains(model, literal) })
			})
			position, err := f.aims("s SATISFIABLE\nv " + strings.Trim(fmt.Sprint(model), "[]") + " 0\n")
			if err != nil {
				t.Fatal(err)
			}
			if err := p.check(position); (err == nil) != satisfied {
				t.Fatalf("%v: satisfied is %t, but the rules say %v", position, satisfied, err)
			}
		}
	}
}

func TestKnownValuesAreTheSolvers(t *testing.T) {
	for _, p := range []problem{allDonuts(19), randomBuns(square(6)), openRooks(square(6)), openRooks(square(10)), worstRooks()} {
		answer := p.Solve(t.Context(), nil).Grid
		if err := p.check(answer); err != nil {
			t.Error(err)
		}
		if p.check(puzzle.Start(p)) == nil || (problem{p, p.best + 1}).check(answer) == nil {
			t.Errorf("%v: a wrong answer passed", p.Board())
		}
	}
	if got := fewestByChasing(allDonuts(19).Board().Grid); got != 141 {
		t.Errorf("chasing finds %d presses for 19×19 donuts, want 141", got)
	}
}

func TestPeakMemoryIsTheChildsOwn(t *testing.T) {
	const held = 200 * megabyte
	ballast := slices.Repeat([]byte{1}, int(held))
	run := &trial{name: t.Name()}
	buildMeter(run)
	u, _ := run.execute(0, os.Args[0], "-test.run=^$")
	if u.memory < megabyte || u.memory > held/2 {
		t.Errorf("a program that does nothing took %v, started from one that holds %v", u.memory, held)
	}
	runtime.KeepAlive(ballast)
}
