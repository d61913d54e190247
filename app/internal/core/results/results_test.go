package results

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func newPuzzle(t *testing.T, kind, rows string, count int) solver.Link {
	t.Helper()
	p, err := solver.Lookup(kind).New(puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count})
	if err != nil {
		t.Fatal(err)
	}
	return solver.Link{Puzzle: p}
}

// cross is won by pressing its middle.
func cross(t *testing.T) solver.Link { return newPuzzle(t, "buns", "xox/ooo/xox", 0) }

var middle = puzzle.Move{Cell: puzzle.Cell{Row: 1, Col: 1}, Mark: '*'}

func sent(link solver.Link, player string, seconds int, help solver.Help, answer string) string {
	r := solver.Result{Link: link, Player: player, Time: time.Duration(seconds) * time.Second, Help: help, Answer: puzzle.MustGrid(answer)}
	return "https://example.org/#" + r.Fragment()
}

const crossAnswer = ".../.*./..."

// worker holds its jobs until it is told to do them.
type worker struct{ waiting []func() }

func (w *worker) Start(r job.Request, onReply func(job.Reply)) func() {
	w.waiting = append(w.waiting, func() {
		p, _ := solver.Lookup(r.Kind).New(r.Board)
		onReply(job.Reply{Final: true, Result: p.Solve(context.Background(), nil)})
	})
	return func() {}
}

func take(store *save.Store, player string, lines ...string) []Letter {
	in := Inbox{Store: store, Now: time.Now, Player: player}
	in.Take(strings.Join(lines, "\n"), func() {})
	return in.Letters
}

// win plays some moves, the last of which wins, and saves the game.
func win(store *save.Store, g *game.Game, took time.Duration, moves ...puzzle.Move) solver.Result {
	for _, m := range moves {
		g.Move(m)
	}
	g.Elapsed = took
	r := g.Result(g.Score(puzzle.Result{}, "2027-01-31", false))
	store.PutGame(g)
	return r
}

func wantTable(t *testing.T, store *save.Store, link solver.Link, want ...string) {
	t.Helper()
	var got []string
	for _, r := range Table(store, game.ID(link.Puzzle)) {
		if r.Mine {
			r.Player = "me"
		}
		got = append(got, fmt.Sprintf("%d %s %v", r.Rank, r.Player, r.Time))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the table is %q, want %q", got, want)
	}
}

func TestLessHelpRanksFirstAndEachResultIsOneRow(t *testing.T) {
	store, link, titled := save.InMemory(), cross(t), cross(t)
	titled.Title = "Sunday"
	ana := sent(link, "Ana", 48, solver.NoHelp, crossAnswer)
	letters := take(store, "",
		sent(link, "<b>Ben</b>", 39, solver.WithHelp, crossAnswer), "Look: "+ana+"!", "The puzzle is #"+link.Fragment(),
		sent(titled, "Ana", 48, solver.NoHelp, crossAnswer), ana[:len(ana)-3], sent(link, "Cheat", 1, solver.NoHelp, "*../.../..."),
		sent(link, "Dee", 48, solver.NoHelp, crossAnswer),
	)
	var got []string
	for _, l := range letters {
		got = append(got, fmt.Sprint(l.Line, l.New, l.Problem != nil))
	}
	if want := []string{"1 true false", "2 true false", "4 false false", "5 false true", "6 false true", "7 true false"}; !slices.Equal(got, want) {
		t.Errorf("the letters are %q", got)
	}
	win(store, game.New(link), 65400*time.Millisecond, middle)
	want := []string{"1 Ana 48s", "1 Dee 48s", "3 me 1m5s", "4 <b>Ben</b> 39s"}
	wantTable(t, store, link, want...)

	other := save.InMemory()
	for _, added := range []int{3, 0} {
		other.Import(store.Export(), func(r save.Report, err error) {
			if err != nil || r.Results != added {
				t.Errorf("the import says %+v: %v", r, err)
			}
		})
	}
	wantTable(t, other, link, want...)

	undo := Remove(store, Others(store, game.ID(link.Puzzle))[0])
	wantTable(t, store, link, "1 Dee 48s", "2 me 1m5s", "3 <b>Ben</b> 39s")
	undo()
	wantTable(t, store, link, want...)
}

func TestMyOwnResultIsNoRival(t *testing.T) {
	store, link := save.InMemory(), cross(t)
	mine := win(store, game.New(link), 2500*time.Millisecond, middle)
	for _, mine.Player = range []string{"", "Ana", "Twin"} {
		take(store, " Ana ", mine.Fragment())
	}
	wantTable(t, store, link, "1 me 2s", "1 Twin 2s")
}

func TestMyRowKeepsItsMovesAfterARestart(t *testing.T) {
	store, g := save.InMemory(), game.New(cross(t))
	g.Move(puzzle.Move{Cell: puzzle.Cell{Col: 2}, Mark: '*'})
	g.Restart()
	moves := []puzzle.Move{{Mark: '*'}, middle, {Mark: '.'}}
	win(store, g, time.Minute, moves...)
	g.Restart()
	g.Move(moves[0])
	store.PutGame(g)
	mine := Table(store, g.ID())[0]
	if end, presses := mine.After(len(moves)); !slices.Equal(mine.Moves, moves) || end.String() != crossAnswer || presses != 3 {
		t.Errorf("my moves are %v, which are %d presses to %v", mine.Moves, presses, end)
	}
	store.DeleteSteps(g.ID())
	if mine := Table(store, g.ID())[0]; !mine.Answer.IsZero() || mine.Time != time.Minute {
		t.Errorf("with no history, my row is %+v", mine)
	}
}

func TestWatchingIsHelpOnlyBeforeAWin(t *testing.T) {
	link := cross(t)
	early, late := save.InMemory(), save.InMemory()
	Watch(early, link, time.Now())
	g, _ := early.Game(game.ID(link.Puzzle))
	if r := win(early, g, time.Second, middle); r.Help != solver.WithHelp {
		t.Errorf("a win after the replay has help %v", r.Help)
	}
	win(late, game.New(link), time.Second, middle)
	Watch(late, link, time.Now())
	if late.Peek(g.ID()).Helped {
		t.Error("a replay after the win is help")
	}
}

func TestRooksMustMakeTheMostPairs(t *testing.T) {
	store, link, w := save.InMemory(), newPuzzle(t, "rooks", "../..", 2), &worker{}
	in, done := Inbox{Store: store, Jobs: w, Now: time.Now}, 0
	in.Take(sent(link, "Apart", 1, solver.NoHelp, "W./.B")+"\n"+sent(link, "Paired", 2, solver.NoHelp, "WB/.."), func() { done++ })
	wantTable(t, store, link)
	w.waiting[0]()
	if done != 1 || len(w.waiting) != 1 || !errors.Is(in.Letters[0].Problem, solver.ErrNoWin) {
		t.Errorf("after %d jobs and %d ends, the letters are %+v", len(w.waiting), done, in.Letters)
	}
	wantTable(t, store, link, "1 Paired 2s")
}
