package solver_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func interpret(text string, o solver.Options) (solver.Reading, error) {
	return solver.Interpret(strings.NewReader(text), o)
}

// boardsOf lists a reading's boards, each with its name and its rules.
func boardsOf(reading solver.Reading) string {
	var boards []string
	for _, e := range reading.Entries {
		board := e.Puzzle.Board()
		boards = append(boards, strings.Join(strings.Fields(e.Name+" "+board.Grid.String()+" "+board.Rules), " "))
	}
	return strings.Join(boards, "; ")
}

var three = puzzle.Size{Rows: 3, Cols: 3}

// notations write rows of cells as programs, tables and guides do.
var notations = map[string]func(rows [][]string) string{
	"JSON":            nest("[[", ",", "],[", "]]"),
	"indented JSON":   nest("[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]\n"),
	"JSON object":     nest(`{"name": "one", "board": [["`, `", "`, `"], ["`, `"]], "par": 7}`),
	"JSON strings":    nest("[\r\n  \"", "", "\",\r\n  \"", "\"\r\n]"),
	"Python":          nest("board = [['", "', '", "'],  # a row\n         ['", "']]"),
	"Python tuples":   nest("((", ", ", "), (", "))"),
	"NumPy":           nest("np.array([[", ", ", "],\n          [", "]], dtype=int8)"),
	"printed NumPy":   nest("[[", " ", "]\n [", "]]"),
	"printed rows":    nest("[", ", ", "]\n[", "]\n"),
	"C":               nest("int lights[9][9] = {\n\t{", ", ", "},\n\t{", "}, // the last\n};\n"),
	"Go":              nest("```go\nb := [][]int{{", ", ", "}, {", "}}\n```"),
	"Java":            nest("new int[][] { { ", ", ", " }, { ", " } }"),
	"Rust":            nest("let b = vec![vec![", ", ", "], vec![", "]];"),
	"MATLAB":          nest("A = [", " ", "; ", "];"),
	"boxes":           nest("[", "][", "]\n[", "]"),
	"bars":            nest("|", "|", "|\n|", "|"),
	"bars between":    nest("", " | ", "\n", ""),
	"Markdown":        nest("|   |   |\n|:-:|---|\n| ", " | ", " |\n| ", " |"),
	"framed":          nest("+---+---+\n| ", " | ", " |\n+---+---+\n| ", " |\n+---+---+"),
	"box drawing":     nest("┌─┬─┐\n│", "│", "│\n├─┼─┤\n│", "│\n└─┴─┘"),
	"backticks":       nest("`", "", "`\n`", "`"),
	"slashes":         nest("", "", "/", ""),
	"side":            func(rows [][]string) string { return fmt.Sprintln(len(rows)) + nest("", " ", "\n", "")(rows) },
	"numbered":        labelled("  0 1 2 3 4", func(i int) string { return fmt.Sprint(i, " ") }),
	"numbered rows":   labelled("", func(i int) string { return fmt.Sprint("Row ", i+1, ": ") }),
	"lettered":        labelled("   A B C D E", func(i int) string { return fmt.Sprint(5-i, " | ") }),
	"labelled header": labelled("| | 1 | 2 | 3 | 4 | 5 |\n|-|-|-|-|-|-|", func(i int) string { return fmt.Sprintf("| %c | ", 'A'+i) }),
}

func nest(begin, betweenCells, betweenRows, end string) func([][]string) string {
	return func(rows [][]string) string {
		lines := make([]string, len(rows))
		for i, row := range rows {
			lines[i] = strings.Join(row, betweenCells)
		}
		return begin + strings.Join(lines, betweenRows) + end
	}
}

func labelled(header string, label func(row int) string) func([][]string) string {
	return func(rows [][]string) string {
		text := header
		for i, row := range rows {
			text += "\n" + label(i) + strings.Join(row, " ")
		}
		return text
	}
}

func spell(grid puzzle.Grid, dark, lit string) [][]string {
	rows := make([][]string, grid.Rows)
	for cell, symbol := range grid.All() {
		rows[cell.Row] = append(rows[cell.Row], map[byte]string{'x': dark, 'o': lit, '-': "-"}[symbol])
	}
	return rows
}

