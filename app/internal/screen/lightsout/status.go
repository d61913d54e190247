package lightsout

import (
	"strings"

	bunsface "crosswise/app/internal/face/buns"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// status returns where things stand, in short and in more words, and what to do next.
func (r *replica) status() (heading, detail, advice words.Message) {
	best, none := r.search.Best, words.Message{}
	solution := words.New("lightsout.solution", "n", best.Value)
	switch {
	case r.Refusal() != nil:
		return none, words.Of(r.Refusal()), none
	case !r.asked:
		return none, none, words.New("lightsout.how-to-copy")
	case best.Status == puzzle.Unsolvable:
		return words.New("editor.no-solution"), none, words.New("lightsout.check-copy")
	case best.Status == puzzle.Solved && best.Value == 0:
		return solution, none, words.New("lightsout.won-already")
	case best.Status == puzzle.Solved:
		return solution, words.New("editor.fewest"), r.directions()
	case !best.Grid.IsZero():
		return solution, words.New("editor.not-proven", "bound", best.Bound), r.directions()
	case r.search.Running():
		return none, words.New("lightsout.solving"), none
	}
	return none, words.Join(words.New("lightsout.stopped"), r.search.Last.Error), none
}

// directions say how to press, and list a short answer row by row.
func (r *replica) directions() words.Message {
	const mostListed = 100
	all, best := words.New("lightsout.how-to-press", "badges", len(r.states()) > 2), r.search.Best
	if best.Value > mostListed {
		return all
	}
	marks := bunsface.RulesIn(r.Variant()).Marks() // each stands for as many presses as come before it
	for row := range best.Grid.Rows {
		var columns []words.Message
		for col, mark := range best.Grid.Row(row) {
			if times := strings.IndexByte(marks, mark); times > 0 && mark != buns.Hole {
				columns = append(columns, words.New("lightsout.column", "column", col+1, "times", times))
			}
		}
		if len(columns) > 0 {
			all = words.Join(all, words.New("lightsout.row", "row", row+1, "n", len(columns), "columns", words.All(columns...)))
		}
	}
	return all
}
