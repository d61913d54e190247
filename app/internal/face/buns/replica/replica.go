// Package replica is a stuck player's copy of a board in some other game: what it
// looks like, what a press does and what wins. A [Replica] is copied by hand, taught
// press by press, or read from a picture by a [Scanner]. An [Answer] solves it.
//
// It always stands for the other game as that is now. Whenever the player is told
// to press something there, the copy follows.
package replica

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crosswise/app/internal/core/draft"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// A Replica is always a puzzle: it refuses a change that would make it none.
type Replica struct {
	// Style is how the player's game shows itself. It changes no answer.
	Style

	state
	past    []state
	refusal error
	photo   *Photo
	ticked  puzzle.Grid // the presses of an answer that the player has made, or zero

	// These follow from the state.
	rules  buns.Rules
	puzzle puzzle.Puzzle
}

// A state is all that Undo brings back. Its grids are never changed in place.
type state struct {
	// sheet holds the cells in digits, without any switches. Its Target, if it has
	// one, is the aim.
	sheet  draft.Sheet
	shape  puzzle.Shape
	states int
	press  string // the rule words reach, wrap and wires
	aim    string // a digit or buns.AimSame

	lessonName string         // of the press that was taught last, or is being taught
	corners    vision.Corners // of the board in the photo, or zero
}

// inDigits are rules whose symbols are the digits of all the states.
var inDigits, _ = buns.ParseRules(fmt.Sprint("states=", buns.MaxStates))

// New returns the copy of a Buns puzzle. The link's position is what has been ticked off.
func New(l solver.Link, style Style) *Replica {
	r := &Replica{Style: style}
	r.show(stateOf(l.Puzzle))
	r.ticked = l.Position
	return r
}

func stateOf(p puzzle.Puzzle) state {
	rules, _ := buns.RulesOf(p)
	s := state{sheet: draft.SheetOf(puzzle.Board{Grid: inDigits.Restate(rules.Cells(p.Board().Grid), rules)})}
	s.shape, s.states, s.press, s.aim = rules.Outline().Shape, rules.States(), pressOf(rules), rules.Aim()
	if picture := rules.Picture(); !picture.IsZero() {
		s.aim, s.sheet.Target = "0", picture
	}
	return s
}

func pressOf(rules buns.Rules) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(rules.String()), func(word string) bool {
		name, _, _ := strings.Cut(word, "=")
		return name != "reach" && name != "wrap" && name != "wires"
	}), " ")
}

func (s state) cells() puzzle.Grid { return s.sheet.Cut(s.sheet.Canvas) }

// pattern returns the cells of the Target, with the board's holes.
func (s state) pattern() puzzle.Grid {
	pattern := s.sheet.Cut(s.sheet.Target)
	for c, digit := range s.cells().All() {
		if digit == buns.Hole {
			pattern.Set(c, digit)
		} else if pattern.At(c) == buns.Hole {
			pattern.Set(c, '0')
		}
	}
	return pattern
}

func (s state) build() (puzzle.Puzzle, error) {
	aim := s.aim
	if !s.sheet.Target.IsZero() {
		aim = s.pattern().String()
	}
	text := fmt.Sprintf("aim=%s states=%d %s", aim, s.states, s.press)
	if s.shape != puzzle.Rectangle {
		text += " shape=" + string(s.shape)
	}
	rules, err := buns.ParseRules(text)
	if err != nil {
		return nil, err
	}
	return rules.New(rules.Restate(s.cells(), inDigits).Lines()...)
}

// withCells returns the state with other cells on show.
func (s state) withCells(cells puzzle.Grid) state {
	s.sheet.Canvas = s.sheet.Paste(s.sheet.Canvas, cells)
	return s
}

// withStates lowers the cells and the aim to the states that there are.
func (s state) withStates(n int) state {
	highest := byte('0' + n - 1)
	s.states, s.sheet = n, s.sheet.Map(func(g puzzle.Grid) puzzle.Grid {
		return recoloured(g, func(digit byte) byte { return min(digit, highest) })
	})
	if s.aim != buns.AimSame {
		s.aim = min(s.aim, string(highest))
	}
	return s
}

// recoloured returns a grid with each cell but the holes put through a function.
func recoloured(g puzzle.Grid, f func(digit byte) byte) puzzle.Grid {
	g = g.Clone()
	for i, digit := range g.Cells {
		if digit != buns.Hole {
			g.Cells[i] = f(digit)
		}
	}
	return g
}

func filled(g puzzle.Grid, digit byte) puzzle.Grid {
	return recoloured(g, func(byte) byte { return digit })
}

// keeping returns the next state without its wires, unless they still name the
// same cells: a wire counts cells, so a new size or hole would misplace it.
func (s state) keeping(next state) state {
	if !filled(s.cells(), '0').Equal(filled(next.cells(), '0')) {
		next.lessonName = ""
		if strings.HasPrefix(next.press, "wires=") {
			next.press = ""
		}
	}
	return next
}

