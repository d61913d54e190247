package solver

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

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
	if board.Rules != "" {
		size = "rules: " + board.Rules + "\n" + size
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
	case r.Status == puzzle.Unsolvable:
		_, err = fmt.Fprintln(w, noSolution)
	case r.Grid.IsZero():
	case answeredByValue(p.Kind()):
		_, err = fmt.Fprintln(w, r.Value)
	default:
		err = writeRows(w, r.Grid)
	}
	return err
}

// answeredByValue reports whether a kind's contest problem asks only how few
// moves will do, not which.
func answeredByValue(kind *puzzle.Kind) bool { return kind.Goal == puzzle.Fewest }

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
