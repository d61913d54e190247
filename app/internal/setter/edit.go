package setter

import (
	"errors"
	"strings"

	"crosswise/app/internal/game"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
)

// Press is the brush that paints by pressing, as a player would. Any other
// brush is a symbol of the board.
const Press byte = 0

// A stroke is one drag of a brush, and one step of the history.
type stroke struct {
	ink     byte
	down    bool // nothing else has changed the draft since it began
	stepped bool // it has opened its step
	// passed are the cells that it has been over. A second press would undo the first.
	passed map[puzzle.Cell]bool
}

// Paint takes a brush over a cell, and reports whether that changed the board.
// A stroke erases if it starts on the brush's own symbol. Events come from the
// board as it was last drawn, so the cell may be one that a resize has cut off.
func (s *Session) Paint(c puzzle.Cell, brush byte, first bool) bool {
	if first {
		s.stroke = stroke{ink: brush, down: true, passed: map[puzzle.Cell]bool{}}
	}
	if !s.stroke.down || s.stroke.passed[c] || !s.board.Grid.Contains(c) {
		return false
	}
	s.stroke.passed[c] = true
	if first && s.board.Grid.At(c) == brush {
		s.stroke.ink = s.draft.Blank()
	}
	painted := s.painted(c)
	if painted.Equal(s.board.Grid) {
		return false
	}
	if !s.stroke.stepped {
		s.stroke.stepped = true
		s.draft.Begin()
	}
	for _, c := range game.Differences(s.board.Grid, painted) {
		s.draft.Paint(c, painted.At(c))
	}
	s.commit()
	return true
}

// painted returns the board with the stroke's ink on a cell.
func (s *Session) painted(c puzzle.Cell) puzzle.Grid {
	grid := s.board.Grid.Clone()
	if s.stroke.ink != Press {
		if variant, _ := s.Kind().Variant(s.board.Rules); strings.IndexByte(variant.Symbols, s.stroke.ink) >= 0 {
			grid.Set(c, s.stroke.ink)
		}
		return grid
	}
	presser, ok := s.puzzle.(puzzle.Presser)
	if !ok || presser.Choices(c) == "" {
		return grid
	}
	position := puzzle.Start(presser)
	position.Set(c, puzzle.Press(presser, position, c, 1).Mark)
	if after, err := presser.Remainder(position); err == nil {
		return after.Board().Grid
	}
	return grid
}

// commit ends a change to the draft's last step.
func (s *Session) commit() {
	s.draft.SetRules(fittedRules(s.Kind(), s.draft.Board()))
	s.save()
	s.follow()
}

// step ends a change that no stroke may add to.
func (s *Session) step() {
	s.stroke = stroke{}
	s.commit()
}

// Resize changes the board's size. What is cut off comes back if it grows again.
func (s *Session) Resize(size puzzle.Size) {
	s.refusal = nil
	if size == s.board.Grid.Size {
		return
	}
	s.refusal = s.draft.Resize(size)
	if s.refusal == nil {
		s.step()
	}
}

// SetCount changes the number of pieces to place.
func (s *Session) SetCount(n int) {
	s.refusal = nil
	if n != s.board.Count {
		s.draft.SetCount(n)
		s.step()
	}
}

// Replace puts another board in this one's place.
func (s *Session) Replace(b puzzle.Board) {
	s.refusal = nil
	same := b.Grid.Equal(s.board.Grid) && b.Rules == s.board.Rules && b.Count == s.board.Count
	if !same {
		s.draft.Replace(b)
		s.step()
	}
}

// Clear takes everything off the board.
func (s *Session) Clear() {
	b := s.board
	b.Grid = puzzle.NewGrid(b.Grid.Size, s.draft.Blank())
	s.Replace(atRest(s.Kind(), b))
}

// Rotate turns the board a quarter clockwise.
func (s *Session) Rotate() { s.Replace(quarterTurn.board(s.Kind(), s.board)) }

// Mirror swaps the board's left and right.
func (s *Session) Mirror() { s.Replace(mirroring.board(s.Kind(), s.board)) }

// Rename changes the draft's name, which is no step.
func (s *Session) Rename(name string) {
	s.draft.Name = name
	s.save()
}

// CanUndo reports whether there is a step to take back.
func (s *Session) CanUndo() bool { return s.draft.CanUndo() }

// CanRedo reports whether there is a step to do again.
func (s *Session) CanRedo() bool { return s.draft.CanRedo() }

// Undo takes back the last step.
func (s *Session) Undo() {
	s.draft.Undo()
	s.step()
}

// Redo does the next step again.
func (s *Session) Redo() {
	s.draft.Redo()
	s.step()
}

// Repair has the solver make the change that [Report].Repair offers, as a step.
func (s *Session) Repair() {
	if s.Report().Repair == "" {
		return
	}
	s.refusal = nil
	s.repair.Start(s.env.Jobs, job.Ask(job.Repair, s.puzzle), func(r job.Reply) {
		if r.Error != "" {
			s.refusal = errors.New(r.Error)
			return
		}
		changed := game.Differences(s.board.Grid, r.Board.Grid)
		s.Replace(r.Board)
		s.changed = changed
		s.onNews()
	})
}

// Stop ends a repair, or else the study.
func (s *Session) Stop() {
	if s.repair.Running() {
		s.repair.Stop()
	} else {
		s.study.Stop()
	}
}
