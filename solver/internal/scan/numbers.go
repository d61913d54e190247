package scan

import (
	"bytes"
	"regexp"
)

// plainNumbers gives each number in a row of them one symbol: "1.0" becomes
// "1", and "-1" becomes "-". One such line alone is a size line, unless it is a list.
func plainNumbers(text []byte) {
	if !bytes.ContainsAny(text, ".-+") {
		return
	}
	rows := 0
	for line := range lines(text) {
		if isRowOfNumbers(line) {
			rows++
		}
	}
	for line := range lines(text) {
		if isRow := rows > 1 || bytes.IndexByte(line, listMark) >= 0; !isRow || !isRowOfNumbers(line) {
			continue
		}
		for number := range bytes.FieldsFuncSeq(line, endsField) {
			replace(number[1:], "")
		}
	}
}

// cellNumber is a digit or -1, perhaps with a fraction or an exponent of zero.
var cellNumber = regexp.MustCompile(`^(\d|-1)(\.0*)?([eE]\+0+)?$`)

func isRowOfNumbers(line []byte) bool {
	fields := 0
	for field := range bytes.FieldsFuncSeq(line, endsField) {
		if isDigit := len(field) == 1 && '0' <= field[0] && field[0] <= '9'; !isDigit && !cellNumber.Match(field) {
			return false
		}
		fields++
	}
	return fields > 1
}

func endsField(r rune) bool { return IsSeparator(r) || r == '\n' || r == '\r' }
