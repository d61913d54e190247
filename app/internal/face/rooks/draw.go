package rooks

import (
	"math/bits"
	"strconv"
	"strings"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/words"
)

// A square holds the pairs, clashes and used lines that pass through one cell.
type square struct {
	pairs, clashes face.Sides
	// lines are the sides on which a line in use goes on.
	lines        face.Sides
	across, down bool // its row, and its column, are in use
}

// A content is all that decides a cell's look.
type content struct {
	square
	mark            byte
	pinned, crossed bool
}

func (c content) look() face.Look {
	switch c.mark {
	case rooks.Wall:
		return face.Look{Sprites: "wall", Label: say.Text("face-rooks.wall"), Tint: 0x4b5166}
	case rooks.Empty:
		return c.emptyLook()
	}
	return c.rookLook()
}

func draw(s face.State) face.Scene {
	position := s.Position
	if position.IsZero() {
		position = s.Board.Grid
	}
	pairs, budget := rooks.Pairs(position), rooks.BudgetOf(position)
	squares := make([]square, len(position.Cells))
	// join marks the sides that lie between one cell and a later one.
	join := func(from, to puzzle.Cell, sides func(*square) *face.Sides) {
		step, ahead, behind := 1, face.Right, face.Left
		if from.Col == to.Col {
			step, ahead, behind = position.Cols, face.Down, face.Up
		}
		for i, end := position.Index(from), position.Index(to); i < end; i += step {
			*sides(&squares[i]) |= ahead
			*sides(&squares[i+step]) |= behind
		}
	}
	for _, p := range pairs {
		join(p.A, p.B, func(s *square) *face.Sides { return &s.pairs })
	}
	for _, p := range budget.Clashes {
		join(p.A, p.B, func(s *square) *face.Sides { return &s.clashes })
	}
	for _, l := range budget.Lines {
		join(l.From, l.To, func(s *square) *face.Sides { return &s.lines })
		for c := range l.Cells() {
			at := &squares[position.Index(c)]
			at.across, at.down = at.across || !l.Down, at.down || l.Down
		}
	}

	spare := s.Board.Count - position.Count(rooks.White, rooks.Black)
	most, allowed := "…", "…"
	if s.Best.Status == puzzle.Solved {
		most, allowed = strconv.Itoa(s.Best.Value), strconv.Itoa(rooks.Allowance(s.Board.Count, s.Best.Value))
	}
	look := memo.Func(func(c content) face.Look { return painting(c.look()) }) // a board has many cells, but of few sorts
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			return look(content{squares[position.Index(c)], position.At(c), s.Board.Grid.At(c) != rooks.Empty, s.Crossed != nil && s.Crossed(c)})
		},
		Figures: []face.Figure{
			{ID: "pairs", Value: face.OutOf(len(pairs), most), Caption: say.Text("face-rooks.figure-pairs")},
			{ID: "spare", Value: strconv.Itoa(spare), Caption: say.Text("face-rooks.figure-spare")},
			{ID: "budget", Value: face.OutOf(budget.Spent(), allowed), Caption: say.Text("face-rooks.figure-spent")},
		},
		Advice: advice(s, spare, len(pairs), budget),
	}
}

func advice(s face.State, spare, pairs int, budget rooks.Budget) words.Message {
	allowed := rooks.Allowance(s.Board.Count, s.Best.Value)
	switch {
	case spare < 0:
		return words.New("face-rooks.too-many", "extra", -spare)
	case s.Best.Status != puzzle.Solved:
	case spare == 0 && pairs < s.Best.Value:
		return words.New("face-rooks.too-few-pairs", "pairs", pairs, "most", s.Best.Value, "spent", budget.Spent(), "budget", allowed)
	case len(budget.Lines) > allowed:
		return words.New("face-rooks.too-many-lines", "lines", len(budget.Lines), "budget", allowed)
	}
	return words.Message{}
}

// lanes name the sprites of a line in use, by the sides on which it goes on.
var lanes = map[face.Sides]string{
	face.Left: "end ", face.Right: "start ", face.Left | face.Right: "middle ",
	face.Up: "end ", face.Down: "start ", face.Up | face.Down: "middle ",
	0: "alone ",
}

// painting leaves to style.css the sprites that run straight through a cell.
// They are most of those on a large board, and a background is cheaper to draw.
func painting(look face.Look) face.Look {
	rest := look.Sprites
	for _, through := range [...]string{"row-middle ", "column-middle ", "pair-left pair-right ", "pair-up pair-down "} {
		rest = strings.TrimPrefix(rest, through)
	}
	look.Painted = strings.TrimSuffix(look.Sprites, rest)
	return look
}

// ground returns the sprites that lie beneath a piece.
func (s square) ground() string {
	var sprites string
	if s.across {
		sprites = "row-" + lanes[s.lines&(face.Left|face.Right)]
	}
	if s.down {
		sprites += "column-" + lanes[s.lines&(face.Up|face.Down)]
	}
	return sprites + s.pairs.Sprites("pair") + s.clashes.Sprites("clash")
}

func (c content) emptyLook() face.Look {
	look := face.Look{Sprites: c.ground(), Label: say.Details(
		say.Text("face-rooks.empty", "crossed", c.crossed),
		say.Text("face-rooks.used", "row", c.across, "column", c.down),
		say.Text("face-rooks.in-clash", "inside", c.clashes != 0))}
	if c.crossed {
		look.Sprites += "crossed-out"
	}
	switch {
	case c.across && c.down:
		look.Tint = 0xc2c9dd
	case c.across || c.down:
		look.Tint = 0xadb6d0
	}
	return look
}

func (c content) rookLook() face.Look {
	look := face.Look{Sprites: c.ground() + "rook-black", Tint: 0x15161c}
	if c.mark == rooks.White {
		look = face.Look{Sprites: c.ground() + "rook-white", Tint: 0xfffdf4}
	}
	if c.pinned {
		look.Sprites += " pin"
	}
	look.Label = say.Text("face-rooks.rook", "white", c.mark == rooks.White, "pinned", c.pinned, "pairs", bits.OnesCount8(uint8(c.pairs)))
	for i, side := range [...]string{"left", "right", "up", "down"} {
		if c.clashes&(face.Left<<i) != 0 {
			look.Label, look.Tint = say.Details(look.Label, say.Text("face-rooks.clashes", "side", side)), 0xd92d20
		}
	}
	return look
}
