package setter

import (
	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/solver/puzzle"
)

// An Editor holds a draft, and makes every change to it. A change is made to the
// whole sheet, hidden cells included, and the board and its rules are then worked
// out from that. What is particular to a game comes from its face.
type Editor struct {
	face     *face.Face
	onChange func()
	stroke   stroke
	refusal  error // why the latest change was not made

	draft draft.Draft
	// These follow from the draft.
	sheet   draft.Sheet
	variant face.Variant
	board   puzzle.Board
	puzzle  puzzle.Puzzle // nil if the board is not one
	invalid error         // why not
}

// newEditor returns an editor on a copy of a draft, which calls onChange after each change.
func newEditor(d *draft.Draft, onChange func()) *Editor {
	e := &Editor{face: faces.Named(d.Kind().Name), onChange: onChange}
	e.load(*d)
	return e
}

// load takes a draft in place of the editor's own.
func (e *Editor) load(d draft.Draft) {
	e.draft, e.stroke = d, stroke{}
	s := d.Sheet()
	e.show(fitted(s, e.parse(s.Rules)))
}

// parse reads the rules of a draft or a puzzle, both of which refuse bad ones.
func (e *Editor) parse(rules string) face.Variant {
	v, err := e.face.Variant(rules)
	if err != nil {
		panic(err)
	}
	return v
}

func (e *Editor) show(s draft.Sheet, v face.Variant) {
	e.sheet, e.variant, e.board, e.refusal = s, v, s.Board(), nil
	e.board.Grid = v.Outline().WithSwitches(e.board.Grid)
	e.puzzle, e.invalid = e.face.Kind.New(e.board)
	if e.invalid != nil {
		e.puzzle = nil
	}
}

// fitted returns a sheet with rules for it, whose picture is what the window
// shows of the target. A sheet that has no target takes the one in the rules.
func fitted(s draft.Sheet, v face.Variant) (draft.Sheet, face.Variant) {
	if s.Target.IsZero() && !v.Target().IsZero() {
		s.Target = s.Paste(puzzle.NewGrid(s.Canvas.Size, v.Symbols()[0]), v.Cleared(s.Size()))
	}
	if !s.Target.IsZero() {
		v = v.WithTarget(s.Cut(s.Target), s.Cut(s.Canvas))
	}
	s.Rules = v.String()
	return s, v
}

// change makes every change, and reports whether anything differs. Record
// puts the sheet into the draft's history.
func (e *Editor) change(s draft.Sheet, v face.Variant, record func(draft.Sheet)) bool {
	s, v = fitted(s, v)
	e.refusal = nil
	if s.Equal(e.sheet) {
		return false
	}
	record(s)
	e.show(s, v)
	e.onChange()
	return true
}

// step makes a change that is a step of its own, so no stroke may add to it.
func (e *Editor) step(s draft.Sheet, v face.Variant) {
	e.change(s, v, func(s draft.Sheet) {
		e.stroke = stroke{}
		e.draft.Step(s)
	})
}

// Face returns the face of the draft's game.
func (e *Editor) Face() *face.Face { return e.face }

// Size returns that of the cells on show.
func (e *Editor) Size() puzzle.Size { return e.sheet.Size() }

// Board returns the board on show, with its switches. A change makes a new one.
func (e *Editor) Board() puzzle.Board { return e.board }

// Variant returns the board's rules.
func (e *Editor) Variant() face.Variant { return e.variant }

// Puzzle returns the board's puzzle, or nil if it is not one.
func (e *Editor) Puzzle() puzzle.Puzzle { return e.puzzle }

// Draft returns a copy of the draft, with its name and its history.
func (e *Editor) Draft() *draft.Draft { return new(e.draft) }

// Undo takes back the last step, if there is one.
func (e *Editor) Undo() { e.walk(e.draft.CanUndo(), e.draft.Undo) }

// Redo does the next step again, if there is one.
func (e *Editor) Redo() { e.walk(e.draft.CanRedo(), e.draft.Redo) }

func (e *Editor) walk(possible bool, move func()) {
	if possible {
		move()
		e.load(e.draft)
		e.onChange()
	}
}
