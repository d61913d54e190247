package solver

import (
	"fmt"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
)

// noSolution is the output for a puzzle that has no answer.
const noSolution = "no solution"

// Input returns a puzzle as the input of its contest problem.
func Input(p puzzle.Puzzle) string {
	kind, board := p.Kind(), p.Board()
	size := fmt.Sprintf("%d %d", board.Grid.Rows, board.Grid.Cols)
	if kind.Counted {
		size += " " + strconv.Itoa(board.Count)
		if board.Grid.Count(kind.Symbols[0]) == len(board.Grid.Cells) {
			return size + "\n"
		}
	}
	return withRows(size+"\n", board.Grid)
}

// Output returns a result as the output of the puzzle's contest problem. It is
// empty if time ran out before anything was found.
func Output(p puzzle.Puzzle, r puzzle.Result) string {
	switch {
	case r.Status == puzzle.Unsolvable:
		return noSolution + "\n"
	case r.Grid.IsZero():
		return ""
	case answeredByValue(p.Kind()):
		return strconv.Itoa(r.Value) + "\n"
	}
	return withRows("", r.Grid)
}

// answeredByValue reports whether a kind's contest problem asks only how few
// moves will do, not which.
func answeredByValue(kind *puzzle.Kind) bool { return kind.Goal == puzzle.Fewest }

// withRows returns some text followed by a grid, a row to a line.
func withRows(head string, g puzzle.Grid) string {
	var text strings.Builder
	text.Grow(len(head) + len(g.Cells) + g.Rows)
	text.WriteString(head)
	for row := range g.Rows {
		text.Write(g.Row(row))
		text.WriteByte('\n')
	}
	return text.String()
}
