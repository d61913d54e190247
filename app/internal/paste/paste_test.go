package paste

import (
	"strings"
	"testing"

	"crosswise/app/internal/route"
	"crosswise/solver"
	"crosswise/solver/buns"
)

const link = "buns/1/3x3/w3g/pwgY/le/38303f53"

// summary is all that a player reads: the verdict, the facts and the choices.
func summary(p Preview) string {
	all := append([]string{p.Verdict}, p.Facts(nil)...)
	all = append(all, p.Aim(nil))
	for _, c := range p.Choices {
		all = append(all, "["+c.Name+"]")
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func TestWhatAPlayerIsTold(t *testing.T) {
	const classic = " Aim: Turn every donut into a bun."
	for text, want := range map[string]string{
		" \n":                          "",
		"xo\nox":                       "Found a Buns puzzle, 2 × 2. “o” is lit (a donut), and “x” is dark (a bun)." + classic,
		link + " is good":              "Found a Buns puzzle, 3 × 3." + classic,
		"https://a.b/#check/" + link:   "Found a Buns puzzle, 3 × 3." + classic,
		"##.\n..#":                     "Found a Buns puzzle, 2 × 3. “#” is lit (a donut), and “.” is dark (a bun)." + classic + " [Read as Towers]",
		"110\n001\n010":                "Found a Buns puzzle, 3 × 3. “1” is lit (a donut), and “0” is dark (a bun)." + classic + " [Read as Rooks]",
		"🟨⬛\n🟨🟨":                       "Found a Buns puzzle, 2 × 2. “🟨” is lit (a donut), and “⬛” is dark (a bun). The text does not say which is lit, so that is a guess." + classic,
		"2 2\n11\n11":                  "Which puzzle is this? [Towers] [Buns]",
		"110001010":                    "Which size is this board? [3 × 3] [1 × 9]",
		"110\n001\n010\n100\n011\n000": "Which size is this board? [2 boards of 3 × 3] [One board of 6 × 3]",
	} {
		if got := summary(Take(text, Choice{})); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"5 6 27":                             "It has 27 rooks.",
		"40 3 7":                             "only the top left corner",
		"T.\n.n":                             "Found a Towers puzzle",
		"rules: aim=1\nxo\nox":               "Aim: Turn every bun into a donut.",
		"210\n012\n100":                      "Turn every cell to 0.",
		"2\n**.\n..*\n.*.\n*..\n.**\n...":    "Found 2 puzzles. “*” is lit",
		"title: <b>\n1 1\no\n1 1\nx":         "Found the pack “<b>”, with 2 puzzles.",
		link + "\nrooks/1/5x6n27/r/3ceb8c99": "Found 2 puzzles.",
		strings.Repeat("10", 200):            "Found a Buns puzzle, 20 × 20.",
		"5 6":                                "the number of rooks is missing",
		"#OO\nO#":                            "this row has 2 cells",
		"https://a.b/#check/" + link[:20]:    "cut short",
	} {
		if got := summary(Take(text, Choice{})); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q in it", text, got, want)
		}
	}
}

func TestEachChoiceLeadsToItsBoard(t *testing.T) {
	board := func(p Preview) string { return solver.Input(p.Entries[0].Puzzle) }
	const flat = "##...#.#."
	asked := Take(flat, Choice{})
	square, row := Take(flat, asked.Choices[0]), Take(flat, asked.Choices[1])
	swapped := Take(flat, *square.Swap)
	asMap := Take(flat, row.Choices[0])
	if back := asMap.Choices; len(back) != 1 || back[0].Name != "Read as Buns" {
		t.Errorf("the map offers %v", back)
	}
	for want, p := range map[string]Preview{
		"3 3\noox\nxxo\nxox\n": square,
		"1 9\n##...#.#.\n":     asMap,
		"1 9\nooxxxoxox\n":     row,
		"3 3\nxxo\noox\noxo\n": swapped,
	} {
		if got := board(p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, text := range []string{"xo\nox", "XX\nXX", "00\n00", "[[true,false]]", "..\n..", "**\n**", "1-\n01", "#O\nOO"} {
		first := Take(text, Choice{Kind: buns.Kind()})
		once := Take(text, *first.Swap)
		grid := func(p Preview) string { return p.One().Board().Grid.String() }
		if grid(once) != strings.NewReplacer("x", "o", "o", "x").Replace(grid(first)) {
			t.Errorf("%q swaps to %q", text, grid(once))
		}
		if twice := Take(text, *once.Swap); board(twice) != board(first) {
			t.Errorf("%q swaps back to %q", text, board(twice))
		}
	}
}

func TestThePagesOwnAddressesLeadThere(t *testing.T) {
	for text, want := range map[string]route.Route{
		"https://a.b/#daily/buns":               route.Daily{Kind: buns.Kind()},
		"(https://a.b/#daily/buns/2026-01-02).": route.Daily{Kind: buns.Kind(), Date: "2026-01-02"},
		"#statistics":                           route.Statistics,
		"https://a.b/#lights-out/" + link:       route.LightsOut{Board: link},
		"https://a.b/#nothing":                  nil,
		"buns":                                  nil,
	} {
		if p := Take(text, Choice{}); p.Place != want || p.Wrong != (want == nil) {
			t.Errorf("%q: got %v with %q, want %v", text, p.Place, p.Verdict, want)
		}
	}
}
