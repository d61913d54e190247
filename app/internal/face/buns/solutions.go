package buns

import (
	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func countSolutions(p puzzle.Puzzle, known face.Solutions) (face.Solutions, error) {
	rules, _ := buns.RulesOf(p)
	won := p.Board()
	won.Grid = rules.Targets(won.Grid)[0]
	if won.Equal(known.Won) {
		return known, nil
	}
	solved, err := rules.New(won.Grid.Lines()...)
	if err != nil {
		return face.Solutions{}, err
	}
	all, err := buns.SolutionsOf(solved)
	return face.Solutions{Won: won, Count: all.Count, Quiet: all.Quiet, Pattern: all.Pattern}, err
}
