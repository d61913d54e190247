package rooks

import (
	"cmp"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/words"
)

var ink = face.Ink{
	Rules: words.New("face-rooks.ink-rules"),
	Key:   words.New("face-rooks.ink-key"),
	Task:  task,
	Draw:  lineArt,
}

const rookPath = "M28 20h10v8h7v-8h10v8h7v-8h10v17l-8 7 2 23 8 6v8h-48v-8l8-6 2-23-8-7z"

var (
	stamps   = map[byte]face.Stamp{rooks.White: {Line: rookPath}, rooks.Black: {Fill: rookPath}, rooks.Wall: face.Hatching}
	pinStamp = face.Stamp{Line: "M85 15l-9 10", Fill: face.Circle(86, 14, 6)}
)

func task(b puzzle.Board, best puzzle.Result) words.Message {
	pins := b.Grid.Count(rooks.White, rooks.Black)
	place := words.New("face-rooks.ink-place", "pins", pins, "rooks", b.Count-pins, "all", b.Count)
	if best.Status != puzzle.Solved {
		return words.Join(place, words.New("face-rooks.ink-most"))
	}
	return words.Join(place, words.New("face-rooks.ink-pairs", "pairs", best.Value, "budget", rooks.Allowance(b.Count, best.Value)))
}

func lineArt(b puzzle.Board, answer puzzle.Grid) face.LineArt {
	return face.LineArt{Size: b.Grid.Size, Stamp: func(c puzzle.Cell) face.Stamp {
		stamp := stamps[cmp.Or(answer.At(c), b.Grid.At(c))]
		if given := b.Grid.At(c); given == rooks.White || given == rooks.Black {
			return stamp.With(pinStamp)
		}
		return stamp
	}}
}
