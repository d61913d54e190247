package solver_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const (
	openRooksFragment = "rooks/1/5x6n27/r/3ceb8c99"
	openRooksLink     = "http://127.0.0.1:8080/#" + openRooksFragment
)

// sealed gives a body its check value, as a forger would.
func sealed(body string) string {
	return fmt.Sprintf("%s/%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

// describe spells out all that a link holds, as the fixtures do.
func describe(l solver.Link) string {
	board := l.Puzzle.Board()
	return fmt.Sprintf("%s\t%v\t%d\t%v\t%s\t%s", l.Puzzle.Kind().Name, board.Grid, board.Count, l.Position, l.Level, l.Date)
}

func randomLink(rng *rand.Rand, maxSide int) solver.Link {
	kinds := solver.Kinds()
	link := solver.Link{Puzzle: randomPuzzle(rng, kinds[rng.IntN(len(kinds))], maxSide)}
	if rng.IntN(2) == 0 {
		link.Position = puzzle.Start(link.Puzzle)
		played := rng.Float64()
		for cell := range link.Position.All() {
			if choices := link.Puzzle.Choices(cell); choices != "" && rng.Float64() < played {
				link.Position.Set(cell, choices[rng.IntN(len(choices))])
			}
		}
	}
	link.Level = append(puzzle.AllLevels()[:3], puzzle.Unrated)[rng.IntN(4)]
	link.Date = []string{"", "2028-02-29"}[rng.IntN(2)]
	return link
}

// fixtures maps the links that must open for ever to their descriptions.
func fixtures(t testing.TB) map[string]string {
	data, err := os.ReadFile("testdata/links-v1.tsv")
	if err != nil {
		t.Fatal(err)
	}
	links := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, "#") {
			description, fragment, _ := strings.Cut(strings.TrimSpace(line), "\t#")
			links[fragment] = description
		}
	}
	if len(links) == 0 {
		t.Fatal("there are no fixtures")
	}
	return links
}

func TestVersion1LinksOpenForEver(t *testing.T) {
	for fragment, want := range fixtures(t) {
		link, err := solver.ParseLink(fragment, 256)
		if err != nil {
			t.Errorf("%s: %v", fragment, err)
		} else if describe(link) != want || link.Fragment() != fragment {
			t.Errorf("%s opens as %q and is written as %s, want %q", fragment, describe(link), link.Fragment(), want)
		}
	}
}

func TestLinksRoundTrip(t *testing.T) {
	form := regexp.MustCompile(`^[a-z]+/1/[A-Za-z0-9/_-]*[a-z0-9]$`)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		link := randomLink(rng, 40)
		fragment := link.Fragment()
		got, err := solver.ParseLink(fragment, 40)
		if err != nil || describe(got) != describe(link) || !form.MatchString(fragment) {
			t.Fatalf("%q became %s: %v", describe(link), fragment, err)
		}
	}
}

func TestLinksAreShort(t *testing.T) {
	// No board up to 10×10 costs more than one of Towers with no two cells alike in a row.
	busiest := mustRead(t, "towers", "10 10\n"+strings.Repeat("n#T12", 20))
	for _, test := range []struct {
		link solver.Link
		most int
	}{
		{solver.Link{Puzzle: busiest, Level: puzzle.Medium}, 80},
		{solver.Link{Puzzle: mustRead(t, "rooks", "50 50 2500")}, 30},
		{solver.Link{Puzzle: mustRead(t, "buns", "256 256\n"+strings.Repeat("o", 256*256))}, 32},
		{solver.Link{Puzzle: mustRead(t, "towers", "100 100\nT"+strings.Repeat(".", 9998)+"n")}, 34},
	} {
		if fragment := test.link.Fragment(); len(fragment) > test.most {
			t.Errorf("%s has %d characters, want at most %d", fragment, len(fragment), test.most)
		}
	}
}

func TestADamagedLinkIsAnError(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		fragment := randomLink(rng, 10).Fragment()
		for i := 1; i < len(fragment); i++ {
			before, at, after := fragment[:i], fragment[i:i+1], fragment[i+1:]
			typo := string("Aa0/_-rx"[rng.IntN(8)])
			for _, damaged := range []string{
				before,
				before + after,
				before + typo + after,
				before + typo + at + after,
				before[:i-1] + at + before[i-1:] + after,
			} {
				if strings.TrimRight(damaged, "/_-") == fragment {
					continue
				}
				if _, err := read("", damaged); err == nil && i > 1 {
					t.Fatalf("%s was read as a text when damaged to %s", fragment, damaged)
				}
				if _, err := solver.ParseLink(damaged, 256); err == nil {
					t.Fatalf("%s opened when damaged to %s", fragment, damaged)
				}
			}
		}
	}
}

