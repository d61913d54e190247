package main

type chapter struct {
	title  string
	levels []level
}

// A level is a given board, or the terms on which one is chosen.
type level struct {
	note        string // makes it a lesson
	name, board string

	use    use
	rules  string
	shows  func(candidate) bool // the level's idea; nil if the rules are that
	effort int
}

var chapters = []chapter{
	{"Crosses", []level{
		{name: "Press the cross", board: "xox/ooo/xox",
			note: "A press swaps a cell and its four neighbours. Press the middle of the cross of donuts."},
		{name: "Edges cut the cross", board: "ooxx/oxxx/xxxo/xxoo",
			note: "Nothing wraps round, so a press in a corner swaps only three cells. Two presses will do."},
		{name: "Crosses overlap", board: "xoxox/ooxoo/xoxox",
			note: "A cell that is swapped twice is as it was. Two crosses overlap here: find their middles."},
		{use: asBoard, effort: 4},
		{use: asBoard, effort: 4},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 9},
	}},
	{"Chasing", []level{
		{name: "Chase the donuts down", board: "xoxx/ooxx/oxoo/ooox",
			note: "Press the cell below each donut of the top row, then do the same for each row after it."},
		{use: asBoard, shows: chaseWins, effort: 10},
		{use: asBoard, shows: chaseWins, effort: 12},
		{use: asBoard, shows: chaseWins, effort: 15},
		{use: asBoard, shows: chaseWins, effort: 18},
		{use: asBoard, shows: chaseWins, effort: 21},
		{use: asBoard, shows: chaseWins, effort: 24},
		{use: asBoard, shows: chaseWins, effort: 28},
		{use: asBoard, shows: chaseWins, effort: 32},
		{use: asBoard, shows: chaseWins, effort: 36},
	}},
	{"The last row", []level{
		{name: "The top row decides", board: "xoo/ooo/xxx",
			note: "Chasing alone leaves donuts in the last row here. Press one cell of the top row first, then chase. Which one?"},
		{name: "Cure the last row", board: "xxx/xxx/oox",
			note: "A top-row press, chased down, always swaps the same cells of the last row. Here the left one swaps the right two. Which swaps the left two?"},
		{name: "Cures add up", board: "xxx/xxx/oxx",
			note: "Chased down, the top row’s middle swaps the whole last row, and each corner swaps the far two. Which two presses together swap only this donut?"},
		{use: asBoard, shows: curedBy(1), effort: 25,
			note: "Chase, and see what is left in the last row. One top-row press cures it. Then restart, and make that press first, for par."},
		{use: asBoard, shows: curedBy(1), effort: 34},
		{use: asBoard, shows: curedBy(2), effort: 38},
		{use: asBoard, shows: curedBy(2), effort: 44},
		{use: asBoard, shows: curedBy(2), effort: 50},
		{use: asBoard, shows: curedBy(3), effort: 56},
		{use: asBoard, shows: curedBy(3), effort: 64},
	}},
	{"New aims", []level{
		{use: asAim, effort: 5,
			note: "Here the aim is a picture. Press until the donuts stand just where the picture has them."},
		{use: asAim, effort: 26,
			note: "Chasing still works. Press below each cell that differs from the picture, whether it is a bun or a donut."},
		{use: asAim, effort: 38},
		{use: asBoard, rules: "aim=1", effort: 38,
			note: "Here every cell must end as a donut. Chase the buns down."},
		{use: asBoard, rules: "aim=1", effort: 48},
		{use: asBoard, rules: "aim=same", effort: 44,
			note: "All buns or all donuts: either wins. Par is the shorter of the two ways."},
		{use: asBoard, rules: "aim=same", effort: 56},
		{use: asAim, effort: 62},
		{use: asAim, effort: 70},
		{use: asAim, effort: 80},
	}},
	{"New reaches", []level{
		{use: asShape, effort: 12,
			note: "A hole cannot be pressed and never changes, so it cuts the cross as an edge does. Start where few presses reach a donut."},
		{use: asShape, effort: 56},
		{use: asBoard, rules: "reach=diagonal", effort: 24,
			note: "A press swaps its cell and the four diagonal neighbours. Like bishops, the two colours of a chessboard never meet: solve each alone."},
		{use: asBoard, rules: "reach=diagonal", effort: 80},
		{use: asBoard, rules: "reach=square", effort: 30,
			note: "A press swaps the whole 3×3 block round it. Look for the corners of blocks."},
		{use: asBoard, rules: "reach=square", effort: 85},
		{use: asBoard, rules: "reach=lines", effort: 50,
			note: "A press swaps its whole row and column. Pressing the four corners of a rectangle swaps only those four cells."},
		{name: "Round the edge", board: "xooox/oxoxx/ooxxo/oxxxx/xxoxx", rules: "wrap",
			note: "The edges join: a press on one side reaches round to the other. Two crosses hang over the edges here."},
		{use: asBoard, rules: "wrap", effort: 100},
		{use: asAim, rules: "reach=diagonal", effort: 105},
	}},
	{"More states", []level{
		{name: "Count to three", board: "020/222/020", rules: "states=3",
			note: "Cells have three states. A press adds 1 to each cell of its cross, and after 2 comes 0. Bring them all to 0."},
		{name: "Press twice", board: "1100/1020/0222/0020", rules: "states=3",
			note: "A 2 needs one more press to reach 0, and a 1 needs two. Three presses of one cell cancel out."},
		{use: asBoard, rules: "states=3", effort: 50,
			note: "Chase as before, but press below each cell as often as it takes to bring it to 0."},
		{use: asBoard, rules: "states=3", effort: 65},
		{use: asBoard, rules: "states=3", effort: 80},
		{use: asBoard, rules: "states=3", effort: 95},
		{use: asBoard, rules: "states=4", effort: 100,
			note: "With four states, 3 is followed by 0. A 1 is three presses away."},
		{use: asBoard, rules: "states=4", effort: 130},
		{use: asBoard, rules: "states=5", effort: 150},
		{use: asBoard, rules: "states=3", effort: 170},
	}},
}
