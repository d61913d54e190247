package scan

import (
	"bytes"
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// emptyCell is an empty box, a string of one space, or a table's empty cell.
	emptyCell = regexp.MustCompile(`\[ \]|(^|, *)(" "|' ')|\| *\|`)
	// printedNumber is a digit or -1, perhaps with a fraction or an exponent of zero.
	printedNumber = regexp.MustCompile(`^(\d|-1)(\.0*)?([eE]\+0+)?$`)
)

// row makes a token of the symbols between two offsets.
func (s *scanner) row(start, end int, has class, listed bool) Token {
	line := s.plain[start:end]
	at := end - len(bytes.TrimLeftFunc(line, IsSeparator))
	text := bytes.TrimRightFunc(s.plain[at:end], IsSeparator)
	token := Token{Cells: text, At: int32(at), end: int32(at + len(text)), Fields: 1, Listed: listed || has&bar != 0}
	known := len(s.wide)
	if isBare := has&(separator|wide) == 0 && len(text) > len("false"); !isBare {
		for has&(bar|bracket|quote) != 0 && emptyCell.Match(line) {
			line = emptyCell.ReplaceAll(line, []byte("|.|"))
		}
		printed := has&point != 0 && fieldCount(line) > 1 && arePrintedNumbers(line)
		token.Cells, token.Fields = make([]byte, 0, len(line)/2+1), 0
		for field := range fields(line) {
			if printed || len(field) == 1 && classes[field[0]]&wide == 0 {
				token.Cells = append(token.Cells, field[0])
			} else {
				token.Cells = s.appendField(token.Cells, field)
			}
			token.Fields++
		}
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

func arePrintedNumbers(row []byte) bool {
	for field := range fields(row) {
		if isDigit := len(field) == 1 && classes[field[0]]&digit != 0; !isDigit && !printedNumber.Match(field) {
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
		if !isLabel && symbol != '0' && symbol != '1' && unicode.IsLetter([]rune(name)[0]) && !slices.Contains(letters, name) {
			letters = append(letters, name)
		}
		if len(letters) == 3 {
			return true
		}
	}
	return len(letters) > 0 && bytes.HasSuffix(t.Cells, []byte(":"))
}
