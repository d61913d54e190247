package read

import (
	"cmp"
	"math"
	"slices"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// loneNumber returns the number that is all of a line, as a count is written, or 0.
func (p *parser) loneNumber(t scan.Token) int {
	numbers, rest := p.text.Numbers(t, 1)
	if isLone := len(numbers) == 1 && rest.Width() == 0; !isLone || t.Cells[0] == '0' || t.Listed {
		return 0
	}
	return numbers[0]
}

// isSide reports whether the next line is the one number N, above a row of N cells.
func (p *parser) isSide() bool {
	return !p.kind.Counted && p.second().Width() > 0 && p.loneNumber(p.tokens[0]) == p.second().Width()
}

func (p *parser) isSizeLine(t scan.Token) bool {
	numbers, _ := p.text.Numbers(t, 2)
	return len(numbers) == 2 && t.Fields <= 3
}

// sizedBoard reads the numbers that begin a puzzle, and the cells that they call
// for. Whatever stands above them is a title.
func (p *parser) sizedBoard(b *board) error {
	isNumbers := func(t scan.Token) bool { n, _ := p.text.Numbers(t, 1); return len(n) > 0 }
	if slices.ContainsFunc(p.tokens[:min(len(p.tokens), 10)], isNumbers) {
		b.titles = slices.Concat(b.titles, p.skip(isNumbers))
		b.head = p.tokens[0]
	}
	numbers, rest := p.sizeLine()
	if len(numbers) > 1 && !b.head.Listed && max(numbers[0], numbers[1]) > p.MaxSide { // whatever else is wrong
		return p.fault(b.head, p.admit(puzzle.Size{Rows: numbers[0], Cols: numbers[1]}))
	}
	tooFew := len(numbers) < 2 || p.kind.Counted && len(numbers) < 3
	// A size and a count may come as a list, unless that could be another game's row.
	mayBeList := p.kind.Counted && (len(p.kinds) == 1 || !b.head.Spaced())
	if tooFew || b.head.Listed && !mayBeList {
		return p.fault(b.head, p.sizeLineRule())
	}
	b.size, b.count, b.stated = puzzle.Size{Rows: numbers[0], Cols: numbers[1]}, append(numbers, 0)[2], true
	if err := cmp.Or(p.admit(b.size), p.checkGivenSize(b.size)); err != nil {
		return p.fault(b.head, err)
	}
	cellsFollow := func() bool { return len(p.tokens) > 0 && isRow(p.tokens[0]) && !isNumbers(p.tokens[0]) }
	isOpen := p.kind.Counted && !cellsFollow()
	switch {
	case b.count == math.MaxInt:
		return p.fault(b.head, words.Error("read.huge-count"))
	case rest.Width() == b.size.Rows*b.size.Cols && (rest.Width() > 1 || !isNumbers(rest)): // one digit is a number too many
		b.rows, b.inline = []scan.Token{rest}, true
	case rest.Width() > 0:
		return p.fault(rest, p.sizeLineRule())
	case !isOpen:
		return p.cells(b)
	}
	return nil
}

// sizeLine passes the rows, the columns and any count, which may take several
// lines, and returns what is left of the last.
func (p *parser) sizeLine() (numbers []int, rest scan.Token) {
	wanted, lone, isSide := 2, p.loneNumber(p.tokens[0]), p.isSide()
	if p.kind.Counted {
		wanted = 3
	}
	numbers, rest = p.text.Numbers(p.tokens[0], wanted)
	p.tokens = p.tokens[1:]
	// Where the game is not known, a row must not pass for the end of a size line.
	maySplit := lone > 0 && !isSide || len(p.kinds) == 1 && p.kind.Counted
	for ; maySplit && len(numbers) < wanted && rest.Width() == 0 && len(p.tokens) > 0; p.tokens = p.tokens[1:] {
		more, after := p.text.Numbers(p.tokens[0], wanted-len(numbers))
		if len(more) == 0 || p.tokens[0].Cells[0] == '0' {
			break
		}
		numbers, rest = append(numbers, more...), after
	}
	switch {
	case isSide:
		return []int{lone, lone}, rest
	case len(numbers) == 1 && p.kind.Counted && p.hasSize():
		return []int{p.Size.Rows, p.Size.Cols, numbers[0]}, rest
	}
	return numbers, rest
}

func (p *parser) sizeLineRule() error {
	return words.Error("read.size-line", "counted", p.kind.Counted, "game", p.kind.Title)
}

// cells reads those of a board whose size is known. They come as rows, all on one
// line, or one to a line.
func (p *parser) cells(b *board) error {
	lines, total, perLine := p.tokens, b.size.Rows*b.size.Cols, b.size.Cols
	isOneToALine := len(lines) > 1 && lines[0].Width() == 1 && (lines[1].Width() == 1 || lines[1].Column)
	switch {
	case len(lines) > 0 && lines[0].Width() == total:
		perLine = total
	case isOneToALine:
		perLine = 1
	}
	n, row := 0, b.head
	for got := 0; got < total; n++ {
		if n < len(lines) && isRules(lines[n]) {
			return p.fault(lines[n], words.Error("read.rule-astray"))
		}
		if n == len(lines) || !isRow(lines[n]) && lines[n].Class != scan.Code {
			return p.fault(row, words.Error("read.rows-missing", "size", b.size, "rows", b.size.Rows, "found", got/b.size.Cols))
		}
		row = lines[n]
		got += row.Width()
		switch {
		case row.Width() == perLine, row.Class == scan.Code, row.Column && perLine == 1 && got <= total:
		case n == 0 && row.Width() == b.size.Rows:
			return p.fault(row, words.Error("read.size-swapped", "found", row.Width(), "size", b.size))
		default:
			return p.fault(row, words.Error("read.row-length", "found", row.Width(), "size", b.size, "wanted", perLine))
		}
	}
	b.rows, p.tokens = lines[:n], lines[n:]
	return nil
}
