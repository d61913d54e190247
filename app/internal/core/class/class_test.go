package class_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/class"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func attempt(stage solver.Stage, seconds time.Duration, help solver.Help) solver.Attempt {
	return solver.Attempt{Stage: stage, Time: seconds * time.Second, Help: help}
}

var (
	none   = solver.Attempt{}
	stuck  = attempt(solver.Begun, 30, solver.NoHelp)
	alone  = attempt(solver.Won, 40, solver.NoHelp)
	helped = attempt(solver.Won, 50, solver.WithHelp)
	copied = attempt(solver.WonAtPar, 60, solver.HelpBeforeRestart)
)

// handIn returns a link for the pack that has so many levels.
func handIn(t *testing.T, player string, levels ...solver.Attempt) string {
	t.Helper()
	p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("oo")})
	if err != nil {
		t.Fatal(err)
	}
	pack := solver.Pack{Entries: slices.Repeat([]solver.Entry{{Link: solver.Link{Puzzle: p}}}, len(levels))}
	return solver.HandIn{Player: player, Pack: pack.ID(), Levels: levels}.Fragment()
}

func TestAChatsEveryLinkIsTakenOrNamed(t *testing.T) {
	ada, bo, other := handIn(t, "Ada", alone, stuck), handIn(t, "Bo", alone, alone), handIn(t, "Cy", alone)
	chat := fmt.Sprintf("Cy: x.org/#%s\r\nhello #1\nAda: (https://x.org/#%s), again %[2]s.\nBo: %s\nBo: %s\nDi: buns/3/hand\nEd: buns/3/hand\nFay: buns/1/3x3/w3g/pwgY/le/38303f53",
		other, ada, bo[:len(bo)-3], bo)
	finds := class.Read(chat)
	var got []string
	for _, f := range finds {
		got = append(got, fmt.Sprintf("%d %.2s %q %t", f.Line, f.Start, f.Player, f.Fault == nil))
	}
	want := []string{`1 Cy "Cy" true`, `3 Ad "Ada" true`, `4 Bo "Bo" false`, `5 Bo "Bo" true`, `6 Di "" false`, `7 Ed "" false`, `8 Fa "" false`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	links, id := class.Whole(finds)
	if tables := class.Tables(links); len(tables) != 2 || tables[1].ID != id || len(tables[1].Rows) != 2 {
		t.Errorf("most are for %s, and the tables are %+v", id, tables)
	}
}

func TestALaterHandInReplacesAnEarlierButNotANamesakes(t *testing.T) {
	type levels = []solver.Attempt
	for name, c := range map[string]struct {
		earlier, later levels
		oneRow         bool
	}{
		"the same":               {levels{alone, stuck}, levels{alone, stuck}, true},
		"more play":              {levels{stuck, none}, levels{alone, stuck}, true},
		"a better win":           {levels{helped, alone}, levels{copied, alone}, true},
		"a hint, in one second":  {levels{stuck, none}, levels{attempt(solver.Begun, 30, solver.WithHelp), none}, true},
		"par proven later":       {levels{alone, none}, levels{attempt(solver.WonAtPar, 40, solver.NoHelp), none}, true},
		"other levels":           {levels{alone, none}, levels{none, alone}, false},
		"another time for a win": {levels{alone, none}, levels{attempt(solver.Won, 41, solver.NoHelp), alone}, false},
		"help that has vanished": {levels{helped, none}, levels{attempt(solver.Won, 99, solver.NoHelp), alone}, false},
	} {
		a, b := handIn(t, "sam  b", c.earlier...), handIn(t, "Sam B", c.later...)
		for _, links := range [][]string{{a, b}, {b, a}} {
			table := class.Tables(append(links, handIn(t, "Zoe", c.earlier...)))[0]
			replaced := len(table.Rows) == 2 && slices.Equal(table.Rows[0].Levels, c.later)
			if replaced != c.oneRow || table.HasNamesakes() == c.oneRow || len(table.Links()) != 3 {
				t.Errorf("%s: got %+v", name, table.Rows)
			}
		}
	}
}

func TestTheHardestLevelsAreThoseThatFewWonAlone(t *testing.T) {
	table := class.Tables([]string{
		handIn(t, "Ada", alone, copied, stuck, helped, none),
		handIn(t, "Bo", alone, alone, helped, stuck, none),
		handIn(t, "Cy", alone, alone, none, stuck, none),
	})[0]
	if got, want := fmt.Sprint(table.Hardest()), "[{4 {1 1 2}} {3 {1 1 1}} {2 {3 1 0}}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNamesStayTextInTheCSV(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@a": "'@a", "＝1": "'＝1", "007": "'007", `Zoë "Z", 7b`: `Zoë "Z", 7b`, "李": "李",
	} {
		file, marked := strings.CutPrefix(class.Tables([]string{handIn(t, name, copied, none)})[0].CSV(), "\ufeff")
		rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		if err != nil || !marked || !slices.Equal(rows[1], []string{want, "1", "1", "won, with help before a Restart", "60", "not begun", ""}) {
			t.Errorf("%s: got %q, %v", name, rows, err)
		}
	}
}
