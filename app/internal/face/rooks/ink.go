package rooks

import (
	"fmt"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

var ink = face.Ink{
	Rules: "Add white and black rooks. A white and a black one are a pair if they share a row or column with nothing between them. " +
		"Pinned rooks stay. A wall takes no rook, and blocks the view. " +
		"Each line in use (a row or column, up to a wall) costs a pair, and so does each clash: two of one colour in sight of each other.",
	Key:  "Another layout with as many pairs is just as right.",
	Task: task,
	Draw: lineArt,
}

const rookPath = "M28 20h10v8h7v-8h10v8h7v-8h10v17l-8 7 2 23 8 6v8h-48v-8l8-6 2-23-8-7z"

var (
	stamps   = map[byte]face.Stamp{rooks.White: {Line: rookPath}, rooks.Black: {Fill: rookPath}, rooks.Wall: face.Hatching}
	pinStamp = face.Stamp{Line: "M85 15l-9 10", Fill: face.Circle(86, 14, 6)}
)

func task(b puzzle.Board, best puzzle.Result) string {
	count := "Place " + puzzle.Quantity(b.Count, "rook")
	if pins := b.Grid.Count(rooks.White, rooks.Black); pins > 0 {
		count = fmt.Sprintf("Place %s (%d in all)", puzzle.Quantity(b.Count-pins, "more rook"), b.Count)
	}
	if best.Status != puzzle.Solved {
		return count + " for as many pairs as you can."
	}
	return fmt.Sprintf("%s for %s. Budget: %d lines + clashes.", count, puzzle.Quantity(best.Value, "pair"), rooks.Allowance(b.Count, best.Value))
}

func lineArt(b puzzle.Board, answer puzzle.Grid) face.LineArt {
	if answer.IsZero() {
		answer = b.Grid
	}
	return face.LineArt{Size: b.Grid.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		stamp := stamps[answer.At(c)]
		if given := b.Grid.At(c); given == rooks.White || given == rooks.Black {
			return stamp.With(pinStamp)
		}
		return stamp
	}}
}
