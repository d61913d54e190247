package lightsout

import (
	"fmt"
	"strconv"
	"strings"

	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// say returns where things stand, and what to do next.
func (r *replica) say() (status, advice string) {
	best := r.search.Best
	switch {
	case r.Refusal() != nil:
		return say.Error(r.Refusal()), ""
	case r.report.Showing():
		return r.report.Text(), ""
	case !r.asked:
		return "", "Tap the cells to match your game, or paste them."
	case best.Status == puzzle.Unsolvable:
		return "No solution.", "If your game can be won, a cell may be miscopied, or its aim or its press may differ."
	case best.Status == puzzle.Solved && best.Value == 0:
		return "Solution: 0 presses.", "The board meets the aim already. If yours does not, swap lit and dark or choose another aim."
	case best.Status == puzzle.Solved:
		return fmt.Sprintf("Solution: %s, the fewest possible.", puzzle.Quantity(best.Value, buns.Kind().Unit)), r.directions()
	case !best.Grid.IsZero():
		return "Solution: " + say.BestKnown(buns.Kind(), best.Value, best.Bound) + ".", r.directions()
	case r.search.Err() != nil:
		return say.Error(r.search.Err()), ""
	case r.search.Running():
		return "Solving…", ""
	}
	return "Stopped before a solution was found.", ""
}

func (r *replica) directions() string {
	const mostListed = 100
	how := "In your game, press each starred cell once, in any order."
	if r.rules().States() > 2 {
		how = "In your game, press each marked cell as often as its badge says, in any order."
	}
	if r.search.Best.Value > mostListed {
		return how
	}
	return how + " " + strings.Join(listPresses(r.search.Best.Grid), " ")
}

// listPresses spells an answer row by row, as in "Row 1: columns 2, 4 (2 times)".
func listPresses(presses puzzle.Grid) (rows []string) {
	for row := range presses.Rows {
		var columns []string
		for col, mark := range presses.Row(row) {
			switch mark {
			case buns.Unpressed, buns.Hole:
			case buns.Pressed, '1':
				columns = append(columns, strconv.Itoa(col+1))
			default:
				columns = append(columns, fmt.Sprintf("%d (%c times)", col+1, mark))
			}
		}
		if len(columns) > 0 {
			_, noun, _ := strings.Cut(puzzle.Quantity(len(columns), "column"), " ")
			rows = append(rows, fmt.Sprintf("Row %d: %s %s.", row+1, noun, strings.Join(columns, ", ")))
		}
	}
	return rows
}
