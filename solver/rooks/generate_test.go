package rooks

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func mustGenerate(tb testing.TB, spec puzzle.Spec) *game {
	tb.Helper()
	p, err := Kind().Generate(tb.Context(), spec)
	if err != nil {
		tb.Fatalf("%+v: %v", spec, err)
	}
	return p.(*game)
}

var levels = []puzzle.Level{puzzle.Easy, puzzle.Medium, puzzle.Hard, puzzle.Fiendish}

func levelsFor(size puzzle.Size) []puzzle.Level {
	if size == Kind().Presets[0] {
		return levels[:3]
	}
	return levels
}

// greedyMoves returns the positions one greedy move on, by trying every move.
func greedyMoves(position puzzle.Grid) []puzzle.Grid {
	var best []puzzle.Grid
	most := 0
	everyFinish(position, 1, func(next puzzle.Grid) {
		pairs := plainPairs(next)
		if pairs > most {
			best, most = nil, pairs
		}
		if pairs == most {
			best = append(best, next.Clone())
		}
	})
	return best
}

// bestGreedy plays out every way of breaking ties.
func bestGreedy(position puzzle.Grid, spare int, seen map[string]bool) int {
	most := plainPairs(position)
	if spare > 0 && !seen[string(position.Cells)] {
		seen[string(position.Cells)] = true
		for _, next := range greedyMoves(position) {
			most = max(most, bestGreedy(next, spare-1, seen))
		}
	}
	return most
}

func playGreedily(rng *rand.Rand, g *game) puzzle.Grid {
	position := g.board
	for range g.spare(g.board) {
		moves := greedyMoves(position)
		position = moves[rng.IntN(len(moves))]
	}
	return position
}

// bestBlock fills every rectangle in chequered colours, from every corner, by
// rows and by columns.
func bestBlock(g *game) int {
	most := 0
	for from := range g.board.All() {
		for to := range g.board.All() {
			for way := range 4 {
				position, spare := g.board.Clone(), g.spare(g.board)
				rows, cols := span(from.Row, to.Row), span(from.Col, to.Col)
				for i := range len(rows) * len(cols) {
					cell := puzzle.Cell{Row: rows[i/len(cols)], Col: cols[i%len(cols)]}
					if way >= 2 {
						cell = puzzle.Cell{Row: rows[i%len(rows)], Col: cols[i/len(rows)]}
					}
					if spare > 0 && position.At(cell) == Empty {
						position.Set(cell, chequer(cell.Row+cell.Col+way))
						spare--
					}
				}
				most = max(most, plainPairs(position))
			}
		}
	}
	return most
}

func span(from, to int) []int {
	var s []int
	for i := min(from, to); i <= max(from, to); i++ {
		s = append(s, i)
	}
	if from > to {
		slices.Reverse(s)
	}
	return s
}

func TestShortcutsFailFromMediumOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 1))
	for rows := 4; rows <= 8; rows++ {
		for cols := 4; cols <= 8; cols++ {
			for _, level := range levelsFor(puzzle.Size{Rows: rows, Cols: cols}) {
				g := mustGenerate(t, puzzle.Spec{Size: puzzle.Size{Rows: rows, Cols: cols}, Level: level, Seed: 1})
				if b := g.board; b.Rows != rows || b.Cols != cols || min(b.Count(White), b.Count(Black), b.Count(Wall)) == 0 {
					t.Errorf("%d×%d %s: got %v", rows, cols, level, b)
				}
				greedy, most := 0, g.Solve(t.Context(), nil).Value
				for range 24 {
					greedy = max(greedy, plainPairs(playGreedily(rng, g)))
				}
				if rows*cols <= 20 {
					greedy = bestGreedy(g.board, g.spare(g.board), map[string]bool{})
				}
				if easy := level == puzzle.Easy; (greedy == most) != easy || !easy && bestBlock(g) == most {
					t.Errorf("%s %v: greedy placing makes %d and a block %d of %d", level, g.Board(), greedy, bestBlock(g), most)
				}
			}
		}
	}
}

// A stand-in player places greedily, then moves rooks at random to the best
// squares for them. Each level must beat that player more often than the last.
func TestEachLevelIsHarder(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 1))
	var wins []int
	for _, level := range levels[:3] {
		won := 0
		for seed := range uint64(30) {
			g := mustGenerate(t, puzzle.Spec{Size: puzzle.Size{Rows: 6, Cols: 6}, Level: level, Seed: seed})
			most := g.Solve(t.Context(), nil).Value
			for range 10 {
				position := playGreedily(rng, g)
				for range 80 {
					if i := rng.IntN(len(position.Cells)); position.Cells[i] != g.board.Cells[i] {
						position.Cells[i] = Empty
						moves := greedyMoves(position)
						position = moves[rng.IntN(len(moves))]
					}
				}
				if plainPairs(position) == most {
					won++
				}
			}
		}
		wins = append(wins, won)
	}
	t.Logf("wins out of 300, easy to hard: %v", wins)
	if wins[0] <= 2*wins[1] || wins[1] <= 2*wins[2] {
		t.Errorf("wins out of 300, easy to hard: %v", wins)
	}
}

