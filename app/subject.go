package app

import (
	"fmt"
	"html"

	"crosswise/app/internal/face"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A subject is something to share.
type subject struct {
	name     string
	link     solver.Link
	position puzzle.Grid // that the link may carry, if any
	message  string      // that goes with the link, if any
	search   *search     // for the solution
}

// fileName holds nothing that a user has typed.
func (s subject) fileName(extension string) string {
	size := s.link.Puzzle.Board().Grid.Size
	return fmt.Sprintf("%s-%dx%d.%s", s.link.Puzzle.Kind().Name, size.Rows, size.Cols, extension)
}

// scene returns the puzzle as it was set, or its solution.
func (s subject) scene(solved bool) face.Scene {
	f, board := face.Of(s.link.Puzzle), s.link.Puzzle.Board()
	if answer := s.search.result.Grid; solved && !answer.IsZero() {
		return f.Solution(board, answer)
	}
	return f.Blank(board)
}

func (s subject) picture(solved bool) string {
	return face.Of(s.link.Puzzle).File(s.link.Puzzle.Board().Grid.Size, s.scene(solved), s.name)
}

// printed returns a clean page for a subject, with the solution if the Share
// dialog is open and asks for it.
func (s *shell) printed(what subject) string {
	d, sharing := s.dialog.(*sharer)
	f, board := face.Of(what.link.Puzzle), what.link.Puzzle.Board()
	details := facts(sizeText(board.Grid.Size), string(what.link.Level), what.link.Date)
	if f.Kind.Counted {
		details = facts(details, fmt.Sprintf("%d %s in all", board.Count, f.Kind.Name))
	}
	return "<h1>" + html.EscapeString(what.name) + "</h1><p>" + details + "</p><p>" + f.Aim + "</p>" +
		what.picture(sharing && d.withSolution)
}
