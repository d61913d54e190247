package app

import (
	"errors"
	"fmt"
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
		fresh := !g.CanUndo() && g.Win == nil && !g.Shelved && g.Link().Level != puzzle.Unrated && g.Link().Date == ""
		if face.Of(g.Puzzle()) == f && (g.InProgress() || fresh) {
			return s.newPlay(g.Link())
		}
	}
	spec := s.lastRecipe(f).spec()
	if spec.Validate(f.Kind) != nil { // the size was that of an open board
		spec.Size = puzzle.Size{Rows: f.Side, Cols: f.Side}
	}
	return s.newMaking(f, spec, "")
}

func dailyGame(games []*game.Game, f *face.Face) *game.Game {
	today := daily.Date(dom.Today())
	for _, g := range games {
		if face.Of(g.Puzzle()) == f && g.Link().Date == today {
			return g
		}
	}
	return nil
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

// chooser is the dialog behind New.
type chooser struct {
	*play
	recipe  recipe
	custom  bool
	job     *work.Job
	problem string
}

func (p *play) choose() {
	r := p.lastRecipe(p.face)
	p.openDialog(&chooser{play: p, recipe: r, custom: !slices.Contains(p.face.Kind.Presets, r.size())})
}

func (c *chooser) title() string { return "New " + c.face.Title + " puzzle" }

func (c *chooser) leave() { c.job.Stop() }

func (c *chooser) view() app.UI {
	r, kind := &c.recipe, c.face.Kind
	levels := each(puzzle.Levels(), func(_ int, level puzzle.Level) app.UI {
		return toggle(capital(string(level)), !r.Open && r.Level == level, func() { r.Open, r.Level = false, level })
	})
	if kind.Counted {
		levels = append(levels, toggle("Open board", r.Open, func() { r.Open = true }))
	}
	sizes := each(kind.Presets, func(_ int, size puzzle.Size) app.UI {
		return toggle(sizeText(size), !c.custom && r.size() == size, func() { c.custom, r.Rows, r.Cols = false, size.Rows, size.Cols })
	})
	sizes = append(sizes, toggle("Custom", c.custom, func() { c.custom = true }))

	start := action{name: "Start", run: c.start, off: c.job.Running()}
	if start.off {
		start.name = "Making it…"
	}
	return div("stack",
		app.H3().Text("Level"), group("choices", "Level", levels...),
		app.H3().Text("Size"), group("choices", "Size", sizes...),
		when(c.custom || r.Open, div("fields",
			when(c.custom, numberField("Rows", r.Rows, func(n int) { r.Rows = n })),
			when(c.custom, numberField("Columns", r.Cols, func(n int) { r.Cols = n })),
			when(r.Open, numberField(c.face.Title, r.Count, func(n int) { r.Count = n })),
		)),
		text("problem", c.problem).Role("alert"),
		start.button().Class("primary"),
		text("soft small", "Your present game is kept: Undo brings it back."),
	)
}

func (c *chooser) start() {
	r := c.recipe
	done := func(link solver.Link, err error) {
		if err != nil {
			c.problem = sentence(err)
			return
		}
		c.store.PutSetting("new/"+c.face.Kind.Name, r)
		c.closeDialog()
		c.replace(link)
	}
	c.problem = ""
	if r.Open {
		done(openBoard(c.face.Kind, r))
	} else {
		c.job = c.generate(c.face, r.spec(), done)
	}
}

func openBoard(kind *puzzle.Kind, r recipe) (solver.Link, error) {
	if min(r.Rows, r.Cols) < 1 || max(r.Rows, r.Cols) > game.MaxSide {
		return solver.Link{}, fmt.Errorf("an open board has 1 to %d rows and columns", game.MaxSide)
	}
	p, err := kind.New(puzzle.Board{Grid: puzzle.NewGrid(r.size(), kind.Symbols[0]), Count: r.Count})
	return solver.Link{Puzzle: p}, err
}

// another starts a puzzle like the one just won, if one can be made.
func (p *play) another() {
	r := recipe{Rows: p.size().Rows, Cols: p.size().Cols, Level: p.game.Link().Level}
	if r.spec().Validate(p.face.Kind) != nil {
		p.choose()
		return
	}
	p.errand.Stop()
	p.errand = p.generate(p.face, r.spec(), func(link solver.Link, err error) {
		if err != nil {
			p.note = sentence(err)
			return
		}
		p.replace(link)
	})
}

// replace goes on to a new game, from which Undo leads back to this one.
func (p *play) replace(link solver.Link) {
	if next := p.load(link); next.ID() != p.game.ID() {
		next.Previous = p.game.Fragment()
		p.store.PutGame(next)
		p.visit(next.Fragment())
	}
}

// An undoneNew is a New that was undone, and that Redo can do again.
type undoneNew struct{ from, to string }
