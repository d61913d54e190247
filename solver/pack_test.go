package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func readPack(text string) (solver.Pack, error) {
	reading, err := interpret(text, solver.Options{MaxSide: solver.PageSide, Each: true})
	return reading.Pack, err
}

func samePack(a, b solver.Pack) bool {
	return a.Title == b.Title && a.Author == b.Author && slices.EqualFunc(a.Entries, b.Entries, func(a, b solver.Entry) bool {
		return sameLink(a.Link, b.Link) && a.Chapter == b.Chapter && a.Name == b.Name && a.Note == b.Note && a.Par == b.Par
	})
}

func randomPack(t *testing.T, rng *rand.Rand) solver.Pack {
	text := func() string { return scripts[rng.IntN(len(scripts))*rng.IntN(2)] }
	pack := solver.Pack{Title: text(), Author: text()}
	for range 1 + rng.IntN(8) {
		link := solver.Link{Puzzle: randomLink(rng, 6).Puzzle, Level: append(puzzle.AllLevels(), "", "", "")[rng.IntN(7)]}
		if rng.IntN(3) == 0 {
			link.Puzzle = randomVariant(t, rng)
		}
		pack.Entries = append(pack.Entries, solver.Entry{Link: link, Chapter: text(), Name: text(), Note: text()})
	}
	return pack
}

func TestPacksRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		pack := randomPack(t, rng)
		fragment, err := pack.Fragment()
		if err != nil || !fragmentForm.MatchString(fragment) || !solver.IsPackLink(fragment) {
			t.Fatalf("%s became %s: %v", pack.Text(), fragment, err)
		}
		if got, err := solver.ParsePack("https://example.org/#"+fragment+"%29.", solver.PageSide); err != nil || !samePack(got, pack) {
			t.Fatalf("%s came back from its link as %s: %v", pack.Text(), got.Text(), err)
		}
		if _, err := solver.ParsePack(fragment[:rng.IntN(len(fragment))], solver.PageSide); err == nil {
			t.Fatalf("%s opened when cut", fragment)
		}
		for _, e := range pack.Entries {
			if id := (solver.Link{Puzzle: e.Puzzle}).Fragment(); !solver.MayHold(fragment, id) || solver.MayHold(fragment, sealed("buns/1/99x9/r")) {
				t.Fatalf("%s seems not to hold %s, or to hold a stranger", fragment, id)
			}
		}
		for _, text := range []string{pack.Text(), fragment} {
			if got, err := readPack(text); err != nil || !samePack(got, pack) {
				t.Fatalf("%s was read as %s: %v", text, got.Text(), err)
			}
		}
	}
}

func TestTwelveNamedBoardsFitAThousandCharacters(t *testing.T) {
	for _, board := range []string{"5 5\n" + strings.Repeat("n#T12", 5), "5 5 20\n" + strings.Repeat("W.B#.", 5), "5 5\n" + strings.Repeat("oxoxo", 5)} {
		pack := solver.Pack{Title: "A dozen for a rainy afternoon", Author: "The Tuesday puzzle club"}
		for i := range 12 {
			link := solver.Link{Puzzle: mustRead(t, "", board), Level: puzzle.Medium}
			pack.Entries = append(pack.Entries, solver.Entry{Link: link, Name: fmt.Sprint("Puzzle number ", i), Note: "Mind the edge"})
		}
		if fragment, err := pack.Fragment(); err != nil || len("https://example.org/crosswise/#"+fragment) >= 1000 {
			t.Errorf("the fragment has %d characters: %v", len(fragment), err)
		}
	}
}

const cleanPack = `title: Rain, "wet" days
author: Zoë

chapter: One
puzzle: buns
name: Cross
note: Press once. Then stop.
level: easy
par: 1
3 3
xox
ooo
xox

name: Round
rules: wrap
2 3
oox
xxo

puzzle: rooks
5 6 27
`

func TestPacksAsPeopleSaveThem(t *testing.T) {
	want, err := readPack(cleanPack)
	if err != nil || want.Text() != cleanPack {
		t.Fatalf("the clean pack is read as\n%s%v", want.Text(), err)
	}
	change := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanPack) }
	for name, text := range map[string]string{
		"Windows":         "\ufeff" + change("\n", "\r\n"),
		"old Mac":         change("\n", "\r"),
		"UTF-16":          utf16(unicode.LittleEndian, cleanPack),
		"no blank lines":  change("\n\n", "\n"),
		"double spaced":   change("\n", "\n\n"),
		"indented":        change("\n", "  \n\t"),
		"no-break spaces": change("\n\n", "\n\u00a0\n", ": ", "\u00a0:\u00a0"),
		"capitals":        change("title", "Title", "puzzle: buns", "PUZZLE:Buns", "easy", "Easy", "name: ", "Name："),
		"spreadsheet":     change(`title: Rain, "wet" days`, `"title: Rain, ""wet"" days",,`, "\n", ",,\n", "xox", "x,o,x", "ooo", "o,o,o"),
		"two columns":     change("name: ", "name:\t", "author: ", "author:,"),
		"in a code block": "```text\n" + cleanPack + "```\n",
		"no sizes":        change("3 3\n", "", "2 3\n", ""),
		"no first kind":   change("puzzle: buns\n", ""),
		"keys reordered":  change("name: Round\nrules: wrap", "rules: wrap\nname: Round"),
		"a long note":     change(" Then", "\nnote: Then"),
		"a bare name":     change("name: Round\nrules: wrap", "rules: wrap\nRound"),
		"a link":          change("5 6 27", openRooksLink),
	} {
		if got, err := readPack(text); err != nil || !samePack(got, want) {
			t.Errorf("%s: read as\n%s%v", name, got.Text(), err)
		}
	}
}

