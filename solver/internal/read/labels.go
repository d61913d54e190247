package read

import (
	"bytes"
	"slices"
	"strconv"
	"unicode"

	"crosswise/solver/internal/scan"
)

var rowLabel = scan.Pattern(`^(\d+|[A-Za-z])(?:[.)]?[\s,;|"]|:)`)

// withoutLabels returns the rows of a single board without the numbers or letters
// that count its rows and columns, or nil if it has none. It also reports whether
// the labels could as well be cells.
func (p parser) withoutLabels() (rows []scan.Token, mayBeCells bool) {
	if len(p.tokens) > p.MaxSide+2 || len(p.tokens) < 2 || p.counted {
		return nil, false
	}
	rows, columns := p.tokens, 0 // as a header or a footer counts them
	if allAreRows := p.cutRowLabels(rows, 0) != nil; !allAreRows {
		rows, columns = p.cutColumnLabels(rows)
	}
	if cut := p.cutRowLabels(rows, columns); cut != nil && rows[0].Width() > columns {
		rows = cut
	} else if columns < 2 || columns == 2 && stateDigits.holds(p.tokens[0].Cells) { // two numbers are a size or a row
		return nil, false
	}
	if !isRow(rows[0]) || columns > 0 && columns != commonest(rows, scan.Token.Width) {
		return nil, false
	}
	isRagged := slices.ContainsFunc(p.tokens, func(t scan.Token) bool { return t.Width() != p.tokens[0].Width() })
	return rows, !isRagged && stateDigits.holds(sample(p.tokens))
}

// cutColumnLabels takes off a header and a footer that count the columns, and
// returns their number, or 0 if there is neither.
func (p parser) cutColumnLabels(rows []scan.Token) (cut []scan.Token, columns int) {
	top, bottom := rows[0], rows[len(rows)-1]
	columns = p.columnsOf(top)
	if columns > 0 {
		rows = rows[1:]
	}
	repeatsHeader := bytes.Equal(top.Cells, bottom.Cells) && top.Width() > 2
	mayBeShortRow := bottom.Width() <= 2 && stateDigits.holds(bottom.Cells)
	mayBeFooter := repeatsHeader || columns == 0 && !mayBeShortRow
	if n := p.columnsOf(bottom); n > 0 && len(rows) > 2 && mayBeFooter {
		return rows[:len(rows)-1], n
	}
	return rows, columns
}

// cutRowLabels returns nil unless every row has a label, and they count up or
// down. Two rows may do so by chance, unless the columns are counted too.
func (p parser) cutRowLabels(rows []scan.Token, columns int) (cut []scan.Token) {
	var labels [][]byte
	for _, row := range rows {
		text := p.text.Plain(row)
		label := rowLabel().FindSubmatch(text[:min(len(text), 16)])
		if label == nil || !isRow(row) || len(label[0]) == len(text) {
			return nil
		}
		labels, cut = append(labels, label[1]), append(cut, p.text.Cut(row, len(label[0])))
	}
	if ordinal(labels[0]) > ordinal(labels[len(labels)-1]) {
		slices.Reverse(labels)
	}
	tooFew := len(rows) < 2 || len(rows) == 2 && columns == 0
	if tooFew || !counts(labels) {
		return nil
	}
	return cut
}

// columnsOf returns the number that a line such as "0 1 2" or "ABC" counts, or 0.
func (p parser) columnsOf(t scan.Token) int {
	text := p.text.Plain(t)
	labels := bytes.FieldsFunc(bytes.TrimLeft(text[:min(len(text), 2000)], `.\`), scan.IsSeparator) // a table's corner may be marked
	if len(labels) == 1 {
		labels = bytes.SplitN(labels[0], nil, 27)
	}
	if len(labels) < 2 || !counts(labels) {
		return 0
	}
	return len(labels)
}

// counts reports whether labels count up from 0, 1 or A.
func counts(labels [][]byte) bool {
	first := ordinal(labels[0])
	for i, label := range labels {
		if ordinal(label) != first+i {
			return false
		}
	}
	return first == 0 || first == 1 || first == firstLetter
}

// firstLetter is the ordinal of "a", far from those of numbers.
const firstLetter = 1 << 20

// ordinal returns the place of a number or a letter in its order, or -1.
func ordinal(label []byte) int {
	if r := unicode.ToLower(rune(label[0])); len(label) == 1 && 'a' <= r && r <= 'z' {
		return firstLetter + int(r-'a')
	}
	if n, err := strconv.Atoi(string(label)); err == nil {
		return n
	}
	return -1
}
