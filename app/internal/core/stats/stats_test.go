package stats

import (
	"slices"
	"testing"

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

func history() saved {
	variant := won("variant", 6, puzzle.Easy, game.Win{Time: 3})
	variant.Variant = true
	return saved{
		won("large", 8, puzzle.Easy, game.Win{Time: 90}),
		won("hard", 6, puzzle.Hard, game.Win{Time: 70}),
		won("slow", 6, puzzle.Easy, game.Win{Time: 50}, game.Win{Time: 60, AtPar: true}),
		won("quick", 6, puzzle.Easy, game.Win{Time: 40, AtPar: true}),
		won("helped", 6, puzzle.Easy, game.Win{Time: 2, Help: game.HelpBeforeRestart}),
		won("own", 6, puzzle.Easy, game.Win{Time: 1}),
		variant,
		{ID: "begun", Kind: "towers", Size: square(5)},
		{ID: "other", Kind: "rooks", Size: square(6), Level: puzzle.Easy, Notes: game.Notes{Wins: game.Wins{{Time: 1}}}},
	}
}

func TestTableGoesBySizeAndLeavesOwnPuzzlesOutOfTheLevels(t *testing.T) {
	want := []Row{
		{Class: Class{Rated, square(6), puzzle.Easy}, Solved: 2, AtPar: 1, Helped: 1, Best: 40},
		{Class: Class{Rated, square(6), puzzle.Hard}, Solved: 1, Best: 70},
		{Class: Class{Rated, square(8), puzzle.Easy}, Solved: 1, Best: 90},
		{Class: Class{Group: Other, Size: square(6)}, Solved: 2, Best: 1},
	}
	if got := Table(history(), "towers"); !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestLessonsAreLeftOutAndLevelsHaveRowsOfTheirOwn(t *testing.T) {
	games, levels := saved{won("in a pack", 4, puzzle.Unrated, game.Win{Time: 2, Occasion: game.Occasion{InPack: true}})}, 0
	for i, e := range journey.Boards(towers.Kind()).Entries {
		games = append(games, won(game.ID(e.Puzzle), 5, e.Level, game.Win{Time: 1}))
		if id := journey.FormerID(towers.Kind(), i+1); id != "" {
			games = append(games, won(id, 5, e.Level, game.Win{Time: 1}))
		}
		if journey.Lesson(towers.Kind(), i+1).IsZero() {
			levels++
		}
	}
	want := []Row{{Class: Class{Group: Journey}, Solved: levels, Best: 1}, {Class: Class{Group: Packs}, Solved: 1, Best: 2}}
	if got := Table(games, "towers"); !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestPersonalBest(t *testing.T) {
	again := won("new", 6, puzzle.Easy, game.Win{Time: 39}, game.Win{Time: 39})
	for name, c := range map[string]struct {
		game game.Summary
		want bool
	}{
		"faster":             {won("new", 6, puzzle.Easy, game.Win{Time: 39}), true},
		"saved already":      {won("quick", 6, puzzle.Easy, game.Win{Time: 40}), true},
		"a tie":              {won("new", 6, puzzle.Easy, game.Win{Time: 40}), false},
		"helped":             {won("new", 6, puzzle.Easy, game.Win{Time: 5, Help: game.WithHelp}), false},
		"one's own":          {won("own", 6, puzzle.Easy, game.Win{Time: 1}), false},
		"first of its class": {won("new", 7, puzzle.Easy, game.Win{Time: 5}), false},
		"won again":          {again, false},
		"not won":            {game.Summary{Kind: "towers"}, false},
	} {
		if got := PersonalBest(history(), c.game); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
