package solver

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"

	"crosswise/solver/buns"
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

// GridAnswer returns the answer that consists of some cells.
func GridAnswer(grid puzzle.Grid) Answer {
	if grid.IsZero() {
		return Answer{misfit: "The answer has no cells."}
	}
	return Answer{Grid: grid}
}

// ValueAnswer returns the answer that claims a value, such as the fewest
// presses, without showing the moves.
func ValueAnswer(value int) Answer { return Answer{value: value} }

// NoSolutionAnswer returns the answer that a puzzle has no solution.
func NoSolutionAnswer() Answer { return Answer{noSolution: true} }

// ReadAnswer reads an answer to a puzzle: a grid, "no solution" as any contest
// words it, or a number where the contest asks for one. It takes the notations
// that [Read] takes. Cells that do not cover the board are not an error but an
// answer that [Judge] finds wrong.
func ReadAnswer(r io.Reader, p puzzle.Puzzle) (Answer, error) {
	if p == nil {
		return Answer{}, errors.New("there is no puzzle to read an answer to")
	}
	const topCoder = `{"}` // as line breaks, these leave the rows of {"WB", "BW"}
	written := newReader(r, topCoder, Options{MaxSide: puzzle.MaxSide})
	answer, err := written.answer(p)
	if err != nil {
		answer, err = written.tidyAnswer(p, err)
	}
	if err := written.firstError(err); err != nil {
		return Answer{}, err
	}
	return answer, nil
}

// tidyAnswer reads an answer that is in some notation. If it is not, it returns
// the error of reading it as it stands.
func (r *reader) tidyAnswer(p puzzle.Puzzle, asWritten error) (Answer, error) {
	if err := r.checkEncoding(); err != nil {
		return Answer{}, err
	}
	tidy := reader{Text: r.Tidy(), Options: r.Options, tidy: true}
	answer, err := tidy.answer(p)
	if err != nil && faultLine(err) <= faultLine(asWritten) {
		return Answer{}, asWritten
	}
	return answer, err
}

func (r *reader) answer(p puzzle.Puzzle) (Answer, error) {
	size, marks := p.Board().Grid.Size, marksOf(p)
	start := r.skipTitles(marks, r.isClaim)
	// On a board of one row, "101" is that row: no count has so many digits.
	// On any other, rows of digits come several together.
	isRow := marks.isRow(start) && (!r.After(start).Empty() || size.Rows == 1 && size.Cols > 1 && len(start.Text) == size.Cols)
	if claim, ok := readClaim(start); ok && !isRow && (claim.noSolution || answeredByValue(p)) {
		return claim, r.end(start)
	}

	grid, err := r.answerGrid(p, start, marks)
	if err == nil {
		err = r.end(r.last)
	}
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
func (r *reader) answerGrid(p puzzle.Puzzle, start scan.Line, marks spellings) (puzzle.Grid, error) {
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

// marksOf returns the ways to write the cells of an answer.
func marksOf(p puzzle.Puzzle) spellings {
	kind, board := p.Kind(), p.Board()
	marks := kind.Marks
	if variant, err := kind.Variant(board.Rules); err == nil && kind.Vary != nil {
		marks = variant.Marks
		if board.Grid.Count(buns.Hole) == 0 {
			marks = strings.TrimSuffix(marks, hole)
		}
	}
	return spellingsOf(kind, marks)
}

// claimPattern is an answer without a grid, as contests and people word it.
var claimPattern = regexp.MustCompile(`^(?:(?:case|test|puzzle) ?#?\d+ ?[:.]? )?(?:(-1|impossible|unsolvable|no solution)[.! ]*|(\d+)(?: (?:press|presses|moves?|steps?)\.?)?)$`)

func readClaim(line scan.Line) (claim Answer, ok bool) {
	const longest = 1000
	if len(line.Text) > longest {
		return Answer{}, false
	}
	words := bytes.Join(bytes.FieldsFunc(bytes.ToLower(line.Text), scan.IsSeparator), []byte(" "))
	match := claimPattern.FindSubmatch(words)
	switch {
	case match == nil:
		return Answer{}, false
	case match[1] != nil:
		return NoSolutionAnswer(), true
	}
	value, _ := loneNumber(scan.Line{Text: match[2]})
	if value == math.MaxInt { // the true figure overflowed
		return Answer{misfit: "The answer is a number far greater than the board has cells."}, true
	}
	return ValueAnswer(value), true
}

// isClaim reports whether a line is the answer, and not a title above it. Only
// "no solution" is never a title.
func (r *reader) isClaim(line scan.Line) bool {
	claim, ok := readClaim(line)
	return ok && (r.After(line).Empty() || claim.noSolution && bytes.EqualFold(line.Text[:2], []byte("no")))
}
