package buns

import (
	"math"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

var ink = face.Ink{
	Rules:  words.New("face-buns.ink-rules"),
	Key:    words.New("face-buns.ink-key"),
	Task:   inkTask,
	Draw:   lineArt,
	Insets: insets,
}

var stamps = map[byte]face.Stamp{
	buns.Hole:  face.Hatching,
	buns.Donut: {Line: face.Circle(50, 50, 36) + face.Circle(50, 50, 33) + face.Circle(50, 50, 19)},
	'0':        {Line: "M37 38a13 14 0 0 1 26 0v16a13 14 0 0 1-26 0z"},
	'1':        {Line: "M40 33l12-9v44M40 68h23"},
	'2':        {Line: "M37 36a13 12 0 1 1 22 9l-22 23h27"},
	'3':        {Line: "M38 30a12 10 0 1 1 11 14a13 12 0 1 1-12 17"},
	'4':        {Line: "M57 68v-44l-22 31h31"},
	'5':        {Line: "M61 24h-19l-3 20a14 13 0 1 1-2 18"},
	'6':        {Line: "M58 24q-21 6-21 31a13 13 0 1 0 0-1"},
	'7':        {Line: "M37 24h27l-18 44"},
}

func inkTask(b puzzle.Board, best puzzle.Result) words.Message {
	r := rulesOf(b)
	task := []words.Message{words.New("face-buns.ink-aim", "aim", aimCode(r), "states", r.States()), pressRule(r, style{})}
	task = append(task, wiring(b)...)
	if hasOwnMask(r) {
		task = append(task, words.New("face-buns.ink-shape"))
	}
	if r.Wraps() {
		task = append(task, words.New("face-buns.ink-edges"))
	}
	if hasHoles(b) {
		task = append(task, words.New("face-buns.ink-holes"))
	}
	if proven := best.Status == puzzle.Solved; proven || !best.Grid.IsZero() {
		task = append(task, words.New("face-buns.ink-par", "proven", proven, "n", best.Value))
	}
	return words.Join(task...)
}

// lineArt shows an answer as a dot for each press.
func lineArt(b puzzle.Board, answer puzzle.Grid) face.LineArt {
	r := rulesOf(b)
	layout := arrangementOf(r, b.Grid).layout
	return face.LineArt{Size: face.Scene{Size: b.Grid.Size, Layout: layout}.Extent(), Layout: layout, Stamp: func(c puzzle.Cell) face.Stamp {
		symbol, mark := b.Grid.At(c), answer.At(c)
		stamp := stamps[symbol]
		switch {
		case buns.IsSwitch(symbol):
			stamp.Line = "M4 4h92v92h-92z" + letterAt(symbol, 50, 46)
		case layout == nil:
		case symbol == buns.Hole:
			stamp.Line = cellEdge + shortHatching
		default:
			stamp.Line += cellEdge
		}
		if mark == buns.Pressed && !buns.IsSwitch(symbol) {
			stamp.Fill += face.Circle(50, 50, 13)
		} else if mark != buns.Hole {
			stamp.Fill += dots(strings.IndexByte(r.Marks(), mark), layout != nil)
		}
		return stamp
	}}
}

// A cell that stands in a layout has six sides, since a round one would look like a donut.
const (
	cellEdge      = "M50-5l48 27.5v55l-48 27.5l-48-27.5v-55z"
	shortHatching = "M12 55l43-43M22 78l56-56M45 88l43-43"
)

// dots stand in a row below a digit or a letter, or in a curve where a row would not fit.
func dots(n int, round bool) (path string) {
	const longestRow, apart = 4, 0.4 // radians
	for i := range n {
		if round || n > longestRow {
			sin, cos := math.Sincos(apart * (float64(i) - float64(n-1)/2))
			path += face.Circle(50+int(37*sin), 50+int(37*cos), 6)
		} else {
			path += face.Circle(61+22*i-11*n, 85, 9)
		}
	}
	return path
}

func insets(b puzzle.Board) face.Insets {
	var in face.Insets
	rules := rulesOf(b)
	if !rules.Picture().IsZero() {
		in.Target = puzzle.Board{Grid: rules.Targets(b.Grid)[0], Rules: b.Rules}
	}
	if hasOwnMask(rules) {
		in.Reach = reachArt(rules.Mask())
	}
	return in
}

func reachArt(mask puzzle.Grid) face.LineArt {
	return face.LineArt{Size: mask.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		var stamp face.Stamp
		if mask.At(c) == '1' {
			stamp.Fill = "M10 10h80v80h-80z"
		}
		if c == centreOf(mask) {
			stamp.Fill += face.Circle(50, 50, 24) // cut out of a shaded cell
		}
		return stamp
	}}
}