// show takes a state that is known to make a puzzle.
func (r *Replica) show(s state) {
	p, err := s.build()
	if err != nil {
		panic(err)
	}
	r.state, r.puzzle, r.ticked, r.refusal = s, p, puzzle.Grid{}, nil
	r.rules, _ = buns.RulesOf(p)
}

// change makes every change, as one step for Undo unless nothing differs.
func (r *Replica) change(s state) {
	_, r.refusal = s.build()
	if r.refusal != nil || s.equal(r.state) {
		return
	}
	r.past = append(r.past, r.state)
	r.show(s)
}

func (s state) equal(t state) bool {
	sameRules := s.shape == t.shape && s.states == t.states && s.press == t.press && s.aim == t.aim
	return sameRules && s.lessonName == t.lessonName && s.corners == t.corners && s.sheet.Equal(t.sheet)
}

// Puzzle returns the board with its rules.
func (r *Replica) Puzzle() puzzle.Puzzle { return r.puzzle }

// Rules returns those of the Puzzle.
func (r *Replica) Rules() buns.Rules { return r.rules }

// Size returns that of the cells, without any switches.
func (r *Replica) Size() puzzle.Size { return r.sheet.Size() }

// CellCount counts the cells that are not holes.
func (r *Replica) CellCount() int {
	cells := r.cells()
	return len(cells.Cells) - cells.Count(buns.Hole)
}

// Link returns what [New] makes the same copy of.
func (r *Replica) Link() solver.Link { return solver.Link{Puzzle: r.puzzle, Position: r.ticked} }

// Refusal says why the latest change was not made, or returns nil.
func (r *Replica) Refusal() error { return r.refusal }

// Dismiss forgets the refusal.
func (r *Replica) Dismiss() { r.refusal = nil }

// CanUndo reports whether there is a change to take back.
func (r *Replica) CanUndo() bool { return len(r.past) > 0 }

// Undo takes back the last change, if there is one.
func (r *Replica) Undo() {
	if last := len(r.past) - 1; last >= 0 {
		r.show(r.past[last])
		r.past = r.past[:last]
	}
}

// Replace puts a Buns puzzle in the place of the board and its rules.
func (r *Replica) Replace(p puzzle.Puzzle) { r.change(stateOf(p)) }

// stepped returns a grid in which one cell has gone to its next state, or back.
func (r *Replica) stepped(g puzzle.Grid, c puzzle.Cell, back bool) puzzle.Grid {
	step := 1
	if back {
		step = r.states - 1
	}
	g.Set(c, '0'+byte((int(g.At(c)-'0')+step)%r.states))
	return g
}

// has reports whether a place is a cell. Taps come from the board as it was last
// drawn, so a resize may have cut theirs off.
func (r *Replica) has(c puzzle.Cell) bool {
	return r.Size().Contains(c) && r.cells().At(c) != buns.Hole
}

// Tap changes one cell and none beside it. It fills a hole in.
func (r *Replica) Tap(c puzzle.Cell, back bool) {
	if r.has(c) {
		r.change(r.withCells(r.stepped(r.cells(), c, back)))
	} else {
		r.Dig(c)
	}
}

// Dig makes a hole, or fills one in.
func (r *Replica) Dig(c puzzle.Cell) {
	cells := r.cells()
	switch {
	case !cells.Contains(c):
		return
	case r.has(c):
		cells.Set(c, buns.Hole)
	default:
		cells.Set(c, '0')
	}
	r.change(r.keeping(r.withCells(cells)))
}

func (r *Replica) recolour(f func(digit byte) byte) {
	s := r.state
	s.sheet.Canvas = recoloured(s.sheet.Canvas, f)
	r.change(s)
}

// Clear keeps the holes, which belong to the game and not to one of its levels.
func (r *Replica) Clear() { r.recolour(func(byte) byte { return '0' }) }

// Swap exchanges two states in every cell.
func (r *Replica) Swap(a, b int) {
	swapped := map[byte]byte{byte('0' + a): byte('0' + b), byte('0' + b): byte('0' + a)}
	r.recolour(func(digit byte) byte { return cmp.Or(swapped[digit], digit) })
}

// Rank gives a state to all the cells that are like one, and reports whether it
// could. The lower states are taken to be in order already, and stay.
func (r *Replica) Rank(c puzzle.Cell, rank int) bool {
	if !r.has(c) || int(r.cells().At(c)-'0') < rank {
		return false
	}
	r.Swap(int(r.cells().At(c)-'0'), rank)
	return true
}

// Resize changes the size. What is cut off comes back if the board grows again,
// except from a hexagon, all of whose rows shift.
func (r *Replica) Resize(size puzzle.Size) {
	s := r.state
	resized, err := s.sheet.Resized(size, '0')
	r.refusal = cmp.Or(s.shape.Check(size), err)
	if r.refusal != nil {
		return
	}
	s.sheet = resized
	if s.shape.Ragged() && size != r.Size() {
		s.sheet = draft.SheetOf(puzzle.Board{Grid: filled(r.rules.Blank(size), '0')})
	}
	r.change(r.keeping(s))
}

// SetStates changes how many states a cell has.
func (r *Replica) SetStates(n int) { r.change(r.withStates(n)) }
