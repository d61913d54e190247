package towers

import (
	"fmt"
	"iter"
	"slices"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

// The rules that a position can break, as a [puzzle.Fault] names them.
const (
	RuleWrongSize       = "wrong-size"
	RuleMapChanged      = "map-changed"
	RuleFixedAimChanged = "fixed-aim-changed"
	RuleTowerHit        = "tower-hit"
	RuleTowerUnaimed    = "tower-unaimed"
	RuleRobberSurvives  = "robber-survives"
)

// A Shot is the flight of one ball.
type Shot struct {
	From puzzle.Cell
	Dir  Direction
	// Range is the number of cells flown through, not counting what stops the
	// ball, and Robbers the number of robbers in them.
	Range, Robbers int
	HitsTower      bool
}

// Shots returns the shots of all the aimed cannons in a position, those of half
// aims included, row by row. A grid whose cells do not fill its size has none.
func Shots(position puzzle.Grid) []Shot {
	if !grids.Whole(position) {
		return nil
	}
	return slices.Collect(shots(position))
}

// Hits returns the robbers that a cannon so aimed hits, nearest first.
func Hits(position puzzle.Grid, a Aim) (robbers []puzzle.Cell) {
	if !grids.Whole(position) || a.Dir > Down {
		return nil
	}
	for c := range fire(position, a.Tower, a.Dir).path() {
		if position.At(c) == Robber {
			robbers = append(robbers, c)
		}
	}
	return robbers
}

// shots takes linear time, since at most one ball crosses a cell each way.
func shots(position puzzle.Grid) iter.Seq[Shot] {
	return func(yield func(Shot) bool) {
		for from, mark := range position.All() {
			for d := Left; d <= Down; d++ {
				if compassOf[mark].has(d) && !yield(fire(position, from, d)) {
					return
				}
			}
		}
	}
}

func fire(position puzzle.Grid, from puzzle.Cell, d Direction) Shot {
	shot := Shot{From: from, Dir: d}
	for c := d.Step(from); position.Contains(c); c = d.Step(c) {
		mark := position.At(c)
		if mark == Castle || isTower(mark) {
			shot.HitsTower = mark != Castle
			break
		}
		if mark == Robber {
			shot.Robbers++
		}
		shot.Range++
	}
	return shot
}

// path yields the cells that the ball flies through.
func (s Shot) path() iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		c := s.From
		for range s.Range {
			c = s.Dir.Step(c)
			if !yield(c) {
				return
			}
		}
	}
}

// stop returns the cell that stops the ball, which may lie off the map.
func (s Shot) stop() puzzle.Cell { return s.Dir.steps(s.From, s.Range+1) }

func (g *game) Check(position puzzle.Grid) puzzle.Verdict {
	if f := g.checkMap(position); f != nil {
		return puzzle.Verdict{Fault: f}
	}
	return puzzle.Verdict{Fault: checkShots(position)}
}

// checkMap finds where a position is not the puzzle's map with towers turned.
func (g *game) checkMap(position puzzle.Grid) *puzzle.Fault {
	if !grids.Alike(g.grid, position) {
		return &puzzle.Fault{
			Rule:    RuleWrongSize,
			Message: fmt.Sprintf("The answer is %v, but the map is %v.", position.Size, g.grid.Size),
		}
	}
	for c, mark := range position.All() {
		switch symbol := g.grid.At(c); {
		case mark == symbol, symbol == Tower && isTower(mark):
		case isTower(symbol) && isTower(mark):
			fixed := Cannons(symbol)
			return fault(RuleFixedAimChanged, c,
				"The tower at %v is fixed: it must fire %v and %v.", c, fixed[0], fixed[1])
		default:
			return fault(RuleMapChanged, c,
				"The map has %s at %v, but the answer has %s.", describe(symbol), c, describe(mark))
		}
	}
	return nil
}

// checkShots fires every cannon, and finds what keeps the position from a win.
func checkShots(position puzzle.Grid) *puzzle.Fault {
	after := position.Clone()
	for shot := range shots(position) {
		if shot.HitsTower {
			f := fault(RuleTowerHit, shot.From,
				"The tower at %v fires %v and hits the tower at %v.", shot.From, shot.Dir, shot.stop())
			f.Cells = append(f.Cells, shot.stop())
			return f
		}
		for c := range shot.path() {
			after.Set(c, Ground)
		}
	}
	for c, mark := range position.All() {
		if mark == Tower {
			return fault(RuleTowerUnaimed, c, "The tower at %v is not aimed.", c)
		}
		if isTower(mark) && (mark < '1' || mark > '4') {
			return fault(RuleTowerUnaimed, c, "The tower at %v has only one cannon aimed.", c)
		}
	}
	if i := slices.Index(after.Cells, Robber); i >= 0 {
		c := after.Cell(i)
		return fault(RuleRobberSurvives, c, "The robber at %v survives: no ball hits it.", c)
	}
	return nil
}

func fault(rule string, at puzzle.Cell, format string, args ...any) *puzzle.Fault {
	return &puzzle.Fault{Rule: rule, Message: fmt.Sprintf(format, args...), Cells: []puzzle.Cell{at}}
}

func describe(mark byte) string {
	switch {
	case mark == Ground:
		return "empty ground"
	case mark == Robber:
		return "a robber"
	case mark == Castle:
		return "a castle"
	case isTower(mark):
		return "a tower"
	}
	return fmt.Sprintf("%q", mark)
}
