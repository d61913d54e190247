package towers

import (
	"cmp"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

var ink = face.Ink{
	Rules: words.New("face-towers.ink-rules"),
	Task: func(b puzzle.Board, _ puzzle.Result) words.Message {
		return words.New("face-towers.ink-task", "robbers", b.Grid.Count(towers.Robber))
	},
	Draw: lineArt,
}

var (
	// A tower is small, to leave room for its arrows.
	towerStamp  = face.Stamp{Line: "M34 29h8v6h4v-6h8v6h4v-6h8v13l-4 4 3 25h-30l3-25-4-4zM46 71v-8a4 4 0 0 1 8 0v8"}
	robberStamp = face.Stamp{
		Line: face.Circle(50, 50, 25) + "M42 63q8 5 16 0",
		Fill: "M26 39h48v15h-48z" + face.Circle(40, 46, 4) + face.Circle(60, 46, 4),
	}
	castleStamp = face.Stamp{Line: "M8 16h18v12h15v-12h18v12h15v-12h18v72h-84zM8 48h84M8 68h84M50 28v20M29 48v20M71 48v20M50 68v20"}
	arrowStamps = [...]face.Stamp{
		towers.Left:  {Fill: "M3 50l17-12v8h13v8h-13v8z"},
		towers.Right: {Fill: "M97 50l-17-12v8h-13v8h13v8z"},
		towers.Up:    {Fill: "M50 2l-12 16h8v9h8v-9h8z"},
		towers.Down:  {Fill: "M50 98l-12-16h8v-9h8v9h8z"},
	}
)

func lineArt(b puzzle.Board, answer puzzle.Grid) face.LineArt {
	return face.LineArt{Size: b.Grid.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		mark := cmp.Or(answer.At(c), b.Grid.At(c))
		switch mark {
		case towers.Ground:
			return face.Stamp{}
		case towers.Robber:
			return robberStamp
		case towers.Castle:
			return castleStamp
		}
		stamp := towerStamp
		for _, d := range towers.Cannons(mark) {
			stamp = stamp.With(arrowStamps[d])
		}
		return stamp
	}}
}
