package packdraft

import (
	"cmp"
	"slices"
	"time"

	"crosswise/app/internal/say"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
)

// A Verdict is what studying a puzzle has shown.
type Verdict struct {
	Text string
	// Flawed marks a puzzle that a setter would want to mend first.
	Flawed bool
}

// Verdict returns an entry's verdict, and whether it has come yet.
func (d *Draft) Verdict(id string) (Verdict, bool) {
	v, ok := d.verdicts[id]
	return v, ok
}

// Tally counts the entries that are flawed, and those still to be studied.
func (d *Draft) Tally() (flawed, waiting int) {
	for _, id := range d.ids {
		switch v, ok := d.verdicts[id]; {
		case !ok:
			waiting++
		case v.Flawed:
			flawed++
		}
	}
	return flawed, waiting
}

// studyTime keeps one huge board from holding up the verdicts after it.
const studyTime = 10 * time.Second

// study goes on to the first puzzle that has no verdict.
func (d *Draft) study() {
	i := slices.IndexFunc(d.ids, func(id string) bool { return d.verdicts[id] == Verdict{} })
	if i < 0 || d.studying.Running() {
		return
	}
	id, p := d.ids[i], d.pack.Entries[i].Puzzle
	request := job.Prepare(job.Study, p)
	request.Timeout = studyTime
	d.studying.Start(d.runner, request, func(r job.Reply) {
		if r.Final {
			d.verdicts[id] = verdictOf(p, r)
			d.study()
		}
	})
}

func verdictOf(p puzzle.Puzzle, r job.Reply) Verdict {
	kind, best := p.Kind(), r.Result
	switch {
	case !r.Error.IsZero():
		return Verdict{"Not checked: " + say.Message(r.Error), true}
	case best.Status == puzzle.Unsolvable:
		return Verdict{"No solution", true}
	case best.Grid.IsZero():
		return Verdict{"No solution was found in time", true}
	case puzzle.Wins(p, puzzle.Start(p), best):
		return Verdict{"Solved before the first move", true}
	case kind.Goal == puzzle.Any:
		return Verdict{say.Capital(cmp.Or(say.Solutions(best), "has a solution")), !best.Other.IsZero()}
	case best.Status != puzzle.Solved:
		return Verdict{Text: say.BestKnown(kind, best.Value, best.Bound)}
	case kind.Goal == puzzle.Most:
		return Verdict{Text: "Target: " + puzzle.Quantity(best.Value, kind.Unit)}
	}
	return Verdict{Text: "Par: " + puzzle.Quantity(best.Value, kind.Unit)}
}
