package buns

import (
	"flag"
	"math/rand/v2"
	"testing"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/puzzle"
)

var (
	checkedNullity = flag.Int("nullity", 24, "the highest nullity, up to 32, at which the quarters are compared with the full transform")
	checkedBoards  = flag.Int("boards", 1, "how many boards of each sort and size are compared")
)

// sizesOfNullity returns the sizes up to some side, no higher than wide, whose
// nullity is in a range.
func sizesOfNullity(side, least, most int) (sizes []puzzle.Size) {
	for rows := 1; rows <= side; rows++ {
		for cols := rows; cols <= side; cols++ {
			if k := newAlgebra(size(rows, cols)).nullity(); least <= k && k <= most {
				sizes = append(sizes, size(rows, cols))
			}
		}
	}
	return sizes
}

// redrawn returns the grid of a size whose cells come from those of another.
func redrawn(g puzzle.Grid, to puzzle.Size, from func(puzzle.Cell) puzzle.Cell) puzzle.Grid {
	out := puzzle.NewGrid(to, 0)
	for c := range out.All() {
		out.Set(c, g.At(from(c)))
	}
	return out
}

// assorted returns solvable boards of a size: a random one, and others whose
// scores are far from random.
func assorted(random *rand.Rand, size puzzle.Size) []problem {
	plain := randomGrid(random, size, marks)
	symmetric := redrawn(plain, size, func(c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{Row: min(c.Row, size.Rows-1-c.Row), Col: min(c.Col, size.Cols-1-c.Col)}
	})
	// Where the middle column is a mirror, nearly all the votes cancel.
	opposed, emptyQuarter := symmetric.Clone(), plain.Clone()
	for c := range plain.All() {
		if 2*c.Col > size.Cols && random.IntN(20) > 0 {
			opposed.Cells[size.Index(c)] ^= Pressed ^ Unpressed
		}
		if c.Row%2 == 0 && c.Col%2 == 1 {
			emptyQuarter.Set(c, Unpressed)
		}
	}
	light := randomGrid(random, size, "*..")
	return []problem{
		classic(puzzle.NewGrid(size, Donut)),
		clearedBy(plain), clearedBy(symmetric), clearedBy(opposed), clearedBy(emptyQuarter), clearedBy(light),
	}
}

func TestQuartersAgreeWithTheTransform(t *testing.T) {
	random, compared := seeded(9), 0
	for _, size := range sizesOfNullity(2**checkedNullity+36, 1, *checkedNullity) {
		k := newAlgebra(size).nullity()
		if k < 20 && random.IntN(40) > 0 { // there are a great many of these
			continue
		}
		for range *checkedBoards {
			for _, p := range assorted(random, size) {
				byTransform, byQuarters := newSearch(bitmapOf(p.grid, Donut)), newSearch(bitmapOf(p.grid, Donut))
				basis := byTransform.tops(gf2.NewSystem(k).Kernel())
				byTransform.weigh(t.Context(), byTransform.best, basis)
				byQuarters.weighQuarters(t.Context(), basis)

				want, got := byTransform.result(), byQuarters.result()
				if got.Status != puzzle.Solved || got.Value != want.Value {
					t.Fatalf("%v is %s at %d presses, want %d", p.grid, got.Status, got.Value, want.Value)
				}
				if k <= quarters.OrderedBits && !got.Grid.Equal(want.Grid) {
					t.Fatalf("%v: the quarters break a tie otherwise than the transform", p.grid)
				}
				compared++
			}
		}
	}
	t.Logf("compared %d boards", compared)
}

func TestTurnedAndMirroredBoardsNeedTheSamePresses(t *testing.T) {
	random := seeded(10)
	for _, s := range []puzzle.Size{size(39, 79), size(35, 55), size(61, 61)} {
		for _, p := range assorted(random, s) {
			want := p.Solve(t.Context(), nil)
			mustWin(t, p, want)
			turned := redrawn(p.grid, size(s.Cols, s.Rows), func(c puzzle.Cell) puzzle.Cell {
				return puzzle.Cell{Row: s.Rows - 1 - c.Col, Col: c.Row}
			})
			mirrored := redrawn(p.grid, s, func(c puzzle.Cell) puzzle.Cell {
				return puzzle.Cell{Row: c.Row, Col: s.Cols - 1 - c.Col}
			})
			mustSolve(t, classic(turned), want.Value)
			mustSolve(t, classic(mirrored), want.Value)
		}
	}
}

// These are the hardest sizes up to 100×100, and a large one with no mirrors.
func TestSplitsTellsTheRankOfTheQuarters(t *testing.T) {
	for _, size := range append(sizesOfNullity(100, 55, 100), size(256, 256)) {
		q, highest := newQuiet(newAlgebra(size)), 0
		for quarter := range 4 {
			span := gf2.NewSystem(q.nullity())
			for row := quarter / 2; row < 8; row += 2 {
				for col := quarter % 2; col < size.Cols; col += 2 {
					span.Add(q.signature(puzzle.Cell{Row: row, Col: col}), 0)
				}
			}
			highest = max(highest, span.Rank())
		}
		if want := highest <= quarters.MaxBits/2; q.splits() != want || want != (size.Rows <= 100) {
			t.Errorf("%v has a quarter of rank %d, and splits says %t", size, highest, q.splits())
		}
	}
}
