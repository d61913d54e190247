package solver

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// This file decides what the lines above a grid are. A row that is taken for a
// title or a size line would change the puzzle unseen, and so would the reverse.

// skipTitles returns the first line that is numbers, a row of cells or special.
// The lines above it are titles for sure only if it is not a row: see isTitle.
func (r reader) skipTitles(cells spellings, special func(scan.Line) bool) scan.Line {
	const mostTitles = 1000 // after these, the text is surely something else
	line := r.First()
	for range mostTitles {
		if line.Empty() || beginsWithNumbers(line) || cells.isRow(line) || special(line) {
			break
		}
		line = r.After(line)
	}
	return line
}

// isTitle reports whether a line above rows of some width is clearly words, and
// not a first row with a typo, a row with a remark, or a size with a label.
func isTitle(line scan.Line, cells *scan.Alphabet, width int) bool {
	if line.Fenced && line.Fields() == 1 {
		return true // the language of a code block
	}
	text := line.Text
	if heading, ok := bytes.CutPrefix(bytes.TrimLeft(text, "#"), []byte(" ")); ok {
		text = heading // Markdown
	}

	wordy, inRows := false, 0
	apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !cells.Has(r) }
	for word := range bytes.FieldsFuncSeq(text, apart) {
		if n := cells.Count(word); n == len(word) {
			inRows += n
		} else if isWord(word) {
			wordy = true
		}
	}
	mostlyCells := 2*cells.Count(text) >= scan.Line{Text: text}.Width()
	return wordy && !mostlyCells && inRows < width && !endsWithSize(text)
}

// isWord reports whether some text has three letters, and not all the same.
func isWord(text []byte) bool {
	letters := slices.DeleteFunc(bytes.Runes(text[:min(len(text), 32)]), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(letters) >= 3 && len(slices.Compact(letters)) > 1
}

// endsWithSize reports whether the last two fields of some text are numbers.
func endsWithSize(text []byte) bool {
	numbers := 0
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return scan.IsSeparator(r) || r == ':' }) {
		numbers++
		if _, _, ok := (scan.Line{Text: field}).Number(); !ok {
			numbers = 0
		}
	}
	return numbers >= 2
}

// beginsWithNumbers reports whether a line is one number or begins with two.
func beginsWithNumbers(line scan.Line) bool {
	_, rest, ok := line.Number()
	_, _, two := rest.Number()
	return ok && (rest.Empty() || two)
}

// isSizeLine tells a size line from a first row of cells that are digits.
func (r reader) isSizeLine(line scan.Line, cells spellings) bool {
	if !beginsWithNumbers(line) {
		return false
	}
	if !cells.isRow(line) {
		return true
	}
	fields := line.Fields()
	switch {
	case fields == 1: // "101"
		return false
	case fields < line.Width(): // "10 10"
		return true
	case cells.of(line).Letters == binary:
		// The only size in single ones and zeros is 1×1, which has no second cell.
		return fields == 2 && !bytes.Contains(line.Text, []byte("0")) && r.After(line).Fields() != 2
	}
	// "2 3" is a size, as in the contest; "2 3 ." is a row if the next is like it.
	return fields == 2 || r.After(line).Fields() != fields
}

// sizeLine reads the numbers that begin a puzzle, which may take several lines,
// and returns what is left of the last.
func (r reader) sizeLine(kind *puzzle.Kind, start scan.Line) (size puzzle.Size, count int, rest scan.Line, err error) {
	numbers := []*int{&size.Rows, &size.Cols}
	if kind.Counted {
		numbers = append(numbers, &count)
	}
	rest = start
	for _, number := range numbers {
		if rest.Empty() {
			rest = r.After(rest)
		}
		var ok bool
		if *number, rest, ok = rest.Number(); !ok {
			return size, 0, rest, r.errorf(rest.Start, "%s", sizeLineRule(kind))
		}
		if number == &size.Cols {
			if err := checkSize(size, r.maxSide); err != nil {
				return size, 0, rest, r.errorAt(start.Start, err)
			}
		}
	}
	if count == math.MaxInt {
		return size, 0, rest, r.errorf(start.Start, "the number of pieces is too large")
	}
	// Cells may follow on the same line, but only all of them, and one digit
	// there is more likely a number too many.
	_, _, isNumber := rest.Number()
	if n := rest.Width(); n > 0 && n != size.Rows*size.Cols || n == 1 && isNumber {
		return size, 0, rest, r.errorf(rest.Start, "the size line goes on too long: %s", sizeLineRule(kind))
	}
	return size, count, rest, nil
}

func sizeLineRule(kind *puzzle.Kind) string {
	if kind.Counted {
		return fmt.Sprintf("a %s puzzle begins with three numbers: rows, columns and pieces", title(kind))
	}
	return fmt.Sprintf("the size of a %s puzzle is two numbers: rows and columns", title(kind))
}

// spellings are the alphabets that a grid may be written in. One grid keeps to
// one, so that a 0 typed for an o is an error and not the opposite cell.
type spellings []*scan.Alphabet

// binary is a second way to write two symbols.
const binary = "01"

func spellingsOf(symbols string) spellings {
	s := spellings{scan.NewAlphabet(symbols, symbols)}
	if len(symbols) == len(binary) {
		s = append(s, scan.NewAlphabet(binary, symbols))
	}
	return s
}

// of returns the alphabet that most of a line's beginning is in.
func (s spellings) of(line scan.Line) *scan.Alphabet {
	sample := line.Text[:min(len(line.Text), 256)]
	return slices.MaxFunc(s, func(a, b *scan.Alphabet) int { return a.Count(sample) - b.Count(sample) })
}

// isRow reports whether a line is nothing but cells.
func (s spellings) isRow(line scan.Line) bool {
	return slices.ContainsFunc(s, func(a *scan.Alphabet) bool { return a.Stranger(line).Empty() })
}

// listLetters names the cells of an alphabet, as in "'x' or 'o'".
func listLetters(a *scan.Alphabet) string {
	letters := strings.Split(a.Letters, "")
	for i, letter := range letters {
		letters[i] = "'" + letter + "'"
	}
	return either(letters)
}
