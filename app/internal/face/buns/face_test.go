package buns

import (
	"regexp"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func board(rules, rows string) puzzle.Board {
	return puzzle.Board{Grid: puzzle.MustGrid(rows), Rules: rules}
}

func TestLabelsAndTheirSprites(t *testing.T) {
	defer say.UseManners(nil)
	grid := puzzle.MustGrid
	for want, state := range map[string]face.State{
		"bun|donut|bun|donut":         {Board: board("", "oxxo"), Position: grid("*...")},
		"dark, pressed|lit|hole":      {Board: board("", "ox-"), Position: grid("*.-"), On: []string{Lights, showPresses}},
		"bun|donut, press here|donut": {Board: board("wrap reach=101", "xxx"), Position: grid("*.."), Presses: grid(".*.")},
		"cell 1, state 7, cannot be pressed|cell 2, state 5, cannot be pressed|cell 3, state 6, pressed 7 times, adds 1 to cell 1": {Board: board("states=8 wires=3:1", "056"), Position: grid("..7"), On: []string{showPresses}},
		"arrow up, should be arrow right|arrow down":                    {Board: board("states=4 aim=12", "02"), On: []string{Arrows}},
		"arrow up|arrow at 300 degrees":                                 {Board: board("states=6", "05"), On: []string{Arrows}},
		"number 1|number 2|hole":                                        {Board: board("", "xo-"), On: []string{Numbers}},
		"number 8":                                                      {Board: board("states=8", "7"), On: []string{Numbers}},
		"bun, should be a donut|bun":                                    {Board: board("aim=10", "xx")},
		"state 2, pressed twice|state 3, press here 4 times|state 4":    {Board: board("states=5", "014"), Position: grid("2.."), Presses: grid(".4."), On: []string{showPresses}},
		"state 0, should be state 2, counts once|state 1, counts twice": {Board: board("states=3 aim=21", "01"), Proof: grid("12")},
	} {
		say.UseManners(state.On)
		scene := Face.Draw(state)
		if got := strings.ReplaceAll(want, "|", ", "); face.Describe(scene) != "Row 1: "+got+"." {
			t.Errorf("got %q, want %q", face.Describe(scene), want)
		}
		for _, use := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(Face.Picture(scene, ""), -1) {
			if !strings.Contains(Face.Sprites, `id="`+use[1]+`"`) {
				t.Errorf("there is no sprite %s", use[1])
			}
		}
	}
}

func TestPressesInEffectAreCounted(t *testing.T) {
	state := face.State{Board: board("states=3", "000"), Position: puzzle.MustGrid("2.1"), Moves: 6, On: []string{showPresses}}
	if figures := Face.Draw(state).Figures; figures[2] != (face.Figure{ID: showPresses, Value: "3", Caption: "not cancelled"}) {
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
		"aim=10":            {aim: "Match the picture: put donuts on the pink cells, and buns on the rest.", target: true},
		"aim=same":          {aim: "Make all the cells the same."},
		"shape=ring":        {aim: "Turn every donut into a bun. A press flips a cell and its two neighbours."},
		"wires=A:1":         {aim: "Turn every donut into a bun. Each press flips its own set of cells."},
		"reach=lines":       {aim: "Turn every donut into a bun. A press flips a whole row and column."},
		"states=3":          {aim: "Turn every cell to 0. A press adds 1 to a cell and its four neighbours. After 2 comes 0."},
		"reach=100/001/000": {aim: "Turn every donut into a bun. A press flips a special shape of 2 cells.", reach: true},
	} {
		b := board(rules, "xx")
		scene := Face.Blank(b)
		if aim := Face.Explain(b).Aim.String(); aim != want.aim || (scene.Target != nil) != want.target || (scene.Reach != nil) != want.reach {
			t.Errorf("%q: got %q, with the target %v and the reach %v", rules, aim, scene.Target, scene.Reach)
		}
	}
}

func TestEveryDemoIsAPuzzle(t *testing.T) {
	for _, rules := range []string{"", "states=8", "shape=ring", "shape=hex", "wires=A:99"} {
		for _, demo := range Face.Explain(board(rules, "xx")).Demos {
			if _, err := buns.Kind().New(demo.Board); err != nil {
				t.Errorf("%q: %v", rules, err)
			}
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
	if look := lookOf(buns.Hole, true); look.Label != "hole" {
		t.Errorf("got %v", look)
	}
}

func TestEachStateIsAPastryOrPlainAndShowsItsNumber(t *testing.T) {
	for _, state := range []byte("01234") {
		for _, lights := range []bool{false, true} {
			drawing := regexp.MustCompile(`<g id="s-` + lookOf(state, lights).Sprites + `">.*`).FindString(sprites)
			if !strings.Contains(drawing, "#s-digit-"+string(state)) || strings.Contains(drawing, "baked") == lights {
				t.Errorf("state %c, with plain lights %t, is %q", state, lights, drawing)
			}
		}
	}
}

func TestPlainLightsChangeTheWords(t *testing.T) {
	say.UseManners([]string{Lights})
	defer say.UseManners(nil)
	if got := say.Message(Face.Explain(board("", "xo")).Aim); got != "Turn every lit cell into a dark cell." {
		t.Errorf("got %q", got)
	}
}

func TestTheRulesSpeakOfCellsAsTheyAreShown(t *testing.T) {
	const adds = " A press adds 1 to a cell and its four neighbours. "
	for _, c := range []struct{ look, rules, cells, want string }{
		{Lights, "states=4", "013", "Turn every cell to 0." + adds + "After 3 comes 0."},
		{Numbers, "states=4", "013", "Make every cell show this: number 1." + adds + "After 4 comes 1."},
		{Arrows, "aim=1 states=4", "013", "Make every cell show this: arrow right." + adds + "Adding 1 turns an arrow one step clockwise."},
		{Arrows, "", "xo", "Make every cell show this: arrow up."},
		{Numbers, "aim=10", "xo", "Make each cell match the small picture in its corner."},
	} {
		if got := Explain(board(c.rules, c.cells), []string{c.look}).Aim.String(); got != c.want {
			t.Errorf("%s as %s: got %q, want %q", c.rules, c.look, got, c.want)
		}
	}
}
