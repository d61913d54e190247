package buns

import (
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

var editing = face.Editing{
	Pieces: pieces,
	Tips:   []string{"Clear the board and paint with Press, and it is sure to have a solution."},
	Repair: func(r puzzle.Result) string {
		if r.Status == puzzle.Unsolvable {
			return "Make solvable"
		}
		return ""
	},
}

func pieces(v face.Variant) (all []face.Piece) {
	states := v.(Variant).states()
	// The first is the one in hand, which should not be the blank.
	for _, symbol := range []byte(states[1:] + states[:1] + string(buns.Hole)) {
		look := LookOf(symbol, false)
		all = append(all, face.Piece{Symbol: symbol, Name: say.Capital(look.Label), Sprites: look.Sprites})
	}
	return append(all, face.Piece{Symbol: face.Press, Name: "Press", Sprites: "tap"})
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
