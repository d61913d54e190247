package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/board"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// wholeSide is the side of the largest board that any screen shows whole.
const wholeSide = 10

func (e *editor) view() app.UI {
	size, result := e.board.Grid.Size, e.study.result
	scene := e.face.Blank(e.board).Marking(face.Flag, e.study.inProof)
	switch e.showing {
	case 1:
		scene = e.face.Solution(e.board, result.Grid)
	case 2:
		scene = e.face.Solution(e.board, result.Other).
			Marking(face.Ring, func(c puzzle.Cell) bool { return result.Other.At(c) != result.Grid.At(c) })
	}
	show := func(name string, which int, answer puzzle.Grid) app.UI {
		return when(!answer.IsZero(), toggle(name, e.showing == which, func() {
			if e.showing == which || e.study.result.Grid.IsZero() {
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
		&board.Board{ID: e.id, Label: "Draft", Size: size, Look: scene.Look, Paint: e.paint, Show: e.sought},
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
			div("choices", show("Show solution", 1, result.Grid), show("Second solution", 2, result.Other),
				when(len(e.study.proof) > 0 && max(size.Rows, size.Cols) > wholeSide,
					button("Go to the marks", func() { e.sought = slices.Clone(e.study.proof) })),
			),
		),
		div("actions",
			e.undo().button(), e.redo().button(),
			e.withPuzzle("Share", e.share).button(),
			e.withPuzzle("Play", func(s subject) { e.visit(s.link.Fragment()) }).button().Class("primary"),
		),
	)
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
	case e.puzzle.Check(puzzle.Start(e.puzzle)).Fault == nil:
		return "This board is solved before the first move."
	case kind.Goal == puzzle.Fewest:
		return "Solvable in " + puzzle.Quantity(r.Value, kind.Unit) + ", and no fewer."
	case kind.Goal == puzzle.Most:
		return "Solvable with " + puzzle.Quantity(r.Value, kind.Unit) + ", and no more."
	}
	return facts("Solvable", solutions(r), string(e.study.level))
}