// Daily puzzles rest on these never changing, on any platform.
func TestGolden(t *testing.T) {
	for _, c := range []struct {
		rows, cols int
		level      puzzle.Level
		board      string
		rooks      int
	}{
		{4, 4, puzzle.Hard, "#.../...B/.B.W/#...", 11},
		{5, 5, puzzle.Medium, "..W#./W..../#.B../...#./B....", 12},
		{6, 6, puzzle.Easy, "...W../...#.W/.B.#../....#./.....B/.#....", 10},
		{6, 6, puzzle.Medium, "...#../...B../....#./B..#.W/....../.#.W..", 12},
		{6, 6, puzzle.Hard, "..#.../.##.../.B..W./W...../...B.#/#.....", 16},
		{5, 7, puzzle.Medium, "...#B../..#..../#.#..W./.....#B/.W.....", 13},
		{8, 8, puzzle.Hard, "..##..#./.....#../B.#W..#./......../.W..B.../.#..#.../.....WB./.#......", 21},
		{6, 6, puzzle.Fiendish, ".##.../.#.W#./..W..B/#...../..#B../.#....", 16},
	} {
		spec := puzzle.Spec{Size: puzzle.Size{Rows: c.rows, Cols: c.cols}, Level: c.level, Seed: 2026}
		if g := mustGenerate(t, spec); g.board.String() != c.board || g.rooks != c.rooks {
			t.Errorf("%+v: got %v, want %s with %d rooks", spec, g.Board(), c.board, c.rooks)
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for want, spec := range map[string]puzzle.Spec{
		"4 to 8 rows and columns, not 3×8":   {Size: puzzle.Size{Rows: 3, Cols: 8}, Level: puzzle.Easy},
		"4 to 8 rows and columns, not 8×9":   {Size: puzzle.Size{Rows: 8, Cols: 9}, Level: puzzle.Hard},
		"hard or fiendish":                   {Size: puzzle.Size{Rows: 6, Cols: 6}},
		"20 squares or more, and 4×4":        {Size: puzzle.Size{Rows: 4, Cols: 4}, Level: puzzle.Fiendish},
		"has no variants":                    {Size: puzzle.Size{Rows: 5, Cols: 5}, Level: puzzle.Easy, Rules: "wrap"},
		"takes no rules":                     {Contest: true, Rules: "wrap"},
		"1 to 50 rows and columns, not 51×1": {Size: puzzle.Size{Rows: 51, Cols: 1}, Contest: true},
		"1 to 50 rows and columns, not 5×0":  {Size: puzzle.Size{Rows: 5}, Contest: true},
	} {
		if _, err := Kind().Generate(t.Context(), spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", spec, err, want)
		}
	}
	spec := puzzle.Spec{Size: puzzle.Size{Rows: 8, Cols: 8}, Level: puzzle.Hard}
	if _, err := Kind().Generate(ended(t), spec); !errors.Is(err, context.Canceled) {
		t.Errorf("out of time: got %v", err)
	}
}

func TestContestInputsCoverTheEdges(t *testing.T) {
	const inputs = 1000
	counts := map[string]int{}
	for seed := range uint64(inputs) {
		g := mustGenerate(t, puzzle.Spec{Contest: true, Seed: seed})
		size, shape := g.board.Size, g.shapes()[0]
		if !g.open || max(size.Rows, size.Cols) > 50 {
			t.Fatalf("seed %d: %v is outside the contest's limits", seed, g.Board())
		}
		for name, is := range map[string]bool{
			"one rook":   g.rooks == 1,
			"full":       g.rooks == size.Rows*size.Cols,
			"one row":    size.Rows == 1,
			"one column": size.Cols == 1,
			"longest":    max(size.Rows, size.Cols) == 50,
			"ragged":     shape.Rows*shape.Cols > g.rooks,
			"small":      exact(size),
		} {
			if is {
				counts[name]++
			}
		}
	}
	if len(counts) < 7 || counts["small"] < inputs/2 {
		t.Errorf("got %v", counts)
	}
	for name, n := range counts {
		if n < inputs/20 {
			t.Errorf("only %d of %d inputs are %q", n, inputs, name)
		}
	}
	size := puzzle.Size{Rows: 50, Cols: 3}
	if g := mustGenerate(t, puzzle.Spec{Contest: true, Size: size}); g.board.Size != size {
		t.Errorf("asked for %v, got %v", size, g.board.Size)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range Kind().Presets {
		for _, level := range levelsFor(size) {
			b.Run(fmt.Sprintf("%dx%d-%s", size.Rows, size.Cols, level), func(b *testing.B) {
				for spec := (puzzle.Spec{Size: size, Level: level}); b.Loop(); spec.Seed++ {
					mustGenerate(b, spec)
				}
			})
		}
	}
}
