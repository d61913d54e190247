package solver_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

var fragmentForm = regexp.MustCompile(`^(towers|rooks|buns)/[12]/[A-Za-z0-9/_-]*[a-z0-9]$`)

var scripts = []string{"", "Plain", `<b>"Tom" & Jerry's</b>,`, "謎解き 第一番", "حَلّ اللغز", "👩‍👩‍👧 #1/2?%20", "name: x;"}

func mustVariant(t testing.TB, rows, rules string) puzzle.Puzzle {
	t.Helper()
	p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid(rows), Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// randomVariant draws each rule, and holes, at random.
func randomVariant(t testing.TB, rng *rand.Rand) puzzle.Puzzle {
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	rules := pick("", "states=3", "states=4", "states=5") + pick("", " wrap") + pick("", " reach=lines", " reach=10011", " reach=1", " reach=110/010/001")
	variant, err := buns.Kind().Variant(rules)
	if err != nil {
		t.Fatal(err)
	}
	states, holes := len(variant.Symbols)-1, rng.IntN(2) == 0
	board := puzzle.NewGrid(puzzle.Size{Rows: 1 + rng.IntN(7), Cols: 2 + rng.IntN(20)}, buns.Hole)
	picture := board.Clone()
	for i := range board.Cells {
		if i == 0 || !holes || rng.IntN(4) > 0 {
			board.Cells[i], picture.Cells[i] = variant.Symbols[rng.IntN(states)], byte('0'+rng.IntN(states))
		}
	}
	return mustVariant(t, board.String(), rules+pick("", " aim=1", " aim=same", " aim="+picture.String()))
}

func sameLink(a, b solver.Link) bool {
	return describe(a) == describe(b) && a.Puzzle.Board().Rules == b.Puzzle.Board().Rules && a.Title == b.Title && a.Author == b.Author
}

func TestVariantsAndTitlesRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		link := solver.Link{Puzzle: randomVariant(t, rng), Title: scripts[rng.IntN(len(scripts))], Author: scripts[rng.IntN(len(scripts))]}
		link.Level, link.Position = puzzle.AllLevels()[rng.IntN(4)], puzzle.Start(link.Puzzle)
		for cell := range link.Position.All() {
			if choices := link.Puzzle.Choices(cell); choices != "" {
				link.Position.Set(cell, choices[rng.IntN(len(choices))])
			}
		}
		fragment := link.Fragment()
		got, err := solver.ParseLink(fragment, solver.PageSide)
		if err != nil || !sameLink(got, link) || !fragmentForm.MatchString(fragment) {
			t.Fatalf("%+v became %s: %v", link, fragment, err)
		}
		cut := fragment[:1+rng.IntN(len(fragment)-1)]
		if _, err := solver.ParseLink(cut, solver.PageSide); err == nil {
			t.Fatalf("%s opened when cut to %s", fragment, cut)
		}
	}
}

// The first release looks up the name, and asks for an update at any version
// above 1, before it reads anything else.
func TestOnlyWhatIsNewTakesVersion2(t *testing.T) {
	plain := mustRead(t, "buns", smallBuns)
	for want, links := range map[string][]solver.Link{
		"buns/1/": {
			{Puzzle: plain, Level: puzzle.Hard, Date: "2027-01-31", Position: puzzle.Start(plain), Title: " \n"},
			{Puzzle: mustVariant(t, "ox", "aim=off reach=cross states=2")},
		},
		"buns/2/": {
			{Puzzle: plain, Level: puzzle.Fiendish},
			{Puzzle: plain, Title: "a"},
			{Puzzle: plain, Author: "a"},
			{Puzzle: mustVariant(t, "ox", "wrap")},
			{Puzzle: mustVariant(t, "o-x", "")},
		},
	} {
		for _, link := range links {
			if got := link.Fragment(); !strings.HasPrefix(got, want) {
				t.Errorf("%s does not begin with %s", got, want)
			}
		}
	}
}

