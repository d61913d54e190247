package buns

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// looks are those of a board's symbols, and lightLooks replace them for plain lights.
var (
	looks = map[byte]face.Look{
		buns.Bun: {Sprites: "bun"}, buns.Donut: {Sprites: "donut", Tint: 0xd6337a}, buns.Hole: {Sprites: "hole", Tint: 0x8c7b63},
		'0': {Sprites: "state-0"}, '1': {Sprites: "state-1", Tint: 0xcf3777}, '2': {Sprites: "state-2", Tint: 0x24824f},
		'3': {Sprites: "state-3", Tint: 0x2f66c9}, '4': {Sprites: "state-4", Tint: 0x7b43b8}, '5': {Sprites: "state-5", Tint: 0xb4500c},
		'6': {Sprites: "state-6", Tint: 0x0c7580}, '7': {Sprites: "state-7", Tint: 0x4a4f5e},
	}
	lightLooks = map[byte]face.Look{buns.Bun: {Sprites: "light-off", Tint: 0x2b2e3b}, buns.Donut: {Sprites: "light-on", Tint: 0xf0b400}}
)

// lookOf returns how a symbol of a board looks, as baking or as a plain light.
func lookOf(symbol byte, lights bool) face.Look {
	if buns.IsSwitch(symbol) {
		return face.Look{Sprites: "lever-" + string(symbol), Label: say.Text("buns.switch", "letter", string(symbol)), Tint: 0x767c93}
	}
	look := looks[symbol]
	if lights {
		look.Sprites = strings.Replace(look.Sprites, "state-", "state-plain-", 1)
		look = cmp.Or(lightLooks[symbol], look)
	}
	look.Label = say.Text("face-buns.cell", "symbol", code(symbol))
	return look
}

// A style is how the states of one board are shown.
type style struct {
	states                  int
	lights, arrows, numbers bool
}

func styleOf(states int, on []string) style {
	return style{states, slices.Contains(on, Lights), slices.Contains(on, Arrows), slices.Contains(on, Numbers)}
}

func (s style) dials() bool { return s.arrows || s.numbers }

func (s style) look(symbol byte) face.Look {
	look := lookOf(symbol, s.lights)
	state := max(strings.IndexByte(digits, symbol), strings.IndexByte(buns.Kind().Symbols, symbol))
	switch {
	case state < 0:
	case s.arrows:
		angle := degrees(state, s.states)
		look.Sprites, look.Label = "arrow-"+strconv.Itoa(angle), say.Text("face-buns.arrow", "degrees", angle)
	case s.numbers:
		look.Sprites, look.Label = "number-"+strconv.Itoa(state+1), say.Text("face-buns.number", "n", state+1)
	}
	return look
}

// plainScene draws a board with nothing on top.
func plainScene(board puzzle.Grid, layout *face.Layout, s style) face.Scene {
	look := memo.Func(s.look)
	return face.Scene{Size: board.Size, Layout: layout, Look: func(c puzzle.Cell) face.Look { return look(board.At(c)) }}
}

// A content is all that decides a cell's look. What does not apply is 0.
type content struct {
	symbol, goal        byte
	made, press, weight byte // marks: of the player, of an answer, and of a proof
	wraps               face.Sides
	style               style
}

func draw(s face.State) face.Scene {
	rules := rulesOf(s.Board)
	now := rules.Outline().WithSwitches(rules.Cells(s.Board.Grid))
	arranged, style := arrangementOf(rules, now), styleOf(rules.States(), s.On)
	if !s.Position.IsZero() {
		now = rules.After(now, s.Position)
	}
	scene := face.Scene{Size: now.Size, Layout: arranged.layout, Figures: []face.Figure{
		{ID: "moves", Value: strconv.Itoa(s.Moves), Caption: say.Text("face-buns.figure-presses", "n", s.Moves)}, par(s.Best),
	}}
	var made, picture puzzle.Grid
	if s.Has(showPresses) {
		made = s.Position
		scene.Figures = append(scene.Figures, face.Figure{ID: showPresses, Value: strconv.Itoa(inEffect(rules, made)), Caption: say.Text("face-buns.figure-in-effect")})
	}
	if target := targetOf(rules, now); !target.IsZero() {
		if aimCode(rules) == aimPicture {
			picture = target
		}
		// A larger picture could not be made out beside the board, only on it.
		if max(target.Rows, target.Cols) <= buns.MaxVariantSide {
			scene.Target = new(plainScene(target, arranged.layout, style))
		}
	}
	if hasOwnMask(rules) {
		scene.Reach = new(maskScene(rules.Mask()))
	}

	look := memo.Func(content.look)
	scene.Look = func(c puzzle.Cell) face.Look {
		at := content{symbol: now.At(c), goal: picture.At(c), made: made.At(c), press: s.Presses.At(c), weight: s.Proof.At(c), style: style}
		if rules.Wraps() && !rules.WholeLines() {
			at.wraps = edges(now.Size, c)
		}
		if arranged.wires != nil {
			return arranged.wired(c, look(at), buns.IsSwitch(at.symbol))
		}
		return look(at)
	}
	return scene
}

