package setter

import (
	"cmp"

	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
)

// A Report is what the setter is told of the board.
type Report struct {
	Text string
	// Wrong says that Text is of a fault in the board, or of a refused change.
	Wrong bool
	Best  puzzle.Result
	// Changed are the cells that a repair has just changed.
	Changed []puzzle.Cell
	// Repair names the repair that the board could do with, if any.
	Repair string
	// Working says that a job is worth a progress bar, and Done how far it is.
	Working bool
	Done    float64
}

// Report says what is known of the board.
func (s *Session) Report() Report {
	best := s.study.Best
	r := Report{Best: best, Changed: s.changed, Done: s.study.Last.Done, Working: s.study.Running() && best.Status == puzzle.BestFound}
	problem := cmp.Or(s.refusal, s.invalid, s.study.Err())
	switch {
	case s.repair.Running():
		return Report{Text: "Looking for a way…", Best: best, Working: true}
	case problem != nil:
		r.Text, r.Wrong = say.Error(problem), true
	case best.Status == puzzle.Unsolvable:
		r.Text, r.Wrong = "No solution. "+say.Message(best.Reason), true
	default:
		r.Text = s.verdict(best)
	}
	if repair := s.face.Editing.Repair; repair != nil {
		r.Repair = say.Message(repair(best))
	}
	return r
}

// verdict describes a board that is not known to be unsolvable.
func (s *Session) verdict(best puzzle.Result) string {
	kind, last := s.face.Kind, s.study.Last
	switch {
	case best.Grid.IsZero() && last.Final:
		return "No answer was found in time."
	case best.Grid.IsZero():
		return "Checking…"
	case best.Status != puzzle.Solved:
		return "Solvable: " + say.BestKnown(kind, best.Value, best.Bound) + "."
	case s.puzzle.Check(puzzle.Start(s.puzzle)).Fault == nil:
		return "This board is solved before the first move."
	case kind.Goal == puzzle.Fewest:
		return "Solvable in " + puzzle.Quantity(best.Value, kind.Unit) + ", and no fewer."
	case kind.Goal == puzzle.Any:
		return say.Facts("Solvable", say.Solutions(best), string(last.Level))
	}
	text := "Solvable with " + puzzle.Quantity(best.Value, kind.Unit) + ", and no more."
	if last.Answers == 0 {
		return text
	}
	layouts := puzzle.Quantity(last.Answers, "best layout")
	if last.AtLeast {
		layouts = "at least " + layouts
	}
	if last.Level == puzzle.Unrated {
		return text + " It has " + layouts + "."
	}
	return text + " It is " + string(last.Level) + ", with " + layouts + "."
}
