package buns

import (
	"regexp"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func board(rules, rows string) puzzle.Board {
	return puzzle.Board{Grid: puzzle.MustGrid(rows), Rules: rules}
}

func TestLabelsAndTheirSprites(t *testing.T) {
	grid := puzzle.MustGrid
	for want, state := range map[string]face.State{
		"bun|donut|bun|donut":                                           {Board: board("", "oxxo"), Position: grid("*...")},
		"dark, pressed|lit|hole":                                        {Board: board("", "ox-"), Position: grid("*.-"), On: []string{Lights, showPresses}},
		"bun|donut, press here|donut":                                   {Board: board("wrap reach=101", "xxx"), Position: grid("*.."), Presses: grid(".*.")},
		"bun, should be donut|bun":                                      {Board: board("aim=10", "xx")},
		"state 2, pressed twice|state 3, press here 4 times|state 4":    {Board: board("states=5", "014"), Position: grid("2.."), Presses: grid(".4."), On: []string{showPresses}},
		"state 0, should be state 2, counts once|state 1, counts twice": {Board: board("states=3 aim=21", "01"), Proof: grid("12")},
	} {
		scene := Face.Draw(state)
		if got := strings.ReplaceAll(want, "|", ", "); face.Describe(scene) != "Row 1: "+got+"." {
			t.Errorf("got %q, want %q", face.Describe(scene), want)
		}
		for _, use := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(Face.Picture(scene, ""), -1) {
			if !strings.Contains(sprites, `id="`+use[1]+`"`) {
				t.Errorf("there is no sprite %s", use[1])
			}
		}
	}
}

func TestPressesInEffectAreCounted(t *testing.T) {
	state := face.State{Board: board("states=3", "000"), Position: puzzle.MustGrid("2.1"), Moves: 6, On: []string{showPresses}}
	if figures := Face.Draw(state).Figures; figures[2] != (face.Figure{Value: "3", Caption: "in effect"}) {
		t.Errorf("got %v", figures)
	}
}

func TestTheAimSaysWhatIsNotClassic(t *testing.T) {
	for rules, want := range map[string]struct {
		aim           string
		target, reach bool
	}{
		"":                  {aim: "Turn every donut into a bun."},
		"aim=00":            {aim: "Turn every donut into a bun."},
		"aim=on wrap":       {aim: "Turn every bun into a donut. The edges join.", target: true},
		"aim=10":            {aim: "Match the picture: donuts on the pink cells, and buns on the rest.", target: true},
		"aim=same":          {aim: "Make all the cells alike, in any way you like."},
		"reach=lines":       {aim: "Turn every donut into a bun. A press swaps a cell’s whole row and column."},
		"states=3":          {aim: "Turn every cell to 0. A press adds 1 to a cell and its four neighbours, and after 2 comes 0."},
		"reach=100/001/000": {aim: "Turn every donut into a bun. A press swaps the cell 1 up and 1 left, the cell 1 right (not the pressed cell).", reach: true},
	} {
		b := board(rules, "xx")
		scene := Face.Blank(b)
		if aim := Face.Explain(b).Aim; aim != want.aim || (scene.Target != nil) != want.target || (scene.Reach != nil) != want.reach {
			t.Errorf("%q: got %q, with the target %v and the reach %v", rules, aim, scene.Target, scene.Reach)
		}
	}
}

func TestThereIsAPieceForEverySymbol(t *testing.T) {
	for rules, want := range map[string]string{"": "ox-\x00", "states=4": "1230-\x00"} {
		got := ""
		for _, piece := range Face.Editing.Pieces(variant(t, rules)) {
			got += string(piece.Symbol)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", rules, got, want)
		}
	}
	if look := LookOf(buns.Hole, true); look.Label != "hole" {
		t.Errorf("got %v", look)
	}
}

func TestPlainLightsChangeTheWords(t *testing.T) {
	const text = "Buns: turn the ringed donut's row, and 2 donuts, into a bun."
	if got := Face.Say(text, []string{Lights}); got != "Buns: turn the ringed lit cell's row, and 2 lit cells, into a dark cell." || Face.Say(text, nil) != text {
		t.Errorf("got %q", got)
	}
}
