package solver_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// randomGrid returns a grid with every one of some symbols in each row that has room.
func randomGrid(rng *rand.Rand, size puzzle.Size, symbols string) puzzle.Grid {
	grid := puzzle.NewGrid(size, 0)
	for r := range size.Rows {
		row := grid.Row(r)
		for i := range row {
			row[i] = symbols[rng.IntN(len(symbols))]
		}
		copy(row, symbols)
		rng.Shuffle(len(row), func(i, j int) { row[i], row[j] = row[j], row[i] })
	}
	return grid
}

// A draft is a random board on its way to being written in a random notation.
type draft struct {
	want  puzzle.Board
	o     solver.Options
	keys  []string
	sized bool
	rows  [][]string
	write func([][]string) string
}

var lineNotations = map[string]func([][]string) string{
	"dense": nest("", "", "\n", ""), "spaced": nest("", " ", "\r\n", "\r\n"), "CSV": nest("", ",", "\n", "\n"), "tabs": nest("", "\t", "\n", ""),
}

func newDraft(rng *rand.Rand) draft {
	game := []struct {
		kind, rules, symbols string
		written              []string
	}{
		{"buns", "", "xo", []string{"x", "o"}},
		{"buns", "wrap", "xo", []string{"0", "1"}},
		{"buns", "aim=1", "xo-", []string{".", "*", "-"}},
		{"buns", "reach=lines states=3", "012", []string{"0", "1", "2"}},
		{"towers", "", ".n#T", []string{".", "n", "#", "T"}},
	}[rng.IntN(5)]
	d := draft{want: puzzle.Board{Rules: game.rules}, sized: rng.IntN(2) == 0, o: solver.Options{Each: rng.IntN(2) == 0}}
	d.want.Grid = randomGrid(rng, puzzle.Size{Rows: 4 + rng.IntN(3), Cols: 4 + rng.IntN(3)}, game.symbols)
	if rng.IntN(2) == 0 {
		d.o.Kind = solver.Lookup(game.kind)
	}
	d.keys = []string{"name: First steps"}
	if game.rules != "" {
		d.keys = append(d.keys, "rules: "+game.rules)
	}
	d.rows = make([][]string, d.want.Grid.Rows)
	for cell, symbol := range d.want.Grid.All() {
		d.rows[cell.Row] = append(d.rows[cell.Row], game.written[strings.IndexByte(game.symbols, symbol)])
	}
	all := maps.Clone(lineNotations)
	for name, write := range notations {
		// These suit one size, or have code or a size of their own.
		if !slices.Contains([]string{"side", "numbered", "numbered rows", "lettered", "labelled header"}, name) && (!d.sized || !strings.ContainsAny(write(nil), "=:`n")) {
			all[name] = write
		}
	}
	names := slices.Sorted(maps.Keys(all))
	d.write = all[names[rng.IntN(len(names))]]
	return d
}

func (d draft) text(rows [][]string) string {
	head := strings.Join(d.keys, "\n") + "\n"
	if d.sized {
		head += strconv.Itoa(d.want.Grid.Rows) + " " + strconv.Itoa(d.want.Grid.Cols) + "\n"
	}
	return head + d.write(rows)
}

// with returns the rows with some cells in the place of one.
func (d draft) with(c puzzle.Cell, cells ...string) [][]string {
	rows := slices.Clone(d.rows)
	rows[c.Row] = slices.Replace(slices.Clone(rows[c.Row]), c.Col, c.Col+1, cells...)
	return rows
}

// lineOf returns the line that a cell is written on.
func (d draft) lineOf(c puzzle.Cell) int {
	before, _, _ := strings.Cut(d.text(d.with(c, "§")), "§")
	return strings.Count(before, "\n") + 1
}

func TestARandomBoardInARandomNotationIsItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 1))
	for range 2000 {
		d := newDraft(rng)
		want := strings.TrimSpace("First steps " + d.want.Grid.String() + " " + d.want.Rules)
		if reading, err := interpret(d.text(d.rows), d.o); err != nil || boardsOf(reading) != want {
			t.Fatalf("%s\nreads as %s, %v", d.text(d.rows), boardsOf(reading), err)
		}
	}
}

func TestOneSlipIsRefusedAtItsLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 2))
	for range 5000 {
		d := newDraft(rng)
		size := d.want.Grid.Size
		c := size.Cell(rng.IntN(size.Rows * size.Cols))
		rows, stray := d.rows, string("qe?9"[rng.IntN(4)])
		first, last := d.lineOf(puzzle.Cell{Row: c.Row}), d.lineOf(puzzle.Cell{Row: c.Row, Col: size.Cols - 1})
		switch slip := rng.IntN(6); {
		case slip == 0:
			rows = d.with(c)
		case slip == 1:
			rows = d.with(c, stray)
		case slip == 2:
			rows = d.with(c, stray, d.rows[c.Row][c.Col])
		case slip == 3 && d.sized: // without a size line, a plain legal board is left
			rows, last = slices.Delete(slices.Clone(rows), c.Row, c.Row+1), d.lineOf(puzzle.Cell{Row: size.Rows - 1})
			first = min(first, d.lineOf(puzzle.Cell{Row: size.Rows - 2}))
		default: // a letter of a key or a rule is lost, doubled, or swapped with the next
			i := rng.IntN(len(d.keys))
			key, at := d.keys[i], rng.IntN(3)
			if i > 0 && slip == 4 {
				at += len("rules: ")
			}
			d.keys[i] = key[:at] + []string{"", key[at:at+1] + key[at:at+1], key[at+1:at+2] + key[at:at+1]}[rng.IntN(3)] + key[at+1:]
			first, last = i+1, i+1
		}
		text := d.text(rows)
		reading, err := interpret(text, d.o)
		if fault, ok := errors.AsType[*solver.InputError](err); !ok || fault.Line < first || fault.Line > last {
			t.Fatalf("%s\nreads as %q, %v; want an error on lines %d to %d", text, boardsOf(reading), err, first, last)
		}
	}
}
