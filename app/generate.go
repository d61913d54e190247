package app

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/app/internal/save"
	"crosswise/app/internal/work"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A recipe is what the player asks of a new puzzle. The last one is saved.
type recipe struct {
	Rows  int          `json:"rows"`
	Cols  int          `json:"cols"`
	Level puzzle.Level `json:"level"`
	// Open asks for a blank board with Count pieces to place.
	Open  bool `json:"open,omitzero"`
	Count int  `json:"count,omitzero"`
}

func (r recipe) size() puzzle.Size { return puzzle.Size{Rows: r.Rows, Cols: r.Cols} }

func (r recipe) spec() puzzle.Spec {
	return puzzle.Spec{Size: r.size(), Level: r.Level, Seed: rand.Uint64()}
}

func (s *shell) lastRecipe(f *face.Face) recipe {
	return save.Setting(s.store, "new/"+f.Kind.Name, recipe{Rows: f.Side, Cols: f.Side, Level: puzzle.Easy, Count: 2 * f.Side})
}

// generate makes a puzzle in a worker.
func (s *shell) generate(f *face.Face, spec puzzle.Spec, done func(solver.Link, error)) *work.Job {
	request := work.Request{Task: work.Generate, Timeout: time.Minute, Kind: f.Kind.Name, Spec: spec}
	return s.workers.Start(request, func(r work.Reply) {
		if r.Error != "" {
			done(solver.Link{}, errors.New(r.Error))
			return
		}
		p, err := f.Kind.New(r.Board)
		done(solver.Link{Puzzle: p, Level: spec.Level}, err)
	})
}

// resume returns the last game of a kind unless that is over, else a new one.
func (s *shell) resume(f *face.Face) screen {
	for _, g := range s.store.Games() {
		if face.Of(g.Puzzle()) == f && resumable(g) {
			return s.newPlay(g.Link())
		}
	}
	spec := s.lastRecipe(f).spec()
	if spec.Validate(f.Kind) != nil { // the size was that of an open board
		spec.Size = puzzle.Size{Rows: f.Side, Cols: f.Side}
	}
	return s.newMaking(f, spec, "")
}

// resumable reports whether a game is under way or newly made, and no lesson.
func resumable(g *game.Game) bool {
	fresh := !g.CanUndo() && g.Win == nil && !g.Shelved && g.Link().Level != puzzle.Unrated && g.Link().Date == ""
	return (fresh || g.InProgress()) && face.Of(g.Puzzle()).Lesson(g.Puzzle().Board()) < 0
}

func dailyWon(games []*game.Game, f *face.Face) bool {
	today := daily.Date(dom.Today())
	return slices.ContainsFunc(games, func(g *game.Game) bool { return face.Of(g.Puzzle()) == f && g.Dailies[today] != "" })
}

func (s *shell) daily(f *face.Face) screen {
	today := dom.Today()
	return s.newMaking(f, daily.Spec(f.DailySide, today), daily.Date(today))
}

// making is the screen that waits for a puzzle, and then gives way to it.
type making struct {
	face *face.Face
	job  *work.Job
}

func (s *shell) newMaking(f *face.Face, spec puzzle.Spec, date string) screen {
	return &making{f, s.generate(f, spec, func(link solver.Link, err error) {
		link.Date = date
		s.show(func() screen {
			if err != nil {
				return deadEnd{"No puzzle could be made", sentence(err)}
			}
			return s.newPlay(link)
		})
	})}
}

func (m *making) heading() (string, *face.Face) { return m.face.Title, m.face }

func (m *making) leave() { m.job.Stop() }

func (m *making) view() app.UI {
	return app.Main().Class("page narrow waiting").Body(
		title(m.face.Title), text("lead", "Making a puzzle…").Role("status"), progress("Making a puzzle", 0))
}
