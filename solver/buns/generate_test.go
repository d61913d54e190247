package buns

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func mustGenerate(t *testing.T, spec puzzle.Spec) problem {
	t.Helper()
	p, err := Kind().Generate(t.Context(), spec)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	return p.(problem)
}

func TestLevelsGoByTheFewestPresses(t *testing.T) {
	for _, size := range append([]puzzle.Size{size(4, 4), size(3, 5), size(5, 3), size(9, 9), size(23, 5)}, kind.Presets...) {
		easier := 0 // the most presses that any easier board took
		for _, level := range puzzle.AllLevels()[:3] {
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
		board := mustGenerate(t, puzzle.Spec{Size: size(5, 5), Level: puzzle.AllLevels()[1+seed%3], Seed: seed}).grid
		presses := puzzle.NewGrid(board.Size, Unpressed)
		for c := range presses.All() {
			if c.Row > 0 && (Rules{}).After(board, presses).At(cell(c.Row-1, c.Col)) == Donut {
				presses.Set(c, Pressed)
			}
		}
		if (Rules{}).After(board, presses).Count(Donut) == 0 {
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
			for _, level := range puzzle.AllLevels()[:3] {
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
		{Size: size(5, 5), Level: puzzle.Easy, Rules: "torus"},
		{Size: size(5, 5), Level: puzzle.Easy, Rules: "aim=101/010/101"},
		{Size: size(5, 5), Contest: true, Rules: "wrap"},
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

func TestFiendishTakesMorePressesThanHard(t *testing.T) {
	if got, want := mustGenerate(t, puzzle.Spec{Size: size(5, 5), Level: puzzle.Fiendish, Seed: 1}).grid.String(), "oxxxx/oxxxx/oxxoo/xxxxx/oooxx"; got != want {
		t.Errorf("a seed stands for %s for good, not %s", want, got)
	}
	for _, size := range append([]puzzle.Size{size(9, 9), size(4, 5), size(11, 5)}, kind.Presets...) {
		presses := map[puzzle.Level]int{}
		for seed := range uint64(5) {
			for _, level := range []puzzle.Level{puzzle.Hard, puzzle.Fiendish} {
				presses[level] += referenceFewest(mustGenerate(t, puzzle.Spec{Size: size, Level: level, Seed: seed}).grid)
			}
		}
		if presses[puzzle.Fiendish] <= presses[puzzle.Hard] {
			t.Errorf("%v: five boards take %v", size, presses)
		}
	}
}

func TestALevelThatCannotBeHadIsRefusedWithTheReason(t *testing.T) {
	for spec, reason := range map[puzzle.Spec]string{
		{Size: size(4, 4), Level: puzzle.Fiendish}:                       "too easy",
		{Size: size(3, 3), Level: puzzle.Fiendish, Rules: "reach=1"}:     "too easy",
		{Size: size(3, 3), Level: puzzle.Fiendish, Rules: "reach=lines"}: "needs 4 presses or more",
	} {
		if _, err := Kind().Generate(t.Context(), spec); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%+v: %v", spec, err)
		}
	}
}

func TestNamedVariantsHaveEveryLevel(t *testing.T) {
	grids, shapes := crc32.NewIEEE(), crc32.NewIEEE()
	for _, named := range Named() {
		sizes, all := kind.Presets[1:], grids
		if !named.Rules.isPlainGrid() {
			all = shapes
		}
		if !named.Rules.Picture().IsZero() || all == shapes {
			sizes = []puzzle.Size{named.Size}
		}
		if named.Rules != mustRules(t, named.Rules.String()) || !slices.Contains(sizes, named.Size) {
			t.Errorf("%+v", named)
		}
		for _, size := range sizes {
			for seed := range uint64(3) {
				easier := 0
				for _, level := range puzzle.AllLevels() {
					p, err := Kind().Generate(t.Context(), puzzle.Spec{Size: size, Level: level, Seed: seed, Rules: named.Rules.String()})
					if err != nil {
						t.Fatalf("%s: %v", named.Name, err)
					}
					r := p.Solve(t.Context(), nil)
					mustWin(t, p, r)
					if r.Status != puzzle.Solved || r.Value <= easier || p.Board().Rules != named.Rules.String() {
						t.Errorf("%s %v is %s at %d, after %d", level, p.Board(), r.Status, r.Value, easier)
					}
					easier = r.Value
					fmt.Fprintln(all, p.Board().Grid)
				}
			}
		}
	}
	// A seed stands for one puzzle for good.
	if got, want := [...]uint32{grids.Sum32(), shapes.Sum32()}, [...]uint32{0x1e9927f6, 0x9b642c83}; got != want {
		t.Errorf("checksum %#x, want %#x", got, want)
	}
}

// Such a board's level goes by the fewest presses that a limited search finds,
// so a change to that search must not change this puzzle.
func TestGeneratingWithTooManySolutionsToWeigh(t *testing.T) {
	p, err := Kind().Generate(t.Context(), puzzle.Spec{Size: size(10, 10), Level: puzzle.Hard, Seed: 1, Rules: "wrap states=4"})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := crc32.ChecksumIEEE(p.Board().Grid.Cells), uint32(0xff20d9c1); got != want {
		t.Errorf("checksum %#x, want %#x", got, want)
	}
}
