package daily

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/face/faces"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func day(n int) time.Time { return time.Date(2026, 12, n, 0, 0, 0, 0, time.UTC) }

// If this fails, players of two versions get different daily puzzles. Mend
// the code, never the file.
func TestDailiesArePinned(t *testing.T) {
	var got strings.Builder
	for n := 26; n < 40; n++ {
		for _, f := range faces.All() {
			spec := Spec(f.DailySide, day(n))
			p, err := f.Kind.Generate(t.Context(), spec)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(&got, Date(day(n)), f.Kind.Name, spec.Level, p.Board().Count, p.Board().Grid)
		}
	}
	want, err := os.ReadFile("testdata/dailies.txt")
	if err != nil || got.String() != string(want) {
		t.Errorf("%v; the dailies are now\n%s", err, &got)
	}
}

func TestDailiesAreNumberedAcrossYears(t *testing.T) {
	for date, want := range map[int]int{29: 363, 32: 366, -333: 1, -334: 0, -999: 0} {
		if got := Number(day(date)); got != want {
			t.Errorf("%s is number %d, want %d", Date(day(date)), got, want)
		}
	}
}

func TestStreak(t *testing.T) {
	p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("o")})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		wonOn      map[int]int // by the daily's day
		want, best int
	}{
		"none":                {nil, 0, 0},
		"today":               {map[int]int{33: 33}, 1, 1},
		"today is still open": {map[int]int{32: 32, 31: 31, 30: 30}, 3, 3},
		"a gap":               {map[int]int{33: 33, 31: 31, 30: 30}, 1, 2},
		"lapsed":              {map[int]int{31: 31}, 0, 1},
		"past midnight":       {map[int]int{33: 33, 32: 33}, 2, 2},
		"made up later":       {map[int]int{33: 33, 32: 32, 31: 33}, 2, 2},
	} {
		// Every day has the same board, as small boards sometimes do.
		g := game.New(solver.Link{Puzzle: p})
		for date, on := range c.wonOn {
			g.Label(solver.Link{Puzzle: p, Date: Date(day(date))})
			if !g.Move(puzzle.Move{Mark: buns.Pressed}) {
				t.Fatalf("%s: the daily opens already won", name)
			}
			g.Score(puzzle.Result{}, Date(day(on)), false)
		}
		games := []game.Summary{g.Summary()}
		if r := ResultsOf(games, "buns"); r.Streak(day(33)) != c.want || r.BestStreak() != c.best {
			t.Errorf("%s: %d, at best %d; want %d and %d", name, r.Streak(day(33)), r.BestStreak(), c.want, c.best)
		}
		if got := ResultsOf(games, "rooks").BestStreak(); got != 0 {
			t.Errorf("%s: Rooks has a streak of %d", name, got)
		}
	}
}

func won(date, on int) game.Summary {
	win := game.Win{Occasion: game.Occasion{Daily: Date(day(date)), Day: Date(day(on))}}
	return game.Summary{Kind: "buns", Notes: game.Notes{Wins: game.Wins{win}}}
}

func TestAStreakOfAnyDailyHoldsOnlyItsOwnDays(t *testing.T) {
	games := []game.Summary{won(1, 1), won(4, 4), won(3, 6), won(5, 5), won(4, 9), won(6, 6)}
	games[3].Kind, games[4].Kind, games[5].Kind = "rooks", "rooks", "towers"
	all := ResultsOf(games, AnyKind)
	for today, want := range map[int]string{6: "456", 7: "456", 8: ""} {
		got := ""
		for date := range 9 {
			if all.InStreak(day(date), day(today)) {
				got += fmt.Sprint(date)
			}
		}
		if got != want || all.Streak(day(today)) != len(want) || all.BestStreak() != 3 {
			t.Errorf("on day %d a streak of %d holds the days %q, want %q", today, all.Streak(day(today)), got, want)
		}
	}
}

func TestTwoDatesOfOneBoardHaveTheirOwnResults(t *testing.T) {
	g := won(1, 1)
	g.Wins = append(g.Wins, won(8, 8).Wins...)
	results := ResultsOf([]game.Summary{g}, "buns")
	for i, date := range []int{1, 8} {
		if got := results.On(day(date)).Wins; len(got) != 1 || got[0] != g.Wins[i] {
			t.Errorf("day %d has %+v", date, got)
		}
	}
}

func TestEachDayHasItsBestOutcome(t *testing.T) {
	begun := func(date int) game.Summary { return game.Summary{Kind: "buns", Date: Date(day(date))} }
	results := ResultsOf([]game.Summary{begun(2), won(3, 5), won(4, 5), won(5, 5), won(5, 9), begun(5)}, "buns")
	if results.Wins() != 3 {
		t.Errorf("%d days are won", results.Wins())
	}
	for date, want := range map[int]Outcome{1: Unplayed, 2: Begun, 3: Late, 4: Timely, 5: Timely} {
		if got := results.On(day(date)).Outcome; got != want {
			t.Errorf("day %d: %v, want %v", date, got, want)
		}
	}
}

func TestAMonthIsLaidOutFromMonday(t *testing.T) {
	var got []string
	for _, week := range Weeks(MonthsOn(day(31), -10), time.Monday) {
		got = append(got, Date(week[0])+" "+Date(week[6]))
	}
	want := "2026-01-26 2026-02-01,2026-02-02 2026-02-08,2026-02-09 2026-02-15,2026-02-16 2026-02-22,2026-02-23 2026-03-01"
	if strings.Join(got, ",") != want || Date(MonthsOn(day(31), 2)) != "2027-02-28" || Date(MonthsOn(day(9), -12)) != "2025-12-09" {
		t.Errorf("got %q", got)
	}
}

func TestAWeekBeginsOnAnyDay(t *testing.T) {
	for first, want := range map[time.Weekday]string{time.Saturday: "2026-01-31 5", time.Sunday: "2026-02-01 4", time.Friday: "2026-01-30 5"} {
		weeks := Weeks(MonthsOn(day(31), -10), first)
		if got := fmt.Sprint(Date(weeks[0][0]), " ", len(weeks)); got != want {
			t.Errorf("from %v, the first day and the weeks of February are %s, want %s", first, got, want)
		}
	}
}
