package towers

import (
	"crosswise/app/internal/face"
	"crosswise/solver/towers"
)

// turn steps through the four aims. From half an aim it goes to one that agrees.
func turn(_ string, mark byte, back bool) byte {
	const aims = "T1234"
	noted := towers.Cannons(mark)
	if len(noted) != 1 {
		return face.Cycle(aims, mark, back)
	}
	aim := face.Cycle(aims, towers.Tower, back)
	for towers.Point(aim, noted[0]) != aim {
		aim = face.Cycle(aims, aim, back)
	}
	return aim
}

// note returns the tool that points one cannon, or opens it again.
func note(d towers.Direction, key string) face.Tool {
	return face.Tool{Name: "Note " + d.String(), Caption: d.String(), Sprites: "arrow-" + d.String(), Key: key,
		Help: "Tap a tower to aim one cannon " + d.String() + ", and again to leave it open.",
		Apply: func(_ string, mark byte, back bool) byte {
			if back || towers.Point(mark, d) == mark {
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
