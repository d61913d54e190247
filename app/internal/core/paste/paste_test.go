package paste

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

const link = "buns/1/3x3/w3g/pwgY/le/38303f53"

func read(text string) Preview { return Read(text, solver.Options{}, true) }

// summary is all that a player reads: the verdict, the facts and the choices.
func summary(p Preview) string {
	all := []string{p.Verdict.String(), say.InputProblem(p.Problem), p.Facts().String()}
	for _, c := range p.Choices {
		all = append(all, "["+c.Name.String()+"]")
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func TestWhatAPlayerIsTold(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                          "",
		"xo\nox":                       "Found a Buns puzzle, 2 × 2. “o” is lit (a donut), and “x” is dark (a bun). [Swap lit and dark]",
		link + " is good":              "Found a Buns puzzle, 3 × 3.",
		"https://a.b/#check/" + link:   "Found a Buns puzzle, 3 × 3.",
		"##.\n..#":                     "Found a Buns puzzle, 2 × 3. “#” is lit (a donut), and “.” is dark (a bun). [Swap lit and dark] [Read as Towers]",
		"🟨⬛\n🟨🟨":                       "Which symbol is lit? [“🟨” is lit] [“⬛” is lit]",
		"2 2\n11\n11":                  "Which game is this? [Towers] [Buns]",
		"110001010":                    "Which size is this board? [3×3] [1×9]",
		strings.Repeat("10", 200):      "Which size is this board? [20×20]",
		"110\n001\n010\n100\n011\n000": "Which size is this board? [2 boards of 3×3] [6×3]",
		"210\n012\n100":                "Found “2”. Does this board have more than two states? [3 states]",
	} {
		if got := summary(read(text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"T.\n.n":                             "Found a Towers puzzle",
		"2\n**.\n..*\n.*.\n*..\n.**\n...":    "Found 2 puzzles. “*” is lit",
		"title: <b>\n1 1\no\n1 1\nx":         "Found the pack “<b>”, with 2 puzzles.",
		link + "\nrooks/1/5x6n27/r/3ceb8c99": "Found 2 puzzles.",
		"3x3:d074191345d1644c17058,798":      "This is the starting board",
		"\x89PNG\r\n\x1a\n\x00\x00":          "This is a picture",
		"5 6":                                "three numbers",
		"300 300 5":                          "use the command line",
		"#OO\nO#":                            "Look at line 2. This row has 2 cells",
		"https://a.b/#check/" + link[:20]:    "cut short",
	} {
		if got := summary(read(text)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q in it", text, got, want)
		}
	}
}

func TestSwapExchangesLitAndDark(t *testing.T) {
	grid := func(p Preview) string { return p.Entries[0].Puzzle.Board().Grid.String() }
	for _, text := range []string{"xo\nox", "2 2\nXX\nXX", "00\n00", "[[true,false]]", "..\n..", "1-\n01", "#.\n.."} {
		first := read(text)
		once := Read(text, first.Choices[0].Options, true)
		if grid(once) != strings.NewReplacer("x", "o", "o", "x").Replace(grid(first)) {
			t.Errorf("%q swaps to %q", text, grid(once))
		}
		if twice := Read(text, once.Choices[0].Options, true); grid(twice) != grid(first) {
			t.Errorf("%q swaps back to %q", text, grid(twice))
		}
	}
}

// boardOf spells a puzzle's cells and rules.
func boardOf(p puzzle.Puzzle) string {
	if p == nil {
		return ""
	}
	return strings.TrimSpace(p.Board().Grid.String() + " " + p.Board().Rules)
}

func TestChosenRulesStayOrThePlayerIsTold(t *testing.T) {
	const flip, ownRules, misfit = "3x3:d074191345d1644c17058,798", "brings its own rules", "does not fit the rules"
	for _, c := range []struct{ rules, text, board, told, choice, chosen string }{
		{rules: "states=3", text: "202/020/002", board: "202/020/002 states=3"},
		{rules: "wrap states=4", text: "21/00", board: "21/00 wrap states=4"},
		{"aim=same reach=diagonal wrap", "210/012/100", "", "more than two states", "3 states", "210/012/100 aim=same reach=diagonal wrap states=3"},
		{"states=3", "xox/ooo/xox", "", misfit, "Use the classic rules", "xox/ooo/xox"},
		{"aim=10/01", "xox/ooo/xox", "", misfit, "Use the classic rules", "xox/ooo/xox"},
		{"wrap", "rules: aim=1\nxo", "xo aim=1", ownRules, "Keep my rules", "xo wrap"},
		{rules: "", text: "rules: aim=1\nxo", board: "xo aim=1", told: ownRules},
		{"wrap", link, "oox/ooo/oxx", ownRules, "Keep my rules", "oox/ooo/oxx wrap"},
		{"wrap", flip, "xoo/oox/xoo", ownRules, "Keep my rules", "xoo/oox/xoo wrap"},
		{rules: "states=3", text: flip, board: "xoo/oox/xoo", told: ownRules},
	} {
		p := Read(c.text, solver.Options{Kind: buns.Kind(), DefaultRules: c.rules}, false)
		var board, chosen string
		if p.Entries != nil {
			board = boardOf(p.Entries[0].Puzzle)
		}
		if i := slices.IndexFunc(p.Choices, func(offered Choice) bool { return offered.Name.String() == c.choice }); i >= 0 {
			chosen = boardOf(p.Choices[i].First)
			if after := Read(c.text, p.Choices[i].Options, false); boardOf(after.Entries[0].Puzzle) != chosen || strings.Contains(summary(after), ownRules) {
				t.Errorf("%+v: the choice leads to %s", c, summary(after))
			}
		}
		if told := summary(p); board != c.board || chosen != c.chosen || !strings.Contains(told, c.told) || strings.Contains(told, ownRules) != (c.told == ownRules) {
			t.Errorf("%+v: got %q and %q: %s", c, board, chosen, told)
		}
	}
}

func TestTooManyCellsAreRefusedBeforeTheyAreMade(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p := read(strings.Repeat("256 256 5\n", 20_000))
	runtime.ReadMemStats(&after)
	if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; p.Problem == nil || !strings.Contains(summary(p), "limit") || spent > 40 {
		t.Errorf("after %d MiB: %s", spent, summary(p))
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
		if p := read(text); p.Place != want || (p.Problem != nil) != (want == nil) {
			t.Errorf("%q: got %v with %q, want %v", text, p.Place, p.Verdict, want)
		}
	}
}
