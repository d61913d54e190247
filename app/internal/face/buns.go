package face

import (
	"strconv"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

var bunsFace = Face{
	Kind:  buns.Kind(),
	Title: "Buns",
	Aim:   "Turn every donut into a bun.",
	Rules: []string{
		"A press swaps a cell and its four neighbours: donuts become buns, and buns become donuts.",
		"The order of presses does not matter, and a second press in one place undoes the first.",
		"You win when only buns are left. Par is the fewest presses possible.",
	},
	Sample: Example{board("xoxxx/ooxox/xxooo/oxxox/ooxxx", 0), puzzle.MustGrid("...../...../...../...../.....")},
	Ground: [2]string{"#f1e2c7", "#f1e2c7"},
	Side:   5, DailySide: 5,
	Draw:   drawBuns,
	Reach:  buns.Cross,
	Tools:  []Tool{{Name: "Press", Apply: cycle(".*")}},
	Pieces: []Piece{{buns.Donut, "Donut", "donut"}, {buns.Bun, "Bun", "bun"}},
	Method: bunsMethod,
	Course: []Lesson{
		{"Press the cross", "A press swaps a cell and its four neighbours. Press the middle of the cross of donuts.",
			board("xox/ooo/xox", 0)},
		{"Edges cut the cross", "Nothing wraps round, so a press in a corner swaps only three cells. Two presses will do.",
			board("ooxx/oxxx/xxxo/xxoo", 0)},
		{"Crosses overlap", "A cell that is swapped twice is as it was. Two crosses overlap here: find their middles.",
			board("xoxox/ooxoo/xoxox", 0)},
		{"Chase the donuts down", "Press the cell below each donut of the top row, then do the same for each row after it.",
			board("xoxx/ooxx/oxoo/ooox", 0)},
		{"The top row decides", "Chasing alone leaves donuts in the last row here. Press one cell of the top row first, then chase. Which one?",
			board("xoo/ooo/xxx", 0)},
	},
}

func drawBuns(b puzzle.Board, presses puzzle.Grid) Scene {
	now := buns.After(b.Grid, presses)
	return Scene{
		Look: func(c puzzle.Cell) Look {
			if now.At(c) == buns.Donut {
				return Look{"donut", "donut", 0xd6337a}
			}
			return Look{Sprites: "bun", Label: "bun"}
		},
		Figures: func(s Score) []Figure {
			par := Figure{"…", "fewest possible"}
			switch {
			case s.Best.Status == puzzle.Solved:
				par.Value = strconv.Itoa(s.Best.Value)
			case s.Best.Status == puzzle.Unsolvable:
				par = Figure{"–", "cannot be solved"}
			case !s.Best.Grid.IsZero():
				par = Figure{strconv.Itoa(s.Best.Value), "best known"}
			}
			return []Figure{counter(s.Moves, "press", ""), par}
		},
		Advice: func(puzzle.Result) string { return "" },
	}
}
