package towers

import (
	"crosswise/app/internal/face"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

// turn steps through the four aims. If only one cannon is aimed, it keeps that one.
func turn(t face.Tap) byte {
	const aims = "T1234"
	aimed := towers.Cannons(t.Mark())
	if len(aimed) != 1 {
		return face.Cycle(aims, t.Mark(), t.Back)
	}
	aim := face.Cycle(aims, towers.Tower, t.Back)
	for towers.Point(aim, aimed[0]) != aim {
		aim = face.Cycle(aims, aim, t.Back)
	}
	return aim
}

// aimTool returns the tool that aims one cannon, or takes that aim back.
func aimTool(d towers.Direction, key string) face.Tool {
	way := d.String()
	return face.Tool{ID: "arrows", Sprites: "arrow-" + way, Key: key,
		Name:    words.New("face-towers.tool-aim", "way", way),
		Caption: words.New("face-towers.tool-aim-caption", "way", way),
		Help:    words.New("face-towers.tool-aim-help", "way", way),
		Apply: func(t face.Tap) byte {
			mark := t.Mark()
			if t.Back || towers.Point(mark, d) == mark {
				return towers.Unpoint(mark, d)
			}
			return towers.Point(mark, d)
		}}
}

// swipe points a cannon along each axis that the finger has moved on.
func swipe(mark byte, rows, cols int) byte {
	for d, moved := range [...]bool{towers.Left: cols < 0, towers.Right: cols > 0, towers.Up: rows < 0, towers.Down: rows > 0} {
		if moved {
			mark = towers.Point(mark, towers.Direction(d))
		}
	}
	return mark
}
