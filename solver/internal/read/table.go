package read

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const digits = "0123456789"

// A table gives the cell that each symbol stands for, or 0.
type table [256]byte

// stateDigits is the table of lamps that are written as digits, with any number of states.
var stateDigits = tableOf(digits + string(puzzle.Hole))

// tableOf returns the one in which some symbols, in either case, stand for themselves.
func tableOf(symbols string) *table { return new(table).with(symbols, symbols) }

// with lets symbols[i] stand for cells[i], and so its other case, unless that is taken.
func (t *table) with(symbols, cells string) *table {
	for i, symbol := range []byte(symbols) {
		if t[otherCase(symbol)] == 0 {
			t[otherCase(symbol)] = cells[i]
		}
		t[symbol] = cells[i]
	}
	return t
}

func (t *table) count(symbols []byte) (n int) {
	for _, symbol := range symbols {
		n += int(min(t[symbol], 1))
	}
	return n
}

func (t *table) holds(symbols []byte) bool { return t.count(symbols) == len(symbols) }

func otherCase(symbol byte) byte {
	const caseBit = 'a' - 'A'
	if letter := symbol | caseBit; 'a' <= letter && letter <= 'z' {
		return symbol ^ caseBit
	}
	return symbol
}

// translate returns the cells of some rows, or names the first stray symbol.
func (t *table) translate(text *scan.Text, rows []scan.Token) ([]byte, error) {
	total := 0
	for _, row := range rows {
		total += row.Width()
	}
	cells := make([]byte, total)
	rest := cells
	for _, row := range rows {
		translated := rest[:row.Width()]
		for i, symbol := range row.Cells {
			translated[i] = t[symbol]
		}
		if i := bytes.IndexByte(translated, 0); i >= 0 {
			return nil, text.ErrorAt(text.Find(row, row.Cells[i]), t.stray(text, text.Name(row.Cells[i])))
		}
		rest = rest[row.Width():]
	}
	return cells, nil
}

func (t *table) stray(text *scan.Text, name string) error {
	var legal []words.Message
	for i, cell := range t {
		symbol, twin := byte(i), otherCase(byte(i))
		isSecondCase := t[twin] == cell && cell != symbol && (cell == twin || symbol < twin)
		if cell != 0 && cell != puzzle.Hole && !isSecondCase {
			legal = append(legal, quoted(text.Name(symbol)))
		}
	}
	found := quoted(name)
	if r, _ := utf8.DecodeRuneInString(name); r >= utf8.RuneSelf && unicode.IsLetter(r) { // it may look like a legal one
		found = words.New("read.look-alike", "symbol", found, "code", fmt.Sprintf("%U", r))
	}
	if t['0'] == '0' {
		return words.Error("read.stray-state", "found", found, "last", len(legal)-1)
	}
	return words.Error("read.stray", "found", found, "legal", words.Either(legal...))
}

func quoted(symbol string) words.Message { return words.New("read.symbol", "symbol", symbol) }

// symbolsOf lists the symbols that some boards are written in.
func symbolsOf(boards ...board) (symbols []byte) {
	for _, b := range boards {
		for _, row := range b.rows {
			// Counting the symbols that are known is many times faster than looking at each cell.
			known := 0
			for i := range symbols {
				known += bytes.Count(row.Cells, symbols[i:i+1])
			}
			for rest := row.Cells; known < row.Width(); rest = rest[1:] {
				if bytes.IndexByte(symbols, rest[0]) < 0 {
					symbols, known = append(symbols, rest[0]), known+bytes.Count(rest, rest[:1])
				}
			}
		}
	}
	slices.Sort(symbols)
	return symbols
}

// sample returns the cells of some rows, but no more than it takes to judge by.
func sample(tokens []scan.Token) (cells []byte) {
	const enough = 10_000
	for _, t := range tokens[:min(len(tokens), enough)] {
		if isRow(t) {
			cells = append(cells, t.Cells[:min(t.Width(), enough-len(cells))]...)
		}
	}
	return cells
}
