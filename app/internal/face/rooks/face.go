// Package rooks is the face of Rooks.
package rooks

import (
	_ "embed" // for the sprites and the style
	"fmt"
	"math/bits"
	"strconv"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	style string
)

// Face is how Rooks looks and reads.
var Face = &face.Face{
	Kind:    rooks.Kind(),
	Title:   "Rooks",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("...../.W..#/....B/.#.../....."), Count: 8},
		Position: puzzle.MustGrid("...../.WB.#/.BW.B/.#.../..B.."),
	},
	Light:   face.Colours{Accent: "#3b55b5", Ground: "#9aa6c5", GroundOdd: "#8a97b9"},
	Dark:    face.Colours{Accent: "#a0b7ff", Ground: "#7f8aa9", GroundOdd: "#717c9b"},
	Sprites: sprites, Style: style,
	Side: 5, DailySide: 6,
	Draw: draw,
	Tools: []face.Tool{
		{Name: "Cycle", Caption: "Cycle", Sprites: "cycle", Apply: face.Cycle(".WB")},
		{Name: "White", Caption: "White", Sprites: "rook-white", Apply: brush(rooks.White, rooks.Black)},
		{Name: "Black", Caption: "Black", Sprites: "rook-black", Apply: brush(rooks.Black, rooks.White)},
	},
	Pieces: func(puzzle.Board) []face.Piece {
		return []face.Piece{
			{Symbol: rooks.White, Name: "White pin", Sprites: "rook-white pin"},
			{Symbol: rooks.Black, Name: "Black pin", Sprites: "rook-black pin"},
			{Symbol: rooks.Wall, Name: "Wall", Sprites: "wall"},
			{Symbol: rooks.Empty, Name: "Empty", Sprites: "erase"},
		}
	},
}

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: "Place rooks for the most attacking pairs.", Full: []string{
		"Tap a square for a white rook, again for a black one, and again to clear it. A long press or right click goes backwards.",
		"A white and a black rook are a pair when they share a row or column with nothing between them.",
		"Pinned rooks stay where they are. A wall takes no rook and blocks the view.",
		"You win when every rook is placed and no layout has more pairs.",
	}}
}

// brush returns a tool's function that puts down one colour, or the other
// going back, and clears a square that has it already.
func brush(colour, other byte) func(string, byte, bool) byte {
	return func(_ string, mark byte, back bool) byte {
		put := colour
		if back {
			put = other
		}
		if mark == put {
			return rooks.Empty
		}
		return put
	}
}

func draw(s face.State) face.Scene {
	b, position := s.Board, s.Position
	if position.IsZero() {
		position = b.Grid
	}
	pairs := rooks.Pairs(position)
	lines := make([]face.Sides, len(position.Cells))
	for _, pair := range pairs {
		step, ahead, behind := 1, face.Right, face.Left
		if pair.A.Col == pair.B.Col {
			step, ahead, behind = position.Cols, face.Down, face.Up
		}
		for i := position.Index(pair.A); i < position.Index(pair.B); i += step {
			lines[i] |= ahead
			lines[i+step] |= behind
		}
	}
	spare := b.Count - position.Count(rooks.White, rooks.Black)
	most, advice := "…", ""
	if s.Best.Status == puzzle.Solved {
		most = strconv.Itoa(s.Best.Value)
	}
	switch {
	case spare < 0:
		advice = fmt.Sprintf("That is %s too many.", puzzle.Quantity(-spare, "rook"))
	case spare == 0 && s.Best.Status == puzzle.Solved:
		advice = fmt.Sprintf("Every rook is placed, with %s. The most is %s.", puzzle.Quantity(len(pairs), "pair"), most)
	}
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			return lookOf(position.At(c), b.Grid.At(c) != rooks.Empty, lines[position.Index(c)])
		},
		Figures: []face.Figure{{Value: face.OutOf(len(pairs), most), Caption: "pairs"}, {Value: strconv.Itoa(spare), Caption: "to place"}},
		Advice:  advice,
	}
}

func lookOf(mark byte, pinned bool, lines face.Sides) face.Look {
	var look face.Look
	switch mark {
	case rooks.Wall:
		return face.Look{Sprites: "wall", Label: "wall", Tint: 0x4b5166}
	case rooks.Empty:
		return face.Look{Sprites: lines.Sprites("pair"), Label: "empty"}
	case rooks.White:
		look = face.Look{Sprites: "rook-white", Label: "white rook", Tint: 0xfffdf4}
	default:
		look = face.Look{Sprites: "rook-black", Label: "black rook", Tint: 0x15161c}
	}
	look.Sprites = lines.Sprites("pair") + look.Sprites
	if pinned {
		look.Sprites, look.Label = look.Sprites+" pin", look.Label+", pinned"
	}
	look.Label += ", in " + puzzle.Quantity(bits.OnesCount8(uint8(lines)), "pair")
	return look
}
