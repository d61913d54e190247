package towers

import (
	"iter"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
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
// aims included, row by row.
func Shots(position puzzle.Grid) []Shot { return slices.Collect(shots(position)) }

// Hits returns the robbers that a cannon so aimed hits, nearest first.
func Hits(position puzzle.Grid, a Aim) (robbers []puzzle.Cell) {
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
	if position.Size != g.grid.Size {
		return fault("wrong-size", words.New("puzzle.wrong-size", "answer", position.Size, "board", g.grid.Size))
	}
	for c, mark := range position.All() {
		switch symbol := g.grid.At(c); {
		case mark == symbol, symbol == Tower && isTower(mark):
		case isTower(symbol) && isTower(mark):
			fixed := Cannons(symbol)
			return fault("fixed-aim-changed",
				words.New("towers.fault-fixed", "tower", c, "horizontal", fixed[0].String(), "vertical", fixed[1].String()), c)
		default:
			return fault("map-changed",
				words.New("towers.fault-map-changed", "piece", pieceName(symbol), "cell", c, "symbol", string(rune(mark))), c)
		}
	}
	return nil
}

// checkShots fires every cannon, and finds what keeps the position from a win.
func checkShots(position puzzle.Grid) *puzzle.Fault {
	after := position.Clone()
	for shot := range shots(position) {
		if shot.HitsTower {
			from, target := shot.From, shot.stop()
			return fault("tower-hit",
				words.New("towers.fault-tower-hit", "tower", from, "way", shot.Dir.String(), "target", target), from, target)
		}
		for c := range shot.path() {
			after.Set(c, Ground)
		}
	}
	for c, mark := range position.All() {
		if mark == Tower {
			return fault("tower-unaimed", words.New("towers.fault-unaimed", "tower", c), c)
		}
		if isTower(mark) && (mark < '1' || mark > '4') {
			return fault("tower-unaimed", words.New("towers.fault-half-aimed", "tower", c), c)
		}
	}
	if i := slices.Index(after.Cells, Robber); i >= 0 {
		c := after.Cell(i)
		return fault("robber-survives", words.New("towers.fault-robber", "robber", c), c)
	}
	return nil
}

func fault(rule string, message words.Message, cells ...puzzle.Cell) *puzzle.Fault {
	return &puzzle.Fault{Rule: rule, Message: message, Cells: cells}
}

// pieceName returns the code by which messages know a symbol of the map.
func pieceName(symbol byte) string {
	switch symbol {
	case Ground:
		return "ground"
	case Robber:
		return "robber"
	case Castle:
		return "castle"
	}
	return "tower"
}
