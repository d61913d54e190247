package rooks

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// A square is what runs through one cell.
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
		return face.Look{Sprites: "wall", Label: "wall", Tint: 0x4b5166}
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
	looks := map[content]face.Look{} // a board has many cells, but of few sorts
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			at := content{squares[position.Index(c)], position.At(c), s.Board.Grid.At(c) != rooks.Empty, s.Crossed != nil && s.Crossed(c)}
			look, known := looks[at]
			if !known {
				look = painting(at.look())
				looks[at] = look
			}
			return look
		},
		Figures: []face.Figure{
			{Value: face.OutOf(len(pairs), most), Caption: "pairs"},
			{Value: strconv.Itoa(spare), Caption: "to place"},
			{Value: face.OutOf(budget.Spent(), allowed), Caption: "lines + clashes"},
		},
		Advice: advice(s, spare, len(pairs), budget),
	}
}

func advice(s face.State, spare, pairs int, budget rooks.Budget) string {
	allowed := rooks.Allowance(s.Board.Count, s.Best.Value)
	switch {
	case spare < 0:
		return fmt.Sprintf("That is %s too many.", puzzle.Quantity(-spare, "rook"))
	case s.Best.Status != puzzle.Solved:
	case spare == 0 && pairs < s.Best.Value:
		return fmt.Sprintf("Every rook is placed, with %s. The most is %d, which allows %d lines and clashes; you have %v.",
			puzzle.Quantity(pairs, "pair"), s.Best.Value, allowed, budget)
	case len(budget.Lines) > allowed:
		return fmt.Sprintf("%d lines are in use, and the budget is %d. Empty a line to get one back.", len(budget.Lines), allowed)
	}
	return ""
}

// lanes name the sprites of a line in use, by the sides on which it goes on.
var lanes = map[face.Sides]string{
	face.Left: "end ", face.Right: "start ", face.Left | face.Right: "middle ",
	face.Up: "end ", face.Down: "start ", face.Up | face.Down: "middle ",
	0: "alone ",
}

// painting leaves what only runs through a cell, as most of a large board's sprites do, to style.css.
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
	look := face.Look{Sprites: c.ground(), Label: "empty"}
	if c.crossed {
		look.Sprites, look.Label = look.Sprites+"crossed-out", "empty, crossed out"
	}
	switch {
	case c.across && c.down:
		look.Label, look.Tint = look.Label+", row and column in use", 0xc2c9dd
	case c.across:
		look.Label, look.Tint = look.Label+", row in use", 0xadb6d0
	case c.down:
		look.Label, look.Tint = look.Label+", column in use", 0xadb6d0
	}
	if c.clashes != 0 {
		look.Label += ", within a clash"
	}
	return look
}

func (c content) rookLook() face.Look {
	look := face.Look{Sprites: c.ground() + "rook-black", Label: "black rook", Tint: 0x15161c}
	if c.mark == rooks.White {
		look = face.Look{Sprites: c.ground() + "rook-white", Label: "white rook", Tint: 0xfffdf4}
	}
	if c.pinned {
		look.Sprites, look.Label = look.Sprites+" pin", look.Label+", pinned"
	}
	look.Label += ", in " + puzzle.Quantity(bits.OnesCount8(uint8(c.pairs)), "pair")
	if c.clashes != 0 {
		look.Label, look.Tint = look.Label+", clashes "+directions(c.clashes), 0xd92d20
	}
	return look
}

// directions says some sides in words, as "to the left and below".
func directions(sides face.Sides) string {
	var words []string
	for i, word := range [...]string{"to the left", "to the right", "above", "below"} {
		if sides&(face.Left<<i) != 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, " and ")
}
