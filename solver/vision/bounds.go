package vision

import "image"

// bounded moves each side of the box to where the board ends. Blobs alone do
// not tell: a button may fall in line, and a faint cell may have none.
func (l lattice) bounded(pic picture) lattice {
	var votes []float64
	for _, b := range l.blobs {
		votes = append(votes, float64(b.votes))
	}
	s := survey{pic, map[image.Point]*look{}, min(4, int(median(votes)))}
	for _, by := range []int{-1, 1} { // first inward, then outward
		for moved := true; moved; {
			moved = false
			for _, side := range sides {
				next := moveSide(l.box, side, by)
				if next.Empty() || max(next.Dx(), next.Dy()) > MaxSide {
					continue
				}
				larger := l
				larger.box = l.box.Union(next)
				if s.belongs(larger, moveSide(larger.box, side, -1)) == (by > 0) {
					l.box, moved = next, true
				}
			}
		}
	}
	return l
}

// sides are those of a box, each as the change that moves it a cell outward.
var sides = []image.Rectangle{{Min: image.Pt(-1, 0)}, {Min: image.Pt(0, -1)}, {Max: image.Pt(1, 0)}, {Max: image.Pt(0, 1)}}

func moveSide(box, side image.Rectangle, by int) image.Rectangle {
	return image.Rectangle{box.Min.Add(side.Min.Mul(by)), box.Max.Add(side.Max.Mul(by))}
}

// A survey judges the cells round the edge of one lattice.
type survey struct {
	pic   picture
	looks map[image.Point]*look // those sampled so far
	// firmVotes make a blob firm. A texture has blobs by chance, but only at a
	// threshold or two.
	firmVotes int
}

// belongs reports whether a lattice's cells outside a box are more of the same.
func (s survey) belongs(l lattice, box image.Rectangle) bool {
	var line []image.Point
	var blobs, firm, twins, bare int
	for cell := range cells(l.box) {
		if cell.In(box) {
			continue
		}
		if !s.pic.contains(l.at(middle(cell))) {
			return false
		}
		line = append(line, cell)
		if l.hasBlob(cell) {
			blobs++
		}
		if l.blobs[cell].votes >= s.firmVotes {
			firm++
		}
	}
	if 3*firm > 2*len(line) {
		return true
	}
	for _, cell := range line {
		switch off, _ := l.offGround(s.pic, cell); {
		case off < 1 && l.relief(s.pic, cell) < 2*bareRelief:
			bare++
		case s.hasTwin(l, cell, box):
			twins++
		}
	}
	mostlyTwins, twinsAndHoles := 2*twins > len(line), twins > 0 && 2*(twins+bare) > len(line)
	return mostlyTwins || twinsAndHoles && blobs > 0
}

// hasTwin reports whether a nearby cell in a box has a cell's pattern or colours.
func (s survey) hasTwin(l lattice, cell image.Point, box image.Rectangle) bool {
	for other := range cells(square(cell).Inset(-4).Intersect(box)) {
		a, b := s.look(l, cell), s.look(l, other)
		if central.distance(a, b) < 6 || likeness(a, b) > 0.75 {
			return true
		}
	}
	return false
}

func (s survey) look(l lattice, cell image.Point) *look {
	if s.looks[cell] == nil {
		s.looks[cell] = l.look(s.pic, cell)
	}
	return s.looks[cell]
}
