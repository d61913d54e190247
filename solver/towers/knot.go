package towers

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A knot is the structure behind a what-if. It is a ring of cannons, each turned
// away from a robber that the next one hits, so they can only turn all together.
// One more robber, the lock, is hit by two of them, and would escape if they did
// turn. If no other robber forces a cannon of the ring, only a what-if decides
// it. The shortest one follows the shorter arc between the lock's two cannons,
// and ends at the lock.
//
// The numbers are the lengths of the arcs: odd, since rows and columns take turns.
type knot [2]int

// A knotSearch is a knot being laid, by a search with backtracking. On the map the
// ring is a closed path with a robber at each corner and a tower on each side.
type knotSearch struct {
	*layout
	knot  knot
	start puzzle.Cell // the first corner
	ring  []Aim       // those laid so far, the first one horizontal
	steps int         // the sides that may still be tried
}

const (
	reach = 3 // the farthest that a corner may be from its towers

	// Most beginnings are hopeless, so many short searches beat a long one.
	starts, sidesPerStart = 100, 40
)

// addKnot adds a knot, and reports whether it found room.
func (l *layout) addKnot(k knot) bool {
	for range starts {
		if l.addKnotAt(l.randomCell(), k) {
			return true
		}
	}
	return false
}

func (l *layout) addKnotAt(start puzzle.Cell, k knot) bool {
	s := knotSearch{layout: l, knot: k, start: start, steps: sidesPerStart}
	if l.At(s.start) != Ground {
		return false
	}
	before := len(l.log)
	l.put(s.start, Robber)
	if s.extend(s.start) {
		return true
	}
	l.undo(before)
	return false
}

// extend lays the rest of the ring from a corner. If it fails, the caller must
// undo what it changed.
func (s *knotSearch) extend(corner puzzle.Cell) bool {
	side, changes := len(s.ring), len(s.log)
	if side == s.knot[0]+s.knot[1] {
		return s.shieldAll()
	}
	// The ways to go on are tried from a random one, in strides that reach them all.
	const ways, stride = 2 * reach * reach, 7
	for i, way := 0, s.rng.IntN(ways); i < ways && s.steps > 0; i, way = i+1, (way+stride)%ways {
		d := Direction(side%2*2 + way%2)
		tower := d.steps(corner, 1+way/2%reach)
		next := d.steps(tower, 1+way/2/reach)
		c := Aim{tower, d.Opposite()}
		if !s.fits(c, next) {
			continue
		}
		s.steps--
		laid := s.lay(c, corner, next)
		if laid && side == s.knot[0] {
			laid = s.lock(s.ring[0], c)
		}
		closed := laid && s.canShield(tower) && s.extend(next)
		if closed {
			return true
		}
		s.ring = s.ring[:side]
		s.undo(changes)
	}
	return false
}

// fits reports whether the next side can have a cannon, and end at a corner.
func (s *knotSearch) fits(c Aim, corner puzzle.Cell) bool {
	side, last := len(s.ring), s.knot[0]+s.knot[1]-1
	if !s.Contains(corner) {
		return false
	}
	// The second arc may share a stretch with the first, which saves room, if
	// they meet too far on for that to shorten the what-if.
	mark := s.At(c.Tower)
	shared := mark != Ground && !isOpen(mark, c.Dir)
	if shared && (side <= s.knot[0] || side+slices.Index(s.ring[:s.knot[0]], c) <= last) {
		return false
	}
	switch at := s.At(corner); {
	case side == last:
		return corner == s.start
	case at != Ground && (!shared || at != Robber):
		return false
	case side == last-1: // the last side needs room for its tower
		return corner.Col == s.start.Col && max(corner.Row-s.start.Row, s.start.Row-corner.Row) > 1
	case side == s.knot[0]-1: // the next cannon will hit the lock
		return s.canLock(s.ring[0], puzzle.Cell{Row: s.start.Row, Col: corner.Col})
	}
	return true
}

// canLock reports whether a cell in line with a cannon is free, and on the side
// that it fires to.
func (s *knotSearch) canLock(from Aim, c puzzle.Cell) bool {
	before := c.Row < from.Tower.Row || c.Col < from.Tower.Col
	return (s.At(c) == Ground || s.At(c) == lane) && before == (from.Dir == Left || from.Dir == Up)
}

// lay adds a cannon that hits one robber and is turned away from another.
func (s *knotSearch) lay(c Aim, hit, missed puzzle.Cell) bool {
	mark := s.At(c.Tower)
	if mark == Ground {
		mark = Tower
	}
	s.put(c.Tower, Point(mark, c.Dir))
	s.put(missed, Robber)
	s.ring = append(s.ring, c)
	return s.reserve(c, hit) && s.reserve(c.Opposite(), missed)
}

// lock adds the robber that a horizontal and a vertical cannon both hit.
func (s *knotSearch) lock(horizontal, vertical Aim) bool {
	c := puzzle.Cell{Row: horizontal.Tower.Row, Col: vertical.Tower.Col}
	if !s.canLock(horizontal, c) || !s.canLock(vertical, c) {
		return false
	}
	s.put(c, Robber)
	return s.reserve(horizontal, c) && s.reserve(vertical, c)
}

// canShield reports whether there is room for the castles that a tower needs.
// It only ends a hopeless search early.
func (s *knotSearch) canShield(tower puzzle.Cell) bool {
	for d := Left; d <= Down; d++ {
		shot := fire(s.Grid, tower, d)
		needsCastle := shot.HitsTower && (!isOpen(s.At(tower), d) || !isOpen(s.At(shot.stop()), d))
		if needsCastle && s.room(shot) == 0 {
			return false
		}
	}
	return true
}

// shieldAll adds the castles that a closed ring needs.
func (s *knotSearch) shieldAll() bool {
	for _, c := range s.ring {
		if !s.shield(c.Tower, true) {
			return false
		}
	}
	return true
}
