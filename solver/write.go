package solver

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// noSolution is the output for a puzzle that has no answer.
const noSolution = "no solution"

// Input returns a puzzle as the input of its contest problem, below a line with
// its rules if it has any.
func Input(p puzzle.Puzzle) string {
	if p == nil {
		return ""
	}
	kind, board := p.Kind(), p.Board()
	size := fmt.Sprintf("%d %d", board.Grid.Rows, board.Grid.Cols)
	// Only below a rules line is '-' a hole for certain.
	if board.Rules != "" || !inKindSymbols(p) {
		size = "rules: " + cmp.Or(board.Rules, "reach="+buns.ReachCross) + "\n" + size
	}
	if kind.Counted {
		size += " " + strconv.Itoa(board.Count)
		if board.Grid.Count(kind.Symbols[0]) == len(board.Grid.Cells) {
			return size + "\n"
		}
	}
	return size + "\n" + strings.Join(board.Grid.Lines(), "\n") + "\n"
}

// WriteOutput writes a result as the output of the puzzle's contest problem.
// That is nothing if time ran out before anything was found.
func WriteOutput(w io.Writer, p puzzle.Puzzle, r puzzle.Result) (err error) {
	switch {
	case w == nil || p == nil:
		err = errors.New("there is no puzzle, or nowhere to write its answer")
	case r.Status == puzzle.Unsolvable:
		_, err = fmt.Fprintln(w, noSolution)
	case r.Grid.IsZero():
	case answeredByValue(p):
		_, err = fmt.Fprintln(w, r.Value)
	default:
		err = writeRows(w, r.Grid)
	}
	return err
}

// answeredByValue reports whether a puzzle's contest problem asks only how few
// presses will do, not which.
func answeredByValue(p puzzle.Puzzle) bool {
	_, pressed := p.(puzzle.Presser)
	return pressed
}

// writeRows writes a row to a line, with no second copy of a huge grid.
func writeRows(w io.Writer, g puzzle.Grid) error {
	text := bufio.NewWriterSize(w, 64<<10)
	for row := range g.Rows {
		// Flush returns the first error.
		_, _ = text.Write(g.Row(row))
		_ = text.WriteByte('\n')
	}
	return text.Flush()
}