func TestPackTextErrors(t *testing.T) {
	const board = "\n1 2\noo\n"
	for text, want := range map[string]string{
		"":                                          "holds no puzzle",
		"title: a\ndifficulty: hard" + board:        "line 2, column 1: “difficulty:” is no key",
		"title: Empty":                              "holds no puzzle",
		board + "name: After":                       "line 4, column 1: No board follows this “name:” line",
		"name: a\nname: b" + board:                  "line 2, column 1: This board has a “name:” line already",
		"title: a" + board + "title: b" + board:     `line 4, column 1: A pack has only one “title:”`,
		"puzzle: Sudoku" + board:                    "towers, rooks or buns, not “Sudoku”",
		"level: expert" + board:                     `not “expert”`,
		"par: few" + board:                          `not “few”`,
		"name: a\nrules: warp" + board:              "line 2, column 1: ",
		"name: a\nnot: b" + board:                   "line 2, column 1: Did you mean “note:”?",
		"note: one\nand two more" + board:           `line 2, column 1: This line is not a key`,
		"name: a\n;name: b" + board:                 `line 2, column 2: Did you mean`,
		"name: caf\xe9" + board:                     "plain text, in UTF-8",
		"name: " + strings.Repeat("é", 121) + board: "has 121 characters, and the limit is 120",
		"name: a" + board + "name: b\n2 2\nox\noq":  "line 7, column 2: Found “q”",
		"name: a\nrules: wrap\n2 2\nox\noq":         "line 5, column 2: Found “q”",
		"name: a\n300 300 5":                        "line 2, column 1: The board is 300×300",
		"name: a\n" + openRooksLink[:40]:            "line 2, column 1: The link is cut short",
		strings.Repeat("name: a"+board, 201):        "at most 200 puzzles",
		strings.Repeat("name: a\n256 256 9\n", 31):  "at most 2,000,000 cells",
	} {
		_, err := readPack(text)
		if _, ok := errors.AsType[*solver.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want an InputError with %q", text, err, want)
		}
	}
}

func TestAPackPastALimitIsRefusedBeforeMemoryIsSpent(t *testing.T) {
	if pack, err := solver.ParsePack(sealed("buns/2/pack"+strings.Repeat("/3x3/r", 200)), 3); err != nil || len(pack.Entries) != 200 {
		t.Errorf("a full pack opens with %d puzzles: %v", len(pack.Entries), err)
	}
	for boards, want := range map[string]string{
		strings.Repeat("/3x3/r", 201):       "at most 200 puzzles",
		strings.Repeat("/3x3/r", 50_000):    "at most 200 puzzles",
		strings.Repeat("/4096x4096/r", 200): "cells in all",
		"/5000x5000/r":                      "the limit is 4096",
		"/kchess/3x3/r":                     "update",
		"/tQQ/sQQ":                          "mistyped",
	} {
		link := sealed("buns/2/pack" + boards)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := solver.ParsePack(link, puzzle.MaxSide)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || spent > 4<<20 {
			t.Errorf("%.30s: got %v after %d bytes, want %q", boards, err, spent, want)
		}
	}
}

func TestAnInvalidPackHasNoLink(t *testing.T) {
	entry := solver.Entry{Link: solver.Link{Puzzle: mustRead(t, "", smallBuns)}}
	long := entry
	long.Note = strings.Repeat("a", solver.MaxNote+1)
	for want, pack := range map[string]solver.Pack{
		"holds no puzzle":        {},
		"puzzle 2. The note has": {Entries: []solver.Entry{entry, long}},
		"The title has":          {Title: long.Note, Entries: []solver.Entry{entry}},
		"at most 200 puzzles":    {Entries: slices.Repeat([]solver.Entry{entry}, 201)},
	} {
		if _, err := pack.Fragment(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzPacks(f *testing.F) {
	f.Add(cleanPack)
	f.Add("buns/2/pack/tV2FybS11cA/3x3v/vaim_3x3_01_wxQ/vstates-3/wGsA/krooks/2x4n8/r")
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text, sealed(text)} {
			pack, err := readPack(text)
			if err != nil || pack.Validate() != nil || !isPackText(pack) {
				continue
			}
			if again, err := readPack(pack.Text()); err != nil || !samePack(again, pack) {
				t.Fatalf("%q is written as %q, which is another pack: %v", text, pack.Text(), err)
			}
		}
	})
}

// isPackText reports whether a pack holds only what its text can say.
func isPackText(p solver.Pack) bool {
	return !slices.ContainsFunc(p.Entries, func(e solver.Entry) bool { return !e.Position.IsZero() || e.Date+e.Title+e.Author != "" })
}
