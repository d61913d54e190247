package scan

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"unicode"
)

// Unlabelled returns a tidy text without the numbers or letters that count its
// rows and columns, or the marks that quote it in a message. It returns t itself
// if there are none.
func (t *Text) Unlabelled() *Text {
	return t.rewrite(func(text []byte) {
		const mostLines = 10_000 // more than any one board has
		var rows [][]byte
		for line := range t.From(t.First()) {
			rows = append(rows, text[line.Start:line.End()])
			if len(rows) > mostLines {
				return
			}
		}
		if slices.ContainsFunc(rows, func(row []byte) bool { return row[0] != '>' }) {
			dropLabels(rows)
			return
		}
		for _, quoted := range rows {
			replace(quoted[:1], "")
		}
	})
}

var rowLabel = regexp.MustCompile(`^(?i:row ?)?(\d+|[A-Za-z])(?:[.)]?[\s,;\x1e]+|:)`)

// dropLabels works from the last row up, since titles may stand above the first.
func dropLabels(rows [][]byte) {
	end := len(rows)
	hasFooter := end > 2 && countsColumns(rows[end-1])
	if hasFooter {
		end--
	}
	var labels [][]byte
	var counts []int
	top := end
	for ; top > 0; top-- {
		row := rows[top-1]
		match := rowLabel.FindSubmatch(row[:min(len(row), 32)])
		if match == nil || len(counts) > 1 && countsColumns(row) || !counted(append(counts, ordinal(match[1]))) {
			break
		}
		labels, counts = append(labels, match[0]), append(counts, ordinal(match[1]))
	}
	// Two rows of a board may well begin with 0 and 1 by chance.
	hasHeader := top > 0 && countsColumns(rows[top-1])
	enough := len(counts) > 2 || len(counts) == 2 && (hasHeader || hasFooter)
	if rowsAreCounted := enough && isFirst(slices.Min(counts)); !rowsAreCounted {
		labels, top = nil, 1
		hasHeader = len(rows) > 2 && countsColumns(rows[0]) && !isTwoDigits(rows[0])
		hasFooter = hasFooter && !isTwoDigits(rows[end])
	}
	if hasHeader {
		labels = append(labels, rows[top-1])
	}
	if hasFooter {
		labels = append(labels, rows[end])
	}
	for _, label := range labels {
		replace(label, "")
	}
}

// countsColumns reports whether a line is such as "0 1 2" or "ABC".
func countsColumns(line []byte) bool {
	fields := bytes.FieldsFunc(bytes.TrimLeft(line, blank+`\`), IsSeparator) // a table's corner may be marked
	if len(fields) == 1 {
		fields = bytes.SplitN(fields[0], nil, 27)
	}
	for i, field := range fields {
		if first := ordinal(fields[0]); !isFirst(first) || ordinal(field) != first+i {
			return false
		}
	}
	return len(fields) > 1
}

// isTwoDigits reports whether a line that counts columns may as well be a size
// or a row, as "1 2" and "0 1" may.
func isTwoDigits(line []byte) bool {
	return Line{Text: line}.Width() == 2 && !bytes.ContainsFunc(line, unicode.IsLetter)
}

// letters is the ordinal of "a", far from those of numbers.
const letters = 1 << 20

// ordinal returns the place of a number or a letter in its order, or -1.
func ordinal(label []byte) int {
	if r := unicode.ToLower(rune(label[0])); len(label) == 1 && 'a' <= r && r <= 'z' {
		return letters + int(r-'a')
	}
	if n, err := strconv.Atoi(string(label)); err == nil {
		return n
	}
	return -1
}

func isFirst(ordinal int) bool { return ordinal == 0 || ordinal == 1 || ordinal == letters }

// counted reports whether the last of some ordinals carries on their count, up or down.
func counted(ordinals []int) bool {
	n := len(ordinals)
	if n < 2 {
		return true
	}
	step := ordinals[1] - ordinals[0]
	return step*step == 1 && ordinals[n-1]-ordinals[n-2] == step
}
