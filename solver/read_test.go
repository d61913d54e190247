package solver_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// read reads a text as the named kind, or as any kind for "".
func read(kind, text string) (solver.Link, error) {
	return solver.Read(strings.NewReader(text), solver.Lookup(kind), puzzle.MaxSide)
}

func mustRead(t testing.TB, kind, text string) puzzle.Puzzle {
	t.Helper()
	link, err := read(kind, text)
	if err != nil {
		t.Fatalf("reading %q as %q: %v", text, kind, err)
	}
	return link.Puzzle
}

func samePuzzle(a, b puzzle.Puzzle) bool {
	return a.Kind() == b.Kind() && a.Board().Count == b.Board().Count && a.Board().Grid.Equal(b.Board().Grid)
}

// randomPuzzle draws a board of any density, with up to maxSide a side.
func randomPuzzle(rng *rand.Rand, kind *puzzle.Kind, maxSide int) puzzle.Puzzle {
	for {
		size := puzzle.Size{Rows: 1 + rng.IntN(maxSide), Cols: 1 + rng.IntN(maxSide)}
		board := puzzle.Board{Grid: puzzle.NewGrid(size, kind.Symbols[0])}
		density := []float64{0, 0.05, 0.3, 1}[rng.IntN(4)]
		for i := range board.Grid.Cells {
			if rng.Float64() < density {
				board.Grid.Cells[i] = kind.Symbols[rng.IntN(len(kind.Symbols))]
			}
		}
		if kind.Counted {
			board.Count = 1 + rng.IntN(len(board.Grid.Cells))
		}
		if p, err := kind.New(board); err == nil {
			return p
		}
	}
}

// A sheet is a text in its parts, so that a test can respell each.
type sheet struct {
	size string
	rows []string
}

func (s sheet) String() string { return s.size + "\n" + strings.Join(s.rows, "\n") + "\n" }

func (s sheet) apart(separator string) sheet {
	spaced := sheet{size: strings.ReplaceAll(s.size, " ", separator)}
	for _, row := range s.rows {
		spaced.rows = append(spaced.rows, strings.Join(strings.Split(row, ""), separator))
	}
	return spaced
}

func (s sheet) ending(lineEnd string) string { return strings.ReplaceAll(s.String(), "\n", lineEnd) }

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

// savedSpellings are the ways that people save a text, whatever it holds.
var savedSpellings = map[string]func(sheet) string{
	"clean":              sheet.String,
	"CRLF":               func(s sheet) string { return s.ending("\r\n") },
	"CR":                 func(s sheet) string { return s.ending("\r") },
	"byte-order mark":    func(s sheet) string { return "\ufeff" + s.String() },
	"UTF-16LE":           func(s sheet) string { return utf16(unicode.LittleEndian, s.ending("\r\n")) },
	"UTF-16BE":           func(s sheet) string { return utf16(unicode.BigEndian, s.String()) },
	"no final newline":   func(s sheet) string { return strings.TrimSpace(s.String()) },
	"Ctrl-Z":             func(s sheet) string { return s.String() + "\x1a" },
	"blank lines around": func(s sheet) string { return "\n \n" + s.String() + "\n\t\n" },
	"double spacing":     func(s sheet) string { return s.ending("\n\n") },
	"indentation":        func(s sheet) string { return "    " + s.ending(" \n\t") },
	"upper case":         func(s sheet) string { return strings.ToUpper(s.String()) },
	"lower case":         func(s sheet) string { return strings.ToLower(s.String()) },
	"spaces":             func(s sheet) string { return s.apart(" ").String() },
	"no-break spaces":    func(s sheet) string { return s.apart("\u00a0").String() },
	"tabs":               func(s sheet) string { return s.apart("\t").String() },
	"commas":             func(s sheet) string { return s.apart(", ").String() },
	"semicolons":         func(s sheet) string { return s.apart(";").ending(";\n") },
	"title":              func(s sheet) string { return "Input\n" + s.String() },
	"numbered title":     func(s sheet) string { return "Sample Output 1:\n\n" + s.String() },
	"Markdown title":     func(s sheet) string { return "### Input\n" + s.String() },
	"dated title":        func(s sheet) string { return "# Exported: 2023-01-17\n" + s.String() },
	"fence":              func(s sheet) string { return "```\n" + s.String() + "```\n" },
	"fence with a name":  func(s sheet) string { return "Input\n~~~txt\n" + s.String() + "~~~" },
	"fence on the rows":  func(s sheet) string { return "```" + strings.TrimSpace(s.String()) + "```" },
}

