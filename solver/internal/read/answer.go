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
		isRow := isRow(t) || !t.Grouped() && 2*marks[0].count(t.Cells) > t.Width() // a typo makes no title of a row
		switch isLast := i == len(r.text.Tokens)-1; {
		case isClaim && isLast && rows == nil:
			return claim, nil
		case isRow:
			t.Class = scan.Row
			rows = append(rows, t)
		case isWords(t) && (rows != nil || isClaim && claim.NoSolution): // other claims may be titles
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
	switch {
	case err == nil && len(layout.tokens) == 0 && (found == size || mayBeFlat):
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
	numbers, rest := r.text.Numbers(lines[0], 3)
	switch {
	case len(lines) == 1, rest.Width() > 0, lines[0].Listed, lines[0].Width() == size.Cols && len(lines) <= size.Rows && lines[1].Spaced() == lines[0].Spaced():
	case len(numbers) == 1 && size == puzzle.Size{Rows: numbers[0], Cols: numbers[0]} && lines[0].Cells[0] != '0':
		return lines[1:], size
	case len(numbers) > 1 && min(numbers[0], numbers[1]) > 0 && (lines[0].Fields != lines[1].Fields || size == puzzle.Size{Rows: numbers[0], Cols: numbers[1]}):
		return lines[1:], puzzle.Size{Rows: numbers[0], Cols: numbers[1]}
	}
	return lines, puzzle.Size{}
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
