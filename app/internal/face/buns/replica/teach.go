package replica

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The player teaches free wiring one press at a time: they make the press in their
// game, and tap what changed. Each tap adds to the wire and to the cell alike, so
// the puzzle and the name of the press say all there is to say, even halfway.

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// A Lesson is the press that is being taught.
type Lesson struct {
	// Name is a cell's number or a switch's letter, and empty if there is no lesson.
	Name   string
	Switch bool
	// Number counts from 1 to Of. Nobody knows yet how many switches there are, so
	// for them Of is the most that there can be.
	Number, Of int
	// Changes says by how much the press makes each cell go up, so far.
	Changes map[puzzle.Cell]int

	cell puzzle.Cell
}

// Lesson returns the press that is being taught.
func (r *Replica) Lesson() Lesson { return r.lesson(r.lessonName) }

func (r *Replica) lesson(name string) Lesson {
	l, places := Lesson{}, r.places()
	if len(name) == 1 && buns.IsSwitch(name[0]) {
		l = Lesson{Name: name, Switch: true, Number: strings.Index(letters, name) + 1, Of: len(letters)}
	}
	at := slices.IndexFunc(places, func(p buns.Place) bool { return p.Name == name })
	if at >= 0 && !l.Switch {
		l = Lesson{Name: name, Number: at + 1, Of: r.CellCount(), cell: places[at].Cell}
	}
	if at >= 0 && r.rules.Wired() {
		l.Changes = r.rules.Changes(r.puzzle.Board().Grid, places[at].Cell)
	}
	return l
}

// Teach forgets what a press does, and begins with the first cell or switch. The
// cells stay: earlier lessons have changed the player's game for good.
func (r *Replica) Teach(switches bool) {
	s := r.state
	if n := r.CellCount(); n > buns.MaxCells {
		r.refusal = words.Error("buns.too-many-cells", "n", n, "most", buns.MaxCells)
		return
	}
	s.press, s.lessonName, r.Switches = "", "1", switches
	if switches {
		s.lessonName = letters[:1]
	}
	r.change(s)
}

// Resume goes on with the lesson of a name, if the board has such a press.
func (r *Replica) Resume(name string) { r.lessonName = r.lesson(name).Name }

// Changed notes that the press has made a cell go up by one more, or one less.
func (r *Replica) Changed(c puzzle.Cell, back bool) {
	if r.has(c) {
		r.learn(r.before(), r.stepped(r.cells(), c, back))
	}
}

// before returns the cells as they were before the press of the lesson.
func (r *Replica) before() puzzle.Grid {
	cells := r.cells()
	for c, up := range r.Lesson().Changes {
		for range up {
			cells = r.stepped(cells, c, true)
		}
	}
	return cells
}

func (r *Replica) learn(before, after puzzle.Grid) {
	rules, err := r.rules.Teach(r.lessonName, r.rules.Restate(before, inDigits), r.rules.Restate(after, inDigits))
	r.refusal = err
	if err == nil {
		s := r.withCells(after)
		s.press = pressOf(rules)
		r.change(s)
	}
}

// Next goes on to the next press, if there is one. A press for which nothing was
// tapped cannot be pressed.
func (r *Replica) Next() {
	s, l := r.state, r.Lesson()
	switch {
	case l.Number == l.Of:
		return
	case l.Switch:
		s.lessonName = letters[l.Number : l.Number+1]
	default:
		s.lessonName = strconv.Itoa(l.Number + 1)
	}
	r.change(s)
}

// Finish reports whether the lessons may end, which needs a press that does something.
func (r *Replica) Finish() bool {
	if !r.rules.Wired() {
		r.refusal = words.Error("lightsout.nothing-taught")
	}
	return r.rules.Wired()
}

// CanUndoLesson reports whether Undo would stay within the lessons.
func (r *Replica) CanUndoLesson() bool { return r.CanUndo() && r.past[len(r.past)-1].lessonName != "" }

// LessonScene draws the cells, the one to press, and by how much each has gone up.
func (r *Replica) LessonScene() face.Scene {
	scene, l := r.Scene(), r.Lesson()
	scene.Look = badged(scene.Look, func(c puzzle.Cell) (sprite, label string) {
		if l.Switch || c != l.cell {
			return "", ""
		}
		return "pupil", say.Text("lightsout.cell-pupil")
	})
	scene.Look = badged(scene.Look, func(c puzzle.Cell) (sprite, label string) {
		switch up := l.Changes[c]; {
		case up == 0:
			return "", ""
		case r.states == 2:
			return "changed", say.Text("lightsout.cell-changed")
		default:
			return "plus-" + strconv.Itoa(up), say.Text("lightsout.cell-up", "n", up)
		}
	})
	return scene
}

// LessonWires returns the SVG that joins the press of the lesson to the cells that it
// changes, on the ground of the LessonScene. A grid has no room between its cells for that.
func (r *Replica) LessonWires() string {
	layout, l := r.Scene().Layout, r.Lesson()
	if layout == nil || l.Switch || r.states == 2 {
		return ""
	}
	wired := *layout
	wired.Wires = r.rules.Wires(r.puzzle.Board().Grid)
	return fmt.Sprintf(`<svg class="layer" aria-hidden="true" viewBox="0 0 %d %d">%s</svg>`,
		face.Unit*wired.Size.Cols, face.Unit*wired.Size.Rows, wired.Preview(l.cell))
}

// badged adds a sprite and a label to the cells that have one.
func badged(plain func(puzzle.Cell) face.Look, badge func(puzzle.Cell) (sprite, label string)) func(puzzle.Cell) face.Look {
	return func(c puzzle.Cell) face.Look {
		look := plain(c)
		if sprite, label := badge(c); sprite != "" && look.Sprites != "" {
			look.Sprites, look.Label = look.Sprites+" "+sprite, say.Details(look.Label, label)
		}
		return look
	}
}

// Shown returns the cell to press, unless the press is a switch.
func (l Lesson) Shown() []puzzle.Cell {
	if l.Switch {
		return nil
	}
	return []puzzle.Cell{l.cell}
}
