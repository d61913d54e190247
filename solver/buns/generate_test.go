package buns

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"testing"

	"crosswise/solver/puzzle"
)

func mustGenerate(t *testing.T, spec puzzle.Spec) classic {
	t.Helper()
	p, err := Kind().Generate(t.Context(), spec)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	return p.(classic)
}

func TestLevelsGoByTheFewestPresses(t *testing.T) {
	for _, size := range append([]puzzle.Size{size(4, 4), size(3, 5), size(5, 3), size(9, 9), size(23, 5)}, kind.Presets...) {
		easier := 0 // the most presses that any easier board took
		for _, level := range puzzle.Levels() {
			least, most := par(size, level)
			for seed := range uint64(12) {
				p := mustGenerate(t, puzzle.Spec{Size: size, Level: level, Seed: seed})
				if fewest := referenceFewest(p.grid); p.grid.Size != size || fewest < least || fewest > most || fewest <= easier {
					t.Errorf("%s %v takes %d presses, want %d to %d", level, p.grid, fewest, least, most)
				}
			}
			easier = most
		}
	}
}

func TestChasingAloneWinsOnlyEasyBoards(t *testing.T) {
	for seed := range uint64(60) {
		board := mustGenerate(t, puzzle.Spec{Size: size(5, 5), Level: puzzle.Levels()[1+seed%2], Seed: seed}).grid
		presses := puzzle.NewGrid(board.Size, Unpressed)
		for c := range presses.All() {
			if c.Row > 0 && After(board, presses).At(cell(c.Row-1, c.Col)) == Donut {
				presses.Set(c, Pressed)
			}
		}
		if After(board, presses).Count(Donut) == 0 {
			t.Errorf("chasing wins %v", board)
		}
	}
}

// Daily puzzles rely on these values, which must never change.
func TestGeneratedPuzzlesAreFixed(t *testing.T) {
	for level, want := range map[puzzle.Level]string{
		puzzle.Easy:   "xxxox/xxxoo/xooox/xxxoo/xxxox",
		puzzle.Medium: "ooxox/xxooo/ooxxo/xxoxx/ooxoo",
		puzzle.Hard:   "xxxoo/oxxoo/xoooo/xoxxx/ooxox",
	} {
		if got := mustGenerate(t, puzzle.Spec{Size: size(5, 5), Level: level, Seed: 1}).grid.String(); got != want {
			t.Errorf("%s: got %s, want %s", level, got, want)
		}
	}
	all := crc32.NewIEEE()
	for rows := kind.Smallest; rows <= kind.Largest; rows++ {
		for cols := kind.Smallest; cols <= kind.Largest; cols++ {
			for _, level := range puzzle.Levels() {
				fmt.Fprintln(all, mustGenerate(t, puzzle.Spec{Size: size(rows, cols), Level: level, Seed: 1 << 40}).grid)
			}
		}
	}
	if got, want := all.Sum32(), uint32(0x29569756); got != want {
		t.Errorf("a puzzle of each size and level: checksum %#x, want %#x", got, want)
	}
}

func TestGenerateRefuses(t *testing.T) {
	for _, spec := range []puzzle.Spec{
		{Size: size(2, 5), Level: puzzle.Easy},
		{Size: size(5, 31), Level: puzzle.Easy},
		{Size: size(5, 5)},
		{Size: size(0, 5), Contest: true},
		{Size: size(1<<30, 1<<30), Contest: true},
	} {
		if _, err := Kind().Generate(t.Context(), spec); err == nil {
			t.Errorf("%+v was accepted", spec)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Kind().Generate(ctx, puzzle.Spec{Size: size(30, 30), Level: puzzle.Hard}); !errors.Is(err, context.Canceled) {
		t.Errorf("after stopping, the error is %v", err)
	}
}

func TestContestInputs(t *testing.T) {
	sizes, unsolvable := map[puzzle.Size]bool{}, 0
	for seed := range uint64(300) {
		board := mustGenerate(t, puzzle.Spec{Contest: true, Seed: seed}).grid
		if err := board.Validate(symbols); err != nil || max(board.Rows, board.Cols) > 5 {
			t.Fatalf("%v: %v", board, err)
		}
		sizes[board.Size] = true
		if referenceFewest(board) < 0 {
			unsolvable++
		}
	}
	if len(sizes) != 25 || unsolvable < 20 || unsolvable > 150 {
		t.Errorf("%d sizes, and %d boards with no solution", len(sizes), unsolvable)
	}
	if got := mustGenerate(t, puzzle.Spec{Size: size(3, 4096), Contest: true}).grid.Size; got != size(3, 4096) {
		t.Errorf("the size is %v", got)
	}
}
