package solver

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosswise/solver/buns"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// This file decides what the lines above a grid are. A row that is taken for a
// title or a size line would change the puzzle unseen, and so would the reverse.

// skipTitles returns the next line that is numbers, a row of cells or special.
// The lines above it are titles for sure only if it is not a row: see isTitle.
func (r *reader) skipTitles(cells spellings, special func(scan.Line) bool) scan.Line {
	const mostTitles = 1000 // after these, the text is surely something else
	line := r.After(r.last)
	for range mostTitles {
		if line.Empty() || beginsWithNumbers(line) || cells.isRow(line) || special(line) {
			break
		}
		line = r.After(line)
	}
	return line
}

// A heading is what the titles above a board settle.
type heading struct {
	start scan.Line // the line below them
	rules string    // as written, so not empty even if they name the classic game
	cells spellings
}

func (r *reader) heading(kind *puzzle.Kind) (h heading, err error) {
	h.start = r.skipTitles(r.anyCells, never)
	h.rules, err = r.rules(kind, r.last, h.start)
	if err != nil {
		return h, err
	}
	h.cells, err = r.spellings(kind, h.rules)
	if err != nil {
		return h, err
	}
	// The rules and the text's own symbols may make rows of what seemed titles.
	h.start = r.skipTitles(slices.Concat(h.cells, r.anyCells), never)
	return h, nil
}

func never(scan.Line) bool { return false }

var rulesKey = regexp.MustCompile(`^(?i)rules[\s\p{Zs}]*[:：]`)

// cutRules returns what follows "rules:", if a line begins with that.
func cutRules(line scan.Line) (words string, ok bool) {
	key := rulesKey.Find(line.Text)
	if key == nil {
		return "", false
	}
	return string(bytes.Join(bytes.FieldsFunc(line.Text[len(key):], scan.IsSeparator), []byte(" "))), true
}

// rules returns the rule words for the puzzle that begins at a line.
func (r *reader) rules(kind *puzzle.Kind, above, start scan.Line) (string, error) {
	var all string
	for line := range r.Between(above, start) {
		words, ok := cutRules(line)
		switch {
		case !ok || r.Rules != "":
		case kind.Vary == nil || !buns.IsRuleWords(words):
			r.doubt(Options{}, "took %.40q as a title, since it is not a list of rule words for %s", line.Text, title(kind))
		default:
			all = strings.TrimSpace(all + " " + words)
			if _, err := kind.Variant(all); err != nil {
				return "", r.errorAt(line.Start, ruleError{err})
			}
		}
	}
	return cmp.Or(r.Rules, all), nil
}

// checkTitles says what is wrong if a line above start may be a row of some width.
func (r *reader) checkTitles(start scan.Line, cells spellings, width int) error {
	for line := range r.Between(r.last, start) {
		// With no rows to go by, the line is judged in its own alphabet.
		alphabet := cells.of(start)
		if start.Empty() || r.several && !cells.isRow(start) {
			alphabet = cells.of(line)
		}
		words, _ := cutRules(line)
		// Where boards have a known size, a row that went missing would show.
		sized := r.Size != puzzle.Size{} || r.several && !start.Empty() && !cells.isRow(start)
		isName := sized && !isMostlyCells(line.Text, alphabet)
		if !isName && !buns.IsRuleWords(words) && !isTitle(line, alphabet, max(width, 1)) {
			return r.badFirstRow(line, alphabet)
		}
	}
	return nil
}

// isTitle reports whether a line above rows of some width is clearly words, and
// not a first row with a typo, a row with a remark, or a size with a label.
func isTitle(line scan.Line, cells *scan.Alphabet, width int) bool {
	if namesLanguage(line) {
		return true
	}
	text := line.Text
	if heading, ok := bytes.CutPrefix(bytes.TrimLeft(text, "#"), []byte(" ")); ok {
		text = heading // Markdown
	}

	wordy, inRows := false, 0
	apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !cells.Has(r) }
	for word := range bytes.FieldsFuncSeq(text, apart) {
		if n := cells.Count(word); n == utf8.RuneCount(word) {
			inRows += n
		} else if isWord(word) {
			wordy = true
		}
	}
	return wordy && !isMostlyCells(text, cells) && inRows < width && !endsWithSize(text)
}

// namesLanguage reports whether a line opens a code block, as "```go" does.
func namesLanguage(line scan.Line) bool { return line.Fenced && line.Fields() == 1 }

