package rooks

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

const (
	// trials is the number of greedy games that stand for a hasty player.
	trials = 64
	// mostTried bounds the search of greedyReaches. It takes more than 17 rooks
	// to get there, which no generated puzzle has to place.
	mostTried = 1 << 18
)

// greedy adds rooks one by one, each where it makes the most pairs at once.
// Of n equally good moves it takes number pick(n).
func (s bitboard) greedy(spare int, pick func(n int) int) bitboard {
	for range spare {
		white, black := s.bestMoves()
		whites := bits.OnesCount64(white)
		if n := pick(whites + bits.OnesCount64(black)); n < whites {
			s = s.with(nth(white, n), White)
		} else {
			s = s.with(nth(black, n-whites), Black)
		}
	}
	return s
}

func firstMove(int) int { return 0 }

// greedyGames yields the ends of the trials, which are the same each time.
func (s bitboard) greedyGames(spare int) iter.Seq[bitboard] {
	return func(yield func(bitboard) bool) {
		rng := rand.New(rand.NewPCG(s.empty, s.white))
		for range trials {
			if !yield(s.greedy(spare, rng.IntN)) {
				return
			}
		}
	}
}

// greedyWins counts the trials that make the most pairs.
func (s bitboard) greedyWins(spare, most int) int {
	wins := 0
	for game := range s.greedyGames(spare) {
		if game.pairs() == most {
			wins++
		}
	}
	return wins
}

// greedyReaches reports whether any run of greedy moves leads to a layout.
// Each position on the way is noted in tried, by its empty squares. The search
// gives up after mostTried of them.
func (s bitboard) greedyReaches(goal bitboard, tried map[uint64]bool) bool {
	if s == goal {
		return true
	}
	if tried[s.empty] || len(tried) == mostTried {
		return false
	}
	tried[s.empty] = true
	white, black := s.bestMoves()
	for moves := white&goal.white | black&goal.black; moves != 0; moves &= moves - 1 {
		at := lowest(moves)
		if s.with(at&goal.white, White).with(at&goal.black, Black).greedyReaches(goal, tried) {
			return true
		}
	}
	return false
}

// isBlock reports whether the rooks that a layout adds fill the crossings of
// their rows and columns, but for part of one line. The lines need not be next
// to each other, and the colours are not looked at.
func (s bitboard) isBlock(layout bitboard) bool {
	added := s.empty &^ layout.empty
	var rows, cols uint64
	for i := range exactSide {
		if row := firstRow << (8 * i); added&row != 0 {
			rows |= row
		}
		if col := firstColumn << i; added&col != 0 {
			cols |= col
		}
	}
	gaps := rows & cols & layout.empty
	gap := bits.TrailingZeros64(gaps)
	return gaps&^(firstRow<<(gap&^7)) == 0 || gaps&^(firstColumn<<(gap&7)) == 0
}

// tidyingWins reports whether tidying up brings any trial to the most pairs.
func (s bitboard) tidyingWins(spare, most int) bool {
	for game := range s.greedyGames(spare) {
		if game.tidied(s.empty).pairs() == most {
			return true
		}
	}
	return false
}

// tidied moves or recolours one rook at a time, among those on the movable
// squares, for as long as that adds pairs.
func (s bitboard) tidied(movable uint64) bitboard {
	for pairs, before := s.pairs(), -1; pairs > before; {
		before = pairs
		for rooks := movable &^ s.empty; rooks != 0; rooks &= rooks - 1 {
			if moved := s.without(lowest(rooks)).greedy(1, firstMove); moved.pairs() > pairs {
				s, pairs = moved, moved.pairs()
			}
		}
	}
	return s
}