func TestVersion2LinksOpenForEver(t *testing.T) { reopenAll(t, "testdata/links-v2.txt") }

func TestVersion3LinksOpenForEver(t *testing.T) { reopenAll(t, "testdata/links-v3.txt") }

func reopenAll(t *testing.T, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for fixture := range strings.SplitSeq(string(data), "\n#") {
		fragment, want, _ := strings.Cut(strings.TrimPrefix(fixture, "#"), "\n")
		again, got, err := reopen(fragment)
		if err != nil || again != fragment || got != want {
			t.Errorf("%s opens as\n%s\nand is written as %s: %v", fragment, got, again, err)
		}
	}
}

// reopen returns a link as it is written again, and all that it holds as text.
func reopen(fragment string) (again, text string, err error) {
	link, err := solver.ParseLink(fragment, solver.PageSide)
	if solver.IsPackLink(fragment) {
		pack, err := solver.ParsePack(fragment, solver.PageSide)
		again, _ = pack.Fragment()
		return again, pack.Text(), err
	}
	extras := strings.Join([]string{link.Position.String(), string(link.Level), link.Date, link.Title, link.Author}, "|")
	return link.Fragment(), solver.Input(link.Puzzle) + extras + "\n", err
}

func TestATargetPictureCostsABitACell(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	picture := puzzle.NewGrid(puzzle.Size{Rows: 60, Cols: 60}, '0')
	for i := range picture.Cells {
		picture.Cells[i] += byte(rng.IntN(2))
	}
	p := mustVariant(t, puzzle.NewGrid(picture.Size, 'x').String(), "aim="+picture.String())
	if n := len(solver.Link{Puzzle: p}.Fragment()); n > 60*60/6+50 {
		t.Errorf("the fragment has %d characters", n)
	}
}

func TestWhatALinkCannotSayIsLeftOut(t *testing.T) {
	p := mustRead(t, "buns", smallBuns)
	for _, link := range []solver.Link{
		{Date: "1/2/2027"}, {Date: "2027-02-30"}, {Level: "expert"}, {Level: "/"},
		{Position: puzzle.MustGrid("*")}, {Position: puzzle.MustGrid("???/???/???")},
	} {
		link.Puzzle = p
		if got := link.Fragment(); got != (solver.Link{Puzzle: p}).Fragment() {
			t.Errorf("%+v became %s", link, got)
		}
	}
	for title, want := range map[string]string{
		"\x00 a\r\nb\u2028": "a  b",
		"caf\xe9":           "caf\ufffd",
		strings.Repeat("é", solver.MaxName-1) + " ab": strings.Repeat("é", solver.MaxName-1),
	} {
		got, err := solver.ParseLink(solver.Link{Puzzle: p, Title: title}.Fragment(), solver.PageSide)
		if err != nil || got.Title != want {
			t.Errorf("the title %q became %q: %v", title, got.Title, err)
		}
	}
}

func TestForgedVersion2Links(t *testing.T) {
	for body, want := range map[string]string{
		"buns/2/3x3/r":                          "mistyped", // version 1 says it
		"buns/1/3x3/r/lf":                       "mistyped",
		"buns/1/3x3/vwrap/r":                    "mistyped",
		"buns/2/3x3v/r":                         "mistyped",
		"buns/2/3x3/r/t":                        "mistyped",
		"buns/2/3x3/r/tCg":                      "mistyped", // a line break
		"buns/2/3x3/vaim_4000x4000_01_r/r":      "mistyped",
		"buns/2/3x3/vaim_3x3__r/r":              "mistyped",
		"buns/2/3x3/vspin/r":                    "not a rule",
		"towers/2/3x3/vwrap/r":                  "",
		"buns/2/40x40/vwrap/r":                  "32",
		"buns/2/pack/3x3/r":                     "a pack of puzzles",
		"buns/2/3x3" + strings.Repeat("/v", 99): "mistyped",
	} {
		_, err := solver.ParseLink(sealed(body), solver.PageSide)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", body, err, want)
		}
	}
}
