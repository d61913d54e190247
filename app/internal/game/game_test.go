package game

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func start(t *testing.T, kind, rows string, count int) *Game {
	t.Helper()
	p, err := solver.Lookup(kind).New(puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count})
	if err != nil {
		t.Fatal(err)
	}
	return New(solver.Link{Puzzle: p})
}

func put(g *Game, row, col int, mark byte) bool {
	return g.Move(puzzle.Move{Cell: puzzle.Cell{Row: row, Col: col}, Mark: mark})
}

func press(g *Game, c puzzle.Cell) {
	put(g, c.Row, c.Col, buns.Pressed+buns.Unpressed-g.Position().At(c))
}

// The model is a plain list of whole positions.
func TestHistoryMatchesAModelAndSurvivesSaving(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	g := start(t, "rooks", "W../.#./...", 4)
	model, at := []puzzle.Grid{g.Position().Clone()}, 0
	for range 2000 {
		stepped := true
		switch n := rng.IntN(10); {
		case n < 3 && g.CanUndo():
			g.Undo()
			at, stepped = at-1, false
		case n < 5 && g.CanRedo():
			g.Redo()
			at, stepped = at+1, false
		case n == 5:
			g.Restart()
		case n == 6:
			g.Reveal(puzzle.MustGrid("WB./B#./W.."))
		default:
			stepped = put(g, rng.IntN(4), rng.IntN(3), ".WB#"[rng.IntN(4)])
		}
		if stepped {
			at++
			model = append(model[:at], g.Position().Clone())
		}

		data, err := json.Marshal(g)
		if err != nil {
			t.Fatal(err)
		}
		g = new(Game)
		if err := json.Unmarshal(data, g); err != nil {
			t.Fatal(err)
		}
		if !g.Position().Equal(model[at]) || !puzzle.Fits(g.Puzzle(), g.Position()) ||
			g.CanUndo() != (at > 0) || g.CanRedo() != (at < len(model)-1) {
			t.Fatalf("at step %d of %d: %v, want %v", at, len(model), g.Position(), model[at])
		}
	}
}

func TestMovesCountTheAttempt(t *testing.T) {
	g := start(t, "buns", "oox/ooo/oxx", 0)
	for _, step := range []struct {
		do   func()
		want int
	}{
		{func() { put(g, 0, 0, '*') }, 1},
		{func() { put(g, 0, 0, '.') }, 2},
		{func() { g.Reveal(g.Position()) }, 2},
		{g.Restart, 0},
		{g.Undo, 2},
		{func() { g.Adopt(puzzle.MustGrid("***/.../...")) }, 3},
		{func() { put(g, 0, 0, '.') }, 4},
	} {
		if step.do(); g.Moves() != step.want {
			t.Fatalf("after %s: %d moves, want %d", g.Last(), g.Moves(), step.want)
		}
	}
}

func TestRooksWinOnlyAtAProvenMaximum(t *testing.T) {
	g := start(t, "rooks", "W.", 2)
	best := g.Puzzle().Solve(t.Context(), nil)
	if put(g, 0, 1, 'W'); g.Won(best) {
		t.Error("won with no pair")
	}
	if put(g, 0, 1, 'B'); g.Won(puzzle.Result{}) || !g.Won(best) {
		t.Error("the win must wait for the maximum, and then come")
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	link := start(t, "towers", "Tn", 0).Fragment()
	for _, rest := range []string{
		`"steps":[],"done":1`,
		`"steps":[],"done":-1`,
		`"steps":[{"act":"move","cells":[0],"marks":""}],"done":0`,
		`"steps":[{"act":"move","cells":[1],"marks":"1"}],"done":0`,
		`"steps":[{"act":"move","cells":[9],"marks":"1"}],"done":1`,
		`"steps":[{"act":"move","cells":[-1],"marks":"1"}],"done":1`,
		`"steps":[{"act":"move","cells":[0,0],"marks":"12"}],"done":1`,
		`"link":"towers/1/x"`,
	} {
		if json.Unmarshal([]byte(`{"link":"`+link+`",`+rest+`}`), new(Game)) == nil {
			t.Errorf("read %s", rest)
		}
	}
}

// However the player strays, the marks finish the game, the bound is true,
// and solving the remainder makes the plan the shortest again.
