package read

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Answer is what someone gives as the output for a puzzle: a grid, a value,
// or the word that there is no solution.
type Answer struct {
	// Grid is the answer's cells, right or wrong, if they make a grid of the
	// board's size. If they do not, Misfit says why.
	Grid   puzzle.Grid
	Misfit words.Message
	// Value is a claim of the fewest presses, made without showing them.
	Value      int
	NoSolution bool
}

// AnswerTo reads an answer to a puzzle, in any notation. Cells that do not cover
// the board are not an error, but an answer with a Misfit.
func AnswerTo(input io.Reader, p puzzle.Puzzle) (Answer, error) {
	written, err := scan.Decode(input, func([]byte) error { return nil })
	if err != nil {
		return Answer{}, err
	}
	var r reader
	r.text, err = scan.Scan(written, func([]byte) bool { return false })
	var a Answer
	if err == nil {
		a, err = r.answer(p)
	}
	if err != nil {
		return Answer{}, explain(r.text, nil, err)
	}
	return a, nil
}

func (r *reader) answer(p puzzle.Puzzle) (Answer, error) {
	size, marks := p.Board().Grid.Size, marksOf(p)
	var rows []scan.Token
	for i, t := range r.text.Tokens {
		claim, isClaim := r.claim(t, p)
		isCells := isRow(t) || !t.Grouped() && 2*marks[0].count(t.Cells) > t.Width() // a typo makes no title of a row
		saysNoSolution := isClaim && claim.NoSolution                                // a count may be a title
		switch isLast := i == len(r.text.Tokens)-1; {
		case isClaim && isLast && rows == nil:
			return claim, nil
		case isCells:
			t.Class = scan.Row
			rows = append(rows, t)
		case isWords(t) && (rows != nil || saysNoSolution):
			return Answer{}, r.fault(t, words.Error("read.answer-not-alone"))
		}
	}
	if rows == nil {
		return Answer{}, words.Error("read.no-answer")
	}
	if outline := puzzle.OutlineOf(p); outline.Shape.Ragged() || outline.Switches != "" {
		return r.outlinedAnswer(rows, p)
	}
	rows, stated := r.cutAnswerSize(rows, size)
	cells, err := r.translateMarks(rows, marks)
	if err != nil {
		return Answer{}, err
	}

	layout := parser{reader: *r, tokens: rows}
	err = layout.cells(&board{head: rows[0], size: size})
	found := cmp.Or(stated, puzzle.Size{Rows: len(rows), Cols: rows[0].Width()})
	mayBeFlat := stated == puzzle.Size{} && (p.Kind().Lamps || rows[0].Listed)
	fillsBoard := err == nil && len(layout.tokens) == 0
	switch {
	case fillsBoard && (found == size || mayBeFlat):
		return Answer{Grid: puzzle.Grid{Size: size, Cells: cells}}, nil
	case found == size:
		return Answer{Misfit: words.New("read.answer-ragged", "size", size, "fault", cmp.Or(err, words.Error("read.row-too-many", "size", size)))}, nil
	}
	return Answer{Misfit: words.New("read.answer-size", "found", found, "size", size)}, nil
}

// translateMarks reads some rows in the way of writing that most of them keep to.
func (r *reader) translateMarks(rows []scan.Token, ways []*table) ([]byte, error) {
	seen := sample(rows)
	return slices.MaxFunc(ways, func(a, b *table) int { return a.count(seen) - b.count(seen) }).translate(r.text, rows)
}

// outlinedAnswer reads one whose lines each have a length of their own. They may
// also come as one line.
func (r *reader) outlinedAnswer(rows []scan.Token, p puzzle.Puzzle) (Answer, error) {
	outline, board := puzzle.OutlineOf(p), p.Board().Grid
	widths, size := outline.Widths(board.Size), outline.WithoutSwitches(board).Size
	if numbers, _ := r.text.Numbers(rows[0], 3); len(rows) > len(widths) && slices.Equal(numbers, []int{size.Rows, size.Cols}) {
		rows = rows[1:]
	}
	cells, err := r.translateMarks(rows, marksOf(p))
	if err != nil {
		return Answer{}, err
	}
	var misfit words.Message
	switch {
	case len(rows) == 1 && len(cells) == marksInAnswer(p):
	case len(rows) != len(widths):
		misfit = words.New("read.answer-rows", "found", len(rows), "wanted", len(widths))
	default:
		for i, row := range slices.Backward(rows) {
			if row.Width() != widths[i] {
				misfit = words.New("read.answer-row", "row", i+1, "found", row.Width(), "wanted", widths[i])
			}
		}
	}
	switch {
	case misfit.IsZero():
		return Answer{Grid: outline.Grid(board.Size, cells)}, nil
	case outline.Switches != "":
		letters := strings.Split(outline.Switches, "")
		misfit = words.Join(misfit, words.New("read.answer-switches", "n", len(letters), "letters", words.All(letters...)))
	}
	return Answer{Misfit: misfit}, nil
}

func marksInAnswer(p puzzle.Puzzle) (n int) {
	for _, width := range puzzle.OutlineOf(p).Widths(p.Board().Grid.Size) {
		n += width
	}
	return n
}

// cutAnswerSize takes off a first line that is a size. Where that could also be a
// row, the board's size settles it.
func (r *reader) cutAnswerSize(lines []scan.Token, size puzzle.Size) (rows []scan.Token, stated puzzle.Size) {
	first := lines[0]
	numbers, rest := r.text.Numbers(first, 3)
	isOnlyNumbers := len(numbers) > 0 && rest.Width() == 0 && !first.Listed
	if len(lines) == 1 || !isOnlyNumbers {
		return lines, puzzle.Size{}
	}
	second := lines[1]
	fitsAsRow := first.Width() == size.Cols && len(lines) <= size.Rows && second.Spaced() == first.Spaced()
	if fitsAsRow {
		return lines, puzzle.Size{}
	}
	var isSize bool
	if len(numbers) == 1 {
		stated = puzzle.Size{Rows: numbers[0], Cols: numbers[0]}
		isSize = stated == size && first.Cells[0] != '0'
	} else {
		stated = puzzle.Size{Rows: numbers[0], Cols: numbers[1]}
		isUnlikeRows := first.Fields != second.Fields
		isSize = stated == size || isUnlikeRows && min(stated.Rows, stated.Cols) > 0
	}
	if !isSize {
		return lines, puzzle.Size{}
	}
	return lines[1:], stated
}

// marksOf returns the ways to write an answer's cells. One answer keeps to one.
func marksOf(p puzzle.Puzzle) []*table {
	if !p.Kind().Lamps {
		return []*table{tableOf(p.Kind().Marks)}
	}
	marks := puzzle.VariantOf(p).Marks
	counts := digits[:len(marks)-1] + string(puzzle.Hole)
	if p.Board().Grid.Count(puzzle.Hole) == 0 {
		marks, counts = marks[:len(marks)-1], counts[:len(counts)-1]
	}
	return []*table{tableOf(marks), new(table).with(counts, marks)}
}
