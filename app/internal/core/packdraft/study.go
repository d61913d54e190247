package packdraft

import (
	"slices"
	"time"

	"crosswise/app/internal/core/setter"
	"crosswise/app/job"
	"crosswise/solver/words"
)

// Verdict returns an entry's verdict, which may be that it is still to be checked.
func (d *Draft) Verdict(id string) setter.Verdict {
	if v, ok := d.verdicts[id]; ok {
		return v
	}
	return setter.Verdict{Heading: words.New("editor.checking")}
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

// study goes on to the first puzzle that has no verdict.
func (d *Draft) study() {
	i := slices.IndexFunc(d.ids, func(id string) bool { return d.verdicts[id].Heading.IsZero() })
	if i < 0 || d.runner == nil || d.studying.Running() {
		return
	}
	id, p := d.ids[i], d.pack.Entries[i].Puzzle
	request := job.Prepare(job.Study, p)
	request.Timeout = 10 * time.Second // or one huge board would hold up the verdicts after it
	d.studying.Start(d.runner, request, func(r job.Reply) {
		if r.Final {
			d.verdicts[id] = setter.VerdictOf(p, r.Result, r)
			d.study()
		}
	})
}
