package towers

import "crosswise/solver/puzzle"

// A Direction is a way that a cannon can point.
type Direction uint8

// The directions.
const (
	Left Direction = iota
	Right
	Up
	Down
)

// String returns "left", "right", "up" or "down", which messages take as a code.
func (d Direction) String() string { return [...]string{"left", "right", "up", "down"}[d] }

// Opposite returns the other way that the same cannon can point.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Step returns the next cell in this direction, which may lie off the map.
func (d Direction) Step(c puzzle.Cell) puzzle.Cell { return d.steps(c, 1) }

func (d Direction) steps(c puzzle.Cell, n int) puzzle.Cell {
	switch d {
	case Left:
		c.Col -= n
	case Right:
		c.Col += n
	case Up:
		c.Row -= n
	case Down:
		c.Row += n
	}
	return c
}

func (d Direction) horizontal() bool { return d <= Right }

// A compass is a set of directions.
type compass uint8

func (c compass) has(d Direction) bool { return c>>d&1 != 0 }

// markOf gives the mark of a tower whose cannons point in a set of directions.
var markOf = [...]byte{
	0:                  Tower,
	1 << Left:          '<',
	1 << Right:         '>',
	1 << Up:            '^',
	1 << Down:          'v',
	1<<Left | 1<<Down:  '1',
	1<<Down | 1<<Right: '2',
	1<<Right | 1<<Up:   '3',
	1<<Up | 1<<Left:    '4',
}

// compassOf is the inverse of markOf, and empty for all other bytes.
var compassOf = func() (table [256]compass) {
	for c, mark := range markOf {
		if mark != 0 {
			table[mark] = compass(c)
		}
	}
	return table
}()

// isTower reports whether a mark is a tower: unaimed, aimed, or half aimed, as
// '<', '>', '^' and 'v' are.
func isTower(mark byte) bool { return mark == Tower || compassOf[mark] != 0 }

// Cannons returns where a mark's aimed cannons point, the horizontal one first.
func Cannons(mark byte) []Direction {
	var aimed []Direction
	for d := Left; d <= Down; d++ {
		if compassOf[mark].has(d) {
			aimed = append(aimed, d)
		}
	}
	return aimed
}

// Point returns a tower's mark with one cannon turned to point in a direction.
func Point(mark byte, d Direction) byte {
	return markOf[compassOf[mark]&^(1<<d.Opposite())|1<<d]
}

// Unpoint returns a tower's mark with the cannon of d's axis left open.
func Unpoint(mark byte, d Direction) byte {
	return markOf[compassOf[mark]&^(1<<d|1<<d.Opposite())]
}
