package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/solver"
)

// act plays a board that one press wins, and returns the game and the win on
// show. Each letter takes a nanosecond: win, detour, hint, restart, undo, redo
// (y), try, back, load, delete the steps (x), or open the daily of a day.
func act(t *testing.T, g *Game, letters string) (_ *Game, shown Win) {
	t.Helper()
	if g == nil {
		g = start(t, "buns", grid("xox/ooo/xox"))
	}
	best := g.Puzzle().Solve(t.Context(), nil)
	for _, letter := range letters {
		g.Elapsed++
		do, known := map[rune]func(){
			'h': g.Help, 'r': g.Restart, 'u': g.Undo, 'y': g.Redo, 't': func() { g.Try() }, 'b': func() { g.TakeBack() },
			'd': func() { press(g, 0, 0); press(g, 0, 0) },
			'w': func() { press(g, 1, 1) },
			'l': func() { g = reread(t, g) },
			'x': func() { g = g.WithoutSteps() },
		}[letter]
		if known {
			do()
		} else {
			g.Label(solver.Link{Puzzle: g.Puzzle(), Date: "2027-01-0" + string(letter)})
		}
		if g.Won(best) {
			shown = g.Score(best, "2027-01-09", false)
		}
	}
	return reread(t, g), shown
}

// tell spells each win as its time, its moves, and any help, par and daily.
func tell(wins ...Win) string {
	var told []string
	for _, w := range wins {
		text := fmt.Sprintf("%dns %d%s", int64(w.Time), w.Moves, [...]string{"", " earlier", " help"}[w.Help])
		if w.AtPar {
			text += " par"
		}
		told = append(told, strings.TrimSpace(text+" "+strings.TrimPrefix(w.Daily, "2027-01-")))
	}
	return strings.Join(told, ", ")
}

func TestEachWinIsItsOwnRecord(t *testing.T) {
	for _, c := range []struct {
		play, want string
		shown      int
	}{
		{"w", "1ns 1 par", 0},
		{"tdbw", "4ns 1 par", 0},
		{"hw", "2ns 1 help par", 0},
		{"dwrw", "2ns 3, 4ns 1 par", 1},
		{"wrhw", "1ns 1 par, 4ns 1 help par", 1},
		{"wuhw", "1ns 1 par, 4ns 1 help par", 1},
		{"hwrdw", "2ns 1 help par, 5ns 3 earlier", 1},

		// Help ends with the Restart after it, for as long as that is done.
		{"hruyw", "5ns 1 earlier par", 0},
		{"hrulyw", "6ns 1 earlier par", 0},
		{"hdruw", "5ns 3 help", 0},
		{"hrhw", "4ns 1 help par", 0},
		{"hruhyw", "6ns 1 help par", 0},
		{"drhuyw", "6ns 1 help par", 0},
		{"hrudw", "5ns 3 help", 0},
		{"hrdruw", "6ns 3 earlier", 0},
		{"hdxw", "4ns 1 earlier par", 0},

		// Coming back to a win is no new one.
		{"wuyll", "1ns 1 par", 0},
		{"dwrhwuu", "2ns 3, 5ns 1 help par", 0},
		{"wxw", "1ns 1 par, 3ns 1 par", 1},

		// Two dates share a board, and nothing else.
		{"1hdw2w", "4ns 3 help 01, 1ns 1 par 02", 1},
		{"1hdw2w1", "4ns 3 help 01, 1ns 1 par 02", 0},
		{"1w2dh12w", "2ns 1 par 01, 5ns 3 help 02", 1},
		{"1w2u", "2ns 1 par 01", 0},
	} {
		g, shown := act(t, nil, c.play)
		if got := tell(g.Wins...); got != c.want || shown != g.Wins[c.shown] {
			t.Errorf("%s: got %s, showing %s; want %s, showing number %d", c.play, got, tell(shown), c.want, c.shown)
		}
	}
}

func TestAMergeChangesNoWinAndNoHelp(t *testing.T) {
	ours, want := act(t, nil, "hdrw")
	theirs, _ := act(t, nil, "tdhw")
	ours.Played = time.Unix(1, 0)
	g, shown := act(t, Merge(theirs, ours), "l")
	if got := tell(g.Wins...); got != "4ns 1 earlier par, 4ns 3 help" || shown != want || !g.Unaided() {
		t.Errorf("got %s, showing %s", got, tell(shown))
	}
}

func TestVersion2KeepsAllThatWasEarned(t *testing.T) {
	id := start(t, "buns", grid("xox/ooo/xox")).ID()
	const won, again = "1 mBA:*", "3 mBA:* r mBA:*"
	for _, c := range []struct{ flags, moves, dailies, history, want string }{
		{"wUPO", "1", "", won, "5ns 1 par"},
		{"whH", "0", "", won, "5ns 0 help"},
		{"whaHUP", "1", "", again, "5ns 0 help, 0ns 1 earlier par"},
		{"whaUP", "1", "", again, "5ns 0, 0ns 1 earlier par"},
		{"wU", "3", "", "3 mAA:* mAA:. mBA:*", "5ns 3"},
		{"wUPO", "1", "2027-01-01=2027-01-08,2027-01-02=2027-01-02", again, "5ns 1 par 02, 0ns 0 01"},
	} {
		g, err := Read(id, strings.Join([]string{"2", "", "buns", "3", "3", "", "", "", c.flags, "9", "0", "5", c.moves, c.dailies, ""}, "\t")+"\n"+c.history)
		if err != nil {
			t.Fatal(err)
		}
		read := g.Wins
		g, shown := act(t, g, "luy") // looking at the board adds no win
		if got := tell(g.Wins...); got != c.want || !slices.Equal(g.Wins, read) || shown.Unaided() != (c.flags != "whH") {
			t.Errorf("%s: got %s, showing %s; want %s", c.flags, got, tell(shown), c.want)
		}
	}
}