func isMostlyCells(text []byte, cells *scan.Alphabet) bool {
	return 2*cells.Count(text) >= scan.Line{Text: text}.Width()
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

// loneNumber returns the number that is all of a line.
func loneNumber(line scan.Line) (n int, ok bool) {
	n, rest, ok := line.Number()
	return n, ok && rest.Empty()
}

// isSideLine reports whether a line is the one number N, above a row of N cells.
func (r *reader) isSideLine(line scan.Line, cells spellings) bool {
	side, ok := loneNumber(line)
	if !ok || !r.tidy && r.Size == (puzzle.Size{}) {
		return false
	}
	row := r.After(line)
	beginsColumn := side == 1 && cells.isRow(line) && r.Size != puzzle.Size{Rows: 1, Cols: 1}
	return side > 0 && row.Width() == side && cells.isRow(row) && !beginsColumn
}

// isSizeLine tells a size line from a first row of cells that are digits.
func (r *reader) isSizeLine(line scan.Line, cells spellings) bool {
	if !beginsWithNumbers(line) || line.Listed && r.anyCells.isRow(line) {
		return false
	}
	if !cells.isRow(line) {
		return true
	}
	fields, width := line.Fields(), line.Width()
	switch {
	case fields == 1, line.Listed: // "101", "[2, 1]"
		return false
	case width == r.Size.Cols && fields == width: // a row of the given size
		return false
	case width == r.Size.Rows*r.Size.Cols && r.After(line).Width() != width: // or all its cells
		return false
	case fields < width: // "10 10"
		return true
	case !cells.of(line).Has('2'):
		// The only size in single ones and zeros is 1×1, which has no second cell.
		return fields == 2 && !bytes.Contains(line.Text, []byte("0")) && r.After(line).Fields() != 2
	}
	// "2 3" is a size, as in the contest; "2 3 ." is a row if the next is like it.
	return fields == 2 || r.After(line).Fields() != fields
}

// sizeLine reads the numbers that begin a puzzle, which may take several lines,
// and returns what is left of the last.
func (r *reader) sizeLine(kind *puzzle.Kind, start scan.Line) (size puzzle.Size, count int, rest scan.Line, err error) {
	numbers := []*int{&size.Rows, &size.Cols}
	if kind.Counted {
		numbers = append(numbers, &count)
	}
	_, lone := loneNumber(start)
	if isOnlyCount := kind.Counted && lone && r.Size != (puzzle.Size{}) && !beginsWithNumbers(r.After(start)); isOnlyCount {
		size, numbers = r.Size, []*int{&count}
	}
	rest = start
	for _, number := range numbers {
		if rest.Empty() {
			rest = r.After(rest)
		}
		var ok bool
		*number, rest, ok = rest.Number()
		if !ok {
			return size, 0, rest, r.errorAt(rest.Start, missingNumber(kind, number == &count, rest))
		}
		if number == &size.Cols {
			if err := r.checkStatedSize(size); err != nil {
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

// checkStatedSize says why the size that a text states will not do.
func (r *reader) checkStatedSize(size puzzle.Size) error {
	if r.Size != (puzzle.Size{}) && size != r.Size {
		return fmt.Errorf("the text says that the board is %v, but the size was given as %v", size, r.Size)
	}
	return checkSize(size, r.MaxSide)
}

// A countError says that a size lacks the count of pieces that should follow.
type countError struct{ error }

// missingNumber is the error for a size line of which the rest is no number.
func missingNumber(kind *puzzle.Kind, isCount bool, rest scan.Line) error {
	switch digits, negative := bytes.CutPrefix(rest.Text, []byte("-")); {
	case !isCount:
		return errors.New(sizeLineRule(kind))
	case negative && beginsWithNumbers(scan.Line{Text: digits}):
		return countError{fmt.Errorf("the number of %s cannot be negative", kind.Name)}
	}
	return countError{fmt.Errorf("%s, and the number of %s is missing", sizeLineRule(kind), kind.Name)}
}

func sizeLineRule(kind *puzzle.Kind) string {
	if kind.Counted {
		return fmt.Sprintf("a %s puzzle begins with three numbers: rows, columns and pieces", title(kind))
	}
	return fmt.Sprintf("the size of a %s puzzle is two numbers: rows and columns", title(kind))
}
