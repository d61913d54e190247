package scan

import (
	"bytes"
	"unicode"
)

// openTables turns tables into rows: bars become separators, and rules go.
func openTables(text []byte) {
	if !bytes.ContainsRune(text, '|') {
		return
	}
	// Where a dash is a cell, a row of them looks like the rule under a header.
	dashIsCell := false
	for line := range lines(text) {
		dashIsCell = dashIsCell || bytes.ContainsRune(line, '|') && bytes.ContainsRune(line, '-') && !isRule(line)
	}
	var header []byte // the line before, if that is the first of a table
	inTable := false
	for line := range lines(text) {
		hasBars := bytes.ContainsRune(line, '|')
		underHeader := hasBars && header != nil && (!dashIsCell || len(line) != len(header) || isBlank(header))
		isDrawn := !hasBars || bytes.Contains(line, []byte("--")) || bytes.Contains(line, []byte("=="))
		switch {
		case isRule(line) && (underHeader || isDrawn):
			if underHeader && (isBlank(header) || isWords(header)) {
				replace(header, "")
			}
			replace(line, "")
			header = nil
		case hasBars:
			openRow(line)
			header = nil
			if !inTable {
				header, inTable = line, true
			}
		default:
			header, inTable = nil, false
		}
	}
}

// isRule reports whether a line could be one that is drawn across a table.
func isRule(line []byte) bool {
	return bytes.ContainsAny(line, "-=") && len(bytes.Trim(line, "-=+:| \t\r\n")) == 0 && !bytes.Contains(line, []byte("+ "))
}

// isBlank reports whether a row that has been opened had only empty cells.
func isBlank(row []byte) bool { return len(bytes.Trim(row, blank+string(listMark)+" \t\r\n")) == 0 }

// isWords reports whether a row names its columns, as in "col1 col2".
func isWords(row []byte) bool {
	fields := bytes.FieldsFunc(bytes.TrimSpace(row), IsSeparator)
	isWord := func(field []byte) bool {
		return Line{Text: field}.Width() > 2 || len(field) == 2 && unicode.IsDigit(rune(field[1])) && unicode.IsLetter(rune(field[0]))
	}
	return len(fields) > 1 && isWord(fields[len(fields)-1])
}

// openRow takes the bars out of a row, and marks the cells left empty.
func openRow(row []byte) {
	empty := false // since a bar
	for i, b := range row {
		switch {
		case b == '|' && empty:
			replace(row[i:i+1], blank)
		case b == '|':
			row[i], empty = listMark, true
		case b != ' ':
			empty = false
		}
	}
}
