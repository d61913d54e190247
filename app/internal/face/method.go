package face

import "crosswise/solver/puzzle"

// A Method explains a puzzle's solver, by working a small board.
type Method struct {
	Idea   string
	Stages []Stage
	Ending string
}

// A Stage is one picture of a worked board.
type Stage struct {
	Example
	Ringed []puzzle.Cell
	Text   string
}

func stage(b puzzle.Board, position, text string, ringed ...puzzle.Cell) Stage {
	return Stage{Example{b, puzzle.MustGrid(position)}, ringed, text}
}

func at(row, col int) puzzle.Cell { return puzzle.Cell{Row: row - 1, Col: col - 1} }

var towersWorked = board("T.n./..../n.Tn/..n.", 0)

var towersMethod = Method{
	Idea: "A tower is two separate choices: left or right, and up or down. At most one cannon can safely hit a robber along its row, " +
		"and one along its column, so each robber says “this cannon or that one”. That is 2-SAT.",
	Stages: []Stage{
		stage(towersWorked, "T.n./..../n.Tn/..n.",
			"Write down each robber’s clause. The ringed one needs the upper tower to fire down, or the lower one to fire left.", at(3, 1)),
		stage(towersWorked, "T.n./..../n.2n/..n.",
			"A robber with one cannon forces it. These two make the lower tower fire right and down.", at(3, 4), at(4, 3)),
		stage(towersWorked, "2.n./..../n.2n/..n.",
			"If one half of a clause fails, the other must hold: not left means down, and not up means right.", at(3, 1), at(1, 3)),
	},
	Ending: "The solver makes a graph of those implications and finds its strongly connected components, in time that grows only as the map does. " +
		"There is no solution exactly when a choice and its opposite each imply the other.",
}

var rooksWorked = board("..../..../..../....", 6)

var rooksMethod = Method{
	Idea: "A line with k rooks holds at most k − 1 pairs. Add that up over rows and columns: N rooks that use a rows and b columns " +
		"make at most 2N − a − b pairs. So use as few lines as will hold them.",
	Stages: []Stage{
		stage(rooksWorked, "WB../.WB./..WB/....", "Six rooks on 3 rows and 4 columns: at most 12 − 7 = 5 pairs."),
		stage(rooksWorked, "WBWB/BW../..../....", "On 2 rows and 4 columns: at most 12 − 6 = 6 pairs."),
		stage(rooksWorked, "WBW./BWB./..../....", "No fewer than 5 lines hold six rooks, and a chequered block wastes nothing: 7 pairs."),
	},
	Ending: "Pins and walls spoil the formula. For them the solver sweeps the board a square at a time, and remembers only the last rook " +
		"seen in each column and in the row. That is exact, and quick up to 8 × 8.",
}

var bunsWorked = board("xoo/ooo/xxx", 0)

var bunsMethod = Method{
	Idea: "Order does not matter and two presses cancel, so an answer is a set of cells. Once the top row’s presses are chosen, " +
		"the rest are forced: only the cell below a donut can still change it.",
	Stages: []Stage{
		stage(bunsWorked, ".../.../...", "Start with no presses in the top row."),
		stage(bunsWorked, ".../.**/...", "Press below each donut of the top row.", at(2, 2), at(2, 3)),
		stage(bunsWorked, ".../.**/.**", "Do the same for the next row. What is left in the last row tells which top row would have worked.", at(3, 2), at(3, 3)),
	},
	Ending: "The leftovers depend linearly on the top row, so one polynomial division modulo 2 finds it. Some sizes have quiet patterns: sets of presses " +
		"that change nothing. With k independent ones there are 2ᵏ solutions, and a Walsh–Hadamard transform weighs them all to find the lightest. " +
		"A board has no solution exactly when a quiet pattern covers an odd number of donuts.",
}
