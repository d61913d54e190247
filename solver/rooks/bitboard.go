package rooks

import (
	"math/bits"

	"crosswise/solver/puzzle"
)

// A bitboard is a position of at most 8×8 as sets of squares, quick enough to
// play thousands of games on. The square in row r and column c is bit 8r+c.
// One that is in no set is a wall or off the board.
type bitboard struct{ white, black, empty uint64 }

const (
	firstRow    uint64 = 0xff
	firstColumn uint64 = 0x0101010101010101
)

func square(row, col int) uint64 { return 1 << (8*row + col) }

func lowest(squares uint64) uint64 { return squares & -squares }

// nth returns one square of a set, counting from 0.
func nth(squares uint64, n int) uint64 {
	for range n {
		squares &= squares - 1
	}
	return lowest(squares)
}

func bitboardOf(position puzzle.Grid) bitboard {
	var s bitboard
	for cell, mark := range position.All() {
		if mark != Wall {
			s.empty |= square(cell.Row, cell.Col)
		}
		if isRook(mark) {
			s = s.with(square(cell.Row, cell.Col), mark)
		}
	}
	return s
}

func (s bitboard) grid(size puzzle.Size) puzzle.Grid {
	g := puzzle.NewGrid(size, Wall)
	for cell := range g.All() {
		switch at := square(cell.Row, cell.Col); {
		case s.white&at != 0:
			g.Set(cell, White)
		case s.black&at != 0:
			g.Set(cell, Black)
		case s.empty&at != 0:
			g.Set(cell, Empty)
		}
	}
	return g
}

// with puts rooks of one colour on some empty squares.
func (s bitboard) with(squares uint64, rook byte) bitboard {
	if rook == White {
		return bitboard{s.white | squares, s.black, s.empty &^ squares}
	}
	return bitboard{s.white, s.black | squares, s.empty &^ squares}
}

// without takes the rooks off some squares.
func (s bitboard) without(squares uint64) bitboard {
	return bitboard{s.white &^ squares, s.black &^ squares, s.empty | squares}
}

// walled puts walls on some empty squares.
func (s bitboard) walled(squares uint64) bitboard {
	return bitboard{s.white, s.black, s.empty &^ squares}
}

// rays returns the squares that some rooks see to the right, to the left,
// downwards and upwards, with those that stop the view.
func (s bitboard) rays(rooks uint64) (right, left, down, up uint64) {
	forwards := func(step int, onto uint64) uint64 {
		seen, through := rooks, s.empty&onto
		seen |= through & (seen << step)
		through &= through << step
		seen |= through & (seen << (2 * step))
		through &= through << (2 * step)
		seen |= through & (seen << (4 * step))
		return seen << step & onto
	}
	backwards := func(step int, onto uint64) uint64 {
		seen, through := rooks, s.empty&onto
		seen |= through & (seen >> step)
		through &= through >> step
		seen |= through & (seen >> (2 * step))
		through &= through >> (2 * step)
		seen |= through & (seen >> (4 * step))
		return seen >> step & onto
	}
	return forwards(1, ^firstColumn), backwards(1, ^(firstColumn << 7)), forwards(8, ^firstRow), backwards(8, ^(firstRow << 56))
}

func (s bitboard) pairs() int {
	right, left, down, up := s.rays(s.white)
	return bits.OnesCount64(right&s.black) + bits.OnesCount64(left&s.black) +
		bits.OnesCount64(down&s.black) + bits.OnesCount64(up&s.black)
}

// bestMoves returns the squares where a white rook, and those where a black
// one, adds as many pairs as any one rook can.
func (s bitboard) bestMoves() (white, black uint64) {
	wr, wl, wd, wu := s.rays(s.white)
	br, bl, bd, bu := s.rays(s.black)
	// An enemy on one side adds a pair, unless it had one with a friend on the other.
	whites := atLeast(br&^wl, bl&^wr, bd&^wu, bu&^wd)
	blacks := atLeast(wr&^bl, wl&^br, wd&^bu, wu&^bd)
	for gain := len(whites) - 1; gain >= 0; gain-- {
		white, black = whites[gain]&s.empty, blacks[gain]&s.empty
		if white|black != 0 {
			break
		}
	}
	return white, black
}

// atLeast returns, for each n, the squares that are in at least n of four sets.
func atLeast(a, b, c, d uint64) [5]uint64 {
	return [5]uint64{^uint64(0), a | b | c | d, a&b | c&d | (a|b)&(c|d), a&b&(c|d) | c&d&(a|b), a & b & c & d}
}
