package setter

import (
	"errors"
	"testing"

	"crosswise/app/internal/face"
)

func TestAHexagonGrowsTurnsAndIsMirroredAboutItsMiddle(t *testing.T) {
	const rules = "states=8 shape=hex"
	b := edit(t, "buns", "12-/673/54-", 0, rules)
	b.Rotate()
	b.wantBoard("61-/572/43-", rules)
	b.Mirror()
	b.wantBoard("16-/275/34-", rules)
	b.Resize(size(5, 5))
	b.wantBoard("000--/0160-/02750/0340-/000--", rules)
	b.Resize(size(33, 33))
	if b.refusal == nil {
		t.Error("a side of 17 was taken")
	}
	b.Resize(size(3, 3))
	b.reload()
	b.wantBoard("16-/275/34-", rules)
}

func TestAHexagonsPictureMovesWithIt(t *testing.T) {
	b := edit(t, "buns", "ox-/xxx/xx-", 0, "aim=01/000/00 shape=hex")
	b.Rotate()
	b.wantBoard("xo-/xxx/xx-", "aim=00/001/00 shape=hex")
	b.Resize(size(5, 5))
	b.Clear()
	b.wantBoard("xxx--/xxxx-/xxxox/xxxx-/xxx--", "aim=000/0000/00010/0000/000 shape=hex")
}

func TestARingTurnsByOneCell(t *testing.T) {
	const rules = "reach=110 states=5 shape=ring"
	b := edit(t, "buns", "01234", 0, rules)
	b.Rotate()
	b.wantBoard("40123", rules)
	b.Mirror()
	b.wantBoard("43210", "reach=011 states=5 shape=ring")
}

func TestEveryShapeLeadsToEveryOtherAndBack(t *testing.T) {
	for _, wires := range []string{"", " wires=1:2/A:1+3"} {
		b := edit(t, "buns", "oxo/xoo", 0, wires[min(1, len(wires)):])
		first := b.Board()
		shapes := []string{"shape=ring", "shape=hex", "", "shape=hex", "shape=ring", ""}
		for _, shape := range shapes {
			b.setRules(shape + wires)
			b.reload()
			if b.Puzzle() == nil || string(b.Board().Grid.Cells[:2]) != "ox" {
				t.Fatalf("%q gives %v: %v", shape+wires, b.Board(), b.invalid)
			}
		}
		for range shapes {
			b.Undo()
		}
		b.wantBoard(first.Grid.String(), first.Rules)
	}
}

func TestAWiredDraftKeepsItsWiresOrSaysWhyNot(t *testing.T) {
	const rules = "states=3 wires=A:1+3/B:2+2"
	b := edit(t, "buns", "000/AB-", 0, rules)
	b.Paint(at(1, 1), face.Press, true)
	b.Paint(at(1, 0), '1', true)
	b.Resize(size(1, 4))
	b.reload()
	b.wantBoard("0200/AB--", rules)
	b.Resize(size(2, 4))
	for name, change := range map[string]func(){
		"a hole": func() { b.Paint(at(0, 0), '-', true) }, "a column": func() { b.Resize(size(2, 5)) }, "a turn": b.Rotate, "a mirror": b.Mirror,
	} {
		b.refusal = nil
		change()
		if !errors.Is(b.refusal, errRewired) {
			t.Errorf("%s: %v", name, b.refusal)
		}
		b.wantBoard("0200/0000/AB--", rules)
	}
	b.setRules("states=3")
	b.wantBoard("0200/0000", "states=3")
}
