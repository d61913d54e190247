package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"crosswise/solver/puzzle"
)

func TestBoardsOpenWholeOrAcrossOrForFingers(t *testing.T) {
	for size, want := range map[puzzle.Size]float64{
		{Rows: 1, Cols: 1}: largestCell, {Rows: 8, Cols: 8}: 37, {Rows: 15, Cols: 15}: 20,
		{Rows: 6, Cols: 30}: roomyCell, {Rows: 10, Cols: 30}: 25, {Rows: 30, Cols: 10}: 31,
		{Rows: 30, Cols: 30}: roomyCell, {Rows: 256, Cols: 256}: roomyCell,
	} {
		if got := (view{size: size, zone: point{X: 358, Y: 300}}).cell(); got != want {
			t.Errorf("%v: cells of %v, want %v", size, got, want)
		}
	}
}

// anyView returns a board in a zone, zoomed and scrolled at random.
func anyView(rng *rand.Rand) view {
	v := view{
		size: puzzle.Size{Rows: 1 + rng.IntN(100), Cols: 1 + rng.IntN(100)},
		zone: point{X: float64(220 + 4*rng.IntN(150)), Y: float64(220 + 4*rng.IntN(150))},
	}
	v.zoom(100*rng.Float64(), v.middle())
	v.scrollTo(point{X: rng.Float64() * v.extent().X, Y: rng.Float64() * v.extent().Y})
	return v
}

func TestWhatIsInViewIsDrawn(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		v := anyView(rng)
		window, first, last := v.window(), v.at(point{}), v.at(v.port())
		for _, corner := range []puzzle.Cell{first, last} {
			if !window.holds(boxAt(puzzle.Cell{}, v.size).nearest(corner)) {
				t.Fatalf("%+v does not draw %v", v, corner)
			}
		}
		if window.size().Rows > last.Row-first.Row+3*stride {
			t.Fatalf("%+v draws %v", v, window)
		}
	}
}

func TestZoomKeepsItsPointAndThePort(t *testing.T) {
	v := view{size: puzzle.Size{Rows: 100, Cols: 100}, zone: point{X: 400, Y: 400}, scroll: point{X: 1000, Y: 700}}
	about := point{X: 130, Y: 290}
	want, port := v.at(about), v.port()
	for _, cell := range []float64{80, 20, 50} {
		v.zoom(cell, about)
		if v.cell() != cell || v.at(about) != want || v.port() != port {
			t.Errorf("at %v: %v in %v, want %v in %v", v.cell(), v.at(about), v.port(), want, port)
		}
	}
}

func TestASlowPinchAddsUp(t *testing.T) {
	v := view{size: puzzle.Size{Rows: 100, Cols: 100}, zone: point{X: 400, Y: 400}}
	for range 70 {
		v.zoomBy(1.01, v.middle())
	}
	if v.cell() != 2*roomyCell {
		t.Errorf("cells of %v, want %v", v.cell(), 2*roomyCell)
	}
}

func TestShowBringsAllIntoViewOrTheMost(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 1000 {
		v := anyView(rng)
		cells, reach := []puzzle.Cell{v.size.Cell(rng.IntN(v.size.Rows * v.size.Cols))}, 1+rng.IntN(60)
		for range rng.IntN(8) {
			c := puzzle.Cell{Row: cells[0].Row + rng.IntN(reach) - reach/2, Col: cells[0].Col + rng.IntN(reach) - reach/2}
			cells = append(cells, boxAt(puzzle.Cell{}, v.size).nearest(c))
		}
		before := v
		v.show(cells)

		// The test's own count of the cells that are wholly in the port.
		seen := func(v view) (n int, first bool) {
			from, to := v.at(point{X: v.cell() - 1, Y: v.cell() - 1}), v.at(v.port().Plus(point{X: 1, Y: 1}))
			for i, c := range cells {
				if c.Row >= from.Row && c.Row < to.Row && c.Col >= from.Col && c.Col < to.Col {
					n, first = n+1, first || i == 0
				}
			}
			return n, first
		}
		n, first := seen(v)
		couldFit := fitting(around(cells...).size(), v.port()) >= tightCell
		if v.tiny() || !first || couldFit && n < len(cells) {
			t.Fatalf("%+v shows %d of %v", v, n, cells)
		}
		if was, _ := seen(before); was == len(cells) && !before.tiny() && v != before {
			t.Fatalf("%+v showed %v, and was moved", before, cells)
		}
		for range 20 {
			other := v
			other.scrollTo(v.scroll.Plus(point{X: float64(rng.IntN(21) - 10), Y: float64(rng.IntN(21) - 10)}.Times(v.cell())))
			if more, first := seen(other); first && more > n {
				t.Fatalf("%+v shows %d of %v, and %+v shows %d", v, n, cells, other, more)
			}
		}
	}
}

func TestTurningThePhoneKeepsWhatIsShownInView(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 500 {
		v := anyView(rng)
		shown := []puzzle.Cell{{Row: rng.IntN(v.size.Rows), Col: rng.IntN(v.size.Cols)}}
		v.show(shown)
		v.resize(anyView(rng).zone, shown)
		if !v.sees(around(shown...)) {
			t.Fatalf("%+v has lost %v", v, shown)
		}
	}
}

func TestEverySignpostLeadsToARingedCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 500 {
		v, ringed := anyView(rng), make([]puzzle.Cell, 5)
		for i := range ringed {
			ringed[i] = v.size.Cell(rng.IntN(v.size.Rows * v.size.Cols))
		}
		first, last := v.at(point{}), v.at(v.port())
		pointed := v.beyond(ringed)
		for _, c := range ringed {
			// In the order of ways.
			outside := []bool{c.Row < first.Row, c.Col < first.Col, c.Col > last.Col, c.Row > last.Row}
			onEdge := []bool{c.Row == first.Row, c.Col == first.Col, c.Col == last.Col, c.Row == last.Row}
			side := slices.IndexFunc(pointed[:], func(cells []puzzle.Cell) bool { return slices.Contains(cells, c) })
			if side < 0 && slices.Contains(outside, true) || side >= 0 && !outside[side] && !onEdge[side] {
				t.Fatalf("%+v puts %v beyond side %d", v, c, side)
			}
			if after := v; side >= 0 {
				cells := v.nearestFirst(pointed[side])
				after.show(cells)
				if !after.sees(around(cells[0])) {
					t.Fatalf("%+v does not lead to %v", v, cells[0])
				}
			}
		}
	}
}
