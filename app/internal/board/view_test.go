package board

import (
	"math/rand/v2"
	"testing"

	"crosswise/solver/puzzle"
)

func TestSmallBoardsFitAndLargeOnesScroll(t *testing.T) {
	for side, want := range map[int]float64{1: largestCell, 8: 44, 15: 23, 30: roomyCell, 256: roomyCell} {
		if got := (view{size: puzzle.Size{Rows: side, Cols: side}, port: point{358, 358}}).cell(); got != want {
			t.Errorf("%d a side: cells of %v, want %v", side, got, want)
		}
	}
}

func TestWhatIsInViewIsDrawn(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		v := view{size: puzzle.Size{Rows: 1 + rng.IntN(256), Cols: 1 + rng.IntN(256)}, port: point{200 + 600*rng.Float64(), 200 + 600*rng.Float64()}}
		v.zoom(tinyCell+100*rng.Float64(), v.middle())
		c := puzzle.Cell{Row: rng.IntN(v.size.Rows), Col: rng.IntN(v.size.Cols)}
		v.reveal(c)

		from, to := v.window()
		first, last := v.at(point{}), v.at(v.port)
		end := puzzle.Cell{Row: v.size.Rows, Col: v.size.Cols}
		if nearest(c, first, puzzle.Cell{Row: last.Row + 1, Col: last.Col + 1}) != c {
			t.Fatalf("%+v does not show %v", v, c)
		}
		for _, corner := range []puzzle.Cell{first, last} {
			if corner = nearest(corner, puzzle.Cell{}, end); nearest(corner, from, to) != corner {
				t.Fatalf("%+v does not draw %v", v, corner)
			}
		}
		if to.Row-from.Row > last.Row-first.Row+3*stride {
			t.Fatalf("%+v draws the rows %d to %d", v, from.Row, to.Row)
		}
	}
}

func TestZoomKeepsItsPoint(t *testing.T) {
	v := view{size: puzzle.Size{Rows: 100, Cols: 100}, port: point{400, 400}, scroll: point{1000, 700}}
	about := point{130, 290}
	want := v.at(about)
	for _, cell := range []float64{80, 20, 50} {
		if v.zoom(cell, about); v.cell() != cell || v.at(about) != want {
			t.Errorf("at %v: %v, want %v", v.cell(), v.at(about), want)
		}
	}
}
