package draft

import (
	"encoding/json"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func TestResizeLosesNothingAndAllCanBeUndone(t *testing.T) {
	d := New("Mine", towers.Kind(), puzzle.Board{Grid: puzzle.MustGrid("T.n/..#")})
	want := func(rows string) {
		t.Helper()
		if got := d.Board().Grid.String(); got != rows {
			t.Fatalf("got %s, want %s", got, rows)
		}
	}
	resize := func(rows, cols int) {
		t.Helper()
		if err := d.Resize(puzzle.Size{Rows: rows, Cols: cols}); err != nil {
			t.Fatal(err)
		}
	}
	resize(1, 2)
	d.Begin()
	d.Paint(puzzle.Cell{Row: 0, Col: 0}, '#')
	d.Paint(puzzle.Cell{Row: 0, Col: 1}, '#')
	want("##")
	d.Undo()
	want("T.")
	d.Undo()
	want("T.n/..#")
	d.Redo()
	d.Redo()

	data, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	d = new(Draft)
	if err := json.Unmarshal(data, d); err != nil {
		t.Fatal(err)
	}
	resize(3, 4)
	want("##n./..#./....")

	for _, size := range []puzzle.Size{{Rows: 0, Cols: 3}, {Rows: 3, Cols: 257}} {
		if d.Resize(size) == nil {
			t.Errorf("resized to %v", size)
		}
	}
}

func TestDamagedDraftsAreRefused(t *testing.T) {
	for _, text := range []string{
		`{"kind":"chess","rows":1,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":2,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":0,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":1,"cols":1,"canvas":"x"}`,
	} {
		if json.Unmarshal([]byte(text), new(Draft)) == nil {
			t.Errorf("read %s", text)
		}
	}
}