func TestLinksAsPasted(t *testing.T) {
	want := mustRead(t, "rooks", "5 6 27")
	for _, pasted := range []string{
		openRooksFragment,
		"#" + openRooksFragment,
		"/#" + openRooksFragment,
		" \t" + openRooksLink + "\r\n",
		"<" + openRooksLink + ">",
		"`" + openRooksFragment + "`",
		"Try this: " + openRooksLink + ".",
		"[puzzle](" + openRooksLink + ")!",
		"https://example.org/games/?utm_source=x#" + openRooksFragment,
		openRooksLink + "?utm_source=x",
		openRooksLink + " is the one I meant",
		openRooksFragment + " #2 of the set",
		"Puzzle #3: " + openRooksLink + " (hard)",
		"[" + openRooksLink + "](" + openRooksLink + ")",
		openRooksLink + ">",
		openRooksLink + "”",
		openRooksLink + "。これ",
		openRooksLink + "これ",
		openRooksLink + "%20",
		openRooksLink + "%20try%20it",
		openRooksLink + "%29",
		openRooksLink + "%E3%80%82",
		openRooksLink + "/%3E",
		openRooksLink + "&fbclid=abc",
		"https://example.org/#check/" + openRooksFragment,
		"#check/" + openRooksFragment,
	} {
		if link, err := solver.ParseLink(pasted, 256); err != nil || !samePuzzle(link.Puzzle, want) {
			t.Errorf("ParseLink(%q): %v", pasted, err)
		}
		if !samePuzzle(mustRead(t, "", pasted), want) {
			t.Errorf("Read(%q) is another puzzle", pasted)
		}
	}
}

func TestLinkErrors(t *testing.T) {
	for link, want := range map[string]string{
		"":                                   "holds no puzzle",
		"https://example.org/#":              "holds no puzzle",
		sealed("sudoku/1/9x9/r"):             "does not know",
		"buns/4/whatever-comes":              "newer version",
		sealed("buns/0/3x3/r"):               "mistyped",
		sealed("buns/1/03x3/r"):              "mistyped",
		sealed("buns/1/3x3n0/r"):             "mistyped",
		sealed("buns/1/3x3/wAA"):             "mistyped", // "r" is shorter
		sealed("buns/1/3x3/w"):               "mistyped",
		sealed("buns/1/1x1/rw_"):             "mistyped", // runs past the last cell
		sealed("buns/1/3x3/r/2026-02-30"):    "mistyped",
		sealed("buns/1/3x3/r/2026-02-03/le"): "mistyped",
		sealed("buns/1/0x3/r"):               "at least one row",
		sealed("rooks/1/2x2n5/r"):            "5 rooks cannot stand",
		sealed("rooks/1/2x2n2/r/pwwA"):       "does not fit", // a wall as a move
	} {
		_, err := solver.ParseLink(link, 256)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", link, err, want)
		}
	}
}

func TestALinkPastTheLimitIsRefused(t *testing.T) {
	for _, side := range []int{257, 1_000_000_000} {
		_, err := solver.ParseLink(sealed(fmt.Sprintf("buns/1/%dx%[1]d/r", side)), 256)
		if got, ok := errors.AsType[*solver.SizeError](err); !ok || got.Size.Rows != side {
			t.Errorf("side %d: got %v, want a SizeError", side, err)
		}
	}
}

// FuzzParseLink seals what it is given, or nothing would get past the check.
func FuzzParseLink(f *testing.F) {
	for fragment := range fixtures(f) {
		f.Add(fragment[:strings.LastIndexByte(fragment, '/')])
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, text := range []string{body, sealed(body)} {
			link, err := solver.ParseLink(text, 64)
			if err != nil {
				continue
			}
			if !strings.Contains(text, link.Fragment()) {
				t.Fatalf("%q opens as %s", text, link.Fragment())
			}
			if !link.Position.IsZero() && !puzzle.Fits(link.Puzzle, link.Position) {
				t.Fatalf("%q opens with a position that does not fit", text)
			}
		}
	})
}
