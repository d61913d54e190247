package face

import (
	"cmp"
	"slices"
	"strings"

	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A State is what a face draws. Only Board is needed, and it need not be a
// valid puzzle.
type State struct {
	Board puzzle.Board
	// Position is zero before the first move.
	Position puzzle.Grid
	// Moved are the cells that have changed this very moment.
	Moved []puzzle.Cell
	// Presses is an answer to mark on top, for a puzzle.Presser.
	Presses puzzle.Grid
	// Proof comes from a result with no solution. A face may draw its marks.
	Proof puzzle.Grid
	// Crossed are the cells that the player has crossed out, or nil.
	Crossed func(puzzle.Cell) bool
	// Shows reports whether the figure with an ID is on the screen, so that the
	// board may mark what it counts. It is nil where there are no figures.
	Shows func(id string) bool

	Moves int
	Best  puzzle.Result // zero while nothing is known
	On    []string      // the keys of the switches that are on
}

// Has reports whether a switch is on.
func (s State) Has(key string) bool { return slices.Contains(s.On, key) }

// A Scene is a state as the player sees it.
type Scene struct {
	Size puzzle.Size
	Look func(puzzle.Cell) Look
	// Layout, if set, says where the cells stand.
	Layout *Layout
	// Flash is SVG that plays once above a board's cells, after a move. A cell is [Unit] wide.
	Flash string
	// Figures are the counters above the board.
	Figures []Figure
	// Score counts what a player is glad to see rise, such as pairs or hits.
	Score int
	// Advice says what still stands between the position and a win, where
	// the player may think that nothing does.
	Advice words.Message
	// Target, if set, is what the board must come to look like.
	Target *Scene
	// Reach, if set, shows what a press changes, where words would not do.
	Reach *Scene
}

// A Look is a cell as it is seen and as it is read aloud.
type Look struct {
	Sprites string // from the bottom up, with spaces between
	Label   string
	Tint    uint32 // 0xRRGGBB where it is too small to draw, or 0 for the ground
	// Painted is the beginning of Sprites that a board leaves to the face's CSS,
	// as the background of a cell whose data-painted names it.
	Painted string
}

// Dot returns the tint of a cell in a Layout, where the ground's own would hide the shape.
func (l Look) Dot() uint32 { return cmp.Or(l.Tint, 0xd9a85f) }

// A Figure is one counter. A Value that explains itself has no Caption.
type Figure struct {
	// ID names it for a journey, which shows it from the level that teaches it.
	ID             string
	Value, Caption string
	// Meter, unless it is zero, shows the value as a picture too.
	Meter Meter
}

// A Meter is how much of an allowance is used.
type Meter struct{ Used, Allowed int }

// Over reports whether more is used than is allowed.
func (m Meter) Over() bool { return m.Allowed > 0 && m.Used > m.Allowed }

// Spoken returns the figure as a sentence for a screen reader.
func (f Figure) Spoken() string {
	return say.Text("face.figure", "captioned", f.Caption != "", "caption", f.Caption, "value", f.Value)
}

// Labelled returns a cell's place and its label, for a screen reader.
func Labelled(c puzzle.Cell, label string) string {
	return say.Text("face.cell", "row", c.Row+1, "column", c.Col+1, "label", label)
}

// Blank returns the scene of a board before any move.
func (f *Face) Blank(b puzzle.Board) Scene { return f.Draw(State{Board: b}) }

// Solution returns the scene that shows how to reach an answer. Presses are
// marked for the player to follow, and any other answer is played out.
func (f *Face) Solution(p puzzle.Puzzle, answer puzzle.Grid) Scene {
	if _, ok := p.(puzzle.Presser); ok {
		return f.Draw(State{Board: p.Board(), Presses: answer})
	}
	return f.Played(p, answer)
}

// Played returns the scene that shows where an answer leads.
func (f *Face) Played(p puzzle.Puzzle, answer puzzle.Grid) Scene {
	state := State{Board: p.Board(), Position: answer}
	if _, ok := p.(puzzle.Presser); ok {
		state.Presses = answer
	}
	return f.Draw(state)
}

// A Marker draws attention to a cell.
type Marker struct {
	sprite  string
	tint    uint32
	beneath bool
}

// The markers.
var (
	Ring     = Marker{sprite: "ring", tint: 0xffb000}
	Flag     = Marker{sprite: "flag", tint: 0xc4170c}
	Supposed = Marker{sprite: "supposed", tint: 0x5b3fc4, beneath: true}
)

// Marking returns the scene with a marker on some cells.
func (s Scene) Marking(m Marker, marked func(puzzle.Cell) bool) Scene {
	plain, label := s.Look, say.Text("face.marker", "marker", m.sprite)
	s.Look = func(c puzzle.Cell) Look {
		look := plain(c)
		if !marked(c) {
			return look
		}
		sprites := look.Sprites + " " + m.sprite
		if m.beneath {
			sprites = m.sprite + " " + look.Sprites
		}
		return Look{Sprites: sprites, Label: say.Details(look.Label, label), Tint: m.tint}
	}
	return s
}

// Among returns a test for being one of some cells.
func Among(cells []puzzle.Cell) func(puzzle.Cell) bool {
	set := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return func(c puzzle.Cell) bool { return set[c] }
}

// Starred returns the cells that are marked in a result's Proof.
func Starred(g puzzle.Grid) []puzzle.Cell {
	var cells []puzzle.Cell
	for c, mark := range g.All() {
		if mark != '.' {
			cells = append(cells, c)
		}
	}
	return cells
}

// Sides is a set of a cell's four sides, to which lines run from its middle.
type Sides uint8

// The sides.
const (
	Left Sides = 1 << iota
	Right
	Up
	Down
)

// Sprites names one sprite for each side in the set, each followed by a space.
func (s Sides) Sprites(prefix string) string {
	var names strings.Builder
	for i, side := range [...]string{"-left ", "-right ", "-up ", "-down "} {
		if s&(1<<i) != 0 {
			names.WriteString(prefix + side)
		}
	}
	return names.String()
}

// OutOf returns the value of a figure such as "3 / 7".
func OutOf(n int, total string) string { return say.Text("face.out-of", "n", n, "total", total) }

// Describe reads a scene aloud, row by row.
func Describe(s Scene) (text string) {
	rows := make([]string, s.Size.Rows)
	for p := range s.Places() {
		rows[p.Cell.Row] = say.Details(rows[p.Cell.Row], s.Look(p.Cell).Label)
	}
	for row, cells := range rows {
		text = say.Sentences(text, say.Text("face.row", "row", row+1, "cells", cells))
	}
	return text
}
