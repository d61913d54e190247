package buns

import (
	"fmt"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

var ink = face.Ink{
	Rules:  "Mark the cells to press, as few as you can. Their order does not matter.",
	Key:    "Each dot is a press. Other presses may do as well.",
	Task:   inkTask,
	Draw:   lineArt,
	Insets: insets,
}

var (
	donutStamp  = face.Stamp{Line: face.Circle(50, 50, 36) + face.Circle(50, 50, 33) + face.Circle(50, 50, 19)}
	digitStamps = map[byte]face.Stamp{
		'0': {Line: "M37 38a13 14 0 0 1 26 0v16a13 14 0 0 1-26 0z"},
		'1': {Line: "M40 33l12-9v44M40 68h23"},
		'2': {Line: "M37 36a13 12 0 1 1 22 9l-22 23h27"},
		'3': {Line: "M38 30a12 10 0 1 1 11 14a13 12 0 1 1-12 17"},
		'4': {Line: "M57 68v-44l-22 31h31"},
	}
	pressStamp = face.Stamp{Fill: face.Circle(50, 50, 13)}
)

func inkTask(b puzzle.Board, best puzzle.Result) string {
	rules := rulesOf(b)
	reach := reachText(rules)
	if hasOwnMask(rules) {
		reach = "the cells shaded under Reach, where the circle is the cell pressed"
	}
	task := []string{inkAim(rules), "A press switches donuts on or off in " + reach + "."}
	if n := rules.States(); n > 2 {
		task[1] = fmt.Sprintf("A press adds 1 to %s; after %d comes 0.", reach, n-1)
	}
	if rules.Wraps() {
		task = append(task, "Opposite edges join.")
	}
	if b.Grid.Count(buns.Hole) > 0 {
		task = append(task, "A hole cannot be pressed, and never changes.")
	}
	switch presses := puzzle.Quantity(best.Value, "press"); {
	case best.Status == puzzle.Solved:
		task = append(task, "Par: "+presses+".")
	case !best.Grid.IsZero():
		task = append(task, "Best known: "+presses+".")
	}
	return strings.Join(task, " ")
}

func inkAim(rules buns.Rules) string {
	switch aim := rules.Aim(); {
	case aim == buns.AimSame:
		return "Make all cells alike."
	case !rules.Picture().IsZero():
		return "Match the Target."
	case rules.States() > 2:
		return "Make every cell " + aim + "."
	case aim == "1":
		return "Put a donut (ring) in every cell."
	}
	return "Leave no donut (ring)."
}

// lineArt shows an answer as a dot for each press.
func lineArt(b puzzle.Board, answer puzzle.Grid) face.LineArt {
	marks := rulesOf(b).Marks()
	return face.LineArt{Size: b.Grid.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		stamp := digitStamps[b.Grid.At(c)]
		switch b.Grid.At(c) {
		case buns.Hole:
			return face.Hatching
		case buns.Donut:
			stamp = donutStamp
		}
		switch {
		case answer.IsZero():
		case answer.At(c) == buns.Pressed:
			stamp = stamp.With(pressStamp)
		default:
			presses := strings.IndexByte(marks, answer.At(c))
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
		if c == (puzzle.Cell{Row: mask.Rows / 2, Col: mask.Cols / 2}) {
			stamp.Fill += face.Circle(50, 50, 24) // cut out of a shaded cell
		}
		return stamp
	}}
}
