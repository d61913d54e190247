package buns

import (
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
	task := []words.Message{words.New("face-buns.ink-aim", "aim", aimCode(r), "states", r.States()), pressRule(r)}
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
	marks := rulesOf(b).Marks()
	return face.LineArt{Size: b.Grid.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		stamp := stamps[b.Grid.At(c)]
		switch mark := answer.At(c); mark {
		case buns.Hole:
		case buns.Pressed:
			stamp.Fill += face.Circle(50, 50, 13)
		default: // a row of dots below a digit
			presses := strings.IndexByte(marks, mark)
			for i := range presses {
				stamp.Fill += face.Circle(61+22*i-11*presses, 85, 9)
			}
		}
		return stamp
	}}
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
