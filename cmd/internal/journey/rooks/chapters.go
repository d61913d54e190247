package main

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// A chapter is its lessons, and the terms on which its other levels are chosen.
type chapter struct {
	title   string
	lessons []lesson
	names   []string // easiest first

	side, pins, walls, spare span // of the boards drawn
	effort                   span
	shows                    func(candidate) bool // the chapter's idea
}

type lesson struct {
	name, note string
	board      string
	count      int
}

var chapters = []chapter{
	{
		title: "Pairs",
		lessons: []lesson{
			{"Make a pair", "Tap a square in line with the pinned white rook twice, to put a black rook there.", ".../.W./...", 2},
			{"Take turns", "Only neighbours in a line can pair, and only if their colours differ. Place three more rooks for three pairs.", "W....", 4},
			{"Come between", "Two rooks of one colour in sight of each other clash, and make no pair. The other colour between them makes two.", ".../W.W/...", 3},
		},
		names: []string{"Handshake", "Opposites", "Eye to eye", "Neighbours", "Go-between", "Dance card", "Matchmaker"},
		side:  span{3, 4}, pins: span{2, 4}, spare: span{2, 3}, effort: span{2, 57},
		shows: clashFree,
	},
	{
		title: "Crossings",
		lessons: []lesson{
			{"Close the square", "A rook can pair along its row and its column at once. Four rooks can make four pairs.", "W../.../..W", 4},
		},
		names: []string{"Street corner", "Crossroads", "Window frame", "Four posts", "Trellis", "Town square", "Junction", "Tartan", "Grand Central"},
		side:  span{4, 5}, pins: span{3, 4}, spare: span{3, 5}, effort: span{30, 120},
		shows: func(c candidate) bool { return clashFree(c) && linesOpened(c) == 0 },
	},
	{
		title: "The budget",
		lessons: []lesson{
			{"Count the budget", "Each row or column in use costs a pair, and so does each clash. This target allows 6, and the pins use all 6: new rooks go where shaded lines cross.", "W..../...../..W../...../....W", 9},
			{"Use few lines", "The budget is 5 lines, and the pin uses 2. Open just three more, and keep the rooks in a tight block.", "B.../..../..../....", 6},
		},
		names: []string{"Pocket money", "Small change", "Shoestring", "Tight belt", "Ways and means", "Last penny", "Balanced books", "The treasurer"},
		side:  span{5, 6}, pins: span{3, 5}, spare: span{5, 7}, effort: span{80, 190},
		shows: func(c candidate) bool { return clashFree(c) && linesOpened(c) > 0 },
	},
	{
		title: "Clashes",
		lessons: []lesson{
			{"Part it or pay", "A clash costs one, just as a line does. You have one rook for two clashes. Part the one where that costs nothing, and pay for the other.", "W...W/...../..W../...../B...B", 6},
		},
		names: []string{"Cold shoulder", "Crossed words", "Odd one out", "Family feud", "Lesser evil", "Peace talks", "Bad blood", "Uneasy truce", "Price of peace"},
		side:  span{5, 6}, pins: span{5, 7}, spare: span{5, 9}, effort: span{130, 260},
		shows: partsSome,
	},
	{
		title: "Walls",
		lessons: []lesson{
			{"Walls block the view", "No pair reaches across a wall. Find the rectangle that no wall cuts.", "W.#./..../.#../#...", 4},
		},
		names: []string{"Garden fence", "Blind corner", "Courtyard", "Cloister", "Back alley", "Gatehouse", "Hedge maze", "Ramparts", "Walled city"},
		side:  span{5, 6}, pins: span{3, 4}, walls: span{3, 5}, spare: span{6, 9}, effort: span{190, 320},
		shows: func(c candidate) bool { return c.level != puzzle.Easy },
	},
	{
		title: "The budget with walls",
		lessons: []lesson{
			{"Two lines in one row", "A wall cuts a row or column into two lines, and each one in use costs a pair. Row 4 counts twice here. Follow the shading: it stops at the wall.", "...W./..#../...../W.#.W/....B", 9},
		},
		names: []string{"Toll gate", "Ground rent", "Both sides", "Short rations", "The architect", "King's ransom", "Inner keep", "Labyrinth", "Grandmaster"},
		side:  span{6, 7}, pins: span{4, 5}, walls: span{5, 7}, spare: span{9, 13}, effort: span{300, 600},
		shows: func(c candidate) bool { return c.level == puzzle.Fiendish },
	},
}

func clashes(position puzzle.Grid) int { return len(rooks.BudgetOf(position).Clashes) }

func clashFree(c candidate) bool { return clashes(c.answer.Grid) == 0 }

// partsSome reports whether the answer parts some clashes of the pins, and pays
// for a clash as well.
func partsSome(c candidate) bool {
	return !clashFree(c) && clashes(c.answer.Grid) < clashes(c.puzzle.Board().Grid)
}

// linesOpened counts the lines that the answer uses and the pins do not.
func linesOpened(c candidate) int {
	return len(rooks.BudgetOf(c.answer.Grid).Lines) - len(rooks.BudgetOf(c.puzzle.Board().Grid).Lines)
}
