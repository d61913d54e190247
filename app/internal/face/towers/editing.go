package towers

import (
	"bytes"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

var editing = face.Editing{
	Pieces: func(face.Variant) []face.Piece {
		return []face.Piece{
			{Symbol: towers.Tower, Name: words.New("face-towers.piece-tower"), Sprites: "tower"},
			{Symbol: towers.Robber, Name: words.New("face-towers.piece-robber"), Sprites: "robber"},
			{Symbol: towers.Castle, Name: words.New("face-towers.piece-castle"), Sprites: "castle"},
			{Symbol: towers.Ground, Name: words.New("face-towers.piece-ground"), Sprites: "erase"},
			fixedTower('1'), fixedTower('2'), fixedTower('3'), fixedTower('4'),
		}
	},
	Turned: turnCannons,
	Repair: func(r puzzle.Result) words.Message {
		if r.Other.IsZero() {
			return words.Message{}
		}
		return words.New("face-towers.repair")
	},
}

func fixedTower(aim byte) face.Piece {
	ways := towers.Cannons(aim)
	name := words.New("face-towers.piece-fixed", "across", ways[0].String(), "upright", ways[1].String())
	return face.Piece{Symbol: aim, Name: name, Sprites: towerSprites(aim, true)}
}

// turnCannons points the cannons anew. A Turn only moves cells, so it is tried on
// a small compass, to see where each direction goes.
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