// sizedSpellings are those that need a size line.
var sizedSpellings = map[string]func(sheet) string{
	"one line":         func(s sheet) string { return s.size + "\n" + strings.Join(s.rows, "") },
	"rows on one line": func(s sheet) string { return s.size + "\n" + strings.Join(s.rows, " ") },
	"on the size line": func(s sheet) string { return s.ending(" ") },
	"one to a line":    func(s sheet) string { return s.size + "\n" + strings.Join(s.apart("\n").rows, "\n") },
	"any title":        func(s sheet) string { return "Test\n====\nhttps://example.org/towers\n" + s.String() },
	"quoted fields":    func(s sheet) string { return `"` + s.apart(`","`).ending("\"\n\"") },
}

func TestReadSavedSpellings(t *testing.T) {
	for _, sample := range []struct {
		kind  string
		sheet sheet
		grid  string
		count int
	}{
		{"towers", sheet{"3 5", []string{"T.n#.", "..n.2", "n...T"}}, "T.n#./..n.2/n...T", 0},
		{"towers", sheet{"2 4", []string{"12.n", "T..."}}, "12.n/T...", 0},
		{"rooks", sheet{"2 4 3", []string{".W.#", "B..."}}, ".W.#/B...", 3},
		{"rooks", sheet{"2 3 4", nil}, ".../...", 4},
		{"buns", sheet{"3 4", []string{"ooxo", "oooo", "oxxx"}}, "ooxo/oooo/oxxx", 0},
		{"buns", sheet{"3 4", []string{"1101", "1111", "1000"}}, "ooxo/oooo/oxxx", 0},
	} {
		texts := map[string]string{}
		for name, spell := range savedSpellings {
			texts[name] = spell(sample.sheet)
			if areCapitals := name == "upper case" && sample.kind == "buns"; sample.count == 0 && !areCapitals {
				texts[name+", no size line"] = spell(sheet{rows: sample.sheet.rows})
			}
		}
		for name, spell := range sizedSpellings {
			texts[name] = spell(sample.sheet)
		}
		for name, text := range texts {
			for _, kind := range []*puzzle.Kind{solver.Lookup(sample.kind), nil} {
				link, err := solver.Read(iotest.OneByteReader(strings.NewReader(text)), kind, 256)
				if err != nil {
					t.Errorf("%s: %q: %v", name, text, err)
				} else if p := link.Puzzle; p.Kind().Name != sample.kind || p.Board().Grid.String() != sample.grid || p.Board().Count != sample.count {
					t.Errorf("%s: %q reads as %s %v", name, text, p.Kind().Name, p.Board())
				}
			}
		}
	}
}

func TestReadTellsSizeLinesFromRowsOfDigits(t *testing.T) {
	for _, test := range []struct{ kind, text, want string }{
		{"buns", "1 1\n1", "o"},
		{"buns", "1 1\n0", "x"},
		{"buns", "1 1 x", "x"},
		{"buns", "1 1\n1 0", "oo/ox"},
		{"buns", "1 0\n0 1", "ox/xo"},
		{"buns", "1 0", "ox"},
		{"buns", "1 1 0", "oox"},
		{"buns", "11\n01\n10", "oo/xo/ox"},
		{"buns", "1\n1\n0", "o/o/x"},
		{"buns", "1 10\n1 0 1 0 1 0 1 0 1 0", "oxoxoxoxox"},
		{"buns", "2\n2\nxo\nox", "xo/ox"},
		{"buns", "3 1\nxoo", "x/o/o"},
		{"buns", "1 3\nx\no\no", "xoo"},
		{"towers", "12\n34", "12/34"},
		{"buns", "1 1", "oo"},
		{"towers", "1 2\n. n", ".n"},
		{"towers", "1 2 3\n. n .", "123/.n."},
		{"towers", "2 2 T n . .", "Tn/.."},
		{"towers", "###\n.Tn", "###/.Tn"},
		{"towers", "# n T\n. . .", "#nT/..."},
		{"rooks", "2\n3\n4", ".../..."},
		{"rooks", "1,1,1", "."},
	} {
		if got := mustRead(t, test.kind, test.text).Board().Grid.String(); got != test.want {
			t.Errorf("%s %q reads as %s, want %s", test.kind, test.text, got, test.want)
		}
	}
}

