package main

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// A chapter is the boards given for its lessons, and the terms on which the rest are chosen.
type chapter struct {
	lessons                  []lesson
	side, pins, walls, spare span // of the boards drawn
	effort                   span
	shows                    func(candidate) bool // the chapter's idea
}

type lesson struct {
	board string
	count int
}

var chapters = []chapter{
	{ // Pairs
		lessons: []lesson{{".../.W./...", 2}, {"W....", 4}, {".../W.W/...", 3}},
		side:    span{3, 4}, pins: span{2, 4}, spare: span{2, 3}, effort: span{2, 57},
		shows: clashFree,
	},
	{ // Crossings
		lessons: []lesson{{"W../.../..W", 4}},
		side:    span{4, 5}, pins: span{3, 4}, spare: span{3, 5}, effort: span{30, 120},
		shows: func(c candidate) bool { return clashFree(c) && linesOpened(c) == 0 },
	},
	{ // The budget
		lessons: []lesson{{"W..../...../..W../...../....W", 9}, {"B.../..../..../....", 6}},
		side:    span{5, 6}, pins: span{3, 5}, spare: span{5, 7}, effort: span{80, 190},
		shows: func(c candidate) bool { return clashFree(c) && linesOpened(c) > 0 },
	},
	{ // Clashes
		lessons: []lesson{{"W...W/...../..W../...../B...B", 6}},
		side:    span{5, 6}, pins: span{5, 7}, spare: span{5, 9}, effort: span{130, 260},
		shows: breaksSome,
	},
	{ // Walls
		lessons: []lesson{{"W.#./..../.#../#...", 4}},
		side:    span{5, 6}, pins: span{3, 4}, walls: span{3, 5}, spare: span{6, 9}, effort: span{190, 320},
		shows: func(c candidate) bool { return c.level != puzzle.Easy },
	},
	{ // The budget with walls
		lessons: []lesson{{"...W./..#../...../W.#.W/....B", 9}},
		side:    span{6, 7}, pins: span{4, 5}, walls: span{5, 7}, spare: span{9, 13}, effort: span{300, 600},
		shows: func(c candidate) bool { return c.level == puzzle.Fiendish },
	},
}

func clashes(position puzzle.Grid) int { return len(rooks.BudgetOf(position).Clashes) }

func clashFree(c candidate) bool { return clashes(c.answer.Grid) == 0 }

// breaksSome reports whether the answer breaks some clashes of the pins, and pays
// for a clash as well.
func breaksSome(c candidate) bool {
	return !clashFree(c) && clashes(c.answer.Grid) < clashes(c.puzzle.Board().Grid)
}

// linesOpened counts the lines that the answer uses and the pins do not.
func linesOpened(c candidate) int {
	return len(rooks.BudgetOf(c.answer.Grid).Lines) - len(rooks.BudgetOf(c.puzzle.Board().Grid).Lines)
}
