package buns

import (
	"cmp"
	"strconv"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// LookOf returns how a symbol of a board looks, as baking or as a plain light.
func LookOf(symbol byte, lights bool) face.Look {
	switch {
	case symbol == buns.Hole:
		return face.Look{Sprites: "hole", Label: "hole", Tint: 0x8c7b63}
	case '0' <= symbol && symbol < '0'+buns.MaxStates:
		tints := [buns.MaxStates]uint32{0, 0xcf3777, 0x24824f, 0x2f66c9, 0x7b43b8}
		return face.Look{Sprites: "state-" + string(symbol), Label: "state " + string(symbol), Tint: tints[symbol-'0']}
	case symbol == buns.Donut && lights:
		return face.Look{Sprites: "light-on", Label: "lit", Tint: 0xf0b400}
	case symbol == buns.Donut:
		return face.Look{Sprites: "donut", Label: "donut", Tint: 0xd6337a}
	case lights:
		return face.Look{Sprites: "light-off", Label: "dark", Tint: 0x2b2e3b}
	}
	return face.Look{Sprites: "bun", Label: "bun"}
}

// A tableau is a state with what its cells share, worked out once.
type tableau struct {
	face.State
	rules  buns.Rules
	lights bool
	now    puzzle.Grid
	// picture is the board that wins, if the aim is a picture.
	picture puzzle.Grid
	made    puzzle.Grid // the position, if its presses are shown
}

func draw(s face.State) face.Scene {
	t := tableau{State: s, rules: rulesOf(s.Board), lights: s.Has(Lights), now: s.Board.Grid}
	if !s.Position.IsZero() {
		t.now = t.rules.After(t.now, s.Position)
	}
	scene := face.Scene{Size: s.Board.Grid.Size, Figures: []face.Figure{face.Counter(s.Moves, "press"), par(s.Best)}}
	if s.Has(showPresses) {
		t.made = s.Position
		scene.Figures = append(scene.Figures, face.Figure{Value: strconv.Itoa(t.inEffect()), Caption: "in effect"})
	}

	if target := t.target(); !target.IsZero() {
		if _, uniform := uniformAim(t.rules); !uniform {
			t.picture = target
		}
		// A larger picture could not be made out beside the board, only on it.
		if max(target.Rows, target.Cols) <= buns.MaxVariantSide {
			scene.Target = &face.Scene{Size: target.Size, Look: func(c puzzle.Cell) face.Look { return LookOf(target.At(c), t.lights) }}
		}
	}
	if hasOwnMask(t.rules) {
		mask := maskScene(t.rules.Mask())
		scene.Reach = &mask
	}
	scene.Look = t.look
	return scene
}

func par(best puzzle.Result) face.Figure {
	switch {
	case best.Status == puzzle.Solved:
		return face.Figure{Value: strconv.Itoa(best.Value), Caption: "fewest possible"}
	case best.Status == puzzle.Unsolvable:
		return face.Figure{Value: "–", Caption: "cannot be solved"}
	case !best.Grid.IsZero():
		return face.Figure{Value: strconv.Itoa(best.Value), Caption: "best known"}
	}
	return face.Figure{Value: "…", Caption: "fewest possible"}
}

// inEffect counts the presses that have not cancelled out.
func (t tableau) inEffect() (n int) {
	for times, mark := range []byte(t.rules.Marks()[:t.rules.States()]) {
		n += times * t.Position.Count(mark)
	}
	return n
}

// target returns the one board that wins, unless that is the blank one.
func (t tableau) target() puzzle.Grid {
	if digit, uniform := uniformAim(t.rules); uniform && (digit == "0" || digit == buns.AimSame) {
		return puzzle.Grid{}
	}
	if targets := t.rules.Targets(t.now); len(targets) == 1 {
		return targets[0]
	}
	return puzzle.Grid{}
}

// uniformAim returns the state that every cell must end in, or AimSame, unless
// the aim is a picture of more than one state.
func uniformAim(r buns.Rules) (digit string, uniform bool) {
	if r.Picture().IsZero() {
		return r.Aim(), true
	}
	digit = strings.TrimLeft(r.Aim(), "-/")[:1]
	return digit, strings.Trim(r.Aim(), "-/"+digit) == ""
}

func (t tableau) look(c puzzle.Cell) face.Look {
	symbol := t.now.At(c)
	look := LookOf(symbol, t.lights)
	if symbol == buns.Hole {
		return look
	}
	if goal := t.picture.At(c); goal != 0 {
		look = t.aiming(look, symbol, goal)
	}
	if t.rules.Wraps() && !t.rules.WholeLines() {
		look.Sprites = edges(t.now.Size, c).Sprites("wrap") + look.Sprites
	}
	if mark := t.made.At(c); isPress(mark) {
		look = badged(look, "made", mark, ", pressed", 0x1d5fd1)
	}
	if mark := t.Presses.At(c); isPress(mark) {
		look = badged(look, "press", mark, ", press here", 0x1f8fff)
	}
	if weight := t.Proof.At(c); isPress(weight) && weight != buns.Pressed {
		look = badged(look, "weight", weight, ", counts", 0)
	}
	return look
}

// aiming adds what a picture wants of a cell.
func (t tableau) aiming(look face.Look, symbol, goal byte) face.Look {
	if symbol != goal {
		look.Label += ", should be " + LookOf(goal, t.lights).Label
	}
	switch goal {
	case buns.Bun, '0':
	case buns.Donut:
		look.Sprites = "goal " + look.Sprites
	default:
		look.Sprites += " goal-" + string(goal)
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

func isPress(mark byte) bool { return mark == buns.Pressed || '1' <= mark && mark < '0'+buns.MaxStates }

// badged adds a sprite for a mark, which shows the mark if it is a digit.
func badged(look face.Look, sprite string, mark byte, label string, tint uint32) face.Look {
	if mark != buns.Pressed {
		sprite += "-" + string(mark)
		label += [...]string{" once", " twice", " 3 times", " 4 times"}[mark-'1']
	}
	return face.Look{Sprites: look.Sprites + " " + sprite, Label: look.Label + label, Tint: cmp.Or(tint, look.Tint)}
}

// hasOwnMask reports whether the reach has no name to say it by.
func hasOwnMask(r buns.Rules) bool { return strings.Contains(r.Reach(), "1") }

// maskScene draws a mask, with a press on its centre.
func maskScene(mask puzzle.Grid) face.Scene {
	return face.Scene{Size: mask.Size, Look: func(c puzzle.Cell) face.Look {
		look := face.Look{Sprites: "unreached", Label: "stays"}
		if mask.At(c) == '1' {
			look = face.Look{Sprites: "reached", Label: "changes"}
		}
		if c == (puzzle.Cell{Row: mask.Rows / 2, Col: mask.Cols / 2}) {
			look.Sprites, look.Label = look.Sprites+" press", "the pressed cell "+look.Label
		}
		return look
	}}
}
