package solver

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// An Answer is what someone gives as the output for a puzzle.
type Answer struct {
	// Grid is the answer's cells, right or wrong. It is zero unless they make
	// a grid of the board's size.
	Grid puzzle.Grid

	// Without a Grid, the answer is one of these.
	misfit     string // a sentence on why it cannot be for this board
	noSolution bool
	value      int
}

// ReadAnswer reads an answer to a puzzle: a grid, "no solution", or a number
// where the contest asks for one. It takes the spellings that [Read] takes, and
// rows in quotes and braces. Cells that do not cover the board are not an error
// but an answer that [Judge] finds wrong.
func ReadAnswer(r io.Reader, p puzzle.Puzzle) (Answer, error) {
	const topCoder = `{"}` // as line breaks, these leave the rows of {"WB", "BW"}
	text := reader{scan.New(r, maxInput, topCoder), puzzle.MaxSide}
	answer, err := text.answer(p)
	if err := text.firstError(err); err != nil {
		return Answer{}, err
	}
	return answer, nil
}

func (r reader) answer(p puzzle.Puzzle) (Answer, error) {
	kind, size := p.Kind(), p.Board().Grid.Size
	marks := spellingsOf(kind.Marks)
	// Other contests print -1 for "no solution".
	if first := r.First(); string(first.Text) == "-1" && r.After(first).Empty() {
		return Answer{}, r.errorf(first.Start, "found -1, but the answer for a board that has none is %q", noSolution)
	}
	start := r.skipTitles(marks, saysNoSolution)
	if saysNoSolution(start) {
		return Answer{noSolution: true}, r.end(start)
	}
	if value, rest, ok := start.Number(); ok && rest.Empty() && answeredByValue(p) {
		// On a board of one row, "101" is that row: no count has so many digits.
		// On any other, rows of digits come several together.
		isRow := marks.isRow(start) && (!r.After(start).Empty() || size.Rows == 1 && size.Cols > 1 && len(start.Text) == size.Cols)
		switch {
		case isRow:
		case value == math.MaxInt: // the true figure overflowed
			return Answer{misfit: "The answer is a number far greater than the board has cells."}, r.end(start)
		default:
			return Answer{value: value}, r.end(start)
		}
	}

	grid, err := r.answerGrid(p, start, marks)
	fault, _ := errors.AsType[*InputError](err)
	if tooLarge, ok := errors.AsType[*SizeError](err); ok {
		grid.Size, err = tooLarge.Size, nil
	}
	switch _, misshapen := errors.AsType[shapeError](err); {
	case misshapen:
		return Answer{misfit: fmt.Sprintf("The answer is not a %v grid. Line %d: %s.", size, fault.Line, fault.Message)}, nil
	case errors.Is(err, errNoGrid):
		return Answer{}, inputError(errors.New("the text holds no answer"))
	case err != nil:
		return Answer{}, err
	case grid.Size != size:
		return Answer{misfit: fmt.Sprintf("The answer is %v, but the board is %v.", grid.Size, size)}, nil
	}
	return Answer{Grid: grid}, nil
}

// answerGrid reads an answer's cells, below a size line or not.
func (r reader) answerGrid(p puzzle.Puzzle, start scan.Line, marks spellings) (puzzle.Grid, error) {
	if start.Fields() < 2 || !r.isSizeLine(start, marks) {
		return r.unsizedGrid(start, marks)
	}
	// The board's size settles whether "1 2" is a row of two aimed towers.
	if grid, err := r.unsizedGrid(start, marks); err == nil && grid.Size == p.Board().Grid.Size {
		return grid, nil
	}
	kind := *p.Kind()
	kind.Counted = kind.Counted && start.Fields() > 2 // an answer need not repeat the count
	size, _, rest, err := r.sizeLine(&kind, start)
	if err != nil {
		return puzzle.Grid{}, err
	}
	return r.sizedGrid(size, rest, marks)
}

func saysNoSolution(line scan.Line) bool {
	if len(line.Text) > 4*len(noSolution) {
		return false
	}
	words := bytes.FieldsFunc(bytes.TrimRight(line.Text, ".!"), scan.IsSeparator)
	return bytes.EqualFold(bytes.Join(words, []byte(" ")), []byte(noSolution))
}
