package scan

import "bytes"

const (
	openers = "[{("
	closers = "]})"
)

// blank stands in for a cell that a notation leaves empty, such as "[ ]".
const blank = "."

// openArrays turns arrays into rows, whatever the programming language. A list
// is a pair of brackets with cells and no brackets inside. Each list is a row,
// or several if it holds strings or semicolons, and the code around it goes.
func openArrays(text []byte) {
	var open []byte // the brackets that enclose the offset
	begin := -1     // that of the latest bracket, if that opens
	done := 0       // the offset after the latest list
	for i, b := range text {
		switch b {
		case '[', '{', '(':
			open, begin = append(open, b), i
		case ']', '}', ')':
			depth := len(open)
			nested := depth > 1 && open[depth-2] == open[depth-1]
			if begin >= 0 && isList(text[begin:i], nested) {
				between := text[done:begin]
				endOfArray := bytes.IndexAny(between, closers)
				dropCode(between, done > 0)
				if done > 0 && endOfArray >= 0 {
					between[endOfArray] = '\n' // a blank line sets the next array apart
				}
				openList(text[begin+1:i], nested)
				text[begin], text[i], done = listMark, '\n', i+1
			}
			open, begin = open[:max(depth-1, 0)], -1
		}
	}
	if done > 0 {
		dropCode(text[done:], true)
		for line := range lines(text[done:]) {
			if bytes.ContainsRune(line, '(') { // a call that uses the array
				replace(line, "")
			}
		}
	}
	// The brackets that are left stand around single cells or whole rows.
	for i, b := range text {
		if bytes.HasPrefix(text[i:], []byte("[ ]")) {
			replace(text[i+1:i+2], blank)
		}
		if b == '[' || b == ']' || b == '{' || b == '}' {
			text[i] = ' '
		}
	}
}

// isList tells a list, from its opening bracket on, from a subscript, from a
// cell in brackets, and from a remark in parentheses.
func isList(group []byte, nested bool) bool {
	content := Line{Text: bytes.ReplaceAll(group[1:], []byte("\n"), []byte(" "))}
	fields := content.Fields()
	if group[0] == '(' {
		return bytes.ContainsRune(group, ',') || fields > 1 && fields == content.Width()
	}
	return fields > 1 || nested && fields == 1
}

// openList ends each row within a list.
func openList(list []byte, nested bool) {
	var ends []int
	quote := -1 // the offset of an opening one
	for i, b := range list {
		switch {
		case b == ';':
			ends = append(ends, i)
		case b != '"':
		case quote < 0:
			quote = i
		default:
			if quoted := list[quote+1 : i]; string(quoted) == " " {
				replace(quoted, blank)
			} else if (Line{Text: quoted}).Width() > 1 {
				ends = append(ends, i)
			}
			quote = -1
		}
	}
	// A flat list has only its line breaks to show the rows. In any other they are layout.
	if nested || len(ends) > 0 {
		for i, b := range list {
			if b == '\n' || b == '\r' {
				list[i] = ' '
			}
		}
	}
	for _, end := range ends {
		list[end] = '\n'
	}
}

// dropCode drops the code between two lists, or before the first or after the
// last. Other text stays, so that a stray cell is an error and a title a title.
func dropCode(between []byte, afterList bool) {
	for line := range lines(between) {
		beforeList := !bytes.ContainsAny(line, "\n\r")
		if bytes.ContainsAny(line, "[]{}") || (afterList || beforeList) && isCode(line) {
			replace(line, "")
		}
		afterList = false
	}
}

// isCode judges what shares a line with a list: punctuation, a comment, or the
// beginning of an assignment or a call.
func isCode(text []byte) bool {
	const punctuation = " \t\r\n,;\\" + openers + closers
	words := bytes.Trim(text, punctuation)
	isComment := bytes.HasPrefix(words, []byte("//")) || bytes.HasPrefix(words, []byte("# "))
	return len(words) == 0 || isComment || bytes.ContainsAny(text, "=:(!")
}
