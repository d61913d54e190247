package scan

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

var (
	spaceString = Pattern(`(^|, *)(" "|' ')`)
	// printedNumber is a digit or -1, perhaps with a fraction or an exponent of zero.
	printedNumber = Pattern(`^(\d|-1)(\.0*)?([eE]\+0+)?$`)
)

// row makes a token of the symbols between two offsets.
func (s *scanner) row(start, end int, has traits, listed bool) Token {
	line := s.plain[start:end]
	at := end - len(bytes.TrimLeftFunc(line, IsSeparator))
	text := bytes.TrimRightFunc(s.plain[at:end], IsSeparator)
	token := Token{Cells: text, At: int32(at), end: int32(at + len(text)), Fields: 1, Listed: listed || has&bar != 0}
	known := len(s.wide)
	if isBare := has&(separator|wide) == 0 && len(text) > len("false"); !isBare {
		if has&(bar|bracket|quote) != 0 {
			line = fillEmptyCells(line)
		}
		token.Cells, token.Fields = s.cells(line, has)
	}
	mayBeWords := bits.OnesCount64(uint64(has&letter)) > 2 || has&wide != 0 || bytes.HasSuffix(text, []byte(":"))
	if mayBeWords && !token.Spaced() && s.areWords(token) {
		token.Class = Words
	}
	if token.Class == Words && len(s.wide) > known+3 { // a title must not use up the symbols
		s.wide, token.Cells = s.wide[:known], []byte{Unreadable}
	}
	return token
}

// fillEmptyCells puts a dot into each empty box, string of one space, and empty
// cell of a table.
func fillEmptyCells(row []byte) []byte {
	row = bytes.ReplaceAll(row, []byte("[ ]"), []byte("[.]"))
	if bytes.Contains(row, []byte(`" "`)) || bytes.Contains(row, []byte(`' '`)) {
		row = spaceString().ReplaceAll(row, []byte(" . "))
	}
	filled, last := make([]byte, 0, len(row)), byte(0)
	for _, b := range row {
		if b == '|' && last == '|' {
			filled = append(filled, '.')
		}
		if b != ' ' {
			last = b
		}
		filled = append(filled, b)
	}
	return filled
}

// cells returns the symbols of a row, and the number of fields that they stand in.
func (s *scanner) cells(row []byte, has traits) (cells []byte, n int32) {
	cells = make([]byte, 0, len(row)/2+1)
	for len(row) > 1 && has&(wide|point) == 0 && byteTraits[row[0]]&separator == 0 && byteTraits[row[1]]&separator != 0 {
		cells, row = append(cells, row[0]), row[2:] // the usual case, at speed
	}
	n = int32(len(cells))
	printed := has&point != 0 && fieldCount(row) > 1 && arePrintedNumbers(row)
	for field := range fields(row) {
		if printed || len(field) == 1 && byteTraits[field[0]]&wide == 0 {
			cells = append(cells, field[0])
		} else {
			cells = s.appendField(cells, field)
		}
		n++
	}
	return cells, n
}

func arePrintedNumbers(row []byte) bool {
	for field := range fields(row) {
		if isDigit := len(field) == 1 && byteTraits[field[0]]&digit != 0; !isDigit && !printedNumber().Match(field) {
			return false
		}
	}
	return true
}

// areWords reports whether a token is no row of any puzzle: it has three different
// letters besides any that labels it, or it has a letter and ends in a colon.
func (s *scanner) areWords(t Token) bool {
	var letters []string
	for i, symbol := range t.Cells {
		name := strings.ToLower(s.Name(symbol))
		isLabel := i == 0 && t.Fields > 1 && !unicode.IsLetter(rune(s.plain[t.At+1]))
		isLetter := symbol != '0' && symbol != '1' && unicode.IsLetter([]rune(name)[0]) // 1 may be named "true"
		if isLetter && !isLabel && !slices.Contains(letters, name) {
			letters = append(letters, name)
		}
		if len(letters) == 3 {
			return true
		}
	}
	return len(letters) > 0 && bytes.HasSuffix(t.Cells, []byte(":"))
}
