package game

import (
	"cmp"
	"slices"
	"strings"
)

// A line is steps that were made one after another from the start. A game that
// was played apart on two devices has several, with a Switched step between
// each two, so that Undo leads back through its own line and on into the other.
type line []step

func (l line) compare(other line) int {
	return slices.CompareFunc(l, other, func(a, b step) int { return strings.Compare(a.text, b.text) })
}

// leadsTo reports whether another line begins with all of this one.
func (l line) leadsTo(other line) bool { return len(l) <= len(other) && l.compare(other[:len(l)]) == 0 }

// A place is a position in a line.
type place struct {
	line line
	done int
	// unaidedFrom is the game's, counted from the start of the line.
	unaidedFrom int
}

// lines splits the history, and finds the player's place in it.
func (g *Game) lines() (lines []line, here place) {
	first := 0
	for i := range len(g.steps) + 1 {
		if i < len(g.steps) && g.steps[i].act != Switched {
			continue
		}
		lines = append(lines, g.steps[first:i])
		if first <= g.Depth() && g.Depth() <= i {
			here = place{g.steps[first:i], g.Depth() - first, never}
			if g.unaidedFrom <= i {
				here.unaidedFrom = max(0, g.unaidedFrom-first)
			}
		}
		first = i + 1
	}
	return lines, here
}

// Forked reports whether the history holds more than one way of playing.
func (g *Game) Forked() bool {
	return slices.ContainsFunc(g.steps, func(s step) bool { return s.act == Switched })
}

// Merge returns a game with all that two copies of one game hold: every step,
// and every win. Its position is that of the copy that was
// played last. Neither the order of any number of merges nor a repeated one
// makes a difference.
func Merge(a, b *Game) *Game {
	if a.recency(b) < 0 {
		a, b = b, a
	}
	link := a.link
	link.Level, link.Date = max(link.Level, b.link.Level), max(link.Date, b.link.Date)
	link.NoHelp = link.NoHelp || b.link.NoHelp
	if cmp.Or(cmp.Compare(link.Title, b.link.Title), cmp.Compare(link.Author, b.link.Author)) < 0 {
		link.Title, link.Author = b.link.Title, b.link.Author
	}
	g := New(link)
	g.Notes = Notes{
		Round: a.With(b.Round), Played: a.Played, Wins: a.Wins.with(b.Wins...),
		Previous: max(a.Previous, b.Previous), Shelved: a.Shelved, Unsolvable: a.Unsolvable || b.Unsolvable,
	}

	ours, here := a.lines()
	theirs, _ := b.lines()
	lines := slices.SortedFunc(slices.Values(append(ours, theirs...)), line.compare)
	var steps []step
	for i, l := range lines {
		// In this order, a line that leads to any other leads to the next.
		redundant := l.leadsTo(here.line) || i+1 < len(lines) && l.leadsTo(lines[i+1])
		if !redundant {
			steps = append(append(steps, l...), step{act: Switched}.written())
		}
	}
	g.replay(append(steps, here.line...), len(steps)+here.done)
	if g.Helped || here.unaidedFrom > 0 { // any of the other lines may have had the help
		g.unaidedFrom = min(never, len(steps)+here.unaidedFrom)
	}
	return g
}

// recency orders copies by when they were played. It breaks ties by everything
// that Merge takes from the later copy alone, so that all devices choose alike.
func (g *Game) recency(other *Game) int {
	_, ours := g.lines()
	_, theirs := other.lines()
	return cmp.Or(
		compareBools(g.Begun(), other.Begun()),
		g.Played.Compare(other.Played),
		ours.line.compare(theirs.line),
		cmp.Compare(ours.done, theirs.done),
		cmp.Compare(ours.unaidedFrom, theirs.unaidedFrom),
		compareBools(g.Shelved, other.Shelved),
	)
}

// compareBools puts false before true.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
