package main

// A series is some levels in a row under the same rules. Their boards are given,
// or one is chosen for each effort.
type series struct {
	rules  string
	boards []string

	use     use
	shows   func(candidate) bool // the levels' idea; nil if the rules are that
	efforts []int
}

var chapters = [][]series{
	{ // Plus shapes
		{boards: []string{"xox/ooo/xox", "ooxx/oxxx/xxxo/xxoo", "xoxox/ooxoo/xoxox"}},
		{use: asBoard, efforts: []int{4, 4, 6, 6, 6, 6, 9}},
	},
	{ // Working down, row by row
		{boards: []string{"xoxx/ooxx/oxoo/ooox"}},
		{use: asBoard, shows: chaseWins, efforts: []int{10, 12, 15, 18, 21, 24, 28, 32, 36}},
	},
	{ // The bottom row
		{boards: []string{"xoo/ooo/xxx", "xxx/xxx/oox", "xxx/xxx/oxx"}},
		{use: asBoard, shows: fixedBy(1), efforts: []int{25, 34}},
		{use: asBoard, shows: fixedBy(2), efforts: []int{38, 44, 50}},
		{use: asBoard, shows: fixedBy(3), efforts: []int{56, 64}},
	},
	{ // Other aims
		{use: asAim, efforts: []int{5, 26, 38}},
		{use: asBoard, rules: "aim=1", efforts: []int{38, 48}},
		{use: asBoard, rules: "aim=same", efforts: []int{44, 56}},
		{use: asAim, efforts: []int{62, 70, 80}},
	},
	{ // Holes and other reaches
		{use: asShape, efforts: []int{12, 56}},
		{use: asBoard, rules: "reach=diagonal", efforts: []int{24, 80}},
		{use: asBoard, rules: "reach=square", efforts: []int{30, 85}},
		{use: asBoard, rules: "reach=lines", efforts: []int{50}},
		{boards: []string{"xooox/oxoxx/ooxxo/oxxxx/xxoxx"}, rules: "wrap"},
		{use: asBoard, rules: "wrap", efforts: []int{100}},
		{use: asAim, rules: "reach=diagonal", efforts: []int{105}},
	},
	{ // More states
		{boards: []string{"020/222/020", "1100/1020/0222/0020"}, rules: "states=3"},
		{use: asBoard, rules: "states=3", efforts: []int{50, 65, 80, 95}},
		{use: asBoard, rules: "states=4", efforts: []int{100, 130}},
		{use: asBoard, rules: "states=5", efforts: []int{150}},
		{use: asBoard, rules: "states=3", efforts: []int{170}},
	},
}
