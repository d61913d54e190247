package paste

import (
	"strings"
	"testing"

	"crosswise/app/internal/core/route"
	"crosswise/solver"
	"crosswise/solver/buns"
)

const link = "buns/1/3x3/w3g/pwgY/le/38303f53"

func take(text string) Preview { return Take(text, solver.Options{}, true) }

// summary is all that a player reads: the verdict, the facts and the choices.
func summary(p Preview) string {
	all := []string{p.Verdict.String(), p.Facts()}
	for _, c := range p.Choices {
		all = append(all, "["+c.Name.String()+"]")
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func TestWhatAPlayerIsTold(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                          "",
		"xo\nox":                       "Found a Buns puzzle, 2 × 2. “o” is lit (a donut), and “x” is dark (a bun).",
		link + " is good":              "Found a Buns puzzle, 3 × 3.",
		"https://a.b/#check/" + link:   "Found a Buns puzzle, 3 × 3.",
		"##.\n..#":                     "Found a Buns puzzle, 2 × 3. “#” is lit (a donut), and “.” is dark (a bun). [Read as Towers]",
		"🟨⬛\n🟨🟨":                       "Which symbol is lit? [“🟨” is lit] [“⬛” is lit]",
		"2 2\n11\n11":                  "Which game is this? [Towers] [Buns]",
		"110001010":                    "Which size is this board? [3×3] [1×9]",
		strings.Repeat("10", 200):      "Which size is this board? [20×20]",
		"110\n001\n010\n100\n011\n000": "Which size is this board? [2 boards of 3×3] [6×3]",
		"210\n012\n100":                "Found “2”. Does this board have more than two states? [3 states]",
	} {
		if got := summary(take(text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"T.\n.n":                             "Found a Towers puzzle",
		"2\n**.\n..*\n.*.\n*..\n.**\n...":    "Found 2 puzzles. “*” is lit",
		"title: <b>\n1 1\no\n1 1\nx":         "Found the pack “<b>”, with 2 puzzles.",
		link + "\nrooks/1/5x6n27/r/3ceb8c99": "Found 2 puzzles.",
		"3x3:d074191345d1644c17058,798":      "This is the starting board",
		"5 6":                                "three numbers",
		"300 300 5":                          "The command line",
		"#OO\nO#":                            "Look at line 2. This row has 2 cells",
		"https://a.b/#check/" + link[:20]:    "cut short",
	} {
		if got := summary(take(text)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q in it", text, got, want)
		}
	}
}

func TestSwapExchangesLitAndDark(t *testing.T) {
	grid := func(p Preview) string { return p.One().Board().Grid.String() }
	for _, text := range []string{"xo\nox", "2 2\nXX\nXX", "00\n00", "[[true,false]]", "..\n..", "1-\n01", "#.\n.."} {
		first := take(text)
		once := Take(text, first.Swap.Options, true)
		if grid(once) != strings.NewReplacer("x", "o", "o", "x").Replace(grid(first)) {
			t.Errorf("%q swaps to %q", text, grid(once))
		}
		if twice := Take(text, once.Swap.Options, true); grid(twice) != grid(first) {
			t.Errorf("%q swaps back to %q", text, grid(twice))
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
		if p := take(text); p.Place != want || p.Wrong != (want == nil) {
			t.Errorf("%q: got %v with %q, want %v", text, p.Place, p.Verdict, want)
		}
	}
}
