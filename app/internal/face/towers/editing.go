package towers

import (
	"bytes"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

var editing = face.Editing{
	Pieces: func(face.Variant) []face.Piece {
		return []face.Piece{
			{Symbol: towers.Tower, Name: "Tower", Sprites: "tower"},
			{Symbol: towers.Robber, Name: "Robber", Sprites: "robber"},
			{Symbol: towers.Castle, Name: "Castle", Sprites: "castle"},
			{Symbol: towers.Ground, Name: "Ground", Sprites: "erase"},
			fixedTower('1'), fixedTower('2'), fixedTower('3'), fixedTower('4'),
		}
	},
	Turned: turnCannons,
	Repair: func(r puzzle.Result) string {
		if r.Other.IsZero() {
			return ""
		}
		return "Make unique"
	},
}

func fixedTower(aim byte) face.Piece {
	return face.Piece{Symbol: aim, Name: "Fixed tower, " + aimWords(aim), Sprites: towerSprites(aim, true)}
}

// turnCannons learns what becomes of each direction by turning a compass.
func turnCannons(moved puzzle.Grid, turn face.Turn) puzzle.Grid {
	const none = 0xff
	compass := puzzle.Grid{Size: puzzle.Size{Rows: 3, Cols: 3}, Cells: []byte{
		none, byte(towers.Up), none,
		byte(towers.Left), none, byte(towers.Right),
		none, byte(towers.Down), none,
	}}
	turned, pointed := turn(compass), moved.Clone()
	for c, symbol := range moved.All() {
		for _, d := range towers.Cannons(symbol) {
			becomes := compass.Cells[bytes.IndexByte(turned.Cells, byte(d))]
			pointed.Set(c, towers.Point(pointed.At(c), towers.Direction(becomes)))
		}
	}
	return pointed
}
