package main

// A level is a given board, or the terms on which one is chosen.
type level struct {
	board  string
	use    use
	rules  string
	shows  func(candidate) bool // the level's idea; nil if the rules are that
	effort int
}

var chapters = [][]level{
	{ // Crosses
		{board: "xox/ooo/xox"},
		{board: "ooxx/oxxx/xxxo/xxoo"},
		{board: "xoxox/ooxoo/xoxox"},
		{use: asBoard, effort: 4},
		{use: asBoard, effort: 4},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 6},
		{use: asBoard, effort: 9},
	},
	{ // Working down, row by row
		{board: "xoxx/ooxx/oxoo/ooox"},
		{use: asBoard, shows: chaseWins, effort: 10},
		{use: asBoard, shows: chaseWins, effort: 12},
		{use: asBoard, shows: chaseWins, effort: 15},
		{use: asBoard, shows: chaseWins, effort: 18},
		{use: asBoard, shows: chaseWins, effort: 21},
		{use: asBoard, shows: chaseWins, effort: 24},
		{use: asBoard, shows: chaseWins, effort: 28},
		{use: asBoard, shows: chaseWins, effort: 32},
		{use: asBoard, shows: chaseWins, effort: 36},
	},
	{ // The bottom row
		{board: "xoo/ooo/xxx"},
		{board: "xxx/xxx/oox"},
		{board: "xxx/xxx/oxx"},
		{use: asBoard, shows: fixedBy(1), effort: 25},
		{use: asBoard, shows: fixedBy(1), effort: 34},
		{use: asBoard, shows: fixedBy(2), effort: 38},
		{use: asBoard, shows: fixedBy(2), effort: 44},
		{use: asBoard, shows: fixedBy(2), effort: 50},
		{use: asBoard, shows: fixedBy(3), effort: 56},
		{use: asBoard, shows: fixedBy(3), effort: 64},
	},
	{ // Other aims
		{use: asAim, effort: 5},
		{use: asAim, effort: 26},
		{use: asAim, effort: 38},
		{use: asBoard, rules: "aim=1", effort: 38},
		{use: asBoard, rules: "aim=1", effort: 48},
		{use: asBoard, rules: "aim=same", effort: 44},
		{use: asBoard, rules: "aim=same", effort: 56},
		{use: asAim, effort: 62},
		{use: asAim, effort: 70},
		{use: asAim, effort: 80},
	},
	{ // Holes and other reaches
		{use: asShape, effort: 12},
		{use: asShape, effort: 56},
		{use: asBoard, rules: "reach=diagonal", effort: 24},
		{use: asBoard, rules: "reach=diagonal", effort: 80},
		{use: asBoard, rules: "reach=square", effort: 30},
		{use: asBoard, rules: "reach=square", effort: 85},
		{use: asBoard, rules: "reach=lines", effort: 50},
		{board: "xooox/oxoxx/ooxxo/oxxxx/xxoxx", rules: "wrap"},
		{use: asBoard, rules: "wrap", effort: 100},
		{use: asAim, rules: "reach=diagonal", effort: 105},
	},
	{ // More states
		{board: "020/222/020", rules: "states=3"},
		{board: "1100/1020/0222/0020", rules: "states=3"},
		{use: asBoard, rules: "states=3", effort: 50},
		{use: asBoard, rules: "states=3", effort: 65},
		{use: asBoard, rules: "states=3", effort: 80},
		{use: asBoard, rules: "states=3", effort: 95},
		{use: asBoard, rules: "states=4", effort: 100},
		{use: asBoard, rules: "states=4", effort: 130},
		{use: asBoard, rules: "states=5", effort: 150},
		{use: asBoard, rules: "states=3", effort: 170},
	},
}
