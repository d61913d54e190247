package rooks

import (
	"fmt"
	"math/bits"
	"strings"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// A square holds the pairs, clashes and used lines that pass through one cell.
type square struct {
	pairs face.Sides
	// A clash is loose while a rook can break it, and after that it is paid for.
	// It is a fault if the player is to blame for it.
	loose, paid, faults face.Sides
	// lines are the sides on which a line in use goes on.
	lines        face.Sides
	across, down bool // its row, and its column, are in use
}

// A content is all that decides a cell's look.
type content struct {
	square
	mark            byte
	pinned, crossed bool
	shaded          bool // the lines in use are drawn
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
	t := tallyOf(s, position)
	squares, shaded := t.squares(), s.Shows != nil && s.Shows("budget")
	look := memo.Func(func(c content) face.Look { return painting(c.look()) }) // a board has many cells, but of few sorts
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			return look(content{squares[position.Index(c)], position.At(c), s.Board.Grid.At(c) != rooks.Empty, s.Crossed != nil && s.Crossed(c), shaded})
		},
		Flash:   t.sparks(s.Moved),
		Figures: t.figures(),
		Score:   len(t.pairs),
		Advice:  t.advice(),
	}
}

// sparks light up the pairs of a rook that has just moved by itself. Each runs
// from the edge of one rook to that of the other.
func (t tally) sparks(moved []puzzle.Cell) string {
	const halfWidth, halfHeight = 20, 35 // of a rook
	var lines strings.Builder
	for _, p := range t.pairs {
		x, y := face.Unit*p.A.Col+face.Unit/2, face.Unit*p.A.Row+face.Unit/2
		switch isNew := len(moved) == 1 && (moved[0] == p.A || moved[0] == p.B); {
		case !isNew:
		case p.A.Row == p.B.Row:
			fmt.Fprintf(&lines, "M%d %dh%d", x+halfWidth, y, face.Unit*(p.B.Col-p.A.Col)-2*halfWidth)
		default:
			fmt.Fprintf(&lines, "M%d %dv%d", x, y+halfHeight, face.Unit*(p.B.Row-p.A.Row)-2*halfHeight)
		}
	}
	if lines.Len() == 0 {
		return ""
	}
	return fmt.Sprintf(`<g class="new-pairs" fill="none"><path d="%s" stroke="#ffd666" stroke-opacity=".35" stroke-width="34"/>`+
		`<path d="%[1]s" stroke="#ffe08a" stroke-width="18"/><path d="%[1]s" stroke="#fff" stroke-width="9"/></g>`, &lines)
}

// squares lays the tally out on the board.
func (t tally) squares() []square {
	position := t.position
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
	for _, p := range t.pairs {
		join(p.A, p.B, func(s *square) *face.Sides { return &s.pairs })
	}
	for _, p := range t.loose {
		join(p.A, p.B, func(s *square) *face.Sides { return &s.loose })
	}
	isFault := t.blame()
	for _, p := range t.spent.Clashes {
		if isFault(p) {
			join(p.A, p.B, func(s *square) *face.Sides { return &s.faults })
		} else {
			join(p.A, p.B, func(s *square) *face.Sides { return &s.paid })
		}
	}
	for _, l := range t.spent.Lines {
		join(l.From, l.To, func(s *square) *face.Sides { return &s.lines })
		for c := range l.Cells() {
			at := &squares[position.Index(c)]
			at.across, at.down = at.across || !l.Down, at.down || l.Down
		}
	}
	return squares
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
func (c content) ground() string {
	var sprites string
	if c.shaded && c.across {
		sprites = "row-" + lanes[c.lines&(face.Left|face.Right)]
	}
	if c.shaded && c.down {
		sprites += "column-" + lanes[c.lines&(face.Up|face.Down)]
	}
	return sprites + c.pairs.Sprites("pair") + c.loose.Sprites("loose") + c.paid.Sprites("clash") + c.faults.Sprites("fault")
}

func (s square) clashes() face.Sides { return s.loose | s.paid | s.faults }

func (c content) emptyLook() face.Look {
	look := face.Look{Sprites: c.ground(), Label: say.Details(
		say.Text("face-rooks.empty", "crossed", c.crossed),
		say.Text("face-rooks.used", "row", c.across, "column", c.down),
		say.Text("face-rooks.in-clash", "inside", c.clashes() != 0))}
	if c.crossed {
		look.Sprites += "crossed-out"
	}
	switch {
	case !c.shaded:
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
		if c.clashes()&(face.Left<<i) != 0 {
			look.Label = say.Details(look.Label, say.Text("face-rooks.clashes", "side", side))
		}
	}
	if c.faults != 0 {
		look.Tint = 0xd92d20
	}
	return look
}