func TestEveryNotationInEveryPairOfSymbols(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 11))
	for _, pair := range []struct {
		dark, lit string
		known     bool
	}{
		{"x", "o", true}, {"0", "1", true}, {"False", "True", true}, {"０", "１", true}, {"٠", "١", true}, {"0️⃣", "1️⃣", true},
		{".", "#", true}, {".", "*", true}, {".", "X", true}, {".", "0", true}, {".", "💡", true},
		{"#", "O", false}, {"o", "O", false}, {"w", "b", false}, {"o", "x", false}, {"1", "0", false}, {"○", "●", false},
		{"⬛️", "🟨", false}, {"👍🏿", "👍🏻", false}, {"🇫🇷", "🇫🇮", false}, {"灭", "亮", false},
	} {
		for _, name := range slices.Sorted(maps.Keys(notations)) {
			if dense := name == "JSON strings" || name == "backticks" || name == "slashes"; dense && pair.dark == "False" {
				continue // words need something between them
			}
			for range 4 {
				grid := puzzle.NewGrid(puzzle.Size{Rows: 5, Cols: 5}, buns.Bun)
				for range 1 + rng.IntN(24) {
					grid.Cells[rng.IntN(25)] = buns.Donut
				}
				o := solver.Options{Kind: buns.Kind()}
				if !pair.known {
					o.Lit = pair.lit
				}
				text := notations[name](spell(grid, pair.dark, pair.lit))
				if reading, err := interpret(text, o); err != nil || boardsOf(reading) != grid.String() {
					t.Errorf("%s:\n%s\nreads as %s, %v", name, text, boardsOf(reading), err)
					break
				}
			}
		}
	}
}

// Where a symbol is a digit, a first row may begin as a size line does.
func TestNoTwoRowsPassForASize(t *testing.T) {
	for _, pair := range [][2]string{{".", "0"}, {".", "1"}, {".", "2"}, {"0", "1"}} {
		for bits := 1; bits < 1<<10; bits++ {
			grid := puzzle.NewGrid(puzzle.Size{Rows: 3, Cols: 5}, buns.Bun)
			for i := range 10 {
				if bits>>i&1 == 1 {
					grid.Cells[i] = buns.Donut
				}
			}
			text := nest("", " ", "\n", "")(spell(grid, pair[0], pair[1]))
			if reading, err := interpret(text, solver.Options{Kind: buns.Kind()}); err != nil || boardsOf(reading) != grid.String() {
				t.Fatalf("%s\nreads as %s, %v", text, boardsOf(reading), err)
			}
		}
	}
}