var badTexts = []struct{ kind, text, want string }{
	{"buns", "", "holds no puzzle"},
	{"rooks", " \n", "holds no puzzle"},
	{"", "Input\n", "holds no puzzle"},

	// The size line.
	{"buns", "0 3\n", "line 1, column 1: A board has at least one row"},
	{"buns", "-3 3\nxox", "line 1, column 1"},
	{"buns", "3 3 3\nxox\nxox\nxox", "line 1, column 5: The size line of a Buns puzzle is two numbers"},
	{"buns", "Size: 2 2\nxoxo", "line 1, column 1: This line seems to give another size"},
	{"towers", "2 2 3", "line 1, column 5: The size line"},
	{"towers", "2 3 4\nT..\n..n", "line 1, column 5: The size line"},
	{"rooks", "3 3", "line 1, column 1: A Rooks puzzle begins with three numbers"},
	{"rooks", ".W.\n...", "line 1, column 1: A Rooks puzzle begins with three numbers"},
	{"rooks", "8 8 1O", "line 1, column 1: A Rooks puzzle begins with three numbers"},
	{"rooks", "2 2 99999999999999999999", "line 1, column 1: The number of pieces is too large"},
	{"rooks", "Input\n  2 2 5", "line 2, column 3: 5 rooks cannot stand"},

	// Cells that disagree with it.
	{"buns", "3 3", "line 1, column 1: A 3×3 board has 3 rows, but this one ends after 0"},
	{"buns", "3 3\nxox\nxox\n", "line 3, column 1: A 3×3 board has 3 rows, but this one ends after 2"},
	{"buns", "2 2\n. .", "ends after 1"},
	{"buns", "2 3\nxox\nxox\nxox", "line 4, column 1: This row is one too many"},
	{"buns", "2 3\n101\n010\n110", "line 4, column 1: This row is one too many"},
	{"buns", "2 3\nxo\nxo\nxo", "line 2, column 1: This row has 2 cells, but the board is 2×3. A size has rows first"},
	{"buns", "2 3\nxox\nx o x o", "line 3, column 1: This line has 4 cells"},
	{"buns", "2 3\nxoxo\nxo", "line 2, column 1: This line has 4 cells"},
	{"buns", "2 2\nx\no\nxo", "line 4, column 1: This line has 2 cells"},
	{"buns", "2 3\r\nx\r\no\r\nx\r\nq\r\nx\r\nx\r\n", "line 5, column 1: Found “q”"},
	{"buns", "2 2\nx\no\nx\no\nx\no\n", "line 6, column 1: This row is one too many"},
	{"buns", "10 10\n01 01", "line 2, column 1: This line has 4 cells"},
	{"towers", "3 2\nT.\n.n", "ends after 2"},
	{"towers", "3 2\nT .\n. n", "ends after 2"},

	// Unknown characters, in the first row too.
	{"buns", "2 2\r\nxo\r\nxq", "line 3, column 2: Found “q”, but a cell is “o” or “x”"},
	{"buns", "2 2\rxo\rx\u00a0о", "line 3, column 3: Found “о” (U+043E)"},
	{"buns", "1 2\nx\xa0o", "line 2, column 2: Save this as plain text"},
	{"buns", "2 3\nxox\nx0x", "line 3, column 2: Found “0”"},
	{"buns", "x0x\nxox", "line 1, column 2: Found “0”"},
	{"buns", "1010\n1010\nxoxo", "line 3, column 1: Found “x”, but a cell is “0” or “1”"},
	{"buns", "xoq\nxox\nxox", "line 1, column 3: Found “q”"},
	{"buns", "qx\nxo", "line 1, column 1: Found “q”"},
	{"buns", "q\nx", "Which symbol is lit?"},
	{"buns", "ccc\nxox\nxoo", "line 1, column 1: Found “c”"},
	{"buns", "Input\nxoqx\nxox\nxxo", "line 2, column 1: This row has 4 cells"},
	{"buns", "xox <- first row\nxox", "line 1, column 1: This line looks like a row"},
	{"buns", "Input: xox\nxox", "line 1, column 1: This line looks like a row"},
	{"buns", "xox\n2 3\nxox\noxo", "line 1, column 1: This line looks like a row"},
	{"towers", ".nab.\n..T..", "line 1, column 3: Found “a”"},
	{"towers", "T,.,n,Remarks\n.,.,#,checked", "holds no puzzle"},

	// Without a size line.
	{"buns", "xox\nxo\nxox", "line 2, column 1: This row has 2 cells, but the other rows have 3"},
	{"buns", "A 2x2 board\nxoxo", "line 1, column 1: This line seems to give another size"},
	{"buns", "xox oox xo", "line 1, column 1: This line could be one row or several"},
	{"buns", "xo\nox\n\noo\nxx", "The text holds 2 puzzles"},
	{"towers", "T,,n\nn,,T", "line 1, column 1: A cell on this line seems to be empty"},

	// After the puzzle.
	{"buns", "1 2\nxo\nThe end", "line 3, column 1: Delete the text from here on"},
	{"buns", "1 3\nxox\n1 3\nxox", "The text holds 2 puzzles"},
	{"rooks", "2 2 3\n2 2 4", "The text holds 2 puzzles"},
	{"rooks", openRooksLink + "\n" + openRooksLink, "The text holds 2 puzzles"},
	{"", openRooksLink + "\nxo\nox", "The text holds 2 puzzles"},

	// Links.
	{"buns", "Try this:\n" + openRooksLink, "This is a Rooks puzzle, not Buns"},
	{"rooks", openRooksLink[:len(openRooksLink)-1], "line 1, column 1: The link is cut short"},
	{"", "http://example.org/#tow", "The link holds no puzzle, or is cut short"},

	// The error is that of the likeliest kind.
	{"", "2 2\nqx\nxo", "line 2, column 1: Found “q”, but a cell is “o” or “x”"},
	{"", "xoq\nxox", "line 1, column 3: Found “q”, but a cell is “o” or “x”"},
	{"", "2 3\nT..\n.n", "line 3, column 1: This line has 2 cells"},
	{"", "2 2 3\n..\n.q", "line 3, column 2: Found “q”, but a cell is “#”, “.”, “B” or “W”"},
	{"", "3 3 100", "100 rooks cannot stand"},
	{"", "2 2\n.W\n..", "A Rooks puzzle begins with three numbers"},
}

