package scan

import (
	"bytes"

	"crosswise/solver/words"
)

// code scans a line that has brackets or stands within them, whatever the
// programming language. A list is a pair of brackets with cells and no brackets
// inside, and may run on over more lines. It returns where it stopped.
func (s *scanner) code(start, end int) int {
	inCode, from := len(s.open) > 0, start
	for i := start; i < end && s.err == nil; i++ {
		switch b := s.plain[i]; b {
		case '[', '{', '(':
			nested := len(s.open) > 0 && s.plain[s.open[len(s.open)-1]] == b
			if closer := s.listEnd(i, nested); closer > 0 {
				s.besideList(from, i)
				s.list(i+1, closer, nested)
				if closer > end {
					end = s.lineEnd(closer)
				}
				i, from, inCode, s.hasList = closer, closer+1, true, true
			} else if b != '(' {
				s.open = append(s.open, i)
			}
			if len(s.open) > maxDepth {
				s.fail(i, words.Error("read.too-deep", "limit", maxDepth))
			}
		case ']', '}':
			s.open = s.open[:max(len(s.open)-1, 0)]
		}
	}
	if isCall := s.hasList && bytes.IndexByte(s.plain[from:end], '(') > 0; inCode || len(s.open) > 0 || isCall {
		s.besideList(from, end)
	} else {
		s.fenced(from, end, traitsOf(s.plain[from:end]))
	}
	return end
}

// listEnd returns the offset of the bracket that closes a list, or 0 if what
// opens at an offset is a subscript, a cell in a box, an object or a remark.
func (s *scanner) listEnd(opener int, nested bool) int {
	rest := s.plain[opener+1:]
	length := bytes.IndexAny(rest, "[]{}():=")
	if length < 0 || bytes.IndexByte([]byte("]})"), rest[length]) < 0 {
		return 0
	}
	content := rest[:length]
	fields, has := fieldCount(content), traitsOf(content)
	isList := fields > 1 || fields == 1 && (nested || has&quote != 0)
	if isList && has&(comma|quote) == 0 { // a remark has words, or in parentheses anything but single cells
		row := s.row(opener+1, opener+1+length, has, true)
		isList = row.Class == Row && (row.Spaced() || s.plain[opener] != '(')
	}
	if !isList {
		return 0
	}
	return opener + 1 + length
}

// list scans a list, which is one row unless strings or semicolons end rows
// within it. A flat list with neither has only its line breaks to show the rows.
func (s *scanner) list(start, end int, nested bool) {
	content := s.plain[start:end]
	has := traitsOf(content)
	var ends []int
	opened := -1 // the offset of a string
	for i, b := range content {
		switch {
		case b == ';':
			ends = append(ends, start+i)
		case byteTraits[b]&quote == 0:
		case opened < 0:
			opened = start + i
		default:
			if s.row(opened, start+i, has, true).Width() > 1 {
				ends = append(ends, start+i+1)
			}
			opened = -1
		}
	}
	firstLine, _, _ := bytes.Cut(bytes.TrimSpace(content), []byte("\n"))
	linesAreRows := !nested && ends == nil && (has&comma == 0 || fieldCount(firstLine) > 1)
	for i, b := range content {
		if linesAreRows && b == '\n' {
			ends = append(ends, start+i)
		}
	}
	for _, to := range append(ends, end) {
		if token := s.row(start, to, has, true); token.Width() > 0 {
			s.emit(token)
		}
		start = to
	}
}

var remark = Pattern(`^(//|# |(?i:row) ?\d+\W*$)`)

// besideList scans what stands before, between or after lists. Only what is
// surely a program is passed over, so that a stray cell is not lost.
func (s *scanner) besideList(start, end int) {
	const punctuation = " \t,;\\[]{}()"
	text := s.plain[start:end]
	core := bytes.Trim(text, punctuation)
	if before := text[:len(text)-len(bytes.TrimLeft(text, punctuation))]; bytes.ContainsAny(before, "]})") {
		s.gap = Apart
	}
	switch has := traitsOf(text); {
	case len(core) == 0, remark().Match(core):
	case bytes.ContainsAny(core, "=:"):
		s.emit(Token{Class: Code, At: int32(start), end: int32(end)})
	case has&letter != 0 && bytes.ContainsAny(text, "[{(!"): // a type, a call or a macro
	default:
		s.fenced(start, end, has)
	}
}
