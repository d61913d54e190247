package read

import (
	"cmp"
	"slices"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A board is the lines that a layout takes for one. Their symbols mean nothing yet.
type board struct {
	titles, rows []scan.Token
	head         scan.Token // the size line, or else the first row
	size         puzzle.Size
	count        int
	rules        string
	shape        puzzle.Shape

	stated bool // it has a size line
	inline bool // its cells share that line
	ruled  bool // it has a rules line
}

// A layout is one way to divide a section into boards.
type layout struct {
	boards []board
	err    error
	rank   rank
	total  budget        // of the text, with these boards
	sizes  []puzzle.Size // those to choose from, if the boards' own is in doubt
}

// A parser lays a section out for one kind. Each layout is tried on a copy.
type parser struct {
	reader
	kind    *puzzle.Kind
	titles  []scan.Token // those above the first board
	tokens  []scan.Token // those still to read
	counted bool         // a count of the boards has been passed
	shared  string       // the rules above that count, which are those of every board
}

// layouts lists the ways in which the lines may be meant. The first is the one
// that they most resemble.
func (p parser) layouts() []layout {
	if p.kind.Counted {
		return append([]layout{p.series((*parser).sizedBoard)}, p.belowCount()...)
	}
	all := []layout{p.series((*parser).sizedBoard)}
	statesGivenSize := p.hasSize() && all[0].err == nil && all[0].rank == plain
	if p.isSide() {
		all = append(all, p.belowCount()...)
	} else {
		all = append(p.belowCount(), all...)
	}
	if !statesGivenSize && !p.beginsWithSize() {
		all = slices.Insert(all, 0, p.unsized())
	}
	rows, mayBeCells := p.withoutLabels()
	if rows == nil {
		return all
	}
	p.tokens = rows
	l := p.unsized()
	l.rank = labelled
	if !mayBeCells {
		return slices.Insert(all, 0, l)
	}
	if l.err == nil && !p.hasSize() {
		l.rank, l.sizes = unsaid, []puzzle.Size{l.boards[0].size}
	}
	return append(all, l)
}

// second returns the row below the first line, or the zero Token.
func (p parser) second() scan.Token {
	if len(p.tokens) < 2 || !isRow(p.tokens[1]) {
		return scan.Token{}
	}
	return p.tokens[1]
}

// beginsWithSize reports whether the first line is numbers that cannot be a row.
func (p parser) beginsWithSize() bool {
	first, second := p.tokens[0], p.second()
	numbers, rest := p.text.Numbers(first, 3)
	if len(numbers) == 0 { // it is a title, if a size line follows
		return p.isSizeLine(second) && !first.Spaced() && tableOf(digits).count(first.Cells) == 0
	}
	// A lone number is a side or a count only if it is short, and all of its line.
	isLongRow := len(numbers) == 1 && (rest.Width() > 0 || first.Width() > 2)
	if first.Listed || isLongRow {
		return false
	}
	cells := p.statedCells()
	isAlike := second.Spaced() == first.Spaced() && (first.Width() == 1) == (second.Width() == 1) && second.Width() > 0
	digitsBelow := !p.kind.Lamps || 2*stateDigits.count(second.Cells) >= second.Width()
	fitsRows := len(numbers) == 2 && numbers[1] > first.Width() && second.Width() > 0 && numbers[1] == commonest(p.tokens[1:], scan.Token.Width)
	isMoreThanSize := rest.Width() > 0 && (len(numbers) == 3 || isAlike && first.Width() == second.Width())
	switch {
	case p.hasSize():
		return !cells.holds(first.Cells)
	case len(numbers) == 2 && !first.Spaced(): // but "1x1" may be a row with a typo
		return first.Fields > 1 || first.Width() != second.Width() || cells.count(first.Cells) < first.Width()-1
	case !p.kind.Lamps && first.Fields > 1: // as in the contest, two numbers are a size
		return first.Fields == 2 || first.Fields != second.Fields
	case isMoreThanSize:
		return false
	}
	return !digitsBelow || !cells.holds(first.Cells) && !isAlike || fitsRows
}

// statedCells returns the cells that the kind and the rules above the first
// board allow, with lamps as digits.
func (p parser) statedCells() *table {
	if !p.kind.Lamps {
		return tableOf(p.kind.Symbols)
	}
	b := board{titles: p.titles}
	if err := p.settleRules(&b); err != nil {
		return tableOf(p.kind.Symbols)
	}
	return tableOf(digits[:p.states(b.rules)] + string(puzzle.Hole))
}

// series reads boards in one form to the end of the section.
func (p parser) series(read func(*parser, *board) error) (l layout) {
	for b := (board{titles: p.titles}); ; b = (board{titles: p.skip(isRow)}) {
		p.Each = p.Each || len(l.boards) > 1 // the error for several boards comes later
		if len(l.boards) > 0 && p.isClosing(l.boards[0]) {
			l.err, l.total = p.checkClosing(b.titles), p.spent
			return l
		}
		b.head = p.tokens[0]
		if err := p.settleRules(&b); err != nil {
			return layout{err: err}
		}
		readBoard := read
		if b.shape.Ragged() { // it is written in only one form
			readBoard = (*parser).raggedBoard
		}
		if err := readBoard(&p, &b); err != nil {
			return layout{err: cmp.Or(p.leftOver(l.boards, b), err)}
		}
		if err := p.settleRules(&b); err != nil { // reading may have found more titles
			return layout{err: err}
		}
		if b.inline || b.stated && !p.isSizeLine(b.head) {
			l.rank = lessPlain
		}
		l.boards = append(l.boards, b)
	}
}

// skip passes the lines before one of some sort, and returns them.
func (p *parser) skip(wanted func(scan.Token) bool) (skipped []scan.Token) {
	for len(p.tokens) > 0 && !wanted(p.tokens[0]) {
		skipped, p.tokens = append(skipped, p.tokens[0]), p.tokens[1:]
	}
	return skipped
}

// isClosing reports whether no board is left: there is no row, or only "0 0".
func (p *parser) isClosing(first board) bool {
	if len(p.tokens) != 1 {
		return len(p.tokens) == 0
	}
	last := p.tokens[0]
	isZeros := last.Spaced() && last.Width() <= 3 && tableOf("0").holds(last.Cells)
	mayBeRow := !first.stated && last.Width() == first.size.Cols
	return p.Each && isZeros && !mayBeRow
}

// checkClosing allows code below the last board, and one line such as "end" where
// several boards are expected.
func (p *parser) checkClosing(lines []scan.Token) error {
	for i, t := range lines {
		if err := p.checkKeyLike(t); err != nil {
			return err
		}
		if isRules(t) {
			return p.fault(t, words.Error("read.key-without-board", "key", keyOf(t)))
		}
		mayBeEnd := i == 0 && p.Each && !p.found.Packed
		if isWords(t) && !mayBeEnd {
			return p.fault(t, words.Error("read.more-text"))
		}
	}
	return nil
}

// leftOver returns the error for lines that could not be read as a board, if they
// are more likely left over from the one before.
func (p *parser) leftOver(before []board, b board) error {
	if len(before) == 0 || p.isSizeLine(b.head) {
		return nil
	}
	// A row can begin a board only where boards have no size lines, and more may come.
	mayBeginBoard := !before[0].stated && (p.Each || !p.hasSize())
	if mayBeginBoard {
		return nil
	}
	if last := before[len(before)-1]; len(b.titles) == 0 && len(last.rows) > 0 && b.head.Width() == last.rows[0].Width() {
		return p.fault(b.head, words.Error("read.row-too-many", "size", last.size))
	}
	return p.fault(append(b.titles, b.head)[0], words.Error("read.more-text"))
}

func (p *parser) settleRules(b *board) error {
	written, err := p.writtenRules(p.kind, b.titles)
	written = cmp.Or(written, p.shared)
	b.rules, b.ruled = cmp.Or(p.Rules, written, p.DefaultRules), written != ""
	if err != nil {
		return err
	}
	variant, err := p.kind.Variant(b.rules)
	b.shape = variant.Outline.Shape
	return err
}

// belowCount lists the layouts below a first line that counts the boards.
func (p parser) belowCount() []layout {
	top := p.tokens[0]
	count := p.loneNumber(top)
	if p.counted || count == 0 || !slices.ContainsFunc(p.tokens[1:], isRow) {
		return nil
	}
	shared, err := p.writtenRules(p.kind, p.titles)
	if err != nil {
		return []layout{{err: err}}
	}
	p.shared, p.counted, p.Each, p.tokens = shared, true, true, p.tokens[1:]
	p.titles = append(slices.DeleteFunc(slices.Clone(p.titles), isRules), p.skip(isRow)...)
	all := p.layouts()
	for i, l := range all {
		if isNoRow := slices.Max(top.Cells) > '1'; isNoRow {
			l = p.unstacked(l, count)
		}
		if l.err == nil && len(l.boards) != count {
			l.err = p.fault(top, words.Error("read.miscounted", "count", count, "found", len(l.boards)))
		}
		l.rank = max(l.rank, lessPlain)
		all[i] = l
	}
	return all
}

// unstacked divides a layout of one bare board into a count of equal boards, if it
// can. With nothing between the boards, only their count shows where each ends.
func (p parser) unstacked(l layout, count int) layout {
	isOneBareBoard := l.err == nil && len(l.boards) == 1 && !l.boards[0].stated
	if !isOneBareBoard || p.hasSize() {
		return l
	}
	stack := l.boards[0].size
	if stack.Rows%count != 0 || stack.Rows <= count {
		return l
	}
	p.Size = puzzle.Size{Rows: stack.Rows / count, Cols: stack.Cols}
	return p.unsized()
}
