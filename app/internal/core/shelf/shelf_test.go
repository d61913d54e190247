package shelf_test

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

var noon = time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)

// open opens a pack of one-row Buns boards, some minutes after noon.
func open(t *testing.T, s *shelf.Shelf, minutes time.Duration, title string, rows ...string) shelf.Pack {
	t.Helper()
	pack, err := solver.Interpret(strings.NewReader("title: "+title+"\npuzzle: buns\n"+strings.Join(rows, "\npuzzle: buns\n")), solver.Options{Each: true})
	if err != nil {
		t.Fatal(err)
	}
	link, _ := pack.Fragment()
	opened, err := s.Open(link, noon.Add(minutes*time.Minute))
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

// win plays a level to its best answer, after whatever comes first.
func win(t *testing.T, store *save.Store, place shelf.Place, first func(*game.Game)) {
	t.Helper()
	g, _ := store.Game(game.ID(place.Puzzle))
	if g == nil {
		g = game.New(place.Link)
	} else {
		g.Restart()
	}
	if first != nil {
		first(g)
	}
	best := place.Puzzle.Solve(t.Context(), nil)
	for cell, mark := range best.Grid.All() {
		g.Move(puzzle.Move{Cell: cell, Mark: mark})
	}
	g.Score(best, "2027-01-31", true)
	g.Played = noon.Add(time.Duration(len(store.Summaries())) * time.Second)
	store.PutGame(g)
}

func TestStarsFollowTheRuleAndCanBeEarnedLater(t *testing.T) {
	store := save.InMemory()
	s := shelf.New(store)
	pack := open(t, s, 0, "Stars", "ooo", "oox")
	place := pack.At(0)
	if place.Won() {
		t.Error("a level is won before it is played")
	}
	detour := func(g *game.Game) { g.Move(puzzle.Move{Mark: '*'}) }
	for i, first := range []func(*game.Game){(*game.Game).Help, detour, nil, (*game.Game).Help} {
		win(t, store, place, first)
		if want := min(i+1, shelf.MaxStars); place.Stars() != want {
			t.Errorf("win %d leaves %d stars, want %d", i+1, place.Stars(), want)
		}
	}
	if won, stars := pack.Progress(); won != 1 || stars != 3 {
		t.Errorf("the pack has %d wins and %d stars", won, stars)
	}
}

func TestDeletingAnAttemptKeepsItsStars(t *testing.T) {
	store := save.InMemory()
	place := open(t, shelf.New(store), 0, "Stars", "ooo").At(0)
	win(t, store, place, nil)
	g, _ := store.Game(place.GameID())
	g.Restart()
	store.PutGame(g)
	undo := store.DeleteSteps(g.ID())
	if place.Begun() || place.Stars() != shelf.MaxStars {
		t.Errorf("got %s", store.Export())
	}
	undo()
	if back, _ := store.Game(g.ID()); back.Text() != g.Text() {
		t.Errorf("brought back %q, want %q", back.Text(), g.Text())
	}
}

func TestALessonIsTickedWhateverCameBefore(t *testing.T) {
	store := save.InMemory()
	s := shelf.New(store)
	lessons := s.Lessons(towers.Kind())
	win(t, store, lessons[1], nil)
	if next, _ := s.Journey(towers.Kind()).Next(); next.Number != 1 || lessons[0].Won() || lessons[1].Stars() != shelf.MaxStars {
		t.Errorf("the next lesson is %d, and the second has %d stars", next.Number, lessons[1].Stars())
	}
	for _, lesson := range lessons {
		if !shelf.IsLesson(lesson.GameID()) {
			t.Errorf("%q is not known as a lesson", lesson.Name())
		}
		win(t, store, lesson, nil)
	}
	if next, left := s.Journey(towers.Kind()).Next(); !left || next.IsLesson() || next.Number > 10 {
		t.Errorf("with every lesson won, the way on leads to level %d", next.Number)
	}
}

func TestNextLeadsThroughAPackAfterAReload(t *testing.T) {
	store := save.InMemory()
	first := open(t, shelf.New(store), 0, "Twice", "ooo", "oox", "ooo", "xoo").At(0)
	var numbers []int
	for id := first.GameID(); len(numbers) < 9; {
		place, _ := shelf.New(store).Place(id)
		numbers = append(numbers, place.Number)
		win(t, store, place, nil)
		next, more := place.Pack.Next()
		if !more {
			break
		}
		id = next.GameID()
	}
	if !slices.Equal(numbers, []int{1, 2, 4}) {
		t.Errorf("Next led through %v", numbers)
	}
}

func TestNextIsTheFirstLevelNotWon(t *testing.T) {
	store := save.InMemory()
	pack := open(t, shelf.New(store), 0, "Skip", "ooo", "oox", "xoo", "oxo")
	for _, step := range []struct{ win, next int }{{2, 1}, {1, 3}, {1, 3}, {4, 3}} {
		win(t, store, pack.At(step.win-1), nil)
		if next, left := pack.Next(); !left || next.Number != step.next {
			t.Errorf("after level %d comes %d, want %d", step.win, next.Number, step.next)
		}
	}
}

func TestOnlyALevelThatSolveHasFinishedIsReopened(t *testing.T) {
	store := save.InMemory()
	journey := shelf.New(store).Journey(towers.Kind())
	shown, won := journey.At(0), journey.At(1)
	g := game.New(shown.Link)
	g.Reveal(shown.Puzzle.Solve(t.Context(), nil).Grid)
	store.PutGame(g)
	win(t, store, won, nil)
	for _, place := range []shelf.Place{shown, won} {
		place.Reopen(noon)
		if got := store.Peek(place.GameID()).AtStart(); got == place.Won() {
			t.Errorf("level %d: won is %v, and at its start is %v", place.Number, place.Won(), got)
		}
	}
}

func TestAChapterEndsWithItsLastWinInAnyOrder(t *testing.T) {
	store := save.InMemory()
	journey := shelf.New(store).Journey(buns.Kind())
	for i, place := range slices.Backward(journey.Chapters()[1].Places) {
		win(t, store, place, nil)
		if chapter, finished := journey.JustFinished(); finished != (i == 0) || chapter.Number != 2 {
			t.Errorf("after level %d, chapter %d is finished: %v", place.Number, chapter.Number, finished)
		}
	}
	win(t, store, journey.At(0), nil)
	if _, finished := journey.JustFinished(); finished {
		t.Error("the ending stays after play has moved on")
	}
}

func TestAPuzzleBelongsToThePackLastOpened(t *testing.T) {
	store := save.InMemory()
	s := shelf.New(store)
	lesson := s.Journey(buns.Kind()).At(0)
	expect := func(want string) {
		t.Helper()
		if got, ok := s.Place(lesson.GameID()); !ok || got.Pack.Title() != want {
			t.Errorf("the puzzle is in %q, want %q", got.Pack.Title(), want)
		}
	}
	board := solver.Input(lesson.Puzzle)
	open(t, s, 1, "A", board)
	open(t, s, 2, "B", "oo", board)
	expect("B")
	s.OpenJourney(buns.Kind(), noon.Add(3*time.Minute))
	expect(lesson.Pack.Title())
	open(t, s, 4, "A", board)
	expect("A")

	store.PutPack(save.Pack{Fragment: "buns/4/pack/later", Opened: noon})
	if _, found := s.Place("buns/1/other"); found || len(s.Packs()) != 2 {
		t.Errorf("the shelf has %d packs, or a puzzle that is in none", len(s.Packs()))
	}
}

func TestWinsOfTheReleasedLessonsKeepTheirTicks(t *testing.T) {
	text, err := os.ReadFile("testdata/released-lessons.txt")
	if err != nil {
		t.Fatal(err)
	}
	released, err := solver.Interpret(strings.NewReader(string(text)), solver.Options{Each: true})
	if err != nil || len(released.Entries) != 15 {
		t.Fatalf("read %d lessons: %v", len(released.Entries), err)
	}
	for _, lesson := range released.Entries {
		store := save.InMemory()
		win(t, store, shelf.Place{Link: lesson.Link}, nil)
		ticked := slices.ContainsFunc(shelf.New(store).Lessons(lesson.Puzzle.Kind()), shelf.Place.Won)
		if !ticked || !shelf.IsLesson(game.ID(lesson.Puzzle)) {
			t.Errorf("a win of %q ticks no lesson", lesson.Name)
		}
	}
}

func TestAJourneyTakesItsWordsAlong(t *testing.T) {
	s := shelf.New(save.InMemory())
	link, _ := s.Journey(buns.Kind()).Copy().Fragment()
	shared, err := s.Open(link, noon)
	if err != nil {
		t.Fatal(err)
	}
	first := shared.At(0)
	if shared.Title() != "Buns journey" || first.Chapter() != "Plus shapes" || first.Name() != "Press the middle" || !strings.Contains(first.Note(), "donuts") {
		t.Errorf("got %s", shared.Copy().Text())
	}
}

func TestAPackWithHelpOffPassesThatOn(t *testing.T) {
	pack := open(t, shelf.New(save.InMemory()), 0, "Test\nhelp: off", "ooo", "oox")
	if !pack.At(1).NoHelp || !pack.Copy().NoHelp {
		t.Errorf("NoHelp is %t for a level, and %t for a copy", pack.At(1).NoHelp, pack.Copy().NoHelp)
	}
}

func TestAHandInTellsOfHelpThatTheStarsForgive(t *testing.T) {
	store := save.InMemory()
	pack := open(t, shelf.New(store), 0, "Test", "ooo", "oox", "xoo", "oooo")
	win(t, store, pack.At(0), nil)
	win(t, store, pack.At(1), func(g *game.Game) {
		g.Reveal(g.Position())
		g.Restart()
	})
	for _, i := range []int{0, 2} { // Help after a win takes nothing from it.
		g, _ := store.Game(pack.At(i).GameID())
		g = cmp.Or(g, game.New(pack.At(i).Link))
		g.Help()
		store.PutGame(g)
	}
	want := []solver.Attempt{
		{Stage: solver.WonAtPar}, {Stage: solver.WonAtPar, Help: solver.HelpBeforeRestart}, {Stage: solver.Begun, Help: solver.WithHelp}, {},
	}
	if got := pack.HandIn().Levels; !slices.Equal(got, want) || pack.At(1).Stars() != shelf.MaxStars {
		t.Errorf("got %v, want %v; the second level has %d stars", got, want, pack.At(1).Stars())
	}
}

func TestTheWayOnPassesALevelWithNoSolution(t *testing.T) {
	store := save.InMemory()
	pack := open(t, shelf.New(store), 0, "Flawed", "ox", "ooo")
	refuted := game.New(pack.At(0).Link)
	refuted.Unsolvable = true
	store.PutGame(refuted)
	if next, left := pack.Next(); !left || next.Number != 2 {
		t.Errorf("the way on leads to level %d", next.Number)
	}
	win(t, store, pack.At(1), nil)
	_, left := pack.Next()
	if _, finished := pack.JustFinished(); left || !finished {
		t.Errorf("a level is left: %t, and the chapter is finished: %t", left, finished)
	}

	elsewhere := save.InMemory()
	elsewhere.Import(store.Export(), func(save.Report, error) {})
	if !shelf.New(elsewhere).Packs()[0].At(0).Unsolvable() {
		t.Error("an export forgets that the level has no solution")
	}
}
