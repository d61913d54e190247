package towers

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// letters name the towers, row by row. More would not be legible in the graph.
const letters = "ABCDE"

var method = face.Method{
	Idea: "A tower is two separate choices: left or right, and up or down. At most one cannon can safely hit a robber along its row, " +
		"and one along its column, so each robber says “this cannon or that one”. That is 2-SAT.",
	Examples: []face.Example{
		example("No solution", "nTn.n/..T../....T/..nTn/....."),
		example("One solution", "T.n../...../n.T.n/...../..n.."),
		example("In sight", ".n.../.T.T./...../.n..T/...n."),
	},
	Change: change,
	Prompt: fmt.Sprintf("Tap a square to change it. Up to %d towers.", len(letters)),
	Work:   work,
	Ending: "The solver finds the graph’s strongly connected components, the groups of aims that all lead to each other, in time that grows only as the map does. " +
		"If an aim shares one with its opposite, there is no solution. Otherwise each cannon takes the aim that lies further downstream.",
}

func example(name, rows string) face.Example {
	return face.Example{Name: name, Board: puzzle.Board{Grid: puzzle.MustGrid(rows)}}
}

func change(b puzzle.Board, c puzzle.Cell, back bool) puzzle.Board {
	symbols := ".nT#"
	if b.Grid.At(c) != towers.Tower && b.Grid.Count(towers.Tower) == len(letters) {
		symbols = ".n#"
	}
	grid := b.Grid.Clone()
	grid.Set(c, face.Cycle(symbols, grid.At(c), back))
	return puzzle.Board{Grid: grid}
}

func work(p puzzle.Puzzle) face.Working {
	ctx, grid := context.Background(), p.Board().Grid
	graph, _ := towers.GraphOf(ctx, grid) // a puzzle's grid is a map, and ctx never ends
	best := p.Explain(ctx, p.Solve(ctx, nil))
	d := diagram{Graph: graph, grid: grid, solution: best.Grid}

	blamed := slices.Clone(graph.Unseen)
	drawing := face.Drawing{Picture: d.picture(), Caption: "Each circle is one aim of a tower. An arrow says that if this aim is taken, that one must be. "}
	var verdict string
	switch {
	case graph.Contradiction != nil:
		start := graph.Contradiction[0].If
		verdict = fmt.Sprintf("No solution: %s leads to %s, and that leads back again.", d.name(start), d.name(start.Opposite()))
		drawing.Caption += "The thick loop is the contradiction:"
		for _, step := range graph.Contradiction {
			drawing.Steps = append(drawing.Steps, d.reason(step))
			blamed = append(blamed, step.Because)
		}
	case graph.Unseen != nil:
		verdict = fmt.Sprintf("No solution: no tower can see the robber at %v.", graph.Unseen[0])
		drawing.Caption += "A robber that no tower can see makes no arrow: its clause is empty, and cannot hold."
	default:
		verdict = "No contradiction. This is one of several solutions."
		if best.Unique {
			verdict = "No contradiction. This is the only solution."
		}
		drawing.Caption += "The filled circles are the solution: no arrow leads out of them to an empty one."
	}
	if len(graph.Implications) == 0 {
		drawing = face.Drawing{Caption: "The graph has no arrows yet. Put a robber or a tower in a tower’s row or column."}
	}

	scene := draw(face.State{Board: p.Board(), Position: best.Grid}).Marking(face.Flag, face.Among(blamed))
	unlettered := scene.Look
	scene.Look = func(c puzzle.Cell) face.Look {
		look := unlettered(c)
		if grid.At(c) == towers.Tower {
			look.Sprites += " tag tag-" + d.letter(c)
			look.Label = strings.Replace(look.Label, "tower", "tower "+d.letter(c), 1)
		}
		return look
	}
	return face.Working{Scene: scene, Verdict: verdict, Drawings: []face.Drawing{drawing}}
}
