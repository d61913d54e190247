package buns

import (
	"image"
	"math"
	"slices"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An arrangement is what stays the same through a game on a ring, a hexagon or wires.
// That of a plain grid is zero.
type arrangement struct {
	layout *face.Layout
	wires  map[puzzle.Cell][]puzzle.Cell // nil without wires
	// places are in reading order, and names has their numbers and letters.
	places []buns.Place
	names  map[puzzle.Cell]string
	// effect says what a press does.
	effect func(puzzle.Cell) string
}

// lastArrangement is that of the board that was drawn last, as with lastRules.
// It holds text, so it is of one language.
var lastArrangement struct {
	locale      words.Locale
	rules       buns.Rules
	board       puzzle.Grid
	arrangement arrangement
}

// arrangementOf takes a board with or without its switches.
func arrangementOf(r buns.Rules, board puzzle.Grid) arrangement {
	if r.Outline().Shape == puzzle.Rectangle && !r.Wired() {
		return arrangement{}
	}
	last := &lastArrangement
	if same := r == last.rules && board.Equal(last.board) && say.Locale() == last.locale; !same {
		last.locale, last.rules, last.board, last.arrangement = say.Locale(), r, board.Clone(), arrange(r, board)
	}
	return last.arrangement
}

func arrange(r buns.Rules, board puzzle.Grid) arrangement {
	a := arrangement{wires: r.Wires(board), names: map[puzzle.Cell]string{}}
	a.places, _, _ = r.Places(board)
	for _, place := range a.places {
		a.names[place.Cell] = place.Name
	}
	a.effect = memo.Func(func(press puzzle.Cell) string { return say.Message(a.effectOf(r, press)) })

	// Holes have a place too, so that a setter can fill them again. A draft that is
	// too large, or not of its shape, stays a grid.
	cells := r.Cells(board)
	blank := r.Blank(cells.Size)
	if len(blank.Cells)-blank.Count(buns.Hole) <= buns.MaxCells && r.Outline().Shape.Check(cells.Size) == nil {
		a.layout = spreadOut(r, blank)
		a.layout.Name, a.layout.Wires = face.SizeName(r.Outline(), cells), a.wires
	}
	if a.layout != nil && r.Wired() {
		number := 0
		for i, place := range a.layout.Places {
			if cells.Contains(place.Cell) && cells.At(place.Cell) != buns.Hole {
				number++
				a.layout.Places[i].Number = number
			}
		}
	}
	return a
}

// spreadOut centres the places on a ground of whole cells, and moves them apart to fill it.
func spreadOut(r buns.Rules, blank puzzle.Grid) *face.Layout {
	const margins, widest = 1.25, 1.6 // half a cell and a little air at both ends; the most spread
	least, ring := 1.0, r.Outline().Shape == puzzle.Ring
	if ring {
		least += 0.15 // corners meet on a slant
	}
	if r.Wired() {
		least += 0.15 // numbers stand between the cells
	}
	places, _, _ := r.Places(blank)
	left, top, right, bottom := math.Inf(1), math.Inf(1), 0.0, 0.0
	for _, p := range places {
		left, top, right, bottom = min(left, p.X), min(top, p.Y), max(right, p.X), max(bottom, p.Y)
	}
	cols, rows := math.Ceil(least*(right-left)+margins), math.Ceil(least*(bottom-top)+margins)
	spread := min(widest, (cols-margins)/(right-left), (rows-margins)/(bottom-top))

	layout := &face.Layout{Size: puzzle.Size{Rows: int(rows), Cols: int(cols)}}
	units := func(at, middle, side float64) int { return int(math.Round(face.Unit * (side/2 + spread*(at-middle)))) }
	for _, p := range places {
		middle := image.Pt(units(p.X, (left+right)/2, cols), units(p.Y, (top+bottom)/2, rows))
		layout.Places = append(layout.Places, face.Place{Cell: p.Cell, Middle: middle})
	}
	if n := blank.Cols; ring && n > 2 {
		radius, first := int(face.Unit*spread/2/math.Sin(math.Pi/float64(n))), layout.Places[0].Middle
		layout.Track = face.Circle(first.X, first.Y+radius, radius)
	}
	return layout
}

// effectOf words a wire, as in "adds 1 to cells 2 and 3".
func (a arrangement) effectOf(r buns.Rules, press puzzle.Cell) words.Message {
	cells, wired := a.wires[press]
	if len(cells) == 0 {
		return words.New("face-buns.no-effect", "wired", wired)
	}
	times, byTimes := map[puzzle.Cell]int{}, make([][]string, r.States())
	for _, c := range cells {
		times[c]++
	}
	for _, c := range slices.Compact(slices.Clone(cells)) {
		byTimes[times[c]] = append(byTimes[times[c]], a.names[c])
	}
	var effects []words.Message
	for times, names := range byTimes {
		if names != nil {
			effects = append(effects, words.New("face-buns.effect", "states", r.States(), "times", times, "n", len(names), "cells", words.All(names...)))
		}
	}
	return words.All(effects...)
}

// wiring returns a sentence for each press of a wired board.
func wiring(b puzzle.Board) (sentences []words.Message) {
	r := rulesOf(b)
	a := arrangementOf(r, b.Grid)
	for _, place := range a.places {
		if _, wired := a.wires[place.Cell]; wired {
			sentences = append(sentences, words.New("face-buns.wire", "switch", place.Switch, "name", place.Name, "effect", a.effectOf(r, place.Cell)))
		}
	}
	return sentences
}

// wired adds to a cell's look its number, and what a press on it does.
func (a arrangement) wired(c puzzle.Cell, look face.Look, isSwitch bool) face.Look {
	name, named := a.names[c]
	if !named {
		return look
	}
	if !isSwitch {
		look.Label = say.Details(say.Text("face-buns.numbered", "number", name), look.Label)
	}
	if _, pressable := a.wires[c]; !pressable {
		look.Sprites += " locked"
	}
	look.Label = say.Details(look.Label, a.effect(c))
	return look
}
