package setter

import (
	"slices"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// A symmetry moves a board so that it stays the same puzzle.
type symmetry struct {
	grid func(puzzle.Grid) puzzle.Grid
	// aims are what left, right, up and down become.
	aims [4]towers.Direction
}

var (
	quarterTurn = symmetry{aims: [...]towers.Direction{towers.Up, towers.Down, towers.Right, towers.Left}, grid: func(g puzzle.Grid) puzzle.Grid {
		turned := puzzle.NewGrid(puzzle.Size{Rows: g.Cols, Cols: g.Rows}, 0)
		for c, symbol := range g.All() {
			turned.Set(puzzle.Cell{Row: c.Col, Col: g.Rows - 1 - c.Row}, symbol)
		}
		return turned
	}}
	mirroring = symmetry{aims: [...]towers.Direction{towers.Right, towers.Left, towers.Up, towers.Down}, grid: func(g puzzle.Grid) puzzle.Grid {
		mirrored := g.Clone()
		for row := range g.Rows {
			slices.Reverse(mirrored.Row(row))
		}
		return mirrored
	}}
)

// board moves a board, with whatever in it has a direction.
func (s symmetry) board(kind *puzzle.Kind, b puzzle.Board) puzzle.Board {
	b.Grid = s.grid(b.Grid)
	switch kind {
	case towers.Kind():
		for c, symbol := range b.Grid.All() {
			for _, d := range towers.Cannons(symbol) {
				b.Grid.Set(c, towers.Point(b.Grid.At(c), s.aims[d]))
			}
		}
	case buns.Kind():
		if rules, err := rulesOf(b).Turned(s.grid); err == nil {
			b.Rules = rules.String()
		}
	}
	return b
}

// rulesOf returns the rules of a draft of Buns, which are always valid.
func rulesOf(b puzzle.Board) buns.Rules {
	rules, _ := buns.ParseRules(b.Rules)
	return rules
}

// Rules returns the rules of a draft of Buns.
func (s *Session) Rules() buns.Rules { return rulesOf(s.board) }

// SetRules gives a draft of Buns other rules, and its cells their symbols.
func (s *Session) SetRules(to buns.Rules) {
	s.Replace(puzzle.Board{Grid: to.Restate(s.board.Grid, s.Rules()), Rules: to.String()})
}

// fittedRules keeps the picture that a board may aim at to its size and holes.
func fittedRules(kind *puzzle.Kind, b puzzle.Board) string {
	if kind != buns.Kind() {
		return b.Rules
	}
	return rulesOf(b).Fit(b.Grid).String()
}

// atRest makes a blank board of Buns a solved one, so that whatever is then
// painted by pressing has a solution.
func atRest(kind *puzzle.Kind, blank puzzle.Board) puzzle.Board {
	if kind == buns.Kind() {
		blank.Rules = fittedRules(kind, blank)
		blank.Grid = rulesOf(blank).Targets(blank.Grid)[0]
	}
	return blank
}
