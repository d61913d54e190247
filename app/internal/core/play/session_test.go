package play

import (
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const donuts = "oooo/oooo/oooo/oooo" // par is 4

func press(s *Session, cells ...int) {
	for _, i := range cells {
		now := s.Snapshot()
		_ = s.Move(puzzle.Press(now.Link.Puzzle.(puzzle.Presser), now.Position, now.Position.Cell(i), 1))
	}
}

func TestTheTimeBeforeAFirstMoveCounts(t *testing.T) {
	w, link := newWorld(), linkTo(t, "buns", donuts, 0)
	s := w.open(link)
	w.now = w.now.Add(15 * time.Second)
	s.Close()
	s = w.open(link)
	w.now = w.now.Add(time.Second)
	press(s, 1, 7, 8, 14)
	if got := s.Snapshot().Victory.Time; got != 16*time.Second {
		t.Errorf("the win took %v", got)
	}
}

func TestTheClockIsSavedAsItRuns(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	for _, want := range []int{0, 1} {
		w.now = w.now.Add(unsavedTime / 2)
		s.Tick()
		if len(w.games) != want {
			t.Fatalf("after %v, %d games are saved", s.Snapshot().Elapsed, len(w.games))
		}
	}
}

func TestLeavingBringsNoDeletedGameBack(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	press(s, 0)
	clear(w.games)
	s.Sync()
	w.now = w.now.Add(unsavedTime)
	s.Tick()
	s.Close()
	if len(w.games) > 0 {
		t.Error("it is back")
	}
}

func TestSyncTakesOverAnotherTabsMoves(t *testing.T) {
	w, link := newWorld(), linkTo(t, "buns", donuts, 0)
	s := w.open(link)
	s.Hint()
	theirs := game.New(link)
	theirs.Move(puzzle.Move{Mark: '*'})
	w.PutGame(theirs)
	s.Sync()
	if got := s.Snapshot(); !got.Position.Equal(theirs.Position()) || got.Thinking {
		t.Errorf("the position is %v, and the old one's hint is coming: %v", got.Position, got.Thinking)
	}
}

func TestAWinOverParCountsWhatCancelledOut(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	press(s, 0, 0, 1, 7, 8, 14)
	w.drain() // par comes after the win
	if got := s.Snapshot().Victory; got == nil || got.OverPar != 2 || got.Cancelled != 2 || got.AtPar {
		t.Errorf("got %+v", got)
	}
	s.Restart()
	press(s, 1, 7, 8, 14)
	got := s.Snapshot()
	if wins := got.Summary.Wins; len(wins) != 2 || wins[0].AtPar || !wins[1].AtPar || *got.Victory != (Victory{Win: wins[1]}) {
		t.Errorf("the second try gave %+v, and saved %+v", got.Victory, wins)
	}
}

func TestAReplayWithAHintIsAWinWithHelp(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	press(s, 1, 7, 8, 14)
	s.Restart()
	s.Hint()
	w.drain()
	press(s, 1, 7, 8, 14)
	if got := s.Snapshot(); got.Victory.Unaided() || !got.Summary.Wins.Best().Unaided() {
		t.Errorf("the replay gave %+v, and saved %+v", got.Victory, got.Summary.Wins)
	}
}

func TestComingBackToAWonGameAddsNoWin(t *testing.T) {
	w, link := newWorld(), linkTo(t, "rooks", "W.", 2)
	s := w.open(link)
	if err := s.Move(puzzle.Move{Cell: puzzle.Cell{Col: 1}, Mark: 'B'}); err != nil {
		t.Fatal(err)
	}
	for range 3 { // the first visit ends before the solver's word makes it a win
		s.Close()
		s = w.open(link)
		w.now = w.now.Add(time.Second)
		w.drain()
	}
	if got := s.Snapshot(); len(got.Summary.Wins) != 1 || got.Victory.Time != time.Second {
		t.Errorf("got %+v, and saved %+v", got.Victory, got.Summary.Wins)
	}
}

func TestALinksPositionWaitsForAYesOrNo(t *testing.T) {
	w, link := newWorld(), linkTo(t, "buns", "ox/xx", 0)
	press(w.open(link), 0)
	link.Position = puzzle.MustGrid("../.*")
	for _, c := range []struct {
		take bool
		want string
	}{{false, "*./.."}, {true, "../.*"}} {
		s := w.open(link)
		offered := s.Snapshot().Offered
		s.AnswerOffer(c.take)
		if got := s.Snapshot(); !offered || got.Offered || got.Position.String() != c.want {
			t.Errorf("%+v: offered %v, then %v", c, offered, got.Position)
		}
	}
}

func unproven(rows string) job.Reply {
	grid := puzzle.MustGrid(rows)
	return job.Reply{Result: puzzle.Result{Status: puzzle.BestFound, Grid: grid, Value: grid.Count('*'), Bound: 1}}
}

const longWay = "****/*..*/****/...." // ten presses that clear the donuts

func TestTheBackgroundSearchCanBeStoppedForGood(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	if !w.jobs[0].Background || s.Snapshot().Searching {
		t.Fatal("the search for par is not in the background")
	}
	w.jobs[0].send(unproven(longWay))
	if !s.Snapshot().Searching {
		t.Fatal("a long search does not show")
	}
	s.Stop()
	press(s, 0)
	if len(w.running()) > 0 || s.Snapshot().Best.Value != 10 {
		t.Errorf("%d jobs run, and the best is %+v", len(w.running()), s.Snapshot().Best)
	}
}

func TestTheHintAndTheCounterGiveOneFigure(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	s.Hint()
	w.jobs[0].send(unproven(longWay)) // overtakes the hint
	running := w.running()
	if len(running) != 1 || running[0].Guide.Answer.String() != longWay {
		t.Fatalf("the hint does not start alone from the best known answer: %+v", running)
	}
	running[0].send(running[0].result())
	if got := s.Snapshot(); got.Best.Value != 4 || !got.Best.Grid.Equal(got.Hint.Guide.Answer) {
		t.Errorf("the counter has %+v, and the hint %+v", got.Best, got.Hint.Guide)
	}
}

// walk goes along the history until it ends, and lists the games on the way.
func walk(t *testing.T, w *world, s *Session, forth bool) (*Session, []puzzle.Size) {
	t.Helper()
	var sizes []puzzle.Size
	for range 100 {
		can, step := s.Snapshot().CanUndo, s.Undo
		if forth {
			can, step = s.Snapshot().CanRedo, s.Redo
		}
		if !can {
			return s, sizes
		}
		if link := step(); link != "" {
			s = w.open(parse(t, link))
			sizes = append(sizes, s.Snapshot().Position.Size)
		}
	}
	t.Fatal("the history has no end")
	return nil, nil
}

func TestUndoingNewEndsThoughAPuzzleComesTwice(t *testing.T) {
	w := newWorld()
	first, small, large := linkTo(t, "rooks", "..", 2), linkTo(t, "rooks", "../..", 2), linkTo(t, "rooks", ".../...", 2)
	s := w.open(first)
	for _, link := range []solver.Link{small, large, small} {
		s = w.open(parse(t, s.New(link)))
	}
	s, back := walk(t, w, s, false)
	_, forth := walk(t, w, s, true)
	if len(back) != 3 || back[2].Rows != 1 || len(forth) != 3 || forth[1].Cols != 3 {
		t.Errorf("Undo leads through %v, and Redo through %v", back, forth)
	}
}

func TestUndoFollowsTheNewOfAnOlderSaveAndEnds(t *testing.T) {
	w := newWorld()
	a, b := linkTo(t, "rooks", "..", 2), linkTo(t, "rooks", "../..", 2)
	for _, pair := range [][2]solver.Link{{a, b}, {b, a}} {
		g := game.New(pair[0])
		g.Previous = pair[1].Fragment()
		w.games[g.ID()] = g
	}
	if _, back := walk(t, w, w.open(a), false); len(back) != 1 || back[0].Rows != 2 {
		t.Errorf("Undo leads through %v", back)
	}
}

func TestResumeFindsTheGameThatThePlayerWentBackTo(t *testing.T) {
	w, mine, stray := newWorld(), linkTo(t, "buns", donuts, 0), linkTo(t, "buns", "ox/xx", 0)
	resumes := func(when string, want solver.Link) {
		t.Helper()
		if got := Resume(w.env(), mine.Puzzle.Kind(), func(string) bool { return false }); got != want.Fragment() {
			t.Errorf("%s, Resume gives %s", when, got)
		}
	}
	Begin(w.env(), mine)
	resumes("before the first move", mine)
	s := w.open(mine)
	press(s, 0)
	s = w.open(parse(t, s.New(stray)))
	resumes("after New", stray)
	s = w.open(parse(t, s.Undo()))
	resumes("after Undo", mine)
	press(s, 1)
	if s.Snapshot().CanRedo {
		t.Error("a move leaves New to be redone")
	}
	other := linkTo(t, "buns", "oo/xx", 0)
	press(w.open(other), 3)
	resumes("after a move in another game", other)
}

func TestUndoStopsAtTheStartOfAGameThatWasPlayed(t *testing.T) {
	w, first := newWorld(), linkTo(t, "buns", "ox/xx", 0)
	s := w.open(parse(t, w.open(first).New(linkTo(t, "buns", donuts, 0))))
	press(s, 0)
	for range 3 {
		if link := s.Undo(); link != "" {
			t.Fatalf("Undo leads to %s", link)
		}
	}
	if got := s.Snapshot(); !got.UndoEnded || got.CanUndo || got.EarlierMoves || !got.CanRedo {
		t.Errorf("got %+v", got)
	}
	s.Redo()
	if got := s.Snapshot(); got.UndoEnded || !got.CanUndo {
		t.Errorf("after Redo, got %+v", got)
	}
	if link := s.PreviousGame(); link != first.Fragment() {
		t.Errorf("the way back leads to %q", link)
	}
}

func TestUndoAfterNewLeavesAPuzzlePlayedBefore(t *testing.T) {
	w, old, left := newWorld(), linkTo(t, "buns", donuts, 0), linkTo(t, "buns", "ox/xx", 0)
	press(w.open(old), 0, 1)
	s := w.open(parse(t, w.open(left).New(old)))
	if link := s.Undo(); link != left.Fragment() {
		t.Fatalf("Undo leads to %q", link)
	}
	s = w.open(parse(t, w.open(left).Redo()))
	press(s, 5)
	s.Undo()
	s.Undo()
	if got := s.Snapshot(); !got.AtStart || !got.EarlierMoves {
		t.Fatalf("Undo goes on into the old moves: %+v", got)
	}
	s.UndoEarlier()
	if got := s.Snapshot().Moves; got != 2 {
		t.Errorf("the earlier game has %d moves", got)
	}
}

func TestOneUndoBringsAWinBackAfterSolve(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	press(s, 1, 7, 8, 14)
	s.Solve()
	w.drain()
	if got := s.Snapshot(); !got.AtStart || got.Moves != 0 || got.Marks.Left != 4 {
		t.Fatalf("Solve gives %+v", got)
	}
	s.Undo()
	if got := s.Snapshot(); got.Victory == nil || got.Moves != 4 {
		t.Errorf("Undo gives %+v", got)
	}
}

func TestUndoingACrossNamesItsCell(t *testing.T) {
	s, last := newWorld().open(linkTo(t, "rooks", "../..", 2)), puzzle.Cell{Row: 1, Col: 1}
	_, _ = s.Cross(puzzle.Cell{}), s.Cross(last)
	s.Undo()
	if got := s.Snapshot().Changed; len(got) != 1 || got[0] != last {
		t.Errorf("got %v", got)
	}
}

func TestAPrimerIsSkippedOnceRead(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "rooks", "W../.../..W", 4))
	why := func() *Advice {
		s.DismissHint()
		s.Hint()
		w.drain()
		s.Hint()
		return s.Snapshot().Hint
	}
	for want := 1; want <= 2; want++ {
		if a := why(); a.Walked != want || !a.Steps[want-1].Primer {
			t.Fatalf("Why? leads to step %d of %v, want the primer %d", a.Walked, a.Steps, want)
		}
	}
	for range 2 {
		if a := why(); a.Walked != 3 || a.Known != 2 {
			t.Fatalf("Why? leads to step %d of %v, want the first that is no primer", a.Walked, a.Steps)
		}
	}
	s.ShowStep(2)
	if a := s.Snapshot().Hint; a.Walked != 2 {
		t.Errorf("the way back leads to step %d", a.Walked)
	}
}

func TestHintAndSolveAreOffForAsLongAsTheLinkSaysSo(t *testing.T) {
	w, link := newWorld(), linkTo(t, "buns", donuts, 0)
	for _, off := range []bool{true, false} {
		link.NoHelp = off
		s := w.open(link)
		press(s, 0)
		for name, ask := range map[string]func(){"Hint": s.Hint, "Solve": s.Solve} {
			ask()
			w.drain()
			now := s.Snapshot()
			if helped := now.Hint != nil || now.Marks != nil; helped == off || parse(t, now.Summary.Fragment).NoHelp != off {
				t.Errorf("with NoHelp %t, %s gave help: %t, and the game resumes as %s", off, name, helped, now.Summary.Fragment)
			}
		}
		s.Close()
	}
}
