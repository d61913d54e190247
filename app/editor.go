package app

import (
	"strconv"
	"time"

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

	ink     byte          // of the stroke under way
	inked   bool          // that stroke has changed something
	showing int           // 0 for the board, 1 and 2 for solutions
	sought  []puzzle.Cell // to bring into view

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
	e.board, e.study, e.showing, e.sought, e.problem = e.draft.Board(), search{}, 0, nil, ""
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

// withPuzzle returns an action that needs the board to be a puzzle.
func (e *editor) withPuzzle(name string, run func(subject)) action {
	return action{name, func() {
		if e.puzzle != nil {
			run(e.sharing())
		}
	}, e.puzzle == nil}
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

func (e *editor) setName(name string) {
	e.draft.Name = name
	e.save()
}
