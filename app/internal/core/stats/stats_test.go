package stats

import (
	"reflect"
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/journey"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

type saved []game.Summary

func (s saved) Summaries() []game.Summary { return s }

func (saved) Drafted(id string) bool { return id == "own" }

func square(side int) puzzle.Size { return puzzle.Size{Rows: side, Cols: side} }

func won(id string, side int, level puzzle.Level, wins ...game.Win) game.Summary {
	return game.Summary{ID: id, Kind: "towers", Size: square(side), Level: level, Notes: game.Notes{Wins: wins}}
}

func on(day string) game.Occasion { return game.Occasion{Day: day} }

func history() saved {
	variant := won("variant", 6, puzzle.Easy, game.Win{Time: 3})
	variant.Variant = true
	return saved{
		won("large", 8, puzzle.Easy, game.Win{Time: 90}),
		won("hard", 6, puzzle.Hard, game.Win{Time: 70}),
		won("slow", 6, puzzle.Easy, game.Win{Time: 50}, game.Win{Time: 60, AtPar: true}),
		won("quick", 6, puzzle.Easy, game.Win{Time: 40, AtPar: true, Occasion: on("2027-01-02")}),
		won("helped", 6, puzzle.Easy, game.Win{Time: 2, Help: game.HelpBeforeRestart}),
		won("untimed", 6, puzzle.Easy, game.Win{}),
		won("own", 6, puzzle.Easy, game.Win{Time: 1}),
		variant,
		{ID: "begun", Kind: "towers", Size: square(5)},
		{ID: "other", Kind: "rooks", Size: square(6), Level: puzzle.Easy, Notes: game.Notes{Wins: game.Wins{{Time: 1}}}},
	}
}

func TestARecordCountsEveryWinAndTimesOnlyFairOnes(t *testing.T) {
	games := history()
	for _, e := range journey.Boards(towers.Kind()).Entries {
		games = append(games, won(game.ID(e.Puzzle), 6, puzzle.Easy, game.Win{Time: 1}))
	}
	want := Record{Solved: 68, Helped: 1, AtPar: 1, Rows: []Row{
		{Class{square(6), puzzle.Easy}, 4, Times{50, 40}},
		{Class{square(6), puzzle.Hard}, 1, Times{70}},
		{Class{square(8), puzzle.Easy}, 1, Times{90}},
	}}
	if got := Of(games, "towers"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestTheUsualTimeIsTheMedianOfTheLatest(t *testing.T) {
	var improving Times
	for n := 100; n > 0; n-- {
		improving = append(improving, time.Duration(2*n))
	}
	for want, times := range map[time.Duration]Times{0: {5, 7}, 7: {900, 5, 7}, 8: {9, 900, 5, 7}, 21: improving} {
		if got := times.Usual(); got != want {
			t.Errorf("the usual of %v is %d, want %d", times, got, want)
		}
	}
}

func TestPaceComparesAFirstWinWithThoseBeforeIt(t *testing.T) {
	games := append(history(), won("third", 6, puzzle.Easy, game.Win{Time: 80, Occasion: on("2027-01-03")}))
	late := func(took time.Duration, help game.Help) game.Win {
		return game.Win{Time: took, Help: help, Occasion: on("2027-01-04")}
	}
	for name, c := range map[string]struct {
		game game.Summary
		want Pace
	}{
		"faster":             {won("new", 6, puzzle.Easy, late(39, game.NoHelp)), Pace{true, 50}},
		"a tie":              {won("new", 6, puzzle.Easy, late(40, game.NoHelp)), Pace{false, 50}},
		"before the third":   {games[3], Pace{Best: true}},
		"beaten since":       {won("new", 6, puzzle.Easy, game.Win{Time: 45, Occasion: on("2027-01-01")}), Pace{}},
		"helped":             {won("new", 6, puzzle.Easy, late(5, game.HelpBeforeRestart)), Pace{}},
		"one's own":          {won("own", 6, puzzle.Easy, late(1, game.NoHelp)), Pace{}},
		"first of its class": {won("new", 7, puzzle.Easy, late(5, game.NoHelp)), Pace{}},
		"won again":          {won("new", 6, puzzle.Easy, late(5, game.NoHelp), late(9, game.NoHelp)), Pace{}},
	} {
		if got := PaceOf(games, c.game, c.game.Wins[len(c.game.Wins)-1]); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}
