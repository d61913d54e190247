package solver_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const flipGame = "3x3:d074191345d1644c17058,798"

// flipID writes a board as Flip does, straight from the format's definition.
func flipID(g puzzle.Grid) string {
	hex := func(n int, bit func(i int) bool) string {
		var text strings.Builder
		for start := 0; start < n; start += 4 {
			digit := 0
			for i := start; i < min(start+4, n); i++ {
				if bit(i) {
					digit |= 8 >> (i - start)
				}
			}
			fmt.Fprintf(&text, "%x", digit)
		}
		return text.String()
	}
	n := len(g.Cells)
	matrix := hex(n*n, func(i int) bool {
		a, b := g.Cell(i/n), g.Cell(i%n)
		return (a.Row-b.Row)*(a.Row-b.Row)+(a.Col-b.Col)*(a.Col-b.Col) <= 1
	})
	return fmt.Sprintf("%dx%d:%s,%s", g.Cols, g.Rows, matrix, hex(n, func(i int) bool { return g.Cells[i] == 'o' }))
}

// The IDs were printed by Flip itself.
func TestReadFlipGames(t *testing.T) {
	for text, want := range map[string]string{
		flipGame:                  "xoo/oox/xoo",
		strings.ToUpper(flipGame): "xoo/oox/xoo",
		"3x2:d3a6665cb,5c":        "xox/ooo",
		"1x4:ce73,d":              "o/o/x/o",
		"1x1:8,8":                 "o",
		"Game ID\r\n" + flipGame:  "xoo/oox/xoo",

		"https://example.org/flip.html#" + flipGame: "xoo/oox/xoo",
	} {
		for _, kind := range []string{"buns", ""} {
			if got := mustRead(t, kind, text).Board().Grid.String(); got != want {
				t.Errorf("%q reads as %s, want %s", text, got, want)
			}
		}
	}
}

func TestFlipGamesRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 200 {
		p := randomPuzzle(rng, solver.Lookup("buns"), 9)
		if id := flipID(p.Board().Grid); !samePuzzle(mustRead(t, "", id), p) {
			t.Fatalf("%s is not %v", id, p.Board().Grid)
		}
	}
}

const flipSave = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :4:Flip\r\nPARAMS  :4:5x5c\r\nCPARAMS :4:3x3c\r\nDESC    :25:d074191345d1644c17058,798\r\n"

func TestASavedGameIsReplayed(t *testing.T) {
	const moves = "MOVE    :4:M2,0\r\nSOLVE   :10:S101000000\r\nMOVE    :4:M1,1\r\nRESTART :25:d074191345d1644c17058,798\r\n"
	for i, want := range []string{"xoo/oox/xoo", "xxx/ooo/xoo", "xxx/ooo/xoo", "xox/xxx/xxo", "xoo/oox/xoo"} {
		reading, err := interpret(fmt.Sprintf("%sNSTATES :1:5\r\nSTATEPOS:1:%d\r\n%s", flipSave, i+1, moves), solver.Options{})
		if err != nil || boardsOf(reading) != want || !reading.Note.IsZero() {
			t.Errorf("after %d moves: got %s, %v, want %s", i, boardsOf(reading), err, want)
		}
	}
	if reading, _ := interpret(flipGame, solver.Options{}); !strings.Contains(reading.Note.String(), "starting board") {
		t.Errorf("an ID has the note %q", reading.Note)
	}
}

var badFlipGames = map[string]string{
	"3x3:d074191342cb244c270d8,4d0":  "other shapes than a cross",
	"2x3:d3a6665cb,5c":               "other shapes than a cross",
	"3x3c#1":                         "random seed",
	"https://a.b/flip#5x5c%23123":    "random seed",
	"3x3:d074191345d":                "cut short or mistyped",
	"3x3:d074191345d1644c17058,79":   "cut short or mistyped",
	"3x3:d074191345d1644c170580,798": "cut short or mistyped",
	"3x3:d074191345d1644c17058,7g8":  "cut short or mistyped",
	"3x3:d074191345d1644c17058,79c":  "cut short or mistyped",
	"4096x4096:8,8":                  "cut short or mistyped",
	"0x3:,":                          "at least one row",
	"1000000000x1000000000:8,8":      "the limit is 4096 a side",
	flipGame + "\n" + flipGame:       "2 puzzles",

	flipSave + "STATEPOS:1:2\r\n":                  "cut short or mistyped",
	flipSave + "STATEPOS:1:2\r\nMOVE    :4:M3,1":   "cut short or mistyped",
	strings.Replace(flipSave, "Flip", "Loop", 1):   "a saved game of “Loop”",
	strings.Repeat(flipSave+"STATEPOS:1:1\r\n", 2): "2 puzzles",
}

func TestFlipErrors(t *testing.T) {
	for text, want := range badFlipGames {
		if _, err := read("buns", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if _, err := read("towers", flipGame); err == nil || !strings.Contains(err.Error(), "This is a Buns puzzle, not Towers") {
		t.Errorf("a Flip game read as Towers: got %v", err)
	}
}

func FuzzFlip(f *testing.F) {
	f.Add(uint8(3), uint8(3), "d074191345d1644c17058", "798")
	f.Add(uint8(3), uint8(2), "d3a6665cb", "5c")
	f.Add(uint8(1), uint8(1), "8", "8")
	f.Fuzz(func(t *testing.T, width, height uint8, matrix, grid string) {
		id := fmt.Sprintf("%dx%d:%s,%s", width, height, matrix, grid)
		checkRead(t, id)
		if link, err := read("buns", id); err == nil && !strings.ContainsAny(id, " \r\n") {
			if want := flipID(link.Puzzle.Board().Grid); !strings.HasPrefix(strings.ToLower(id), want) {
				t.Fatalf("%q was read as %s", id, want)
			}
		}
	})
}
