package buns

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"crosswise/solver/puzzle"
)

// The references here know the rules through After and cross, and nothing of
// the solver.

func size(rows, cols int) puzzle.Size { return puzzle.Size{Rows: rows, Cols: cols} }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// cross returns the cells that a classic press flips.
func cross(size puzzle.Size, c puzzle.Cell) []puzzle.Cell {
	cells := []puzzle.Cell{cell(c.Row-1, c.Col), cell(c.Row, c.Col-1), c, cell(c.Row, c.Col+1), cell(c.Row+1, c.Col)}
	return slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !size.Contains(c) })
}

func solvableBoard(random *rand.Rand, size puzzle.Size) problem {
	return clearedBy(randomGrid(random, size, marks))
}

// anyBoard returns a board that may or may not have a solution.
func anyBoard(random *rand.Rand, size puzzle.Size) problem {
	if random.IntN(2) == 0 {
		return solvableBoard(random, size)
	}
	return classic(randomGrid(random, size, symbols))
}

// mustWin fails unless a result holds a valid answer with a fitting value,
// bound and status.
func mustWin(t testing.TB, p puzzle.Puzzle, r puzzle.Result) {
	t.Helper()
	verdict := p.Check(r.Grid)
	if verdict != (puzzle.Verdict{Value: r.Value}) || r.Bound > r.Value || (r.Status == puzzle.Solved) != (r.Bound == r.Value) {
		t.Fatalf("%v: %s at %d with bound %d, but the rules say %v", p.Board().Grid.Size, r.Status, r.Value, r.Bound, verdict)
	}
}

// eliminate solves a board by Gaussian elimination, with an unknown for every
// cell. It returns one solution, or nil, and a basis of the quiet patterns.
func eliminate(board puzzle.Grid) (solution *big.Int, basis []*big.Int) {
	// The high half of a number is a set of flipped cells, and the low half
	// the presses that flip them.
	n := len(board.Cells)
	pivots := map[int]*big.Int{}
	reduce := func(v *big.Int) (cleared bool) {
		for pivots[v.BitLen()] != nil {
			v.Xor(v, pivots[v.BitLen()])
		}
		return v.BitLen() <= n
	}
	solution = new(big.Int)
	for cell, symbol := range board.All() {
		if symbol == Donut {
			solution.SetBit(solution, n+board.Index(cell), 1)
		}
		v := new(big.Int).SetBit(new(big.Int), board.Index(cell), 1)
		for _, flipped := range cross(board.Size, cell) {
			v.SetBit(v, n+board.Index(flipped), 1)
		}
		if reduce(v) {
			basis = append(basis, v)
		} else {
			pivots[v.BitLen()] = v
		}
	}
	if !reduce(solution) {
		return nil, basis
	}
	return solution, basis
}

// referenceFewest returns the fewest presses, or -1 if there is no solution, by
// elimination and a plain transform: one thread, and an int32 for each solution.
func referenceFewest(board puzzle.Grid) int {
	solution, basis := eliminate(board)
	if solution == nil {
		return -1
	}
	scores := make([]int32, 1<<len(basis))
	for i := range board.Cells {
		var signature uint
		for b, pattern := range basis {
			signature |= pattern.Bit(i) << b
		}
		scores[signature] += 1 - 2*int32(solution.Bit(i))
	}
	for half := 1; half < len(scores); half *= 2 {
		for start := 0; start < len(scores); start += 2 * half {
			for i := start; i < start+half; i++ {
				scores[i], scores[i+half] = scores[i]+scores[i+half], scores[i]-scores[i+half]
			}
		}
	}
	return (len(board.Cells) - int(slices.Max(scores))) / 2
}

// bruteForce tries every set of presses on a small size, and returns the fewest
// that clear each solvable board.
func bruteForce(size puzzle.Size) map[string]int {
	fewest := map[string]int{}
	presses := puzzle.NewGrid(size, Unpressed)
	for set := range 1 << len(presses.Cells) {
		for i := range presses.Cells {
			presses.Cells[i] = marks[set>>i&1]
		}
		board, n := string(clearedBy(presses).grid.Cells), presses.Count(Pressed)
		if known, ok := fewest[board]; !ok || n < known {
			fewest[board] = n
		}
	}
	return fewest
}
