package game

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// wander plays a little, with so few choices that copies often agree in part.
func wander(rng *rand.Rand, g *Game) {
	for range rng.IntN(8) {
		g.Played = time.UnixMilli(rng.Int64N(4)).UTC() // clocks disagree, and tie
		g.Elapsed += time.Duration(rng.IntN(3))
		switch rng.IntN(16) {
		case 0, 1, 2:
			g.Undo()
		case 3:
			g.Restart()
		case 4:
			g.Help()
		case 5:
			g.Try()
		case 6:
			g.TakeBack()
		case 7:
			g.Shelved = !g.Shelved
		case 8:
			g.Label(solver.Link{Puzzle: g.Puzzle(), Level: puzzle.AllLevels()[rng.IntN(3)], Date: "2027-01-0" + "12"[rng.IntN(2):][:1], Title: "AB"[rng.IntN(2):]})
		default:
			press(g, 0, rng.IntN(3))
			if g.Won(puzzle.Result{}) {
				g.Score(puzzle.Result{Grid: g.Position(), Bound: rng.IntN(2)}, "2027-01-0"+"123"[rng.IntN(3):][:1], false)
			}
		}
	}
}

func TestMergingLosesNothingInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		copies := make([]*Game, 3)
		for i := range copies {
			copies[i] = start(t, "buns", grid("ooo"))
		}
		for range 3 {
			for _, g := range copies {
				wander(rng, g)
			}
			a, b, c := copies[0], copies[1], copies[2]
			all := Merge(Merge(a, b), c)
			for name, other := range map[string]*Game{
				"swapped": Merge(c, Merge(b, a)), "regrouped": Merge(a, Merge(b, c)), "reordered": Merge(Merge(a, c), b),
				"repeated": Merge(Merge(all, a), b), "with itself": Merge(all, all), "saved": reread(t, all),
			} {
				if other.Text() != all.Text() {
					t.Fatalf("%s: %q, not %q\nof %q\n%q\n%q", name, other.Text(), all.Text(), a.Text(), b.Text(), c.Text())
				}
			}
			for _, g := range copies {
				if lost := lost(all, g); lost != "" {
					t.Fatalf("%q lacks %s of %q", all.Text(), lost, g.Text())
				}
			}
			if !slices.ContainsFunc(copies, func(g *Game) bool { return g.Position().Equal(all.Position()) && g.Moves() == all.Moves() }) {
				t.Fatalf("%q stands where no copy does", all.Text())
			}
			copies[rng.IntN(3)] = Merge(a, b)
		}
	}
}

// lost names what a merged game lacks of a copy.
func lost(merged, g *Game) string {
	reached := positions(merged)
	for _, position := range positions(g) {
		if !slices.Contains(reached, position) {
			return "the position " + position
		}
	}
	for _, w := range g.Wins {
		i, found := slices.BinarySearchFunc(merged.Wins, w, Win.compare)
		if !found || w.AtPar && !merged.Wins[i].AtPar {
			return "the win " + w.word()
		}
	}
	return ""
}

func TestALaterTapLeavesTheOtherPositionTwoUndosAway(t *testing.T) {
	for _, col := range []int{0, 2} { // the other's first move, and another
		far, tapped := start(t, "buns", grid("ooo/ooo")), start(t, "buns", grid("ooo/ooo"))
		press(far, 0, 0)
		press(far, 1, 1)
		press(tapped, 0, col)
		tapped.Played = time.Unix(1, 0)
		g := Merge(tapped, far)
		if !g.Position().Equal(tapped.Position()) || !g.Forked() {
			t.Fatalf("got %q", g.Text())
		}
		g.Undo()
		g.Undo()
		if !g.Position().Equal(far.Position()) || g.Moves() != 2 || g.Helped {
			t.Errorf("got %q", g.Text())
		}
	}
}

func TestAWinOverParKeepsItsResultAndHistory(t *testing.T) {
	begun := start(t, "buns", grid("xox/ooo/xox"))
	press(begun, 0, 0)
	won := reread(t, begun)
	for _, i := range []int{0, 2, 2, 1} {
		press(won, i, i)
	}
	best := won.Puzzle().Solve(t.Context(), nil)
	won.Played = time.Unix(1, 0)
	won.Score(best, "2027-01-01", false)
	if g := Merge(begun, won); g.Text() != won.Text() || g.Moves() != 5 || len(g.Wins) != 1 || g.Wins[0].AtPar {
		t.Errorf("got %q, want %q", g.Text(), won.Text())
	}
}