func par(best puzzle.Result) face.Figure {
	switch {
	case best.Status == puzzle.Solved:
		return face.Figure{ID: "par", Value: say.Text("face-buns.figure-par", "n", best.Value)}
	case best.Status == puzzle.Unsolvable:
		return face.Figure{ID: "par", Value: "–", Caption: say.Text("face-buns.figure-unsolvable")}
	case !best.Grid.IsZero():
		return face.Figure{ID: "par", Value: strconv.Itoa(best.Value), Caption: say.Text("face-buns.figure-best-known")}
	}
	return face.Figure{ID: "par", Value: say.Text("face-buns.figure-par", "n", "…")}
}

// inEffect counts the presses that have not cancelled out.
func inEffect(r buns.Rules, position puzzle.Grid) (n int) {
	for times, mark := range []byte(r.Marks()[:r.States()]) {
		n += times * position.Count(mark)
	}
	return n
}

// targetOf returns the one board that wins, unless that is the blank one.
func targetOf(r buns.Rules, board puzzle.Grid) puzzle.Grid {
	if aim := aimCode(r); aim != "0" && aim != buns.AimSame {
		if targets := r.Targets(board); len(targets) == 1 {
			return targets[0]
		}
	}
	return puzzle.Grid{}
}

func (c content) look() face.Look {
	look := c.style.look(c.symbol)
	if c.symbol == buns.Hole {
		return look
	}
	if buns.IsSwitch(c.symbol) {
		c.goal = 0
	}
	if c.goal != 0 && c.style.dials() {
		goal := c.style.look(c.goal)
		if c.goal != c.symbol {
			look.Label = say.Details(look.Label, say.Text("face-buns.dial-goal", "goal", goal.Label))
		}
		look.Sprites, c.goal = look.Sprites+" goal-"+goal.Sprites, 0
	}
	if c.goal != 0 && c.goal != c.symbol {
		look.Label = say.Details(look.Label, say.Text("face-buns.cell-goal", "symbol", code(c.goal)))
	}
	switch c.goal {
	case 0, buns.Bun, '0':
	case buns.Donut:
		look.Sprites = "goal " + look.Sprites
	default:
		look.Sprites += " goal-" + string(c.goal)
	}
	look.Sprites = c.wraps.Sprites("wrap") + look.Sprites
	look = badged(badged(look, "made", c.made, 0x1d5fd1), "press", c.press, 0x1f8fff)
	if c.weight != buns.Pressed {
		look = badged(look, "weight", c.weight, 0)
	}
	return look
}

func edges(size puzzle.Size, c puzzle.Cell) (sides face.Sides) {
	for i, outermost := range [...]bool{c.Col == 0, c.Col == size.Cols-1, c.Row == 0, c.Row == size.Rows-1} {
		if outermost {
			sides |= face.Left << i
		}
	}
	return sides
}

// badged adds a sprite for a mark that is a press, or a digit that counts them.
func badged(look face.Look, badge string, mark byte, tint uint32) face.Look {
	sprite, times := badge, 0
	if '1' <= mark && mark < '0'+buns.MaxStates {
		sprite, times = badge+"-"+string(mark), int(mark-'0')
	} else if mark != buns.Pressed {
		return look
	}
	label := say.Details(look.Label, say.Text("face-buns.badge-"+badge, "times", times))
	return face.Look{Sprites: look.Sprites + " " + sprite, Label: label, Tint: cmp.Or(tint, look.Tint)}
}

// hasOwnMask reports whether the reach has no name to say it by.
func hasOwnMask(r buns.Rules) bool { return strings.Contains(r.Reach(), "1") }

// maskScene draws a mask, with a press on its centre.
func maskScene(mask puzzle.Grid) face.Scene {
	return face.Scene{Size: mask.Size, Look: func(c puzzle.Cell) face.Look {
		reached, pressed := mask.At(c) == '1', c == centreOf(mask)
		look := face.Look{Sprites: "unreached", Label: say.Text("face-buns.shape-cell", "pressed", pressed, "changes", reached)}
		if reached {
			look.Sprites = "reached"
		}
		if pressed {
			look.Sprites += " press"
		}
		return look
	}}
}

func centreOf(mask puzzle.Grid) puzzle.Cell {
	return puzzle.Cell{Row: mask.Rows / 2, Col: mask.Cols / 2}
}
