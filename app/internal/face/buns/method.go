package buns

import (
	"context"
	"fmt"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// Named in Face's literal, work would make an initialisation cycle.
func init() {
	example := func(name, rows string) face.Example {
		return face.Example{Name: name, Board: puzzle.Board{Grid: puzzle.MustGrid(rows)}}
	}
	Face.Method = face.Method{
		Idea: "The order of presses does not matter, and two in one place cancel. Once the top row is settled, a donut can only be " +
			"cleared from below, so the rest is forced: that is the chase. A quiet pattern is a set of presses that changes nothing.",
		Ending: "On a large board, Euclid’s algorithm on polynomials finds the top row in one go, and a Walsh–Hadamard transform " +
			"weighs billions of solutions at once. Variants take elimination modulo the number of states.",
		Examples: []face.Example{
			example("Four solutions", "ooxox/xxooo/ooxxo/xxoxx/ooxoo"),
			example("One", "xoo/ooo/xxx"),
			example("None", "oxxxx/xxoxx/xoxox/xxoxx/xxxxx"),
		},
		Prompt: "Tap a cell to change it alone.",
		Change: func(b puzzle.Board, c puzzle.Cell, _ bool) puzzle.Board {
			b.Grid = b.Grid.Clone()
			b.Grid.Set(c, b.Grid.At(c)^buns.Bun^buns.Donut)
			return b
		},
		Work: work,
	}
}

// work draws the chase, what it leaves, and each quiet pattern with what it
// says of the board.
func work(p puzzle.Puzzle) face.Working {
	ctx, board := context.Background(), p.Board().Grid
	best := p.Explain(ctx, p.Solve(ctx, nil))
	solutions, _ := buns.SolutionsOf(p) // it is one of Buns
	w := face.Working{Scene: Face.Blank(p.Board()), Drawings: chaseDrawings(board, best)}
	for i := 1; !solutions.Pattern(i).IsZero(); i++ {
		w.Drawings = append(w.Drawings, quietDrawing(board, best, i, solutions.Pattern(i)))
	}
	switch count := int(solutions.Count.Int64()); count {
	case 0:
		w.Verdict = "No solution: a quiet pattern covers an odd number of donuts."
	case 1:
		w.Verdict = fmt.Sprintf("1 solution, of %s: this size has no quiet pattern.", puzzle.Quantity(best.Value, "press"))
	default:
		w.Verdict = fmt.Sprintf("%d solutions. The best takes %s.", count, puzzle.Quantity(best.Value, "press"))
	}
	return w
}

func drawing(scene face.Scene, name, caption string) face.Drawing {
	return face.Drawing{Picture: Face.Picture(scene, name+". "+face.Describe(scene)), Small: true, Caption: name + ". " + caption}
}

func marked(board, presses puzzle.Grid) face.Scene {
	return draw(face.State{Board: puzzle.Board{Grid: board}, Presses: presses})
}

func chaseDrawings(board puzzle.Grid, best puzzle.Result) []face.Drawing {
	chase := buns.Chase(board)
	left := buns.Rules{}.After(board, chase)
	leaves := puzzle.Quantity(left.Count(buns.Donut), "donut") + " in the last row."
	switch {
	case left.Count(buns.Donut) == 0:
		leaves = "Nothing: chasing alone wins."
	case best.Grid.IsZero():
		leaves += " No presses in the top row cure that."
	default:
		leaves += " Only other presses in the top row can cure that."
	}
	drawings := []face.Drawing{
		drawing(marked(board, chase), "The chase", "Row by row, press below each donut: "+puzzle.Quantity(chase.Count(buns.Pressed), "press")+"."),
		drawing(marked(left, puzzle.Grid{}), "What it leaves", leaves),
	}
	if best.Grid.IsZero() {
		return drawings
	}
	top := puzzle.Grid{Cells: best.Grid.Row(0)}.Count(buns.Pressed)
	ringed := marked(board, best.Grid).Marking(face.Ring, func(c puzzle.Cell) bool { return c.Row == 0 && best.Grid.At(c) == buns.Pressed })
	return append(drawings, drawing(ringed, "The best solution",
		fmt.Sprintf("%s in the top row, and the chase from there: %d in all.", puzzle.Quantity(top, "press"), best.Value)))
}

// quietDrawing shows the solution that a pattern leads to, or whether it rules
// all out.
func quietDrawing(board puzzle.Grid, best puzzle.Result, number int, pattern puzzle.Grid) face.Drawing {
	var covered, other int
	for c, mark := range pattern.All() {
		if mark == buns.Pressed && board.At(c) == buns.Donut {
			covered++
		}
		if mark != best.Grid.At(c) {
			other++
		}
	}
	caption := fmt.Sprintf("Added to the best solution, it gives one of %s.", puzzle.Quantity(other, "press"))
	switch {
	case covered%2 == 1:
		caption = fmt.Sprintf("It covers %s, an odd number. Every press swaps an even number of its cells, so they are never all buns.",
			puzzle.Quantity(covered, "donut"))
	case best.Grid.IsZero():
		caption = fmt.Sprintf("It covers %s, an even number, which rules nothing out.", puzzle.Quantity(covered, "donut"))
	}
	return drawing(marked(board, pattern), fmt.Sprint("Quiet pattern ", number), caption)
}
