package buns

import (
	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

var editing = face.Editing{
	Pieces: pieces,
	Tips:   []words.Message{words.New("face-buns.tip")},
	Repair: func(r puzzle.Result) words.Message {
		if r.Status != puzzle.Unsolvable {
			return words.Message{}
		}
		return words.New("face-buns.repair")
	},
}

func pieces(v face.Variant) (all []face.Piece) {
	states := v.(Variant).states()
	// The first is the one in hand, which should not be the blank.
	for _, symbol := range []byte(states[1:] + states[:1] + string(buns.Hole)) {
		all = append(all, face.Piece{Symbol: symbol, Name: words.New("face-buns.piece", "symbol", code(symbol)), Sprites: looks[symbol].Sprites})
	}
	return append(all, face.Piece{Symbol: face.Press, Name: words.New("face-buns.press"), Sprites: "tap"})
}
