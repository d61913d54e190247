package rooks

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

// readingOrders is the number of ways to read a board: from any corner, by
// rows or by columns.
const readingOrders = 8

// first returns the square of a set that comes first in a reading order.
func first(squares uint64, order int) uint64 {
	fromBottom, fromRight, byColumns := order&1 != 0, order&2 != 0, order&4 != 0
	end := func(set uint64, last bool) int {
		if last {
			return bits.Len64(set) - 1
		}
		return bits.TrailingZeros64(set)
	}
	if byColumns {
		columns := squares | squares>>32
		columns |= columns >> 16
		columns |= columns >> 8
		return 1 << end(squares&(firstColumn<<end(columns&firstRow, fromRight)), fromBottom)
	}
	return 1 << end(squares&(firstRow<<(end(squares, fromBottom)&^7)), fromRight)
}

// A tieBreak picks one of some equally good moves, given as squares for a
// white rook and squares for a black one.
type tieBreak func(white, black uint64) (square uint64, rook byte)

// inOrder takes the first square in a reading order, and a favourite colour
// where either will do.
func inOrder(order int, favourite byte) tieBreak {
	return func(white, black uint64) (uint64, byte) {
		at := first(white|black, order)
		if at&black == 0 || at&white != 0 && favourite == White {
			return at, White
		}
		return at, Black
	}
}

// atRandom gives every move the same chance.
func atRandom(rng *rand.Rand) tieBreak {
	return func(white, black uint64) (uint64, byte) {
		whites := bits.OnesCount64(white)
		squares, rook, skip := white, White, rng.IntN(whites+bits.OnesCount64(black))
		if skip >= whites {
			squares, rook, skip = black, Black, skip-whites
		}
		for range skip {
			squares &= squares - 1
		}
		return squares & -squares, rook
	}
}

// greedy adds rooks one by one, each where it makes the most pairs at once.
func (s sketch) greedy(spare int, pick tieBreak) sketch {
	for range spare {
		s = s.with(pick(s.bestMoves()))
	}
	return s
}

// greedyGames yields the outcome of greedy placing in every reading order with
// either favourite colour, and then of some games with ties broken at random.
// They are the same games each time.
func (s sketch) greedyGames(spare, random int) iter.Seq[sketch] {
	return func(yield func(sketch) bool) {
		for i := range 2 * readingOrders {
			if !yield(s.greedy(spare, inOrder(i/2, chequer(i)))) {
				return
			}
		}
		pick := atRandom(rand.New(rand.NewPCG(s.empty, s.white)))
		for range random {
			if !yield(s.greedy(spare, pick)) {
				return
			}
		}
	}
}

// blocks yields every way to fill the empty squares of a rectangle in a
// reading order, in either chequering, until the rooks run out.
func (s sketch) blocks(spare int) iter.Seq[sketch] {
	return func(yield func(sketch) bool) {
		for rectangle := range rectangles {
			room := rectangle & s.empty
			// With a whole line to spare, a smaller rectangle gives the same.
			extra := bits.OnesCount64(room) - spare
			if extra < 0 || extra >= exactSide {
				continue
			}
			for order := range readingOrders {
				block := room
				for range extra {
					block &^= first(block, order) // each order's reverse is an order too
				}
				light, dark := block&lightSquares, block&^lightSquares
				if !yield(s.with(light, White).with(dark, Black)) || !yield(s.with(light, Black).with(dark, White)) {
					return
				}
			}
		}
	}
}

func rectangles(yield func(uint64) bool) {
	for top := range exactSide {
		for left := range exactSide {
			var line uint64
			for right := left; right < exactSide; right++ {
				line |= square(top, right)
				var rectangle uint64
				for row := line; row != 0; row <<= 8 {
					if rectangle |= row; !yield(rectangle) {
						return
					}
				}
			}
		}
	}
}

// tidied moves or recolours one rook at a time, among those on the movable
// squares, for as long as that adds pairs.
func (s sketch) tidied(movable uint64) sketch {
	pick := inOrder(0, White)
	for pairs, before := s.pairs(), -1; pairs > before; {
		before = pairs
		for rooks := movable &^ s.empty; rooks != 0; rooks &= rooks - 1 {
			if moved := s.without(rooks&-rooks).greedy(1, pick); moved.pairs() > pairs {
				s, pairs = moved, moved.pairs()
			}
		}
	}
	return s
}
