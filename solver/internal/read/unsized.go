package read

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// unsized lays out boards that have no size line.
func (p parser) unsized() layout {
	if p.hasSize() {
		return p.series(func(p *parser, b *board) error {
			b.size = p.Size
			return cmp.Or(p.admit(b.size), p.cells(b))
		})
	}
	// A text may be double spaced, or have a stray blank line. It takes several
	// rows together in two places for a blank line to end a board.
	blocks, together := 0, 0
	for _, t := range p.tokens {
		together++
		if t.Gap != scan.None || !isRow(t) {
			together = 1
		}
		if together == 2 {
			blocks++
		}
	}
	l := p.series(func(p *parser, b *board) error { return p.bareBoard(b, blocks > 1) })
	if l.err == nil {
		l.sizes = p.doubtfulSizes(l.boards)
	}
	return l
}

// bareBoard reads the rows that stand together, which alone show the size.
func (p *parser) bareBoard(b *board, endsAtBlank bool) error {
	b.rows = p.rowsTogether(endsAtBlank)
	b.size = puzzle.Size{Rows: len(b.rows), Cols: commonest(b.rows, scan.Token.Width)}
	if err := p.admit(cmp.Or(b.square(), b.size)); err != nil {
		return p.fault(b.head, err)
	}
	return p.checkRows(b)
}

// raggedBoard reads rows whose number gives the length of each.
func (p *parser) raggedBoard(b *board) error {
	b.rows = p.rowsTogether(p.second().Gap == scan.None)
	b.size = puzzle.Size{Rows: len(b.rows), Cols: len(b.rows)}
	if err := cmp.Or(b.shape.Check(b.size), p.admit(b.size), p.checkGivenSize(b.size)); err != nil {
		return p.fault(b.head, err)
	}
	return p.checkRows(b)
}

func (p *parser) rowsTogether(endsAtBlank bool) (rows []scan.Token) {
	adjoins := func(t scan.Token) bool { return t.Gap == scan.None || t.Gap == scan.Blank && !endsAtBlank }
	n := 1
	for n < len(p.tokens) && isRow(p.tokens[n]) && adjoins(p.tokens[n]) {
		n++
	}
	rows, p.tokens = p.tokens[:n], p.tokens[n:]
	return rows
}

// checkRows finds the first row of a board with no size line that is unlike the others.
func (p *parser) checkRows(b *board) error {
	spaced, oneSymbol := commonest(b.rows, scan.Token.Spaced), len(slices.Compact(sample(b.rows))) == 1
	for i, row := range b.rows {
		margin, wanted := b.head, b.shape.Width(b.size, i)
		if b.shape.Ragged() {
			margin = row // each has its own
		}
		switch {
		case p.hasEmptyCell(row, margin, oneSymbol):
			return p.fault(row, words.Error("read.empty-cell"))
		case row.Width() != wanted:
			return p.fault(row, words.Error("read.ragged", "shape", b.shape, "rows", b.size.Rows, "found", row.Width(), "wanted", wanted))
		case row.Grouped():
			return p.fault(row, words.Error("read.grouped"))
		case row.Spaced() != spaced:
			return p.fault(row, words.Error("read.spacing"))
		}
	}
	return nil
}

// hasEmptyCell reports whether a row's separators leave room for a cell, as those of
// a spreadsheet do. Beside a single symbol, any blank may be the other.
func (p *parser) hasEmptyCell(row, first scan.Token, oneSymbol bool) bool {
	text := p.text.Plain(row)
	holds := func(part string) bool { return row.Fields > 1 && bytes.Contains(text, []byte(part)) }
	if isHollow := slices.ContainsFunc([]string{",,", ", ,", ";;", `""`}, holds); isHollow || row.Listed {
		return isHollow
	}
	before, after := p.text.Margins(row)
	above, _ := p.text.Margins(first)
	if oneSymbol && (len(before) != len(above) || bytes.ContainsAny(slices.Concat(before, after), ",;")) {
		return true
	}
	return holds("\t\t") || slices.ContainsFunc([]string{",", ";", "\t"}, func(mark string) bool {
		return holds(mark) && bytes.Count(before, []byte(mark)) != bytes.Count(above, []byte(mark))
	})
}

// commonest returns what most rows have, and of equals the first.
func commonest[T comparable](rows []scan.Token, of func(scan.Token) T) T {
	best, counts := of(rows[0]), map[T]int{}
	for _, row := range rows[:min(len(rows), 100)] {
		value := of(row)
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

const smallestSide = 3 // that people play

// square returns the square that a board of one line may be, or the zero Size.
func (b board) square() puzzle.Size {
	side := int(math.Sqrt(float64(b.size.Cols)))
	square := puzzle.Size{Rows: side, Cols: side}
	isSquareLine := b.size.Rows == 1 && side >= smallestSide && side*side == b.size.Cols
	if !isSquareLine || b.shape.Check(square) != nil {
		return puzzle.Size{}
	}
	return square
}

// doubtfulSizes returns the sizes to choose from where rows make a shape that is
// seldom meant: a square on one line, squares in a stack, or rows that each stand apart.
func (p parser) doubtfulSizes(boards []board) []puzzle.Size {
	if i := slices.IndexFunc(boards, func(b board) bool { return b.square() != puzzle.Size{} }); i >= 0 {
		sizes := []puzzle.Size{boards[i].square(), boards[i].size}
		return slices.DeleteFunc(sizes, func(size puzzle.Size) bool { return size.Cols > p.MaxSide })
	}
	size := boards[0].size
	allAlike := !slices.ContainsFunc(boards, func(b board) bool { return b.size != size })
	isStack := size.Cols >= smallestSide && size.Rows > size.Cols && size.Rows%size.Cols == 0
	areLoneRows := len(boards) > 1 && size.Rows == 1 && allAlike
	switch {
	case p.counted:
	case len(boards) == 1 && isStack && p.Each:
		return []puzzle.Size{{Rows: size.Cols, Cols: size.Cols}, size}
	case areLoneRows && boards[0].shape == puzzle.Rectangle:
		return []puzzle.Size{{Rows: len(boards), Cols: size.Cols}, size}
	}
	return nil
}
