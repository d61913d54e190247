package towers

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A knot is the structure behind a what-if. It is a ring of cannons, each turned
// away from a robber that the next one hits, so that they can only be turned
// round all together; and one more robber, the lock, which two of them hit and
// which rules that out. If no other robber leads into the ring, no direct step
// can touch it. Its shortest what-if takes the shorter arc between those two
// cannons, so it is one robber longer than that arc.
//
// The numbers are the lengths of the arcs: odd, since rows and columns take turns.
type knot [2]int

// A cannon is a tower with a direction.
type cannon struct {
	tower puzzle.Cell
	dir   Direction
}

// A rope is a knot being laid, by a search with backtracking. On the map the
// ring is a closed path with a robber at each corner and a tower on each side.
type rope struct {
	*layout
	knot  knot
	start puzzle.Cell // the first corner
	ring  []cannon    // those laid so far, the first one horizontal
	steps int         // the sides that may still be tried
}

const (
	reach = 3 // the farthest that a corner may be from its towers

	// Most beginnings are hopeless, so many short searches beat a long one.
	starts, sidesPerStart = 100, 40
)

// tie adds a knot, and reports whether it found room.
func (l *layout) tie(k knot) bool {
	for range starts {
		if l.tieAt(l.randomCell(), k) {
			return true
		}
	}
	return false
}

func (l *layout) tieAt(start puzzle.Cell, k knot) bool {
	r := rope{layout: l, knot: k, start: start, steps: sidesPerStart}
	if l.At(r.start) != Ground {
		return false
	}
	before := len(l.log)
	l.put(r.start, Robber)
	if r.extend(r.start) {
		return true
	}
	l.undo(before)
	return false
}

// extend lays the rest of the ring from a corner. If it fails, the caller must
// undo what it changed.
func (r *rope) extend(corner puzzle.Cell) bool {
	side, changes := len(r.ring), len(r.log)
	if side == r.knot[0]+r.knot[1] {
		return r.screenAll()
	}
	// The ways to go on are tried from a random one, in strides that reach them all.
	const ways, stride = 2 * reach * reach, 7
	for i, way := 0, r.rng.IntN(ways); i < ways && r.steps > 0; i, way = i+1, (way+stride)%ways {
		d := Direction(side%2*2 + way%2)
		tower := d.steps(corner, 1+way/2%reach)
		next := d.steps(tower, 1+way/2/reach)
		c := cannon{tower, d.Opposite()}
		if !r.fits(c, next) {
			continue
		}
		r.steps--
		if r.lay(c, corner, next) && (side != r.knot[0] || r.lock(r.ring[0], c)) &&
			r.screenable(tower) && r.extend(next) {
			return true
		}
		r.ring = r.ring[:side]
		r.undo(changes)
	}
	return false
}

// fits reports whether the next side can have a cannon, and end at a corner.
func (r *rope) fits(c cannon, corner puzzle.Cell) bool {
	side, last := len(r.ring), r.knot[0]+r.knot[1]-1
	if !r.Contains(corner) {
		return false
	}
	// The second arc may share a stretch with the first, which saves room, if
	// they meet too far on for that to shorten the what-if.
	mark := r.At(c.tower)
	shared := mark != Ground && !isOpen(mark, c.dir)
	if shared && (side <= r.knot[0] || side+slices.Index(r.ring[:r.knot[0]], c) <= last) {
		return false
	}
	switch at := r.At(corner); {
	case side == last:
		return corner == r.start
	case at != Ground && (!shared || at != Robber):
		return false
	case side == last-1: // the last side needs room for its tower
		return corner.Col == r.start.Col && max(corner.Row-r.start.Row, r.start.Row-corner.Row) > 1
	case side == r.knot[0]-1: // the next cannon will hit the lock
		return r.canLock(r.ring[0], puzzle.Cell{Row: r.start.Row, Col: corner.Col})
	}
	return true
}

// canLock reports whether a cell in line with a cannon is free, and on the side
// that it fires to.
func (r *rope) canLock(from cannon, c puzzle.Cell) bool {
	before := c.Row < from.tower.Row || c.Col < from.tower.Col
	return (r.At(c) == Ground || r.At(c) == lane) && before == (from.dir == Left || from.dir == Up)
}

// lay adds a cannon that hits one robber and is turned away from another.
func (r *rope) lay(c cannon, hit, missed puzzle.Cell) bool {
	mark := r.At(c.tower)
	if mark == Ground {
		mark = Tower
	}
	r.put(c.tower, Point(mark, c.dir))
	r.put(missed, Robber)
	r.ring = append(r.ring, c)
	return r.reserve(c, hit) && r.reserve(cannon{c.tower, c.dir.Opposite()}, missed)
}

// lock adds the robber that a horizontal and a vertical cannon both hit.
func (r *rope) lock(horizontal, vertical cannon) bool {
	c := puzzle.Cell{Row: horizontal.tower.Row, Col: vertical.tower.Col}
	if !r.canLock(horizontal, c) || !r.canLock(vertical, c) {
		return false
	}
	r.put(c, Robber)
	return r.reserve(horizontal, c) && r.reserve(vertical, c)
}

// reserve makes a lane from a cannon to a robber in its line of fire, and
// reports whether nothing is in the way.
func (r *rope) reserve(from cannon, robber puzzle.Cell) bool {
	for c := from.dir.Step(from.tower); c != robber; c = from.dir.Step(c) {
		switch r.At(c) {
		case Ground:
			r.put(c, lane)
		case lane, Robber:
		default:
			return false
		}
	}
	return true
}

// screenable reports whether there is room for the castles that a tower needs.
// It only ends a hopeless search early.
func (r *rope) screenable(tower puzzle.Cell) bool {
	for d := Left; d <= Down; d++ {
		shot := fire(r.Grid, tower, d)
		if shot.HitsTower && r.room(shot) == 0 && (!isOpen(r.At(tower), d) || !isOpen(r.At(shot.stop()), d)) {
			return false
		}
	}
	return true
}

// screenAll adds the castles that a closed ring needs.
func (r *rope) screenAll() bool {
	for _, c := range r.ring {
		if !r.screen(c.tower, true) {
			return false
		}
	}
	return true
}