func TestReadErrors(t *testing.T) {
	for _, test := range badTexts {
		_, err := read(test.kind, test.text)
		if _, ok := errors.AsType[*solver.InputError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s %q: got %v, want an InputError with %q", test.kind, test.text, err, test.want)
		}
	}
}

func TestReadRefusesASizeAtOnce(t *testing.T) {
	const billion = 1_000_000_000
	for text, want := range map[string]puzzle.Size{
		"1000000000 1000000000\n":   {Rows: billion, Cols: billion},
		"Input\r\n3 1000000000 5\r": {Rows: 3, Cols: billion},
		"257 3\n":                   {Rows: 257, Cols: 3},
	} {
		for _, kind := range append(solver.Kinds(), nil) {
			stream := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("read past the size line")))
			_, err := solver.Read(stream, kind, 256)
			if got, ok := errors.AsType[*solver.SizeError](err); !ok || *got != (solver.SizeError{Size: want, MaxSide: 256}) {
				t.Errorf("%q: got %v, want a SizeError for %v", text, err, want)
			}
		}
	}
}

func TestReadLimitsTheSide(t *testing.T) {
	for _, text := range []string{"xoxox", "x\no\nx\no\nx", "99999999999999999999 1\nx", "1000000000 5", "5x1:c71c6,80"} {
		_, err := solver.Read(strings.NewReader(text), nil, 4)
		if _, ok := errors.AsType[*solver.SizeError](err); !ok {
			t.Errorf("%q: got %v, want a SizeError", text, err)
		}
	}
	if _, err := solver.Read(strings.NewReader("xoxo"), nil, 4); err != nil {
		t.Errorf("a board at the limit: %v", err)
	}
}

func TestReadLimitsTheLength(t *testing.T) {
	const board = "1 2\nxo"
	full := strings.Repeat("\n", 64<<20-len(board)) + board
	mustRead(t, "buns", full)
	_, err := solver.Read(io.MultiReader(strings.NewReader(full), strings.NewReader("\n")), solver.Lookup("buns"), 256)
	if err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("one byte too many: got %v", err)
	}
}

func TestEachLimitIsNamedBeforeMemoryIsSpent(t *testing.T) {
	for _, test := range []struct {
		line  string
		times int
		want  string
	}{
		{"4096 4096 5\n", 300, "limit of 16,777,216 cells"},
		{"256 256 5\n", 20_000, "limit of 16,777,216 cells"},
		{"10 10 5\n", 100_001, "limit of 100,000 boards"},
		{"[\n", 1_000_000, "limit is 32 brackets"},
		{"]\n", 2_000_001, "limit of 2,000,000 lines"},
		{"Some words\n", 200_000, "limit for words is 1,000 lines"},
	} {
		text := strings.Repeat(test.line, test.times)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := interpret(text, solver.Options{Each: true})
		runtime.ReadMemStats(&after)
		if spent := int(after.TotalAlloc - before.TotalAlloc); err == nil || !strings.Contains(err.Error(), test.want) || spent > 1<<20+300*len(text) {
			t.Errorf("%q: got %v after %d bytes, want %q", test.line, err, spent, test.want)
		}
	}
}

