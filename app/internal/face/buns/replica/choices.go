package replica

import (
	"fmt"
	"slices"
	"strconv"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Choice is a press or an aim that the player's game may have.
type Choice struct {
	Name words.Message
	// Pictures show it on a small board, or on two if it allows either.
	Pictures []face.Scene
	// Held says that the copy has it already.
	Held bool

	next state
}

// Choose gives the copy a press or an aim.
func (r *Replica) Choose(c Choice) {
	r.change(c.next)
	r.Switches = r.rules.Outline().Switches != ""
}

// mustRules is for words that are known to go together.
func mustRules(shape puzzle.Shape, press string, states int) buns.Rules {
	if shape != puzzle.Rectangle {
		press += " shape=" + string(shape)
	}
	rules, err := buns.ParseRules(fmt.Sprint(press, " states=", states))
	if err != nil {
		panic(err)
	}
	return rules
}

// A commonPress has a code that names it, and its rule words.
type commonPress struct{ code, words string }

func (r *Replica) commonPresses() []commonPress {
	switch {
	case r.shape == puzzle.Hexagon:
		return []commonPress{{"around", ""}}
	case r.Size().Rows == 1:
		return []commonPress{{"beside", ""}, {"sides", "reach=101"}, {"next", "reach=011"}}
	}
	return []commonPress{{"cross", ""}, {"diagonal", "reach=diagonal"}, {"square", "reach=square"}, {"lines", "reach=lines"}}
}

// sample returns a small blank board of the copy's shape.
func (r *Replica) sample() puzzle.Grid {
	const side = 5
	size := puzzle.Size{Rows: side, Cols: side}
	if r.Size().Rows == 1 {
		size.Rows = 1
	}
	return mustRules(r.shape, "", 2).Blank(size)
}

// pressPicture shows what one press lights on a dark board.
func (r *Replica) pressPicture(press string) face.Scene {
	rules, board := mustRules(r.shape, press, 2), r.sample()
	at := puzzle.Cell{Row: board.Rows / 2, Col: board.Cols / 2}
	if rules.Wraps() || r.shape == puzzle.Ring {
		at.Col = 0
	}
	if rules.Wired() {
		board = rules.Outline().WithSwitches(rules.Restate(filled(r.cells(), '0'), inDigits))
		for _, place := range slices.Backward(r.places()) {
			if r.puzzle.Choices(place.Cell) != "" {
				at = place.Cell
			}
		}
	}
	presses := filled(board, buns.Unpressed)
	presses.Set(at, buns.Pressed)
	return Style{}.draw(face.State{Board: puzzle.Board{Grid: rules.After(board, presses), Rules: rules.String()}, Presses: presses})
}

func (r *Replica) places() []buns.Place {
	places, _, _ := r.rules.Places(r.puzzle.Board().Grid)
	return places
}

func (r *Replica) pressChoice(name words.Message, press string) Choice {
	next := r.state
	next.press, next.lessonName = press, ""
	return Choice{name, []face.Scene{r.pressPicture(press)}, press == r.press, next}
}

// Presses returns the common presses of the board's shape. If the copy has some
// other press, that comes first.
func (r *Replica) Presses() (choices []Choice) {
	for _, p := range r.commonPresses() {
		choices = append(choices, r.pressChoice(words.New("lightsout.press", "press", p.code), p.words))
	}
	if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Held }) {
		choices = slices.Insert(choices, 0, r.pressChoice(words.New("lightsout.press-own"), r.press))
	}
	return choices
}

// ChangePress takes a change from the form that draws a press's shape.
func (r *Replica) ChangePress(change face.Change) {
	s := r.state
	s.press, s.lessonName = pressOf(bunsface.RulesIn(change(r.PressVariant()))), ""
	r.change(s)
}

// PressVariant returns the press for that form, which knows no wires.
func (r *Replica) PressVariant() face.Variant {
	if r.rules.Wired() {
		return bunsface.Variant{Rules: mustRules(r.shape, "", r.states)}
	}
	return bunsface.Variant{Rules: r.rules}
}

// Aims returns the aims that are not a pattern.
func (r *Replica) Aims() (choices []Choice) {
	choice := func(name words.Message, aim string, pictures ...face.Scene) Choice {
		next := r.state
		next.aim, next.sheet.Target = aim, puzzle.Grid{}
		return Choice{name, pictures, next.equal(r.state), next}
	}
	small := r.sample()
	if r.shape == puzzle.Rectangle {
		small = puzzle.NewGrid(puzzle.Size{Rows: min(small.Rows, 3), Cols: 3}, '0')
	}
	for n := range r.states {
		picture := r.bare(filled(small, byte('0'+n)))
		name := words.New("lightsout.aim-all", "state", picture.Look(puzzle.Cell{}).Label)
		if r.states == 2 && r.Look == Lamps {
			name = words.New("lightsout.aim-lamps", "lit", n == 1)
		}
		choices = append(choices, choice(name, strconv.Itoa(n), picture))
	}
	same := choice(words.New("lightsout.aim-same"), buns.AimSame, choices[0].Pictures[0], choices[1].Pictures[0])
	if r.states > 2 { // where it is the commonest aim
		return slices.Insert(choices, 0, same)
	}
	return append(choices, same)
}

// others returns the rules that a player may have mistaken for their game's.
// Wires were seen in the game itself, so their press is not in doubt.
func (r *Replica) others() (choices []Choice) {
	for _, c := range r.Aims() {
		c.Name = words.New("lightsout.other-aim", "aim", c.Name)
		choices = append(choices, c)
	}
	for _, p := range r.commonPresses() {
		name, canWrap := words.New("lightsout.press", "press", p.code), r.shape == puzzle.Rectangle && p.code != "lines"
		if !r.rules.Wired() {
			choices = append(choices, r.pressChoice(words.New("lightsout.other-press", "press", name, "wraps", false), p.words))
		}
		if !r.rules.Wired() && canWrap {
			wrapping := pressOf(mustRules(r.shape, p.words+" wrap", 2))
			choices = append(choices, r.pressChoice(words.New("lightsout.other-press", "press", name, "wraps", true), wrapping))
		}
	}
	return slices.DeleteFunc(choices, func(c Choice) bool { return c.Held })
}

// withPattern returns the state with a pattern as its aim: at first a blank one.
func (s state) withPattern() state {
	if s.sheet.Target.IsZero() {
		s.sheet.Target = puzzle.NewGrid(s.sheet.Canvas.Size, '0')
	}
	return s
}

// AimAtPattern makes the aim a pattern, which the player draws by [Replica.TapPattern].
func (r *Replica) AimAtPattern() { r.change(r.withPattern()) }

// Pattern draws the pattern that wins.
func (r *Replica) Pattern() face.Scene { return r.bare(r.withPattern().pattern()) }

// TapPattern changes one cell of the pattern that wins.
func (r *Replica) TapPattern(c puzzle.Cell, back bool) {
	if s := r.withPattern(); r.has(c) {
		s.sheet.Target = s.sheet.Paste(s.sheet.Target, r.stepped(s.pattern(), c, back))
		r.change(s)
	}
}
