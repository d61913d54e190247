package setter

import (
	"cmp"

	"crosswise/app/internal/say"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Verdict is what studying a puzzle has shown.
type Verdict struct {
	// Heading is one short sentence, and Detail says more.
	Heading, Detail words.Message
	// Flawed marks a puzzle that a setter would want to mend.
	Flawed bool
}

// VerdictOf describes a puzzle by the best result of its study, and the latest reply.
func VerdictOf(p puzzle.Puzzle, best puzzle.Result, last job.Reply) Verdict {
	var level, layouts words.Message
	if last.Level != puzzle.Unrated {
		level = words.New("editor.level", "level", say.Difficulty(last.Level))
	}
	if last.Layouts > 0 {
		layouts = words.New("editor.layouts", "atLeast", last.AtLeast, "n", last.Layouts)
	}
	solvable := words.New("editor.solvable-in", "unit", p.Kind().Unit, "n", best.Value)
	switch goal := p.Kind().Goal; {
	case !last.Error.IsZero():
		return Verdict{words.New("editor.not-checked"), last.Error, true}
	case best.Status == puzzle.Unsolvable:
		return Verdict{words.New("editor.no-solution"), best.Reason, true}
	case best.Grid.IsZero() && last.Final:
		return Verdict{Heading: words.New("editor.out-of-time"), Flawed: true}
	case best.Grid.IsZero():
		return Verdict{Heading: words.New("editor.checking")}
	case best.Status != puzzle.Solved:
		return Verdict{solvable, words.New("editor.not-proven", "bound", best.Bound), false}
	case puzzle.Wins(p, puzzle.Start(p), best):
		return Verdict{Heading: words.New("editor.solved-already"), Flawed: true}
	case goal == puzzle.Fewest:
		return Verdict{solvable, words.New("editor.fewest"), false}
	case goal == puzzle.Most:
		return Verdict{solvable, words.Join(words.New("editor.most"), layouts, level), false}
	case !best.Other.IsZero():
		return Verdict{words.New("editor.several-solutions"), level, true}
	}
	return Verdict{words.New("editor.solvable", "unique", best.Unique), level, false}
}

// A Report is what the setter is told of the board.
type Report struct {
	Verdict
	// Wrong says that the board cannot be played, or that a change was refused.
	Wrong bool
	Best  puzzle.Result
	// Changed are the cells that a repair has just changed.
	Changed []puzzle.Cell
	// Repair names the repair that the board could do with, if any.
	Repair words.Message
	// Working says that a job is worth a progress bar, and Done how far it is.
	Working bool
	Done    float64
}

// Report says what is known of the board.
func (s *Session) Report() Report {
	best := s.study.Best
	if s.repair.Running() {
		return Report{Verdict: Verdict{Heading: words.New("editor.repairing")}, Best: best, Working: true}
	}
	r := Report{Best: best, Changed: s.changed, Done: s.study.Last.Done, Working: s.study.Running() && best.Status == puzzle.BestFound}
	if problem := cmp.Or(s.refusal, s.invalid, s.study.Err()); problem != nil {
		r.Detail, r.Wrong = words.Of(problem), true
	} else {
		r.Verdict, r.Wrong = VerdictOf(s.puzzle, best, s.study.Last), best.Status == puzzle.Unsolvable
	}
	if repair := s.face.Editing.Repair; repair != nil {
		r.Repair = repair(best)
	}
	return r
}