func TestALargeBoardMayHaveOneCellToALine(t *testing.T) {
	grid := randomGrid(rand.New(rand.NewPCG(9, 9)), puzzle.Size{Rows: 1500, Cols: 1500}, "xo")
	text := "1500 1500\r\n" + strings.Join(strings.Split(string(grid.Cells), ""), "\r\n")
	if !mustRead(t, "", text).Board().Grid.Equal(grid) {
		t.Error("it reads as another board")
	}
}

func TestReadReportsAFailedStream(t *testing.T) {
	broken := errors.New("broken")
	_, err := solver.Read(io.MultiReader(strings.NewReader("xo\nox\n"), iotest.ErrReader(broken)), nil, 256)
	if !errors.Is(err, broken) {
		t.Errorf("got %v, want the stream's error", err)
	}
}

func TestInputRoundTrips(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, kind := range solver.Kinds() {
		for range 200 {
			p := randomPuzzle(rng, kind, 12)
			size, rows, _ := strings.Cut(solver.Input(p), "\n")
			lines := strings.Fields(rows)
			cells := strings.Join(lines, "")
			layout := [][]string{lines, {cells}, strings.Split(cells, "")}[rng.IntN(3)]
			for name, spell := range savedSpellings {
				text := spell(sheet{size, layout})
				if !samePuzzle(mustRead(t, kind.Name, text), p) {
					t.Fatalf("%s: %q reads as another puzzle", name, text)
				}
			}
		}
	}
}

// Without a size line nothing else guards the first row, so try every place.
func TestATypoIsNeverSkipped(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, kind := range []string{"towers", "buns"} {
		for range 300 {
			grid := randomPuzzle(rng, solver.Lookup(kind), 6).Board().Grid
			for cell := range grid.All() {
				typo := grid.Clone()
				typo.Set(cell, "qe?9"[rng.IntN(4)])
				text := strings.Join(typo.Lines(), "\n")
				if _, err := read(kind, text); err == nil {
					t.Fatalf("%s %q was accepted", kind, text)
				}
			}
		}
	}
}

// checkRead holds Read to what is true of any text at all.
func checkRead(t *testing.T, text string) {
	for _, kind := range append(solver.Kinds(), nil) {
		link, err := solver.Read(strings.NewReader(text), kind, 64)
		if err != nil {
			fault, ok := errors.AsType[*solver.InputError](err)
			if !ok || fault.Line > len(text)+1 || fault.Column > len(text)+1 || err.Error() == "" {
				t.Fatalf("%v is no InputError within the text", err)
			}
			continue
		}
		p := link.Puzzle
		if kind != nil && p.Kind() != kind || !samePuzzle(mustRead(t, p.Kind().Name, solver.Input(p)), p) {
			t.Fatalf("%v does not survive being written", p.Board())
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range badTexts {
		f.Add(test.text)
	}
	for _, spell := range savedSpellings {
		f.Add(spell(sheet{"2 3", []string{"T.n", ".#2"}}))
		f.Add(spell(sheet{"2 2 3", []string{"W.", ".#"}}))
		f.Add(spell(sheet{rows: []string{"101", "011"}}))
	}
	f.Fuzz(checkRead)
}

func BenchmarkRead(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	grid := puzzle.NewGrid(puzzle.Size{Rows: 1000, Cols: 1000}, 'x')
	for i := range grid.Cells {
		grid.Cells[i] = "xo"[rng.IntN(2)]
	}
	board := sheet{"1000 1000", grid.Lines()}
	for _, layout := range []struct{ name, text string }{
		{"rows", board.String()},
		{"spaces", board.apart(" ").String()},
		{"one line", sizedSpellings["one line"](board)},
		{"one to a line", sizedSpellings["one to a line"](board)},
		{"JSON", notations["JSON"](spell(grid, "0", "1"))},
		{"table", notations["bars"](spell(grid, ".", "#"))},
	} {
		b.Run(layout.name, func(b *testing.B) {
			b.SetBytes(int64(len(layout.text)))
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, "buns", layout.text)
			}
		})
	}
}
