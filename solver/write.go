package solver

import (
	"bufio"
	"fmt"
	"io"

	"crosswise/solver/internal/link"
	"crosswise/solver/puzzle"
)

// noSolution is the output for a puzzle that has no answer.
const noSolution = "no solution"

// Input returns a puzzle as the input of its contest problem, below a line with
// its rules if it has any.
func Input(p puzzle.Puzzle) string { return link.Input(p) }

// WriteOutput writes a result as the output of the puzzle's contest problem.
// That is nothing if time ran out before anything was found.
func WriteOutput(w io.Writer, p puzzle.Puzzle, r puzzle.Result) (err error) {
	switch {
	case r.Status == puzzle.Unsolvable:
		_, err = fmt.Fprintln(w, noSolution)
	case r.Grid.IsZero():
	case p.Kind().Lamps: // their contest asks only how few presses will do
		_, err = fmt.Fprintln(w, r.Value)
	default:
		err = writeRows(w, r.Grid)
	}
	return err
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
