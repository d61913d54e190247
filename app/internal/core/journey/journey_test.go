package journey_test

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"testing"
	"unicode/utf8"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const (
	chapters, levelsEach = 6, 10
	longestLesson        = 110 // characters
)

func eachJourney(t *testing.T, test func(*testing.T, *puzzle.Kind, []solver.Entry)) {
	for _, kind := range solver.Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			test(t, kind, shelf.New(save.InMemory()).Journey(kind).Copy().Entries)
		})
	}
}

func TestSixChaptersOfNamedLevelsOpenWithLessons(t *testing.T) {
	eachJourney(t, func(t *testing.T, kind *puzzle.Kind, levels []solver.Entry) {
		if len(levels) != chapters*levelsEach {
			t.Errorf("there are %d levels", len(levels))
		}
		seen := map[string]bool{}
		for i, level := range levels {
			id, opens := solver.Link{Puzzle: level.Puzzle}.Fragment(), i%levelsEach == 0
			switch {
			case level.Puzzle.Kind() != kind:
				t.Errorf("level %d is of another game", i+1)
			case level.Name == "" || seen[level.Name] || seen[id]:
				t.Errorf("level %d, %q, lacks a name or a board of its own", i+1, level.Name)
			case opens != (level.Chapter != "") || opens && level.Note == "":
				t.Errorf("level %d has the chapter %q and the lesson %q", i+1, level.Chapter, level.Note)
			case utf8.RuneCountInString(level.Note) > longestLesson:
				t.Errorf("the lesson of level %d is too long", i+1)
			}
			seen[level.Name], seen[id] = true, true
		}
	})
}

func TestTheBoardsAreAsReleased(t *testing.T) {
	released := map[string]string{"towers": "35502dfba49e1953", "rooks": "9280b7f770d27e62", "buns": "c6e0bede540f9ac2"}
	eachJourney(t, func(t *testing.T, kind *puzzle.Kind, levels []solver.Entry) {
		sum := sha256.New()
		for _, level := range levels {
			sum.Write([]byte(level.Fragment() + "\n"))
		}
		if got := hex.EncodeToString(sum.Sum(nil)[:8]); got != released[kind.Name] {
			t.Errorf("the boards' hash is %s", got)
		}
	})
}

func TestEveryLevelIsProven(t *testing.T) {
	eachJourney(t, func(t *testing.T, kind *puzzle.Kind, levels []solver.Entry) {
		for _, level := range levels {
			p := level.Puzzle
			best := p.Solve(t.Context(), nil)
			switch {
			case best.Status != puzzle.Solved || !puzzle.Wins(p, best.Grid, best):
				t.Errorf("%q is %s, with %v", level.Name, best.Status, best.Grid)
			case puzzle.Wins(p, puzzle.Start(p), best):
				t.Errorf("%q is won before the first move", level.Name)
			case best.Value != level.Par:
				t.Errorf("%q has par %d, and the file says %d", level.Name, best.Value, level.Par)
			case kind.Goal == puzzle.Any && !p.Explain(t.Context(), best).Unique:
				t.Errorf("%q has a second solution", level.Name)
			}
		}
	})
}

func TestHintsPlayThroughEveryLevel(t *testing.T) {
	eachJourney(t, func(t *testing.T, _ *puzzle.Kind, levels []solver.Entry) {
		for _, level := range levels {
			p, position := level.Puzzle, puzzle.Start(level.Puzzle)
			best := p.Solve(t.Context(), nil)
			guide := puzzle.Guide{Answer: best.Grid, Bound: best.Bound}
			for hints := 0; !puzzle.Wins(p, position, best); hints++ {
				hint := p.Hint(t.Context(), position, guide)
				if len(hint.Moves) == 0 || hints > 5*len(position.Cells) {
					t.Fatalf("%q: hint %d leads nowhere from %v", level.Name, hints+1, position)
				}
				for _, m := range hint.Moves {
					position.Set(m.Cell, m.Mark)
				}
				guide = hint.Guide
			}
		}
	})
}

func TestEachChapterIsHarderThanTheLast(t *testing.T) {
	eachJourney(t, func(t *testing.T, _ *puzzle.Kind, levels []solver.Entry) {
		var last float64
		for chapter := range slices.Chunk(levels, levelsEach) {
			total := 0
			for _, level := range chapter {
				total += level.Puzzle.(puzzle.Measurer).Effort(t.Context())
			}
			mean := float64(total) / float64(len(chapter))
			t.Logf("%s: mean effort %.1f", chapter[0].Chapter, mean)
			if mean <= last {
				t.Errorf("%q has a mean effort of %.1f, after %.1f", chapter[0].Chapter, mean, last)
			}
			last = mean
		}
	})
}

func TestEachLineBeginsWithItsGamesID(t *testing.T) {
	eachJourney(t, func(t *testing.T, kind *puzzle.Kind, levels []solver.Entry) {
		for i, id := range journey.IDs(kind) {
			if want := game.ID(levels[i].Puzzle); id != want {
				t.Errorf("level %d is %s, want %s", i+1, id, want)
			}
		}
	})
}