func TestHowATextIsTaken(t *testing.T) {
	type options = solver.Options
	for _, test := range []struct {
		text string
		o    options
		want string
	}{
		{"xo\nox", options{}, "xo/ox"},
		{"Xo\nox", options{}, "xo/ox"},
		{"2 2\nXO\nOX", options{}, "xo/ox"},
		{"XO\nOX", options{Lit: "x"}, "ox/xo"},
		{"[[true,false]]", options{Lit: "false"}, "xo"},
		{"On, off\nOFF, on", options{Lit: "off"}, "xo/ox"},
		{"⬜️⬛\n⬛️⬜", options{Lit: "⬜️"}, "ox/xo"},
		{"..\n..", options{}, "xx/xx"},
		{"##\n##", options{Lit: "O"}, "xx/xx"},
		{"| X |   |\n|   | X |", options{}, "ox/xo"},
		{"| 1 | 0 |\n|---|---|\n| 0 | 0 |", options{}, "ox/xx"},
		{"| + | - |\n| - | + |", options{Lit: "+"}, "ox/xo"},
		{"[x][ ]\n[ ][x]", options{}, "ox/xo"},
		{`[["x", " "], [" ", "x"]]`, options{}, "ox/xo"},
		{"[1,1,0,\n 0,0,1]", options{}, "oox/xxo"},
		{"Row 1: [1, 0]\nRow 2: [0, 0]", options{}, "ox/xx"},
		{"٢ ٣\n١،٠،١\n٠،٠،١", options{}, "oxo/xxo"},
		{"\u200f۲×۳\u200f\n\u2066۱۰۱\u2069\n۰۰۱", options{}, "oxo/xxo"},
		{"par: ३\nrules: states=३\n२ ३\n१०२\n००१", options{}, "102/001 states=3"},
		{"１ １０\n１０１０１０１０１０", options{}, "oxoxoxoxox"},
		{"1 2 3\n#.#\n.#.", options{}, "oxo/xox"},
		{"3 x o\n2 o o\n1 o x\n  a b", options{}, "xo/oo/ox"},
		{"10\n" + strings.Repeat("1000000000\n", 10), options{}, strings.Repeat("/oxxxxxxxxx", 10)[1:]},
		{"Game: Lights Out (2x2)\nxo\nox", options{}, "xo/ox"},

		{"b = [[1. 0.]\n [0.0 1.0]]\nprint(solve(b))", options{}, "ox/xo"},
		{"[1., 0.]", options{}, "ox"},
		{"1E+00,0\n0E+00,1", options{}, "ox/xo"},
		{"1.0,0.0\n0.0,1.0", options{}, "ox/xo"},
		{"1.000e+00 0.000e+00\n0.000e+00 1.000e+00", options{}, "ox/xo"},
		{"[[1,0,-1],[-1,1,0],[0,-1,1]]", options{}, "ox-/-ox/x-o"},
		{"1 1 -1\n-1 -1 1", options{Lit: "1"}, "oox/xxo"},
		{`["1.", ".1"]`, options{}, "ox/xo"},
		{"| a | b |\n|---|---|\n| 1 | 1 |\n| 0 | 1 |", options{}, "oo/xo"},
		{"| 0 | 1 | 2 |\n|---|---|---|\n| 1 | 2 | 0 |", options{Rules: "states=3"}, "012/120 states=3"},
		{"1 0 0\n2 1 0\n3 0 1", options{Rules: "states=4"}, "100/210/301 states=4"},
		{"(1 0)\n(0 0)", options{}, "ox/xx"},
		{"> 1 0\n> 0 0", options{}, "ox/xx"},
		{"| c1 | c2 |\n|---|---|\n| 1 | 0 |", options{}, "ox"},

		// The size.
		{"1101", options{}, "ooxo"},
		{"110001010", options{Size: three}, "oox/xxo/xox"},
		{"110 001 010", options{Size: three}, "oox/xxo/xox"},
		{"3 3\n110001010", options{Size: three}, "oox/xxo/xox"},
		{"2 × 3\n110\n001", options{}, "oox/xxo"},
		{"1 1", options{Size: puzzle.Size{Rows: 2, Cols: 1}}, "o/o"},
		{"2\n01\n10", options{}, "xo/ox"},
		{"3", options{Kind: solver.Lookup("rooks"), Size: three}, ".../.../..."},
		{"[[2,1],[0,1]]", options{Rules: "states=3"}, "21/01 states=3"},
		{"1 2 0 1", options{Rules: "states=3"}, "1201 states=3"},
		{"110\n001\n010\n100\n011\n000", options{}, "oox/xxo/xox/oxx/xoo/xxx"},

		// Holes.
		{"1-\n01", options{}, "o-/xo"},
		{"#-\n.#", options{}, "o-/xo"},
		{"1.\n01", options{Hole: "."}, "o-/xo"},
		{"1-\n-1", options{Lit: "1"}, "ox/xo"},
		{"rules: wrap\n2 2\n1-\n-1", options{}, "o-/-o wrap"},
		{"|1|-|0|\n|-|-|-|\n|0|1|1|", options{}, "o-x/---/xoo"},

		// Rules.
		{"rules: wrap, aim=on\nxo\nox", options{}, "xo/ox aim=1 wrap"},
		{"Level 1\nRules: states=3\n2 2\n2-\n01", options{}, "2-/01 states=3"},
		{"rules: states=3\n2-\n01", options{}, "2-/01 states=3"},
		{"rules: aim=10/01\n[[1,1],[0,0]]", options{}, "oo/xx aim=10/01"},
		{"rules: wrap\nxo\nox", options{Rules: "aim=1"}, "xo/ox aim=1"},
		{"rules: wrap\nxo\nox", options{Rules: "reach=cross"}, "xo/ox"},
		{"202/020/002", options{DefaultRules: "states=3"}, "202/020/002 states=3"},
		{"rules: wrap\nxo\nox", options{DefaultRules: "states=3"}, "xo/ox wrap"},
		{"rules: wrap\n" + flipGame, options{}, "xoo/oox/xoo wrap"},
		{"buns/1/3x3/w3g/pwgY/le/38303f53", options{Rules: "aim=1"}, "oox/ooo/oxx aim=1"},

		// Several boards.
		{"xo\nox\n\nooo\nxxx", options{Each: true}, "xo/ox; ooo/xxx"},
		{"xo\nox\n\n111\n000", options{Each: true}, "xo/ox; ooo/xxx"},
		{"2\n2 2\nxo\nox\n1 1\no", options{Each: true}, "xo/ox; o"},
		{"2\n2\n10\n01\n3\n111\n000\n100", options{Each: true}, "ox/xo; ooo/xxx/oxx"},
		{"2 2\nxo\nox\n1 1\no\n0 0", options{Each: true}, "xo/ox; o"},
		{"2\n10\n01\n11\n00", options{Each: true}, "ox/xo; oo/xx"},
		{"1\n110\n001\n010", options{Each: true, Size: three}, "oox/xxo/xox"},
		{"110001010\n000000001", options{Each: true, Size: three}, "oox/xxo/xox; xxx/xxx/xxo"},
		{"Case 1:\n10\n01\nCase 2:\n11\n00\nEND", options{Each: true}, "Case 1: ox/xo; Case 2: oo/xx"},
		{"[[[1,0],[0,1]],[[1,1],[0,0]]]", options{Each: true}, "ox/xo; oo/xx"},
		{"10/01\n11/00", options{Each: true}, "ox/xo; oo/xx"},
		{"a = [[1,0],\n[0,1]]\nb = [[1,1],\n[0,0]]", options{Each: true}, "ox/xo; oo/xx"},
		{"xx\nxx\n\nx.\n..", options{Each: true}, "oo/oo; ox/xx"},
		{"1-\n-1\n\n10\n01", options{Each: true}, "o-/-o; ox/xo"},
		{"rules: wrap\n1 1\no\n1 1\nx", options{Each: true}, "o wrap; x"},
		{"rules: wrap\n2\n1 1\no\n1 1\nx", options{Each: true}, "o wrap; x wrap"},
		{"name: a\n#O\nO#\nname: b\nOO\n##", options{Each: true, Lit: "O"}, "a xo/ox; b oo/xx"},
	} {
		test.o.Kind = cmp.Or(test.o.Kind, buns.Kind())
		if reading, err := interpret(test.text, test.o); err != nil || boardsOf(reading) != test.want {
			t.Errorf("%q: got %q, %v; want %q", test.text, boardsOf(reading), err, test.want)
		}
	}
}

