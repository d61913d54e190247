package rooks

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func TestNewRefuses(t *testing.T) {
	for _, c := range []struct {
		board string
		rooks int
		want  string
	}{
		{"", 1, "1 to 4096 rows"},
		{".x", 1, "row 1, column 2"},
		{"../..", 0, "at least 1, not 0"},
		{"../..", 5, "5 rooks cannot stand on a 2×2 board, which has 4 squares"},
		{"WB/W.", 2, "It is 2, but 3 rooks are pinned"},
		{"#./.#", 3, "3 rooks cannot stand on this board: the walls leave only 2 squares"},
		{"#", 1, "the walls leave no square"},
		{"W........", 2, "at most 8×8, not 1×9"},
		{"./././././././#/.", 2, "at most 8×8, not 9×1"},
	} {
		_, err := Kind().New(puzzle.Board{Grid: puzzle.MustGrid(c.board), Count: c.rooks})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %d rooks: got %v, want %q", c.board, c.rooks, err, c.want)
		}
	}
}

func TestGameKnowsItsKindAndBoard(t *testing.T) {
	board := puzzle.MustGrid("W.#")
	if g := mustGame(t, board, 2); g.Kind() != Kind() || !g.Board().Grid.Equal(board) || g.Board().Count != 2 {
		t.Errorf("got %v of kind %q", g.Board(), g.Kind().Name)
	}
}

func TestCheck(t *testing.T) {
	g := mustGame(t, puzzle.MustGrid("W.#/..."), 3)
	for _, c := range []struct {
		position    string
		pairs       int
		rule, cells string
	}{
		{"WB#/B..", 2, "", ""},
		{"WW#/W..", 0, "", ""},
		{"WB/B./..", 0, "wrong-size", "[]"},
		{"", 0, "wrong-size", "[]"},
		{"BW#/W..", 2, "pin-changed", "[row 1, column 1]"},
		{".B#/BW.", 2, "pin-changed", "[row 1, column 1]"},
		{"WBW/...", 2, "wall-changed", "[row 1, column 3]"},
		{"W.#/B#W", 1, "wall-added", "[row 2, column 2]"},
		{"W.#/B?W", 1, "unknown-mark", "[row 2, column 2]"},
		{"WB#/...", 1, "too-few", "[]"},
		{"WB#/BWB", 5, "too-many", "[row 2, column 2 row 2, column 3]"},
	} {
		v := g.Check(puzzle.MustGrid(c.position))
		var rule, cells string
		if v.Fault != nil {
			rule, cells = v.Fault.Rule, fmt.Sprint(v.Fault.Cells)
		}
		if v.Value != c.pairs || rule != c.rule || cells != c.cells {
			t.Errorf("%s: got %d pairs, %q at %s; want %+v", c.position, v.Value, rule, cells, c)
		}
	}
}

func TestOnlyEmptySquaresHaveChoices(t *testing.T) {
	g := mustGame(t, puzzle.MustGrid(".WB#"), 2)
	for col, want := range []string{".WB", "", "", ""} {
		if got := g.Choices(puzzle.Cell{Col: col}); got != want {
			t.Errorf("column %d has choices %q, want %q", col+1, got, want)
		}
	}
}

func TestEveryCountOfPairsAgrees(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		position := scatter(rng, blank(1+rng.IntN(8), 1+rng.IntN(8)), rng.IntN(50), "WWBB#")
		pairs, want := Pairs(position), plainPairs(position)
		if quick := bitboardOf(position).pairs(); len(pairs) != want || quick != want {
			t.Fatalf("%v: Pairs finds %d and a bitboard %d, want %d", position, len(pairs), quick, want)
		}
		for _, p := range pairs {
			if position.Index(p.A) >= position.Index(p.B) || position.At(p.A) == position.At(p.B) {
				t.Fatalf("%v: bad pair %v", position, p)
			}
		}
	}
}

func TestLimit(t *testing.T) {
	g := mustGame(t, puzzle.MustGrid("W..."), 2)
	for _, c := range []struct {
		position string
		col      int
		mark     byte
		legal    bool
	}{
		{"W...", 1, Black, true},
		{"WB..", 2, White, false},
		{"WB..", 1, White, true},
		{"WB..", 1, Empty, true},
		{"WBW.", 3, Black, false},
		{"WBW.", 2, Empty, true},
		{"W...", 0, Black, false},
	} {
		err := puzzle.Legal(g, puzzle.MustGrid(c.position), puzzle.Move{Cell: puzzle.Cell{Col: c.col}, Mark: c.mark})
		if (err == nil) != c.legal {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestNewRefusesBadRowsAndRules(t *testing.T) {
	_, noRows := New(1)
	_, ragged := New(1, "..", ".")
	_, ruled := Kind().New(puzzle.Board{Grid: blank(2, 2), Count: 2, Rules: "wrap"})
	for i, err := range []error{noRows, ragged, ruled} {
		if err == nil {
			t.Errorf("board %d was accepted", i)
		}
	}
}
