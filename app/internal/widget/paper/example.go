package paper

import (
	"fmt"
	"html"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
)

// example works a small board in pictures, under the rules of a given one. It is
// the longest of the demos that teach those rules on the screen, or "" if none does.
func example(f *face.Face, like puzzle.Board) string {
	var demo face.Demo
	for _, d := range f.Explain(like).Demos {
		if len(d.Right) >= len(demo.Right) {
			demo = d
		}
	}
	if demo.Right == nil {
		return ""
	}
	p, err := f.Kind.New(demo.Board)
	if err != nil {
		panic(err) // a test plays every demo
	}
	positions := f.Positions(p, demo.Played, demo.Right)
	var steps []face.LineArt
	var caption string
	if presser, ok := p.(puzzle.Presser); ok {
		steps, caption = pressSteps(f.Ink, presser, positions), say.Text("paper.example-presses")
	} else {
		for _, position := range positions {
			steps = append(steps, f.Ink.Draw(demo.Board, position))
		}
		won := puzzle.Result{Status: puzzle.Solved, Value: p.Check(positions[len(positions)-1]).Value}
		caption = say.Text("paper.example", "task", f.Ink.Task(demo.Board, won))
	}
	pictures := make([]string, len(steps))
	for i, art := range steps {
		pictures[i] = art.SVG(say.Text("paper.step", "number", i+1), "")
	}
	const arrow = `<svg class="then" viewBox="0 0 10 10"><path d="M1 5h8M6 2l3 3-3 3" fill="none" stroke="#000"/></svg>`
	return fmt.Sprintf(`<div class="example"><p>%s</p>%s</div>`, html.EscapeString(caption), strings.Join(pictures, arrow))
}

// pressSteps draws the board as each press finds it, with that press marked, and
// then as the last one leaves it.
func pressSteps(ink face.Ink, p puzzle.Presser, positions []puzzle.Grid) (steps []face.LineArt) {
	for i, position := range positions {
		left, err := p.Remainder(position)
		if err != nil {
			panic(err) // the position was reached by presses
		}
		press := puzzle.Start(p)
		for c, mark := range positions[min(i+1, len(positions)-1)].All() {
			if mark != position.At(c) {
				press.Set(c, mark)
			}
		}
		steps = append(steps, ink.Draw(left.Board(), press))
	}
	return steps
}
