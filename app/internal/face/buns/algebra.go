package buns

import (
	"slices"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// algebra has boards of at most nine cells, whose equations fit across a phone.
var algebra = face.Algebra{
	Heading: words.New("solvers.buns-algebra"),
	Idea:    words.New("solvers.buns-algebra-idea"),
	Next:    words.New("solvers.buns-faster"),
	Examples: []face.Example{
		face.NewExample(words.New("solvers.buns-tiny"), "ox/xo", 0),
		face.NewExample(words.New("solvers.buns-small"), "oox/oxx", 0),
		face.NewExample(words.New("solvers.buns-square"), "xoo/ooo/xxx", 0),
	},
	Steps: steps,
}

// steps sets up a board's equations, eliminates each unknown, and reads the answer.
func steps(p puzzle.Puzzle, on []string) []face.Step {
	board := p.Board().Grid
	e := equate(board)
	var all []face.Step
	add := func(caption words.Message, before []equation, chosen int, presses set) {
		all = append(all, face.Step{
			Scene:     draw(face.State{Board: p.Board(), Presses: pressing(board.Size, presses), On: on}),
			Equations: written(before, e.equations, chosen), Caption: caption,
		})
	}
	const none = -1

	first := e.equations[0]
	add(words.New("solvers.buns-equations", "letters", lettersOf(first.cells), "sum", first.sum), e.equations, 0, 0)
	for unknown := range board.Cells {
		before, letter := slices.Clone(e.equations), face.Letter(unknown)
		from, to, ok := e.eliminate(unknown)
		if !ok {
			add(words.New("solvers.buns-free", "letter", letter), before, none, 0)
			continue
		}
		for i := range to {
			to[i]++ // readers count from 1
		}
		add(words.New("solvers.buns-add", "letter", letter, "from", from+1, "n", len(to), "to", words.All(to...)), before, from, 0)
	}

	if absurd := slices.Index(e.equations, equation{sum: 1}); absurd >= 0 {
		add(words.New("solvers.buns-absurd", "number", absurd+1), e.equations, absurd, 0)
		return all
	}
	best, reading := e.fewest(), words.New("solvers.buns-read")
	if len(e.free) > 0 {
		var free set
		for _, unknown := range e.free {
			free |= 1 << unknown
		}
		reading = words.New("solvers.buns-choose", "letters", lettersOf(free), "solutions", 1<<len(e.free))
	}
	add(words.Join(reading, words.New("solvers.buns-press", "n", best.size(), "letters", lettersOf(best))), e.equations, none, best)
	return all
}

func lettersOf(cells set) words.Message {
	var letters []string
	for i := 0; cells>>i != 0; i++ {
		if cells.has(i) {
			letters = append(letters, face.Letter(i))
		}
	}
	return words.All(letters...)
}

// written returns equations as they are shown, with what a step has changed.
func written(before, after []equation, chosen int) []face.Equation {
	shown := make([]face.Equation, len(after))
	for i, now := range after {
		shown[i] = face.Equation{Sum: now.sum, NewSum: now.sum != before[i].sum, Chosen: i == chosen}
		for unknown := range after {
			shown[i].Terms = append(shown[i].Terms, face.Term{Present: now.cells.has(unknown), Changed: (now.cells ^ before[i].cells).has(unknown)})
		}
	}
	return shown
}
