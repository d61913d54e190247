package rooks

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"crosswise/solver/puzzle"
)

func wantMaximum(t *testing.T, g *game, want int) {
	t.Helper()
	r := g.Explain(t.Context(), g.Solve(t.Context(), nil))
	v := g.Check(r.Grid)
	if r.Status != puzzle.Solved || v.Fault != nil || v.Value != want || r.Value != want || r.Bound != want {
		t.Fatalf("%v: got %+v, judged %+v; want %d pairs", g.Board(), r, v, want)
	}
}

func TestKnownMaxima(t *testing.T) {
	for _, c := range []struct{ rows, cols, rooks, pairs int }{
		// The examples of TopCoder's problem RealWithRooks.
		{2, 4, 8, 10}, {5, 5, 9, 12}, {4, 7, 3, 2}, {5, 6, 27, 43}, {50, 50, 1, 0},

		{2, 2, 3, 2}, {1, 1, 1, 0}, {1, 50, 20, 19}, {50, 1, 50, 49}, {2, 50, 51, 74},
		{50, 50, 2500, 4900}, {puzzle.MaxSide, 300, 10_000, 19_800},
	} {
		wantMaximum(t, mustGame(t, blank(c.rows, c.cols), c.rooks), c.pairs)
	}
}

func TestOpenBoardsAgainstBruteForce(t *testing.T) {
	for rows := 1; rows <= 12; rows++ {
		for cols := 1; rows*cols <= 10 || rows == 3 && cols == 4; cols++ {
			for rooks := 1; rooks <= rows*cols; rooks++ {
				wantMaximum(t, mustGame(t, blank(rows, cols), rooks), bruteForce(blank(rows, cols), rooks))
			}
		}
	}
}

func TestPinsAndWallsAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	for range 400 {
		g := randomGame(t, rng, 1+rng.IntN(8), 1+rng.IntN(8), 9)
		wantMaximum(t, g, bruteForce(g.board, g.spare(g.board)))
	}
	// Roomy boards have the long lines of sight that crowded ones lack.
	for range 20 {
		board := scatter(rng, blank(8, 8), 12, "WB#")
		wantMaximum(t, mustGame(t, board, board.Count(White, Black)+2), bruteForce(board, 2))
	}
}

// Open boards let the formula vouch for the programme at sizes and counts that
// brute force cannot reach, in narrow and in wide lanes.
func TestProgrammeAgainstFormula(t *testing.T) {
	for _, c := range []struct{ rows, cols, step int }{{6, 6, 1}, {8, 5, 1}, {3, 8, 1}, {8, 8, 21}} {
		board := blank(c.rows, c.cols)
		for rooks := 1; rooks <= len(board.Cells); rooks += c.step {
			g := mustGame(t, board, rooks)
			for _, near := range []puzzle.Grid{{}, g.cornerBlock()} {
				layout, pairs, _ := bestFinish(t.Context(), board, rooks, near)
				if v := g.Check(layout); v.Fault != nil || v.Value != pairs || pairs != g.ceiling() || !near.IsZero() && !layout.Equal(near) {
					t.Fatalf("%v: got %v with %d pairs, want %d", g.Board(), layout, pairs, g.ceiling())
				}
			}
		}
	}
}

func TestOneProgrammeListsEveryBestLayoutOfManyBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 1))
	p := newProgramme(puzzle.Size{Rows: 3, Cols: 4}, 9, puzzle.Grid{})
	for range 30 {
		board := scatter(rng, blank(3, 4), 3, "WB#")
		p.run(t.Context(), board, 2, 9)
		for spare := 2; spare <= 9; spare++ {
			want := map[string]bool{}
			most := bruteForce(board, spare)
			everyFinish(board, spare, func(g puzzle.Grid) {
				if plainPairs(g) == most {
					want[g.String()] = true
				}
			})
			for layout := range p.layouts(spare) {
				if !want[layout.String()] {
					t.Fatalf("%v plus %d: %v is listed twice, or is not best", board, spare, layout)
				}
				delete(want, layout.String())
			}
			if len(want) > 0 {
				t.Fatalf("%v plus %d: missed %v", board, spare, want)
			}
		}
	}
}

func TestSolveOutOfTimeClaimsNoMoreThanItKnows(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 1))
	unproven := 0
	for range 200 {
		g := randomGame(t, rng, 5, 5, 24)
		r, most := g.Solve(ended(t), nil), g.Solve(t.Context(), nil).Value
		if v := g.Check(r.Grid); v.Fault != nil || v.Value != r.Value || r.Bound < most || (r.Status == puzzle.Solved) != (r.Value == r.Bound) {
			t.Fatalf("%v: got %+v, but the maximum is %d", g.Board(), r, most)
		}
		if r.Status == puzzle.BestFound {
			unproven++
		}
	}
	if unproven == 0 {
		t.Error("Solve never stopped early")
	}
}

// worstGame has the most states and the widest range of counts: a pin in the
// last corner rules out the fewest sights.
func worstGame(b *testing.B) *game {
	board := blank(8, 8)
	board.Cells[63] = White
	return mustGame(b, board, 33)
}

func BenchmarkSolveWorst(b *testing.B) {
	g := worstGame(b)
	for b.Loop() {
		g.Solve(b.Context(), nil)
	}
}

func BenchmarkSolveOpen(b *testing.B) {
	for _, side := range []int{50, 1295, puzzle.MaxSide} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			g := mustGame(b, blank(side, side), side*side/2)
			for b.Loop() {
				g.Solve(b.Context(), nil)
			}
		})
	}
}
