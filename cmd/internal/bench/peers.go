//go:build linux

package main

import (
	"bytes"
	"math"
	"math/bits"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func race(ours usage, peer string, theirs usage) row {
	return row{ours.String(), peer + ": " + theirs.String(), ratio(theirs.time, ours.time) + " as fast"}
}

// againstFlip races Simon Tatham's Flip on a game of its own making. Flip has
// no command that only solves, so the time to make the game is taken off.
func againstFlip(t *trial) row {
	const game = "19x19c#1"
	flip := t.peer("sgt-flip")
	var id []byte
	making := typical(func() (u usage) {
		u, id = t.execute(0, flip, "--generate", "1", game)
		return u
	})
	solving := typical(func() usage {
		u, solved := t.execute(0, flip, "--generate", "1", "--test-solve", game)
		if !bytes.Equal(solved, id) {
			t.Fatalf("sgt-flip made two different games from %s", game)
		}
		return u
	})

	link, err := solver.Read(bytes.NewReader(id), buns.Kind(), puzzle.MaxSide)
	t.must(err)
	p := problem{link.Puzzle, fewestByChasing(link.Puzzle.Board().Grid)}
	ours := t.solveFile(p, t.save("input.txt", string(id)))
	return race(ours, "sgt-flip", solving.minus(usage{time: making.time}))
}

// fewestByChasing tries every top row of a narrow, solvable board. It is the
// second opinion that Flip, which does not print its solution, cannot give.
func fewestByChasing(board puzzle.Grid) int {
	donuts := make([]uint, board.Rows)
	for c, symbol := range board.All() {
		if symbol == buns.Donut {
			donuts[c.Row] |= 1 << c.Col
		}
	}
	fewest, width := math.MaxInt, uint(1)<<board.Cols-1
	for top := range width + 1 {
		above, presses, count := uint(0), top, 0
		for _, row := range donuts {
			count += bits.OnesCount(presses)
			above, presses = presses, (row^above^presses^presses<<1^presses>>1)&width
		}
		if presses == 0 {
			fewest = min(fewest, count)
		}
	}
	return fewest
}

// againstCaDiCaL measures the SAT solver alone: neither writing the formula nor
// turning its model into aims is counted.
func againstCaDiCaL(board family) func(*trial) row {
	const satisfiable = 10 // its exit status
	return func(t *trial) row {
		p := board(square(1000))
		cadical, f := t.peer("cadical"), newFormula(p.Board().Grid)
		input := t.save("input.cnf", f.dimacs())
		theirs := typical(func() usage {
			u, output := t.execute(satisfiable, cadical, "-q", input)
			answer, err := f.aims(string(output))
			t.must(err)
			t.must(p.check(answer))
			return u
		})
		return race(t.solveNatively(p), "CaDiCaL", theirs)
	}
}
