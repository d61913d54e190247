package setter

import (
	"math/rand/v2"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func size(rows, cols int) puzzle.Size { return puzzle.Size{Rows: rows, Cols: cols} }

func (b *bench) setRules(words string) {
	b.t.Helper()
	v, err := b.Face().Variant(words)
	if err != nil {
		b.t.Fatal(err)
	}
	b.ChangeRules(func(face.Variant) face.Variant { return v })
}

// reload opens the draft anew from the disk.
func (b *bench) reload() {
	env := b.env
	env.Store = b.store()
	env.Drafts = env.Store
	b.Session = Open(env, b.ID(), func() {})
}

func (b *bench) wantBoard(rows, rules string) {
	b.t.Helper()
	if got := b.Board(); got.Grid.String() != rows || got.Rules != rules {
		b.t.Fatalf("got %v under %q, want %s under %q", got.Grid, got.Rules, rows, rules)
	}
}

func TestClearCanBeUndoneAfterAReload(t *testing.T) {
	b := edit(t, "towers", "T.n/#n.", 0, "")
	b.Clear()
	b.Paint(at(0, 0), 'n', true)
	b.reload()
	b.Undo()
	b.Undo()
	b.wantBoard("T.n/#n.", "")
	b.reload()
	b.Redo()
	b.wantBoard(".../...", "")
}

// The draft that is resized must end as its twin does, which only turns. Each
// has something in every row and column, so any cut hides something.
func TestNoResizesTurnsAndMirrorsLoseACell(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 3))
		start := [][3]string{
			{"towers", "1nT#/n2#n/T34n", ""},
			{"buns", "oxoo/x-xo/ooxo", "aim=1011/0-10/1101 reach=110/011/000"},
			{"buns", "000/000", "aim=121/212 states=3"},
		}[seed%3]
		b, twin := edit(t, start[0], start[1], 0, start[2]), edit(t, start[0], start[1], 0, start[2])
		for range 12 {
			whole := twin.Board().Grid.Size
			switch rng.IntN(6) {
			case 0:
				b.Rotate()
				twin.Rotate()
			case 1:
				b.Mirror()
				twin.Mirror()
			case 2:
				b.reload()
			default:
				b.Resize(size(1+rng.IntN(whole.Rows), 1+rng.IntN(whole.Cols)))
			}
		}
		b.Resize(twin.Board().Grid.Size)
		b.wantBoard(twin.Board().Grid.String(), twin.Board().Rules)
	}
}

func TestShrinkingAndGrowingBackChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	b := edit(t, "buns", "ox/xo", 0, "aim=10/11")
	for range 500 {
		[]func(){
			b.Rotate, b.Mirror, b.Undo,
			func() { b.Resize(size(1+rng.IntN(6), 1+rng.IntN(6))) },
			func() { b.Paint(at(rng.IntN(6), rng.IntN(6)), "o-"[rng.IntN(2)], true) },
		}[rng.IntN(5)]()
		before := b.Board()
		b.Resize(size(1+rng.IntN(before.Grid.Rows), 1+rng.IntN(before.Grid.Cols)))
		b.Resize(before.Grid.Size)
		b.wantBoard(before.Grid.String(), before.Rules)
	}
}

func TestABoardThatHidesNothingGrowsToTheRight(t *testing.T) {
	b := edit(t, "towers", "Tn../....", 0, "")
	b.Resize(size(1, 2))
	b.Mirror()
	b.Resize(size(1, 3))
	b.wantBoard("nT.", "")
}

func TestThePictureLiesUnderAHole(t *testing.T) {
	b := edit(t, "buns", "xxx", 0, "aim=110")
	b.Paint(at(0, 0), '-', true)
	b.wantBoard("-xx", "aim=-10")
	b.setRules("aim=-11 wrap")
	b.reload()
	b.Paint(at(0, 0), 'o', true)
	b.wantBoard("oxx", "aim=111 wrap")
}

func TestOtherChangesKeepWhatIsHidden(t *testing.T) {
	b := edit(t, "buns", "xxo", 0, "aim=101")
	b.Resize(size(1, 1))
	b.setRules("aim=1 states=3")
	b.Resize(size(1, 2))
	b.setRules("aim=12 states=3")
	b.Resize(size(1, 3))
	b.wantBoard("001", "aim=121 states=3")
	b.Resize(size(1, 2))
	b.Clear()
	b.Resize(size(1, 3))
	b.wantBoard("121", "aim=121 states=3")
	b.setRules("aim=same")
	b.Resize(size(1, 4))
	b.wantBoard("ooox", "aim=same")

	b = edit(t, "buns", "oxo", 0, "")
	b.Resize(size(1, 2))
	b.jobs.Drain()
	b.Repair()
	b.jobs.Drain()
	repaired := b.Board().Grid.String()
	b.Resize(size(1, 3))
	if b.wantBoard(repaired+"o", ""); repaired == "ox" {
		t.Error("nothing was repaired")
	}
}

func TestADraftOfVersion2KeepsItsPictureAndItsHiddenCells(t *testing.T) {
	b := edit(t, "buns", "x", 0, "")
	b.disk["draft/old"] = `{"version":2,"data":{"name":"Old","kind":"buns","edited":"2026-12-25T17:26:41Z","rows":1,"cols":3,"rules":"aim=1-1","canvas":"x-xo"}}`
	b.id = "old"
	b.reload()
	b.Resize(size(1, 1))
	b.Mirror()
	b.reload()
	b.Resize(size(1, 4))
	b.wantBoard("ox-x", "aim=01-1")
}
