package towers

import (
	"math/rand/v2"

	"crosswise/solver/puzzle"
)

// A layout is a map in the making. The only aims on it are those of its knots,
// and those cannons must never come to see a tower, which would decide them.
type layout struct {
	puzzle.Grid
	rng *rand.Rand
	log []puzzle.Move // what undoes each change
}

// lane stands in a layout for ground that a knot's balls must be able to cross.
const lane = '+'

func newLayout(rng *rand.Rand, size puzzle.Size) *layout {
	return &layout{Grid: puzzle.NewGrid(size, Ground), rng: rng}
}

func (l *layout) put(c puzzle.Cell, symbol byte) {
	l.log = append(l.log, puzzle.Move{Cell: c, Mark: l.At(c)})
	l.Set(c, symbol)
}

// undo takes back all but the first n changes.
func (l *layout) undo(n int) {
	for ; len(l.log) > n; l.log = l.log[:len(l.log)-1] {
		m := l.log[len(l.log)-1]
		l.Set(m.Cell, m.Mark)
	}
}

func (l *layout) randomCell() puzzle.Cell { return l.Cell(l.rng.IntN(len(l.Cells))) }

// addCastle tries a castle off the edge, where it splits two lines.
func (l *layout) addCastle() {
	c := puzzle.Cell{Row: 1 + l.rng.IntN(l.Rows-2), Col: 1 + l.rng.IntN(l.Cols-2)}
	if l.At(c) == Ground {
		l.put(c, Castle)
	}
}

// addTower adds a tower, and reports whether it found room. With maySee, the
// tower may see others. It looks for a place that needs no new castle first,
// then for one that needs one, and so on.
func (l *layout) addTower(maySee bool) bool {
	const patience = 12 // the places tried before one more castle is allowed
	for try := range 10 * patience {
		c, before := l.randomCell(), len(l.log)
		if l.At(c) != Ground {
			continue
		}
		l.put(c, Tower)
		shielded := l.shield(c, maySee)
		castles := len(l.log) - before - 1
		if shielded && castles <= try/patience && !l.crowds(l.log[before:]) {
			return true
		}
		l.undo(before)
	}
	return false
}

// crowds reports whether some changes leave a cannon too few cells for the
// robber that is to decide it.
func (l *layout) crowds(changes []puzzle.Move) bool {
	// One cannon left without a robber spoils a map, so large maps take more care.
	fewest := 3 + len(l.Cells)/400
	for _, m := range changes {
		for d := Left; d <= Down; d++ {
			tower := m.Cell
			if l.At(tower) == Castle {
				tower = fire(l.Grid, m.Cell, d).stop()
			}
			if !l.Contains(tower) || !isOpen(l.At(tower), d) {
				continue
			}
			ahead, behind := fire(l.Grid, tower, d), fire(l.Grid, tower, d.Opposite())
			if !ahead.HitsTower && !behind.HitsTower && ahead.Range+behind.Range < fewest {
				return true
			}
		}
	}
	return false
}

// shield puts castles between a tower and those that it must not see, and
// reports whether there was room. With maySee, it may see another if both are
// free to turn away.
func (l *layout) shield(tower puzzle.Cell, maySee bool) bool {
	for d := Left; d <= Down; d++ {
		shot := fire(l.Grid, tower, d)
		harmless := !shot.HitsTower || maySee && l.canTurn(tower, d.Opposite()) && l.canTurn(shot.stop(), d)
		if harmless {
			continue
		}
		n := l.room(shot)
		if n == 0 {
			return false
		}
		n = l.rng.IntN(n)
		for c := range shot.path() {
			if l.At(c) != Ground {
				continue
			}
			n--
			if n < 0 {
				l.put(c, Castle)
				break
			}
		}
	}
	return true
}

// canTurn reports whether a cannon is in no knot, and would hit no tower.
func (l *layout) canTurn(tower puzzle.Cell, d Direction) bool {
	return isOpen(l.At(tower), d) && !fire(l.Grid, tower, d).HitsTower
}

// isOpen reports whether a mark is a tower whose cannon on d's axis is unaimed.
func isOpen(mark byte, d Direction) bool { return isTower(mark) && Unpoint(mark, d) == mark }

// room counts the cells on a shot's path that could take a castle.
func (l *layout) room(shot Shot) int {
	n := 0
	for c := range shot.path() {
		if l.At(c) == Ground {
			n++
		}
	}
	return n
}

// unaimed returns the map with its towers unaimed, and one symbol in every cell
// that holds no tower or castle.
func unaimed(g puzzle.Grid, fill byte) puzzle.Grid {
	g = g.Clone()
	for i, symbol := range g.Cells {
		if isTower(symbol) {
			g.Cells[i] = Tower
		} else if symbol != Castle {
			g.Cells[i] = fill
		}
	}
	return g
}

// reserve makes a lane from a cannon to a robber in its line of fire, and
// reports whether nothing is in the way.
func (l *layout) reserve(from Aim, robber puzzle.Cell) bool {
	for c := from.Dir.Step(from.Tower); c != robber; c = from.Dir.Step(c) {
		switch l.At(c) {
		case Ground:
			l.put(c, lane)
		case lane, Robber:
		default:
			return false
		}
	}
	return true
}
