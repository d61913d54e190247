package vision

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// BenchmarkRates measures many more. Odd seeds are photos.
func TestReadsEachFamily(t *testing.T) {
	for i, f := range tuned {
		s := newScene(f, uint64(200+i%2))
		aided := Known{Corners: s.roughCorners()}
		if i%4 >= 2 {
			aided.Size, aided.States = s.Grid.Size, s.States
		}
		for _, known := range []Known{{}, aided} {
			if outcome := s.outcome(known); outcome != "right" {
				t.Errorf("%s, given %v: %s", f.name, known, outcome)
			}
		}
	}
}

func TestFindsNoBoardWhereThereIsNone(t *testing.T) {
	pictures := []image.Image{image.NewGray(image.Rect(0, 0, 0, 0)), image.NewGray(image.Rect(0, 0, 1, 1)), image.NewGray(image.Rect(0, 0, 3000, 2))}
	pictures = append(pictures, newScene(family{name: "window"}, 0).img)
	for i, img := range pictures {
		if boards, err := Read(img, Known{}); words.Of(err).Key != "scan.none" {
			t.Errorf("picture %d: got %v, %v", i, boards, err)
		}
	}
}

// tiles draws a board with a margin of one cell, on a see-through ground.
func tiles(rows string, origin image.Point, pitch int) *image.NRGBA {
	g := puzzle.MustGrid(rows)
	img := image.NewNRGBA(image.Rect(0, 0, (g.Cols+2)*pitch, (g.Rows+2)*pitch).Add(origin))
	colours := map[byte]color.NRGBA{'0': {220, 220, 220, 255}, '1': {50, 130, 230, 255}, '2': {255, 190, 0, 255}}
	for cell, symbol := range g.All() {
		tile := image.Rect(pitch, pitch, 2*pitch, 2*pitch).Add(image.Pt(cell.Col, cell.Row).Mul(pitch)).Add(origin)
		draw.Draw(img, tile.Inset(pitch/10), image.NewUniform(colours[symbol]), image.Point{}, draw.Src)
	}
	return img
}

func wantBoard(t *testing.T, img image.Image, known Known, rows string) Board {
	t.Helper()
	boards, err := Read(img, known)
	if len(boards) != 1 || boards[0].Grid.String() != rows {
		t.Fatalf("given %v: got %v, %v, want %s", known, boards, err, rows)
	}
	return boards[0]
}

func TestPlacesAreInThePicturesOwnPixels(t *testing.T) {
	const rows = "1100/0-10/0001"
	b := wantBoard(t, tiles(rows, image.Pt(-70, 30), 200), Known{}, rows) // wider than Side
	if want := (Corners{{130, 230}, {930, 230}, {930, 830}, {130, 830}}); !b.Corners.within(3, want) {
		t.Errorf("the corners are %v, not %v", b.Corners, want)
	}
	if got := b.At(2.5, 0.5); got.distance(Point{230, 730}) > 3 {
		t.Errorf("the last row starts at %v", got)
	}
}

func TestEachKnownThingHelpsAlone(t *testing.T) {
	wantBoard(t, tiles("10/01", image.Point{}, 30), Known{Size: puzzle.Size{Rows: 2, Cols: 2}}, "10/01")
	wantBoard(t, tiles("102/021/110", image.Point{}, 30), Known{States: 3}, "102/021/110")
	wantBoard(t, tiles("1-0-/0-11/-10-", image.Point{}, 30), Known{States: 2}, "1-0-/0-11/-10-")
	part := Corners{{62, 28}, {148, 31}, {152, 118}, {59, 122}}
	if b := wantBoard(t, tiles("1100/0110/0001", image.Point{}, 30), Known{Corners: part}, "100/110/001"); b.Corners != part {
		t.Errorf("the corners moved to %v", b.Corners)
	}
}

func TestACursorIsNoStateButALoneColourIs(t *testing.T) {
	img := tiles("1100/0110/0001", image.Point{}, 40)
	draw.Draw(img, image.Rect(52, 132, 68, 148), image.Black, image.Point{}, draw.Src)
	wantBoard(t, img, Known{}, "1100/0110/0001")
	wantBoard(t, tiles("1100/0110/2001", image.Point{}, 40), Known{}, "1100/0110/2001")
}

func TestAnyCornersWithASizeGiveABoardOrAReason(t *testing.T) {
	img := tiles("110/010/001", image.Point{}, 20)
	for corners, want := range map[Corners]string{
		{{0, 0}, {2, 0}, {2, 2}, {0, 2}}:                 "",
		{{-20, -20}, {120, -20}, {51, 52}, {-20, 120}}:   "",
		{{20, 20}, {80, 20}, {20, 80}, {80, 80}}:         "scan.corners-order",
		{{20, 20}, {50, 20}, {80, 20}, {20, 80}}:         "scan.corners-order",
		{{20, 20}, {800, 20}, {80, 80}, {20, 80}}:        "scan.corners-outside",
		{{20, 20}, {80, 20}, {80, 80}, {20, math.NaN()}}: "scan.corners-outside",
		{{110, 110}, {120, 110}, {120, 120}, {110, 120}}: "scan.corners-outside",
	} {
		for _, size := range []puzzle.Size{{Rows: 1, Cols: 1}, {Rows: 2, Cols: MaxSide}} {
			boards, err := Read(img, Known{Corners: corners, Size: size})
			if words.Of(err).Key != want || err == nil && boards[0].Grid.Size != size {
				t.Errorf("%v, %v: got %v, %v", corners, size, boards, err)
			}
		}
	}
}

// BenchmarkRead times a photo of the largest size that the page sends.
func BenchmarkRead(b *testing.B) {
	photo := newScene(tuned[0], 3).img
	img := image.NewNRGBA(image.Rect(0, 0, Side, Side*3/4))
	for p := range cells(img.Rect) {
		img.Set(p.X, p.Y, photo.At(p.X*photo.Bounds().Dx()/img.Rect.Dx(), p.Y*photo.Bounds().Dy()/img.Rect.Dy()))
	}
	for b.Loop() {
		if _, err := Read(img, Known{}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestReadsABoardWithOneCellUnlikeTheRest(t *testing.T) {
	for _, rows := range []string{"21111/11111/11111/11111/11111", "1111/1121/1111/1111", "222/212/222"} {
		wantBoard(t, tiles(rows, image.Point{}, 60), Known{}, strings.NewReplacer("1", "0", "2", "1").Replace(rows))
	}
}
