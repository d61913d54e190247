package buns

import (
	"math"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const compass = "states=6 wires=A:1+1+1+1+1+2+2+2/B:2+2+2+3+3+3/C:1+1+1+1+1+3+3+3"

func blankScene(t *testing.T, rules string, size puzzle.Size) face.Scene {
	t.Helper()
	return Face.Blank(puzzle.Board{Grid: variant(t, rules).Blank(size), Rules: rules})
}

func TestPlacesLieApartOnTheGround(t *testing.T) {
	scenes := []face.Scene{blankScene(t, compass, puzzle.Size{Rows: 1, Cols: 3}), blankScene(t, "wires=A:1/B:1/C:1/D:1", puzzle.Size{Rows: 1, Cols: 1})}
	for n := 2; n <= puzzle.MaxHexagonSide; n++ {
		scenes = append(scenes, blankScene(t, "shape=hex", face.Measuring(puzzle.Hexagon, n)),
			blankScene(t, "shape=ring", face.Measuring(puzzle.Ring, n-1)), blankScene(t, "shape=ring wires=A:1", face.Measuring(puzzle.Ring, n*n)))
	}
	for _, s := range scenes {
		l := s.Layout
		for i, p := range l.Places {
			corner := p.Corner()
			if min(corner.X, corner.Y) < 0 || corner.X > face.Unit*(l.Size.Cols-1) || corner.Y > face.Unit*(l.Size.Rows-1) {
				t.Fatalf("%s: %v is off the ground", l.Name, p)
			}
			if c, on := l.Nearest(p.Middle); c != p.Cell || !on || l.PlaceOf(c) != p {
				t.Fatalf("%s: the middle of %v is on %v", l.Name, p, c)
			}
			for _, other := range l.Places[:i] {
				if d := p.Middle.Sub(other.Middle); math.Hypot(float64(d.X), float64(d.Y)) < face.Unit-1 {
					t.Fatalf("%s: %v covers %v", l.Name, p, other)
				}
			}
		}
	}
	if blankScene(t, "wrap", puzzle.Size{Rows: 3, Cols: 3}).Layout != nil {
		t.Error("a grid has a layout")
	}
}

func TestArrowKeysGoRoundARingAndStraightThroughAHexagon(t *testing.T) {
	ring := blankScene(t, "shape=ring wires=A:1", face.Measuring(puzzle.Ring, 8)).Layout
	hexagon := blankScene(t, "shape=hex", face.Measuring(puzzle.Hexagon, 3)).Layout
	at := func(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }
	for _, c := range []struct {
		layout         *face.Layout
		from, step, to puzzle.Cell
	}{
		{ring, at(0, 0), at(0, 1), at(0, 1)}, {ring, at(0, 0), at(0, -1), at(1, 0)}, {ring, at(0, 6), at(1, 0), at(0, 5)},
		{ring, at(0, 4), at(1, 0), at(1, 0)}, {ring, at(1, 0), at(-1, 0), at(0, 4)}, {ring, at(0, 0), at(-1, 0), at(0, 0)},
		{hexagon, at(0, 2), at(0, 1), at(1, 0)}, {hexagon, at(0, 1), at(4, 0), at(4, 1)}, {hexagon, at(4, 1), at(-10, 0), at(0, 1)},
		{hexagon, at(2, 2), at(0, 99), at(4, 2)},
	} {
		if got := c.layout.Step(c.from, c.step.Row, c.step.Col); got != c.to {
			t.Errorf("%s: from %#v by %#v leads to %#v", c.layout.Name, c.from, c.step, got)
		}
	}
}

func TestWiresAreShownSaidAndPrinted(t *testing.T) {
	b := board(compass, "400/ABC")
	scene, a := Face.Blank(b), puzzle.Cell{Row: 1}
	if look := scene.Look(a); look.Sprites != "lever-A" || look.Label != "switch A, adds 3 to cell 2 and adds 5 to cell 1" {
		t.Errorf("got %+v", look)
	}
	if look := scene.Look(puzzle.Cell{}); look.Sprites != "state-4 locked" {
		t.Errorf("got %+v", look)
	}
	if preview := scene.Layout.Preview(a); strings.Count(preview, "<use") != 2 || !strings.Contains(preview, "#s-plus-5") || !strings.Contains(preview, "#s-plus-3") {
		t.Errorf("got %s", preview)
	}
	if task := Face.Ink.Task(b, puzzle.Result{}).String(); !strings.Contains(task, "Switch B adds 3 to cells 2 and 3. Switch C") {
		t.Errorf("got %q", task)
	}
	if art := Face.Ink.Draw(b, puzzle.Grid{}).SVG("", ""); !strings.Contains(art, ">3</text>") {
		t.Errorf("the cells have no numbers in %s", art)
	}
}

func TestAWiredBoardFollowsAChangeOfLanguage(t *testing.T) {
	spoken := func() []string {
		scene := blankScene(t, "shape=ring wires=1:2", face.Measuring(puzzle.Ring, 3))
		return []string{scene.Layout.Name, scene.Look(puzzle.Cell{}).Label}
	}
	if english := strings.Join(spoken(), "; "); english != "Ring of 3; cell 1, bun, flips cell 2" {
		t.Fatalf("got %q", english)
	}
	other := words.English.Pseudo()
	other.Tag = "en-XA"
	say.Use(other)
	defer say.Use(words.English)
	for _, text := range spoken() {
		if strings.Contains(text, "Ring") || strings.Contains(text, "flips") {
			t.Errorf("%q is still in English", text)
		}
	}
}
