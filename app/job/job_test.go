package job

import (
	"fmt"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func Example() {
	p, _ := solver.Lookup("buns").New(puzzle.Board{Grid: puzzle.MustGrid("oox/ooo/oxx")})
	Ask(Solve, p).Serve(func(r Reply) {
		if r.Final {
			fmt.Println(r.Result.Status, r.Result.Grid)
		}
	})
	// Output: solved *../.../.**
}

func TestABadRequestEndsInAnError(t *testing.T) {
	for _, r := range []Request{
		{}, {Task: Solve, Kind: "buns"}, {Task: Generate, Timeout: time.Minute, Kind: "buns", Spec: puzzle.Spec{}},
		{Task: "dance", Kind: "buns", Board: puzzle.Board{Grid: puzzle.MustGrid("o")}},
	} {
		var replies []Reply
		r.Serve(func(reply Reply) { replies = append(replies, reply) })
		if len(replies) != 1 || !replies[0].Final || replies[0].Error.IsZero() {
			t.Errorf("%+v got %+v", r, replies)
		}
	}
}

func found(value, bound int, done float64) puzzle.Progress {
	return puzzle.Progress{Done: done, Best: puzzle.Result{Status: puzzle.BestFound, Grid: puzzle.MustGrid("*"), Value: value, Bound: bound}}
}

func TestAGridIsPostedOnlyWhenItIsBetter(t *testing.T) {
	var p progress
	for _, step := range []struct {
		at           time.Duration
		value, bound int
		posted, grid bool
	}{
		{0, 90, 10, true, true},
		{pulse / 4, 90, 10, false, false},
		{pulse / 2, 80, 10, false, false},
		{pulse, 80, 20, true, true},
		{2 * pulse, 80, 30, true, false},
	} {
		reply, posted := p.note(found(step.value, step.bound, 0), step.at)
		if posted != step.posted || reply.Result.Grid.IsZero() == step.grid || posted && reply.Result.Bound != step.bound {
			t.Errorf("%+v: posted %v, %+v", step, posted, reply)
		}
	}
}

func TestBackgroundWorkGivesUpOnceItStopsImproving(t *testing.T) {
	const late = patience + time.Second
	for name, c := range map[string]struct {
		then puzzle.Progress
		want bool
	}{
		"nothing new":          {found(90, 10, 0), true},
		"a far end":            {found(90, 10, 0.01), true},
		"a near end":           {found(90, 10, 0.5), false},
		"a better answer":      {found(89, 10, 0), false},
		"a better bound":       {found(90, 11, 0), false},
		"no answer to fall to": {puzzle.Progress{Best: puzzle.Result{Bound: 10}}, false},
	} {
		var p progress
		p.note(found(90, 10, 0), 0)
		p.note(c.then, late)
		if p.stalled(late) != c.want {
			t.Errorf("%s: stalled is %v", name, !c.want)
		}
	}
}

func TestRunningOutOfTimeHasWordsOfItsOwn(t *testing.T) {
	for _, kind := range solver.Kinds() {
		spec := puzzle.Spec{Size: puzzle.Size{Rows: 6, Cols: 6}, Level: puzzle.Hard}
		Request{Task: Generate, Kind: kind.Name, Spec: spec}.Serve(func(r Reply) {
			if r.Error.Key != "job.no-time" {
				t.Errorf("%s says %q", kind.Name, r.Error)
			}
		})
	}
}
