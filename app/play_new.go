package app

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/game"
	"crosswise/app/internal/work"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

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
		).OnKeyUp(func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" && !start.off {
				c.start()
			}
		}, redraws)),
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
	next := p.load(link)
	if !next.AtStart() { // it has been played before
		next.Restart()
	}
	if next == p.game {
		p.stepped()
		return
	}
	next.Previous = p.game.Fragment()
	p.store.PutGame(next)
	p.visit(next.Fragment())
}

func (p *play) undoNew() {
	if link, err := solver.ParseLink(p.game.Previous, game.MaxSide); err == nil {
		previous := p.load(link)
		p.undoneNew = undoneNew{previous, previous.Depth(), p.game.Fragment()}
	}
	p.visit(p.game.Previous)
}

// An undoneNew is a New that was undone, and that Redo can do again.
type undoneNew struct {
	from  *game.Game
	depth int // of that game, when New was pressed
	to    string
}
