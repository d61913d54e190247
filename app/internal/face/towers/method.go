package towers

import (
	"context"
	"slices"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

// letters name the towers, row by row. More would not be legible in the graph.
const letters = "ABCDE"

var method = face.Method{
	Problem: face.Problem{
		Task:   words.New("solvers.towers-task"),
		Format: words.New("solvers.towers-format"),
		Source: words.New("solvers.towers-source"),
		Sample: puzzle.Board{Grid: puzzle.MustGrid("T.n/n.#")},
	},
	Idea:   words.New("solvers.towers-idea"),
	Ending: words.New("solvers.towers-ending"),
	Examples: []face.Example{
		face.NewExample(words.New("solvers.no-solution"), "nTn.n/..T../....T/..nTn/.....", 0),
		face.NewExample(words.New("solvers.one-solution"), "T.n../...../n.T.n/...../..n..", 0),
		face.NewExample(words.New("solvers.towers-in-line"), ".n.../.T.T./...../.n..T/...n.", 0),
	},
	Prompt: words.New("solvers.towers-prompt", "most", len(letters)),
	Change: change,
	Work:   work,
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

func work(p puzzle.Puzzle, _ []string) face.Working {
	ctx, grid := context.Background(), p.Board().Grid
	graph, _ := towers.GraphOf(ctx, grid) // a puzzle's grid is a map, and ctx never ends
	best := p.Explain(ctx, p.Solve(ctx, nil))
	d := diagram{Graph: graph, grid: grid, solution: best.Grid}

	blamed := slices.Clone(graph.Unseen)
	drawing := face.Drawing{Diagram: d.picture()}
	verdict, remark := words.New("solvers.towers-solved", "unique", best.Unique), words.New("solvers.towers-filled")
	switch {
	case graph.Contradiction != nil:
		start := graph.Contradiction[0].If
		verdict, remark = words.New("solvers.towers-loop", "aim", d.name(start), "opposite", d.name(start.Opposite())), words.New("solvers.towers-follow")
		for _, step := range graph.Contradiction {
			drawing.Steps = append(drawing.Steps, d.reason(step))
			blamed = append(blamed, step.Because)
		}
	case graph.Unseen != nil:
		verdict, remark = words.New("solvers.towers-unseen", "robber", graph.Unseen[0]), words.New("solvers.towers-no-arrow")
	}
	drawing.Caption = words.Join(words.New("solvers.towers-key"), remark)
	if len(graph.Implications) == 0 {
		drawing = face.Drawing{Caption: words.New("solvers.towers-empty")}
	}

	scene := draw(face.State{Board: p.Board(), Position: best.Grid}).Marking(face.Flag, face.Among(blamed))
	unlettered := scene.Look
	scene.Look = func(c puzzle.Cell) face.Look {
		look := unlettered(c)
		if grid.At(c) == towers.Tower {
			look.Sprites += " tag tag-" + d.letter(c)
			look.Label = say.Details(d.letter(c), look.Label)
		}
		return look
	}
	return face.Working{Scene: scene, Verdict: verdict, Drawings: []face.Drawing{drawing}}
}
