package table

import (
	"crosswise/app/internal/face"
	"crosswise/app/internal/play"
	"crosswise/solver/puzzle"
)

// A sight is the board of a snapshot.
type sight struct {
	scene face.Scene
	// fresh are the cells that have just changed their look.
	fresh []puzzle.Cell
	// show are the cells that the last message speaks of, to bring into view.
	show []puzzle.Cell
}

// look returns the sight of the present snapshot, which follows another.
func (s *screen) look(was play.Snapshot) sight {
	now := s.now
	state := face.State{
		Board: now.Link.Puzzle.Board(), Position: now.Position, Crossed: face.Among(now.Crossed),
		Moves: now.Moves, Best: now.Best, On: s.Prefs.On(),
	}
	if now.Marks != nil {
		state.Presses = now.Marks.Presses
	}
	next := sight{scene: s.face.Draw(state), fresh: s.sight.fresh, show: s.sight.show}
	if !now.Position.Equal(was.Position) {
		next.fresh, next.show = reached(now.Link.Puzzle, now.Change.Cells), nil
	}

	supposed := face.Among(now.Supposed)
	switch {
	case now.Hint != nil:
		position := now.Hint.Suppose(now.Position)
		state.Position = position
		_, cells := now.Hint.Step()
		next.scene.Look = s.face.Draw(state).
			Marking(face.Supposed, func(c puzzle.Cell) bool { return supposed(c) || position.At(c) != now.Position.At(c) }).
			Marking(face.Ring, face.Among(cells)).Look
		next.show = cells
	case now.Solve == play.Refuted: // the proof speaks of the board as it was set
		cells := face.Starred(now.Best.Proof)
		next.scene.Look = s.face.Draw(face.State{Board: state.Board, Proof: now.Best.Proof, On: state.On}).Marking(face.Flag, face.Among(cells)).Look
		if was.Solve != play.Refuted {
			next.show = cells
		}
	default:
		next.scene = next.scene.Marking(face.Supposed, supposed)
		if now.Revealed && !was.Revealed {
			next.show = solved(now)
		}
	}
	return next
}

// reached returns the cells whose look the moves in some cells have changed.
func reached(p puzzle.Puzzle, moved []puzzle.Cell) []puzzle.Cell {
	presser, ok := p.(puzzle.Presser)
	if !ok {
		return moved
	}
	var cells []puzzle.Cell
	for _, c := range moved {
		cells = append(cells, presser.Reach(c)...)
	}
	return cells
}

// solved returns the cells that Solve has marked or changed.
func solved(now play.Snapshot) []puzzle.Cell {
	if now.Marks == nil {
		return now.Change.Cells
	}
	var cells []puzzle.Cell
	start := puzzle.Start(now.Link.Puzzle)
	for c, mark := range now.Marks.Presses.All() {
		if mark != start.At(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
