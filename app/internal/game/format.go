package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// MaxSide is the most rows or columns of a board on the page.
const MaxSide = 256

// saved is a game as it is stored. The position is not: the steps lead to it.
type saved struct {
	Link  string      `json:"link"`
	Steps []savedStep `json:"steps"`
	Done  int         `json:"done"`
	Notes
}

// MarshalJSON encodes the game with its whole history.
func (g *Game) MarshalJSON() ([]byte, error) {
	var steps []savedStep
	for _, s := range g.steps {
		steps = append(steps, savedStep{s.act, s.cells, s.marks})
	}
	return json.Marshal(saved{g.fragment, steps, g.Depth(), g.Notes})
}

// UnmarshalJSON replays a stored game, and refuses one that play cannot lead to.
func (g *Game) UnmarshalJSON(data []byte) error {
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	link, err := solver.ParseLink(s.Link, MaxSide)
	if err != nil {
		return err
	}
	if s.Done < 0 || s.Done > len(s.Steps) {
		return fmt.Errorf("%d of %d steps are done", s.Done, len(s.Steps))
	}
	for _, step := range s.Steps {
		if !step.fits(link.Puzzle) {
			return errors.New("a step does not fit the puzzle")
		}
	}
	*g = *New(link)
	g.Notes = s.Notes
	for _, s := range s.Steps {
		g.steps = append(g.steps, step{s.Act, s.Cells, s.Marks})
	}
	for range s.Done {
		g.Redo()
	}
	return nil
}

type savedStep struct {
	Act   Act    `json:"act"`
	Cells []int  `json:"cells,omitempty"`
	Marks string `json:"marks,omitempty"`
}

func (s savedStep) fits(p puzzle.Puzzle) bool {
	if s.Act == crossed {
		return len(s.Cells) == 1 && s.Cells[0] >= 0 && s.Cells[0] < len(p.Board().Grid.Cells)
	}
	if len(s.Cells) != len(s.Marks) {
		return false
	}
	size, last := p.Board().Grid.Size, -1
	for i, cell := range s.Cells {
		if cell <= last || !puzzle.Allows(p, puzzle.Move{Cell: size.Cell(cell), Mark: s.Marks[i]}) {
			return false
		}
		last = cell
	}
	return true
}
