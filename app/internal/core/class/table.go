// Package class is a teacher's view of hand-ins: a table of people against
// levels for each pack. Only the links are stored, and the tables follow from
// them, whatever the order in which they came.
package class

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"crosswise/solver"
)

// A Table is the hand-ins for one pack.
type Table struct {
	// ID is the pack's, as a route holds it.
	ID, Title string
	Rows      []Row // by name
}

// A Row is one person's latest hand-in.
type Row struct {
	Player string
	Levels []solver.Attempt
	// Links are that hand-in's, and those of the earlier ones that it replaces.
	Links []string
}

// Tables sorts hand-ins by pack. The first link's table comes first, and gives
// it its title. A link that only a later version can read is left out.
func Tables(links []string) (tables []Table) {
	for _, link := range links {
		h, err := solver.ParseHandIn(link)
		if err != nil {
			continue
		}
		id := h.Pack.String()
		i := slices.IndexFunc(tables, func(t Table) bool { return t.ID == id })
		if i < 0 {
			i, tables = len(tables), append(tables, Table{ID: id, Title: h.Title})
		}
		tables[i].Rows = append(tables[i].Rows, Row{h.Player, h.Levels, []string{link}})
	}
	for i := range tables {
		tables[i].Rows = latest(tables[i].Rows)
	}
	return tables
}

// latest folds each row into any of the same name that continues it. A name
// alone would not do: a class can have two Sams.
func latest(rows []Row) (kept []Row) {
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.person(), b.person()), cmp.Compare(b.work(), a.work()), cmp.Compare(a.Links[0], b.Links[0]))
	})
	first := 0 // of the kept rows that have this row's name
	for _, row := range rows {
		if first < len(kept) && kept[first].person() != row.person() {
			first = len(kept)
		}
		if i := slices.IndexFunc(kept[first:], func(later Row) bool { return later.continues(row) }); i >= 0 {
			kept[first+i].Links = append(kept[first+i].Links, row.Links...)
		} else {
			kept = append(kept, row)
		}
	}
	return kept
}

// person is the name, whatever its capitals and spaces.
func (r Row) person() string { return strings.ToLower(strings.Join(strings.Fields(r.Player), " ")) }

// work grows with every hand-in that continues another, so it puts the later first.
func (r Row) work() (sum time.Duration) {
	for _, a := range r.Levels {
		sum += a.Time + time.Duration(a.Stage)
		if a.Help != solver.NoHelp {
			sum++
		}
		if won(a) && a.Help != solver.WithHelp {
			sum += 2
		}
	}
	return sum
}

// continues reports whether more play can have led to the row from an earlier one.
func (r Row) continues(earlier Row) bool { return slices.EqualFunc(r.Levels, earlier.Levels, follows) }

// follows holds because a game's clock and its help are never taken back, and a
// win gives way only to a better one.
func follows(later, earlier solver.Attempt) bool {
	forgetsHelp := earlier.Help != solver.NoHelp && later.Help == solver.NoHelp
	switch {
	case later.Time < earlier.Time || forgetsHelp:
		return false
	case won(earlier):
		return merit(later) > merit(earlier) || merit(later) == merit(earlier) && later.Time == earlier.Time
	}
	return later.Stage >= earlier.Stage
}

func won(a solver.Attempt) bool { return a.Stage >= solver.Won }

// merit ranks attempts as the stars do.
func merit(a solver.Attempt) int {
	switch {
	case !won(a):
		return 0
	case a.Help == solver.WithHelp:
		return 1
	case a.Stage == solver.Won:
		return 2
	}
	return 3
}

// Links returns every hand-in that the table was made from.
func (t Table) Links() (links []string) {
	for _, row := range t.Rows {
		links = append(links, row.Links...)
	}
	return links
}

// HasNamesakes reports whether two rows have the same name.
func (t Table) HasNamesakes() bool {
	return len(slices.CompactFunc(slices.Clone(t.Rows), func(a, b Row) bool { return a.person() == b.person() })) < len(t.Rows)
}

// A Tally counts some attempts. Helped are among those Won, and Stuck were begun and not won.
type Tally struct{ Won, Helped, Stuck int }

func (t *Tally) add(a solver.Attempt) {
	switch {
	case a.Stage == solver.Begun:
		t.Stuck++
	case won(a) && a.Help != solver.NoHelp:
		t.Won, t.Helped = t.Won+1, t.Helped+1
	case won(a):
		t.Won++
	}
}

// Tally counts the row's levels.
func (r Row) Tally() (t Tally) {
	for _, a := range r.Levels {
		t.add(a)
	}
	return t
}

// A Column is how the class did on the level with a Number, which counts from 1.
type Column struct {
	Number int
	Tally
}

// Columns returns one for each level. The table must have a row.
func (t Table) Columns() []Column {
	columns := make([]Column, len(t.Rows[0].Levels))
	for i := range columns {
		columns[i].Number = i + 1
		for _, row := range t.Rows {
			columns[i].add(row.Levels[i])
		}
	}
	return columns
}

// Hardest returns the few levels that the most people began and did not win alone.
func (t Table) Hardest() []Column {
	const few = 3
	hard := slices.DeleteFunc(t.Columns(), func(c Column) bool { return c.Stuck+c.Helped == 0 })
	slices.SortStableFunc(hard, func(a, b Column) int {
		return cmp.Or(cmp.Compare(b.Stuck+b.Helped, a.Stuck+a.Helped), cmp.Compare(b.Stuck, a.Stuck))
	})
	return hard[:min(few, len(hard))]
}

// Outcome is a code for how an attempt went, for the catalogue and the style sheet.
func Outcome(a solver.Attempt) string {
	switch {
	case a.Stage == solver.NotBegun:
		return "none"
	case !won(a) && a.Help != solver.NoHelp:
		return "stuckhelp"
	case !won(a):
		return "stuck"
	case a.Help == solver.WithHelp:
		return "help"
	case a.Help == solver.HelpBeforeRestart:
		return "restart"
	case a.Stage == solver.WonAtPar:
		return "par"
	}
	return "won"
}
