package app

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/board"
	"crosswise/app/internal/draft"
	"crosswise/app/internal/face"
	"crosswise/app/internal/work"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// settle is how long a draft must rest before the solver looks at it.
const settle = 200 * time.Millisecond

// editor is the screen on which a draft is painted.
type editor struct {
	*shell
	id    string
	draft *draft.Draft
	face  *face.Face
	piece int

	ink     byte // of the stroke under way
	inked   bool // that stroke has changed something
	showing int  // 0 for the board, 1 and 2 for solutions

	// These follow from the draft.
	board   puzzle.Board
	puzzle  puzzle.Puzzle // nil if the board is not one
	problem string
	study   search
	resting *time.Timer
}

func (s *shell) newEditor(id string) screen {
	d := s.store.Draft(id)
	if d == nil {
		return deadEnd{"This draft is not here", "Drafts stay on the device that made them. To pass one on, use Share in the editor."}
	}
	e := &editor{shell: s, id: id, draft: d, face: face.Named(d.Kind().Name)}
	s.fill("#name", d.Name)
	e.refresh()
	return e
}

func (e *editor) heading() (string, *face.Face) { return "Edit " + e.face.Title, e.face }

func (e *editor) leave() {
	e.study.job.Stop()
	if e.resting != nil {
		e.resting.Stop()
		e.resting = nil
	}
}

func (e *editor) sync() {
	if theirs := e.store.Draft(e.id); theirs != nil && theirs != e.draft {
		e.draft = theirs
		e.fill("#name", theirs.Name)
		e.refresh()
	}
}

func (e *editor) save() {
	e.draft.Edited = time.Now()
	e.store.PutDraft(e.id, e.draft)
}

func (e *editor) changed() {
	e.save()
	e.refresh()
}

// refresh forgets what was known of the old board, and studies the new one.
func (e *editor) refresh() {
	e.leave()
	e.board, e.study, e.showing, e.problem = e.draft.Board(), search{}, 0, ""
	p, err := e.face.Kind.New(e.board)
	if e.puzzle = p; err != nil {
		e.puzzle, e.problem = nil, sentence(err)
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(settle, func() {
		e.do(func() {
			if e.resting == timer {
				e.search(&e.study, work.About(p, work.Study, unaskedTimeout), func() {})
			}
		})
	})
	e.resting = timer
}

// paint draws a stroke, which erases if it starts on the chosen piece.
func (e *editor) paint(c puzzle.Cell, first bool) {
	if first {
		e.ink, e.inked = e.face.Pieces[e.piece].Symbol, false
		if e.board.Grid.At(c) == e.ink {
			e.ink = e.face.Kind.Symbols[0]
		}
	}
	if e.board.Grid.At(c) == e.ink {
		return
	}
	if !e.inked {
		e.inked = true
		e.draft.Begin()
	}
	e.draft.Paint(c, e.ink)
	e.changed()
	e.speak(capital(c.String()) + ": " + e.face.Blank(e.board).Look(c).Label + ".")
}

func (e *editor) resize(rows, cols int) {
	if err := e.draft.Resize(puzzle.Size{Rows: rows, Cols: cols}); err != nil {
		e.problem = sentence(err)
		return
	}
	e.changed()
}

func (e *editor) undo() action {
	return action{"Undo", func() { e.draft.Undo(); e.changed() }, !e.draft.CanUndo()}
}

func (e *editor) redo() action {
	return action{"Redo", func() { e.draft.Redo(); e.changed() }, !e.draft.CanRedo()}
}

func (e *editor) shortcuts() map[string]action {
	keys := map[string]action{"u": e.undo(), "y": e.redo()}
	for i, piece := range e.face.Pieces {
		keys[strconv.Itoa(i+1)] = action{run: func() {
			e.piece = i
			e.speak(piece.Name)
		}}
	}
	return keys
}

func (e *editor) sharing() subject {
	return subject{name: draftName(e.draft), link: solver.Link{Puzzle: e.puzzle, Level: e.study.level}, search: &e.study}
}

func (e *editor) sheet() string {
	if e.puzzle == nil {
		return ""
	}
	return e.printed(e.sharing())
}

func (e *editor) view() app.UI {
	size, result := e.board.Grid.Size, e.study.result
	scene := e.face.Blank(e.board).Marking(face.Flag, inProof(result))
	switch e.showing {
	case 1:
		scene = e.face.Solution(e.board, result.Grid)
	case 2:
		scene = e.face.Solution(e.board, result.Other).
			Marking(face.Ring, func(c puzzle.Cell) bool { return result.Other.At(c) != result.Grid.At(c) })
	}
	show := func(name string, which int, answer puzzle.Grid) app.UI {
		return when(!answer.IsZero(), toggle(name, e.showing == which, func() {
			if e.showing == which {
				which = 0
			}
			e.showing = which
		}))
	}
	return app.Main().Class("table editor").Body(
		div("intro",
			title("Edit "+e.face.Title),
			app.Input().ID("name").Aria("label", "Name").MaxLength(80).
				OnInput(func(ctx app.Context, _ app.Event) { e.setName(ctx.JSSrc().Get("value").String()) }, redraws),
		),
		&board.Board{ID: e.id, Label: "Draft", Size: size, Look: scene.Look, Paint: e.paint},
		div("panel",
			group("tools", "Piece", each(e.face.Pieces, func(i int, piece face.Piece) app.UI {
				return iconToggle(piece.Name, piece.Sprites, i == e.piece, func() { e.piece = i })
			})...),
			div("outcome",
				app.P().Role("status").Text(e.report()),
				when(e.study.job.Running() && !result.Grid.IsZero(), progress("Solving", e.study.done)),
			),
			div("fields",
				numberField("Rows", size.Rows, func(n int) { e.resize(n, size.Cols) }),
				numberField("Columns", size.Cols, func(n int) { e.resize(size.Rows, n) }),
				when(e.face.Kind.Counted, numberField(e.face.Title, e.board.Count, func(n int) { e.draft.SetCount(n); e.changed() })),
			),
			div("choices", show("Show solution", 1, result.Grid), show("Second solution", 2, result.Other)),
		),
		div("actions",
			e.undo().button(), e.redo().button(),
			action{"Share", func() { e.share(e.sharing()) }, e.puzzle == nil}.button(),
			action{"Play", func() { e.visit(e.sharing().link.Fragment()) }, e.puzzle == nil}.button().Class("primary"),
		),
	)
}

func (e *editor) setName(name string) {
	e.draft.Name = name
	e.save()
}

// report says what the solver has found of the board.
func (e *editor) report() string {
	kind, r := e.face.Kind, e.study.result
	switch {
	case e.problem != "" || e.study.problem != "":
		return e.problem + e.study.problem
	case r.Status == puzzle.Unsolvable:
		return "No solution. " + r.Reason
	case r.Grid.IsZero():
		return "Checking…"
	case r.Status != puzzle.Solved:
		return "Solvable: " + bestSoFar(kind, r.Value, r.Bound) + "."
	case kind.Goal == puzzle.Fewest:
		return "Solvable in " + puzzle.Quantity(r.Value, kind.Unit) + ", and no fewer."
	case kind.Goal == puzzle.Most:
		return "Solvable with " + puzzle.Quantity(r.Value, kind.Unit) + ", and no more."
	}
	return facts("Solvable", solutions(r), string(e.study.level))
}