// choicesOf lists what each choice of an ambiguous text leads to.
func choicesOf(text string, err error) (all []string) {
	ambiguous, ok := errors.AsType[*solver.AmbiguousError](err)
	if !ok {
		return []string{fmt.Sprint("no choice but ", err)}
	}
	for _, c := range ambiguous.Choices {
		reading, err := interpret(text, c.Options)
		all = append(all, fmt.Sprint(c.Name, ": ", boardsOf(reading), words.Of(err)))
	}
	return all
}

func TestNoneOfTwoReadingsIsChosen(t *testing.T) {
	type options = solver.Options
	for _, test := range []struct {
		text string
		o    options
		want []string
	}{
		{"110001010", options{}, []string{"3×3: oox/xxo/xox", "1×9: ooxxxoxox"}},
		{"[\n1,\n1,\n0,\n0,\n0,\n1,\n0,\n1,\n0\n]", options{}, []string{"3×3: oox/xxo/xox", "1×9: ooxxxoxox"}},
		{"110001010", options{MaxSide: 4}, []string{"3×3: oox/xxo/xox"}},
		{"XO\nOO", options{}, []string{"“O” is lit: xo/oo", "“X” is lit: ox/xx"}},
		{"oO\nOO", options{}, []string{"“O” is lit: xo/oo", "“o” is lit: ox/xx"}},
		{"🟨⬛\n🟨🟨", options{}, []string{"“🟨” is lit: ox/oo", "“⬛” is lit: xo/xx"}},
		{"**\n**", options{}, []string{"“*” is lit: oo/oo", "“.” is lit: xx/xx"}},
		{"1-\n11", options{Rules: "wrap"}, []string{"“-” is lit: xo/xx wrap", "“1” is lit: ox/oo wrap", "“-” is a hole: o-/oo wrap"}},
		{"[[1,0],[0,2]]", options{DefaultRules: "wrap"}, []string{"3 states: 10/02 wrap states=3"}},
		{"1 2 0 3", options{Kind: buns.Kind()}, []string{"4 states: 1203 states=4"}},
		{"2 2\n1 0\n0 1", options{Rules: "states=3"}, []string{"3×2: 22/10/01 states=3", "2×2: 10/01 states=3"}},
		{"20\n02", options{}, []string{"“0” is lit: xo/ox", "“2” is lit: ox/xo", "3 states: 20/02 states=3"}},
		{"2 1\n0 1", options{Rules: "states=3"}, []string{"2×2: 21/01 states=3", "2×1: 0/1 states=3"}},
		{"110\n001\n010\n100\n011\n000", options{Each: true}, []string{"2 boards of 3×3: oox/xxo/xox; oxx/xoo/xxx", "6×3: oox/xxo/xox/oxx/xoo/xxx"}},
		{"a = [1,0]\nb = [0,0]", options{Each: true}, []string{"2×2: ox/xx", "2 boards of 1×2: ox; xx"}},
		{"1 1\no\n1 1\nx", options{}, []string{"All of them: o; x"}},
		{"2 2\n11\n11", options{}, []string{"Towers: 11/11", "Buns: oo/oo"}},
		{"1 1 1", options{}, []string{"Rooks: .", "Buns: ooo"}},
	} {
		_, err := interpret(test.text, test.o)
		if got := choicesOf(test.text, err); !slices.Equal(got, test.want) {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestTheLitSymbolIsNamedAsWritten(t *testing.T) {
	for text, want := range map[string]string{"xo": "o x", "10": "1 0", "[True, False]": "true false", "💡.": "💡 .", "１０": "1 0", "2 2 2": " "} {
		reading, err := interpret(text, solver.Options{})
		if got := reading.Lit + " " + reading.Dark; err != nil || got != want {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestTheTextShowsItsGame(t *testing.T) {
	for text, want := range map[string]string{
		"##.\n..#":                  "buns",
		"2 3\n##.\n..#":             "towers",
		"T..\n...":                  "towers",
		`["T.n", "..#"]`:            "towers",
		"  1 2 3\n1 T . n\n2 . . #": "towers",
		"**.\n..*":                  "buns",
		"101\n010\n101":             "buns",
		"10\n10\n11":                "buns",
		"[[1,1,0],[0,0,1]]":         "buns",
		"rules: wrap\n2 2\n11\n11":  "buns",
		"2 3 4":                     "rooks",
		"5\n6\n27":                  "rooks",
		"2 3 4\n. . .\n. # .":       "rooks",
	} {
		if got := mustRead(t, "", text).Kind().Name; got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

func TestErrorsNameTheRealCause(t *testing.T) {
	type options = solver.Options
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("2 2\r\nxo\r\nox\r\n")
	for _, test := range []struct {
		text string
		o    options
		want string
	}{
		{"🟨⬛\n🟨🟨", options{}, "line 1, column 2: Which symbol is lit?"},
		{"#OO\nO#", options{}, "line 2, column 1: This row has 2 cells"},
		{"🟨⬛⬛\n🟨🟥⬛", options{}, "line 2, column 2: Found “🟥”, but a cell is “🟨” or “⬛”"},
		{"[[true,true],[false]]", options{}, "line 1, column 15: This row has 1 cell, but the other rows have 2"},
		{"1.5,0.5\n0.5,1.5", options{Kind: buns.Kind()}, "line 1, column 1"},
		{"[[1,0],[0,q]]", options{}, "line 1, column 11: Found “q”, but a cell is “0” or “1”"},
		{"inf,1,0\n0,0,1\n0,1,0", options{}, "line 1, column 1: This row has 5 cells"},
		{"[[1,0],[0,1],[null,1]]", options{Each: true}, "line 1, column 15: This row has 5 cells"},
		{"[[1,,0],[0,,1]]", options{}, "empty"},
		{"\t1\t1\n1\t1\t", options{}, "empty"},
		{",1,0\n1,0,", options{}, "empty"},
		{" oo\noo \n oo", options{}, "empty"},
		{"[[1,0],\n[0,1],", options{}, "line 1, column 1: This bracket is never closed"},
		{"xox [first row]\nxox\nxox", options{}, "line 1"},
		{"#O\nO#", options{Lit: "0"}, "“0” was named as lit, but the cells are two other symbols"},
		{"#O\nO#", options{Lit: "lamp"}, "Name one symbol"},
		{"4 4 -1", options{}, "three numbers"},
		{"5 6", options{}, "three numbers"},
		{unmarked, options{}, "plain text, in UTF-8"},
		{"2 2\nx\xa0o\no\xa0x", options{}, "plain text, in UTF-8"},
		{"\x95.\n.\x95", options{}, "plain text, in UTF-8"},
		{"{\\rtf1\\ansi\n\\f0 2 2\\par\nxo\\par\nox\\par\n}", options{}, "(RTF)"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF\x00", options{}, "This is a picture"},
		{"\xff\xd8\xff\xe1\x12\x34Exif\x00", options{}, "This is a picture"},
		{"GIF89a\x01\x00", options{}, "This is a picture"},
		{"\\begin{bmatrix}\n1 & 0 \\\\\n0 & 1\n\\end{bmatrix}", options{}, "LaTeX, and no board can be read from it. Write the board as rows, such as 110/001/010"},
		{"board:\n  - [1, 0]\n  - [0, 1]", options{}, "YAML"},
		{"board:\n  - 110\n  - 001", options{}, "YAML"},
		{`{"board": "110001010"}`, options{}, "JSON"},
		{`{"rows": 2, "cols": 3, "cells": [1,0,0,1,1,0]}`, options{}, "another size"},
		{`{"wrap": true, "board": [[1,0],[0,1]]}`, options{}, "looks like a rule"},
		{"Input\n2 2\nxo\nox\nOutput\n2", options{}, "line 5, column 1: An output or answer begins here"},
		{"T.n\n...\nSample Output 1:\n2.n\n...", options{Each: true}, "line 3, column 1: An output or answer begins here"},
		{"rules: states=11\n1 1\n0", options{}, "line 1, column 1: "},
		{"rules: wrap it up\n2 2\nxo\nox", options{}, "line 1, column 1: "},
		{"rules: wrap\n1 2\nTn", options{Kind: solver.Lookup("towers")}, "line 1, column 1: "},
		{"wrap\n2 2\nxo\nox", options{}, "line 1, column 1: This looks like a rule"},
		{"A board, with aim=1\n2 2\nxo\nox", options{}, "line 1, column 1: This looks like a rule"},
		{"aim: on\nxo\nox", options{}, "line 1, column 1: This looks like a rule"},
		{"2 2\nrules: wrap\nxo\nox", options{}, "line 2, column 1: This looks like a rule"},
		{"4 4\n1 1 0 1", options{}, "ends after 1"},
		{"level: 7\nxo\nox", options{}, "line 1, column 1: After “level:”"},
		{"xo", options{Rules: "fold"}, "fold"},
		{"Tn", options{Kind: solver.Lookup("towers"), Lit: "T"}, "Towers has no lit cells"},
		{"012", options{Rules: "states=3", Lit: "1"}, "more than two states"},
		{flipGame, options{Lit: "1"}, "has no symbols"},
		{"2 2\nxo\nox", options{Size: three}, "the board is 2×2, but the size was given as 3×3"},
		{"11000101", options{Kind: buns.Kind(), Size: three}, "This line has 8 cells"},
		{"3\n1 1\no\n1 1\nx", options{Each: true}, "line 1, column 1: This line counts 3 boards, but the text holds 2"},
		{"2 2\nxo\nox\noo", options{Each: true}, "line 4"},
		{"2 2\nxo\nox\noq\n2 2\nxo\nox", options{Each: true}, "line 4"},
		{"xo\nox\n\noo\nqx\nxx\nxx", options{Each: true}, "line 5, column 1: Found “q”"},
		{"110\n001\n010\n100", options{Kind: buns.Kind(), Each: true, Size: three}, "ends after 1"},
	} {
		_, err := interpret(test.text, test.o)
		if _, ok := errors.AsType[*solver.InputError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.text, err, test.want)
		}
	}
}

func TestReferencesAmongWords(t *testing.T) {
	const link = "https://example.org/#buns/1/3x3/w3g/pwgY/le/38303f53"
	for text, want := range map[string]string{
		"Game ID: " + flipGame:                                            "xoo/oox/xoo",
		"Stuck on `" + flipGame + "`, help":                               "xoo/oox/xoo",
		"https://example.org/flip.html#3x3%3Ad074191345d1644c17058%2C798": "xoo/oox/xoo",
		"https://example.org/flip.html%233x3:d074191345d1644c17058,798":   "xoo/oox/xoo",
		link + " is a good one":                                           "oox/ooo/oxx",
		"Hi!\nTry <" + link + ">\nSent from my phone":                     "oox/ooo/oxx",
	} {
		if reading, err := interpret(text, solver.Options{}); err != nil || boardsOf(reading) != want {
			t.Errorf("%q: got %s, %v, want %s", text, boardsOf(reading), err, want)
		}
	}
}

func TestAnswersInOtherWords(t *testing.T) {
	const holed, threeStates = "1 3\no-x", "rules: states=3\n2 2\n21\n-0"
	grid := func(rows string) solver.Answer { return solver.Answer{Grid: puzzle.MustGrid(rows)} }
	for _, test := range []struct {
		puzzle, answer string
		want           solver.Answer
	}{
		{stuckBuns, "-1", solver.Answer{NoSolution: true}},
		{stuckBuns, "IMPOSSIBLE\r\n", solver.Answer{NoSolution: true}},
		{smallTowers, "Case #1: impossible", solver.Answer{NoSolution: true}},
		{smallBuns, "Case 1: 3", solver.Answer{Value: 3}},
		{smallBuns, "Output\nCase #12: 1 press.", solver.Answer{Value: 1}},
		{smallBuns, "3 presses", solver.Answer{Value: 3}},
		{smallBuns, "٣", solver.Answer{Value: 3}},
		{smallBuns, "３", solver.Answer{Value: 3}},
		{smallBuns, "3 presses\n*..\n...\n.**", grid("*../.../.**")},
		{smallBuns, "[[1,0,0],[0,0,0],[0,1,1]]", grid("*../.../.**")},
		{smallBuns, "100000011", grid("*../.../.**")},
		{smallBuns, "*../.../.**", grid("*../.../.**")},
		{holed, "*-.", grid("*-.")},
		{holed, "1-0", grid("*-.")},
		{threeStates, "2.\n-1", grid("2./-1")},
		{threeStates, "2 0\n- 1", grid("2./-1")},
		{threeStates, "12", solver.Answer{Value: 12}},
	} {
		got := mustReadAnswer(t, mustRead(t, "", test.puzzle), test.answer)
		if fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", test.want) {
			t.Errorf("%q: got %+v, want %+v", test.answer, got, test.want)
		}
	}
}

func TestVariantsSurviveBeingWritten(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	var text, want []string
	for range 300 {
		rules, _ := buns.ParseRules([]string{"", "wrap", "aim=1", "states=3", "states=5 reach=lines"}[rng.IntN(5)])
		grid := puzzle.NewGrid(puzzle.Size{Rows: 1 + rng.IntN(3), Cols: 1 + rng.IntN(3)}, 0)
		for i := range grid.Cells {
			grid.Cells[i] = rules.Symbols()[rng.IntN(len(rules.Symbols()))]
		}
		p, err := rules.New(grid.Lines()...)
		if err != nil {
			continue // all holes
		}
		text, want = append(text, solver.Input(p)), append(want, strings.TrimSpace(grid.String()+" "+rules.String()))
		if reading, err := interpret(solver.Input(p), solver.Options{Kind: buns.Kind()}); err != nil || boardsOf(reading) != want[len(want)-1] {
			t.Fatalf("%q reads as %s, %v", solver.Input(p), boardsOf(reading), err)
		}
	}
	reading, err := interpret(strings.Join(text, ""), solver.Options{Kind: buns.Kind(), Each: true})
	if err != nil || boardsOf(reading) != strings.Join(want, "; ") {
		t.Errorf("all in one text: got %s, %v", boardsOf(reading), err)
	}
}

func FuzzInterpret(f *testing.F) {
	for _, write := range notations {
		f.Add(write(spell(puzzle.MustGrid("xo-/oox"), "⬛️", "#")), "#", "", uint8(0))
		f.Add("2\n"+write(spell(puzzle.MustGrid("xo/ox/xx/oo"), "false", "true")), "", "wrap", uint8(2))
	}
	f.Fuzz(func(t *testing.T, text, lit, rules string, side uint8) {
		o := solver.Options{MaxSide: 64, Lit: lit, Rules: rules, Size: puzzle.Size{Rows: int(side % 4), Cols: int(side % 4)}, Each: true}
		reading, err := interpret(text, o)
		if _, ok := errors.AsType[*solver.InputError](err); err != nil && (!ok || words.Of(err).String() == "") {
			t.Fatalf("%v is no InputError with words", err)
		}
		if err == nil && len(reading.Entries) == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
		for _, e := range reading.Entries {
			if p := e.Puzzle; !samePuzzle(mustRead(t, p.Kind().Name, solver.Input(p)), p) {
				t.Fatalf("%v does not survive being written", p.Board())
			}
		}
	})
}
