package playing

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/play"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// A drawing is how the board of a snapshot looks.
type drawing struct {
	scene face.Scene
	// fresh are the cells that have just changed their look.
	fresh []puzzle.Cell
	// ringed are the cells that a hint or a proof has marked.
	ringed []puzzle.Cell
	// show are the cells that the last message speaks of, to bring into view.
	// cue counts such messages, since two may speak of the same cells.
	show []puzzle.Cell
	cue  int
}

func (d *drawing) bringIntoView(cells []puzzle.Cell) { d.show, d.cue = cells, d.cue+1 }

// firstIfMany keeps only the first of many cells. Bringing them all into view
// would zoom a large board out until none could be seen.
func firstIfMany(cells []puzzle.Cell) []puzzle.Cell {
	const few = 12
	if len(cells) > few {
		return cells[:1]
	}
	return cells
}

// draw returns the drawing of the present snapshot, given the one before it.
func (s *screen) draw(was play.Snapshot) drawing {
	now := s.now
	state := face.State{
		Board: now.Link.Puzzle.Board(), Position: now.Position, Crossed: face.Among(now.Crossed),
		Moves: now.Moves, Best: now.Best, On: s.Prefs.On(),
		Shows: func(id string) bool { return s.shows(journey.Feature(id)) },
	}
	if now.Marks != nil {
		state.Presses = now.Marks.Presses
	}
	next := s.drawing
	if !now.Position.Equal(was.Position) {
		next.fresh, next.show, state.Moved = s.affected(was.Position), nil, now.Changed
	}
	next.scene, next.ringed = s.face.Draw(state), nil

	supposed := face.Among(now.Supposed)
	switch {
	case now.Hint != nil:
		position := now.Hint.Suppose(now.Position)
		state.Position = position
		_, cells := now.Hint.Step()
		next.ringed = cells
		next.scene.Look = s.face.Draw(state).
			Marking(face.Supposed, func(c puzzle.Cell) bool { return supposed(c) || position.At(c) != now.Position.At(c) }).
			Marking(face.Ring, face.Among(cells)).Look
		if now.Hint != was.Hint {
			next.bringIntoView(cells)
		}
	case now.Solve == play.Refuted: // the proof speaks of the board as it was set
		cells := face.Starred(now.Best.Proof)
		next.ringed = cells
		next.scene.Look = s.face.Draw(face.State{Board: state.Board, Proof: now.Best.Proof, On: state.On}).Marking(face.Flag, face.Among(cells)).Look
		if was.Solve != play.Refuted {
			next.bringIntoView(cells)
		}
	default:
		next.scene = next.scene.Marking(face.Supposed, supposed)
		if now.Revealed && !was.Revealed {
			next.bringIntoView(firstIfMany(solvedCells(now)))
		}
	}
	return next
}

// affected returns the cells whose look the last change has altered.
func (s *screen) affected(before puzzle.Grid) []puzzle.Cell {
	presser, presses := s.now.Link.Puzzle.(puzzle.Presser)
	var cells []puzzle.Cell
	for _, c := range s.now.Changed {
		switch {
		case presses:
			cells = append(cells, presser.Reach(c)...)
		case s.face.Struck != nil:
			cells = append(append(cells, c), s.face.Struck(before, s.now.Position, c)...)
		default:
			cells = append(cells, c)
		}
	}
	return cells
}

// solvedCells returns the cells that Solve has marked or changed.
func solvedCells(now play.Snapshot) []puzzle.Cell {
	if now.Marks == nil {
		return now.Changed
	}
	return game.Differences(now.Marks.Presses, puzzle.Start(now.Link.Puzzle))
}

// cellLook draws the board, or on it the quiet pattern that is on show.
func (s *screen) cellLook() func(puzzle.Cell) face.Look {
	if !s.solutions.Showing() {
		return s.drawing.scene.Look
	}
	return s.face.Draw(face.State{Board: s.now.Link.Puzzle.Board(), Position: s.now.Position, Presses: s.solutions.Pattern(), On: s.Prefs.On()}).Look
}
