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

func countSolutions(p puzzle.Puzzle, known face.Solutions) (face.Solutions, error) {
	rules, _ := buns.RulesOf(p)
	won := p.Board()
	won.Grid = rules.Targets(won.Grid)[0]
	if won.Rules == known.Won.Rules && won.Grid.Equal(known.Won.Grid) {
		return known, nil
	}
	solved, err := rules.New(won.Grid.Lines()...)
	if err != nil {
		return face.Solutions{}, err
	}
	all, err := buns.SolutionsOf(solved)
	return face.Solutions{Won: won, Count: all.Count, Quiet: all.Quiet, Pattern: all.Pattern}, err
}
