package game

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// markV2 begins a game of the second version. Its summary differs from the
// present one after playedField, and its history in knowing no depth at which
// help ends.
const markV2 = "2\t"

const (
	winTimeFieldV2 = playedField + 1 + iota
	winMovesFieldV2
	dailiesFieldV2 // DATE=DAY, with commas between
	previousFieldV2
	fieldCountV2
)

// A tally is all that the first two versions kept of a game's wins.
type tally struct {
	// These are of the first win.
	time   time.Duration
	helped bool
	// These are of any win that took no help after its last Restart.
	unaided, atPar bool
	moves          int
	// ownPar says that par came before any help at all.
	ownPar bool
	// dailies say which dates were won, and on which days.
	dailies []Occasion
}

// wins returns the fewest wins that earn all that the tally had earned.
func (t tally) wins() Wins {
	slices.SortFunc(t.dailies, func(a, b Occasion) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Daily, b.Daily)) })
	wins := Wins{{Time: t.time, AtPar: t.ownPar}}
	if t.helped {
		wins[0].Help = WithHelp
	}
	best := Win{Number: 1, Help: HelpBeforeRestart, AtPar: t.atPar, Moves: t.moves}
	if t.unaided && best.compareMerit(wins[0]) > 0 {
		wins = append(wins, best)
	} else {
		wins[0].Moves = t.moves
	}
	for i, daily := range t.dailies {
		if i == 0 {
			wins[0].Occasion = daily
		} else {
			wins = append(wins, Win{Number: wins.next(), Help: wins[0].Help, Occasion: daily})
		}
	}
	return wins
}

// readNotesV2 reads the fields in which the second version differs.
func (f *fields) readNotesV2(n *Notes) {
	n.Previous = f.text[previousFieldV2]
	t := tally{
		time: time.Duration(f.number(f.text[winTimeFieldV2])), moves: int(f.number(f.text[winMovesFieldV2])),
		helped: f.flag('H'), unaided: f.flag('U'), atPar: f.flag('P'), ownPar: f.flag('O'),
	}
	for daily := range strings.FieldsFuncSeq(f.text[dailiesFieldV2], func(r rune) bool { return r == ',' }) {
		date, day, _ := strings.Cut(daily, "=")
		t.dailies = append(t.dailies, Occasion{Day: day, Daily: date})
	}
	if f.flag('w') {
		n.Wins = t.wins()
	}
}

// endHelpV2 finds the depth at which help ends, in a game of the second
// version. That kept only a flag, for a Restart since the last help.
func (g *Game) endHelpV2(f *fields) {
	g.unaidedFrom = 0
	switch {
	case g.Helped && !f.flag('a'):
		g.unaidedFrom = never
	case g.Helped:
		for i, s := range g.steps[:g.Depth()] {
			if s.act == Restarted || s.act == Switched {
				g.unaidedFrom = i + 1
			}
		}
	}
}
