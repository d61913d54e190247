package setter

import (
	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// An Editor holds a draft, and makes every change to it. A change is made to the
// whole sheet, hidden cells included, and the board and its rules are then worked
// out from that. What is particular to a game comes from its face.
type Editor struct {
	// Strict refuses a change that would leave a board that is no puzzle.
	Strict bool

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

// NewEditor returns an editor on a copy of a draft, which calls onChange after
// each change. It fails if the face cannot read the draft's rules.
func NewEditor(f *face.Face, d *draft.Draft, onChange func()) (*Editor, error) {
	e := &Editor{face: f, onChange: onChange}
	return e, e.load(*d)
}

// load takes a draft in place of the editor's own.
func (e *Editor) load(d draft.Draft) error {
	s := d.Sheet()
	v, err := e.face.Variant(s.Rules)
	if err != nil {
		return err
	}
	e.draft, e.stroke = d, stroke{}
	e.show(fitted(s, v))
	return nil
}

func (e *Editor) show(s draft.Sheet, v face.Variant) {
	e.sheet, e.variant, e.board, e.refusal = s, v, s.Board(), nil
	e.puzzle, e.invalid = e.face.Kind.New(e.board)
	if e.invalid != nil {
		e.puzzle = nil
	}
}

// fitted returns a sheet with rules for it, whose picture is what the window
// shows of the target. A sheet that has no target takes the one in the rules.
func fitted(s draft.Sheet, v face.Variant) (draft.Sheet, face.Variant) {
	if s.Target.IsZero() && !v.Target().IsZero() {
		s.Target = s.Paste(puzzle.NewGrid(s.Canvas.Size, v.Symbols()[0]), v.Cleared(s.Board().Grid.Size))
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
	if e.Strict {
		_, e.refusal = e.face.Kind.New(s.Board())
	}
	if e.refusal != nil || s.Equal(e.sheet) {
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

// Board returns the board on show. A change makes a new one.
func (e *Editor) Board() puzzle.Board { return e.board }

// Variant returns the board's rules.
func (e *Editor) Variant() face.Variant { return e.variant }

// Puzzle returns the board's puzzle, or nil if it is not one.
func (e *Editor) Puzzle() puzzle.Puzzle { return e.puzzle }

// Refusal says why the latest change was not made, or returns nil.
func (e *Editor) Refusal() error { return e.refusal }

// Dismiss forgets the Refusal.
func (e *Editor) Dismiss() { e.refusal = nil }

// CanUndo reports whether there is a step to take back.
func (e *Editor) CanUndo() bool { return e.draft.CanUndo() }

// CanRedo reports whether there is a step to do again.
func (e *Editor) CanRedo() bool { return e.draft.CanRedo() }

// Undo takes back the last step, if there is one.
func (e *Editor) Undo() { e.walk(e.CanUndo(), (*draft.Draft).Undo) }

// Redo does the next step again, if there is one.
func (e *Editor) Redo() { e.walk(e.CanRedo(), (*draft.Draft).Redo) }

func (e *Editor) walk(possible bool, move func(*draft.Draft)) {
	if !possible {
		return
	}
	d := e.draft
	move(&d)
	e.refusal = e.load(d)
	if e.refusal == nil {
		e.onChange()
	}
}
