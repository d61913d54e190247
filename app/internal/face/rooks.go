package face

import (
	"fmt"
	"math/bits"
	"strconv"

	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

var rooksFace = Face{
	Kind:  rooks.Kind(),
	Title: "Rooks",
	Aim:   "Place rooks for the most attacking pairs.",
	Rules: []string{
		"Tap a square for a white rook, again for a black one, and again to clear it. A long press or right click goes backwards.",
		"A white and a black rook are a pair when they share a row or column with nothing between them.",
		"Pinned rooks stay where they are. A wall takes no rook and blocks the view.",
		"You win when every rook is placed and no layout has more pairs.",
	},
	Sample: Example{board("...../.W..#/....B/.#.../.....", 8), puzzle.MustGrid("...../.WB.#/.BW.B/.#.../..B..")},
	Ground: [2]string{"#8d99b8", "#7e8bac"},
	Side:   5, DailySide: 6,
	Draw: drawRooks,
	Tools: []Tool{
		{Name: "Cycle", Sprites: "cycle", Apply: cycle(".WB")},
		{Name: "White", Sprites: "rook-white", Apply: brush(rooks.White, rooks.Black)},
		{Name: "Black", Sprites: "rook-black", Apply: brush(rooks.Black, rooks.White)},
	},
	Pieces: []Piece{
		{rooks.White, "White pin", "rook-white pin"},
		{rooks.Black, "Black pin", "rook-black pin"},
		{rooks.Wall, "Wall", "wall"},
		{rooks.Empty, "Empty", "erase"},
	},
	Method: rooksMethod,
	Course: []Lesson{
		{"Make a pair", "Tap a square in line with the pinned white rook twice, to put a black rook there.",
			board(".../.W./...", 2)},
		{"Take turns", "Only neighbours in a line can pair, and only if their colours differ. Place three more rooks for three pairs.",
			board("W....", 4)},
		{"Close the square", "A rook can pair along its row and its column at once. Four rooks can make four pairs.",
			board("W../.../..W", 4)},
		{"Walls block the view", "No pair reaches across a wall. Find the rectangle that no wall cuts.",
			board("W.#./..../.#../#...", 4)},
		{"Use few lines", "Every row or column that you use costs a pair, so keep the rooks in a tight block.",
			board("B.../..../..../....", 6)},
	},
}

// brush returns a tool's function that puts down one colour, or the other
// going back, and clears a square that has it already.
func brush(colour, other byte) func(byte, bool) byte {
	return func(mark byte, back bool) byte {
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

func drawRooks(b puzzle.Board, position puzzle.Grid) Scene {
	pairs := rooks.Pairs(position)
	lines := make([]sides, len(position.Cells))
	for _, pair := range pairs {
		step, ahead, behind := 1, right, left
		if pair.A.Col == pair.B.Col {
			step, ahead, behind = position.Cols, down, up
		}
		for i := position.Index(pair.A); i < position.Index(pair.B); i += step {
			lines[i] |= ahead
			lines[i+step] |= behind
		}
	}
	spare := b.Count - position.Count(rooks.White, rooks.Black)
	return Scene{
		Spare: spare,
		Look: func(c puzzle.Cell) Look {
			return rooksLook(position.At(c), b.Grid.At(c) != rooks.Empty, lines[position.Index(c)])
		},
		Figures: func(s Score) []Figure {
			most := "…"
			if s.Best.Status == puzzle.Solved {
				most = strconv.Itoa(s.Best.Value)
			}
			return []Figure{{outOf(len(pairs), most), "pairs"}, counter(spare, "rook", " to place")}
		},
		Advice: func(best puzzle.Result) string {
			switch {
			case spare < 0:
				return fmt.Sprintf("That is %s too many.", puzzle.Quantity(-spare, "rook"))
			case spare == 0 && best.Status == puzzle.Solved:
				return fmt.Sprintf("Every rook is placed, with %s. The most is %d.", puzzle.Quantity(len(pairs), "pair"), best.Value)
			}
			return ""
		},
	}
}

func rooksLook(mark byte, pinned bool, lines sides) Look {
	var look Look
	switch mark {
	case rooks.Wall:
		return Look{"wall", "wall", 0x4b5166}
	case rooks.Empty:
		return Look{Sprites: lines.sprites("pair"), Label: "empty"}
	case rooks.White:
		look = Look{"rook-white", "white rook", 0xfffdf4}
	default:
		look = Look{"rook-black", "black rook", 0x15161c}
	}
	look.Sprites = lines.sprites("pair") + look.Sprites
	if pinned {
		look.Sprites, look.Label = look.Sprites+" pin", look.Label+", pinned"
	}
	look.Label += ", in " + puzzle.Quantity(bits.OnesCount8(uint8(lines)), "pair")
	return look
}
