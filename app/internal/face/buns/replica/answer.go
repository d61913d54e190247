package replica

import (
	"strconv"
	"strings"
	"time"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/job"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Answer is the presses that win a replica, as a list to tick off. It is of
// no use once the replica has changed.
type Answer struct {
	job.Search
	// Others are the aims and presses under which a board with no solution has one.
	Others []Choice

	replica *Replica
	runner  job.Runner
	onNews  func(puzzle.Result)
	trial   job.Slot
}

// Solve begins to look for the answer, and tells onNews of the best so far.
func (r *Replica) Solve(runner job.Runner, onNews func(puzzle.Result)) *Answer {
	a := &Answer{replica: r, runner: runner, onNews: onNews}
	a.Resume()
	return a
}

// Resume goes on looking after Stop.
func (a *Answer) Resume() {
	a.Start(a.runner, job.Ask(job.Solve, a.replica.puzzle), func() {
		if a.Last.Final && a.Best.Status == puzzle.Unsolvable {
			a.try(a.replica.others())
		}
		a.onNews(a.Best)
	})
}

// try solves the board under each of some rules in turn. Any solution will do, so
// none gets long.
func (a *Answer) try(choices []Choice) {
	if len(choices) == 0 {
		return
	}
	p, err := choices[0].next.build()
	if err != nil { // the board is too large for that press
		a.try(choices[1:])
		return
	}
	request := job.Ask(job.Solve, p)
	request.Timeout = time.Second
	var best puzzle.Result
	a.trial.Start(a.runner, request, func(reply job.Reply) {
		best = job.Better(best, reply.Result)
		if !reply.Final {
			return
		}
		// Rules that the board has won already are not those of a game that goes on.
		if !best.Grid.IsZero() && best.Value > 0 {
			a.Others = append(a.Others, choices[0])
		}
		a.try(choices[1:])
	})
}

// times returns the presses that a grid of marks has at a place.
func (r *Replica) times(marks puzzle.Grid, c puzzle.Cell) int {
	return max(0, strings.IndexByte(r.rules.Marks()[:r.states], marks.At(c)))
}

// An Item is one line of the list.
type Item struct {
	Cell puzzle.Cell
	// Times is how often to press, or if the item is Ticked, how often that was done.
	Times  int
	Ticked bool
}

// item returns the line of a place, whose Times is 0 if it has none. What is left
// to press is the answer less the ticks, which wins even if the ticks were made for
// another answer, before a reload.
func (a *Answer) item(c puzzle.Cell) Item {
	r := a.replica
	if !a.Best.Grid.Contains(c) {
		return Item{}
	}
	made := r.times(r.ticked, c)
	if left := (r.times(a.Best.Grid, c) - made + r.states) % r.states; left > 0 {
		return Item{c, left, false}
	}
	return Item{c, made, made > 0}
}

// Items returns the list, in reading order.
func (a *Answer) Items() (items []Item) {
	for c := range a.Best.Grid.All() {
		if item := a.item(c); item.Times > 0 {
			items = append(items, item)
		}
	}
	return items
}

// Left counts the presses that are not ticked off.
func (a *Answer) Left() (n int) {
	for _, item := range a.Items() {
		if !item.Ticked {
			n += item.Times
		}
	}
	return n
}

// Tick ticks a place off, or takes its tick away. It stops the search, so that the
// list does not change under a player who has begun to follow it.
func (a *Answer) Tick(c puzzle.Cell) {
	r, item := a.replica, a.item(c)
	if item.Times == 0 {
		return
	}
	a.Stop()
	if r.ticked.IsZero() {
		r.ticked = puzzle.Start(r.puzzle)
	}
	r.ticked.Set(c, a.Best.Grid.At(c))
	if item.Ticked {
		r.ticked.Set(c, buns.Unpressed)
	}
}

// Untick takes all the ticks away.
func (a *Answer) Untick() { a.replica.ticked = puzzle.Grid{} }

// Settle makes the presses that were ticked off part of the board, as they are of
// the player's game. Another aim is then solved from there.
func (r *Replica) Settle() {
	if !r.ticked.IsZero() {
		after := r.rules.Cells(r.rules.After(r.puzzle.Board().Grid, r.ticked))
		r.change(r.withCells(inDigits.Restate(after, r.rules)))
		r.ticked = puzzle.Grid{}
	}
}

// Scene draws the board as the ticks leave it, with the presses that are left.
func (a *Answer) Scene() face.Scene {
	r := a.replica
	left := puzzle.Start(r.puzzle)
	for _, item := range a.Items() {
		if !item.Ticked {
			left.Set(item.Cell, r.rules.Marks()[item.Times])
		}
	}
	scene := r.draw(face.State{Board: r.puzzle.Board(), Position: r.ticked, Presses: left})
	scene.Look = badged(scene.Look, func(c puzzle.Cell) (sprite, label string) {
		if !a.item(c).Ticked {
			return "", ""
		}
		return "ticked", say.Text("lightsout.cell-ticked")
	})
	return scene
}

// Marks is Scene without the cells themselves, to lay over a photo.
func (a *Answer) Marks() face.Scene {
	scene := a.Scene()
	whole := scene.Look
	scene.Look = func(c puzzle.Cell) face.Look {
		look := face.Look{Label: whole(c).Label}
		switch item := a.item(c); {
		case item.Ticked:
			look.Sprites = "ticked"
		case item.Times > 0 && a.replica.states == 2:
			look.Sprites = "pupil press"
		case item.Times > 0:
			look.Sprites = "pupil press-" + strconv.Itoa(item.Times)
		}
		return look
	}
	return scene
}

// Marking draws the board with some presses on it.
func (a *Answer) Marking(presses puzzle.Grid) face.Scene {
	return a.replica.draw(face.State{Board: a.replica.puzzle.Board(), Presses: presses})
}

// Proof draws why there is no solution.
func (a *Answer) Proof() face.Scene {
	// The reason counts states from 0, as lamps do and arrows and numbers do not.
	scene := Style{}.draw(face.State{Board: a.replica.puzzle.Board(), Proof: a.Best.Proof})
	return scene.Marking(face.Flag, face.Among(face.Starred(a.Best.Proof)))
}

// Name says where an item is pressed, and how often.
func (a *Answer) Name(item Item) words.Message {
	r, c := a.replica, item.Cell
	var place words.Message
	switch symbol := r.puzzle.Board().Grid.At(c); {
	case buns.IsSwitch(symbol):
		place = words.New("lightsout.at-switch", "letter", string(symbol))
	case r.Size().Rows == 1:
		place = words.New("lightsout.at-cell", "number", c.Col+1)
	default:
		place = words.New("lightsout.at-row", "row", c.Row+1, "column", c.Col+1, "ragged", r.shape.Ragged())
	}
	return words.New("lightsout.item", "place", place, "times", item.Times)
}

// Status returns where things stand, in short and in more words, and what to do next.
func (a *Answer) Status() (heading, detail, advice words.Message) {
	best, none := a.Best, words.Message{}
	solution := words.New("lightsout.solution", "n", best.Value)
	switch {
	case best.Status == puzzle.Unsolvable:
		return words.New("editor.no-solution"), none, a.wayOut()
	case best.Status == puzzle.Solved && best.Value == 0:
		return solution, none, words.New("lightsout.won-already")
	case best.Status == puzzle.Solved:
		return solution, words.New("editor.fewest"), a.directions()
	case !best.Grid.IsZero():
		return solution, words.New("editor.not-proven", "bound", best.Bound), a.directions()
	case a.Running():
		return none, words.New("lightsout.solving"), none
	}
	return none, words.Join(words.New("lightsout.stopped"), a.Last.Error), none
}

func (a *Answer) wayOut() words.Message {
	switch {
	case len(a.Others) > 0:
		return words.New("lightsout.others")
	case a.trial.Running():
		return words.New("lightsout.trying")
	}
	return words.New("lightsout.no-others", "taught", a.replica.rules.Wired())
}

func (a *Answer) directions() words.Message {
	r := a.replica
	switch {
	case a.Left() == 0:
		return words.New("lightsout.all-ticked")
	case r.Size().Rows == 1 && r.rules.Outline().Switches == "":
		return words.Join(words.New("lightsout.how-to-press"), words.New("lightsout.how-to-count", "ring", r.shape == puzzle.Ring))
	}
	return words.New("lightsout.how-to-press")
}
