package rooks

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"crosswise/solver/puzzle"
)

const (
	// trials is the number of greedy games that stand for a hasty player.
	trials = 64
	// mostLayouts bounds the work of proving that no best layout is a
	// shortcut. A board with more is hardly a challenge anyway.
	mostLayouts = 24
	// mendableSquares is the largest board on which tidying up must win a
	// medium puzzle. On larger ones such puzzles are too rare to wait for.
	mendableSquares = 36
)

// deserves reports whether a board, with spare rooks to place, is a puzzle of
// some level. The programme must have run for that many rooks.
//
// Greedy placing wins an easy puzzle often, but not always. From medium on it
// never does, however its ties are broken, and neither does a block. Tidying up
// after a trial may win a medium puzzle, but not a hard one.
func deserves(level puzzle.Level, p *programme, spare int) bool {
	start, most := sketchOf(p.board), p.most(spare)
	wins := 0
	for game := range start.greedyGames(spare) {
		if game.pairs() == most {
			if wins++; level != puzzle.Easy {
				return false
			}
		}
	}
	if level == puzzle.Easy {
		return trials/4 <= wins && wins < trials
	}
	if hard := level == puzzle.Hard; hard || len(p.board.Cells) <= mendableSquares {
		if start.tidyingWins(spare, most) == hard {
			return false
		}
	}
	n := 0
	for layout := range p.layouts(spare) {
		best := sketchOf(layout)
		if n++; n > mostLayouts || start.isBlock(best) || start.greedyReaches(best, map[uint64]bool{}) {
			return false
		}
	}
	return true
}

// greedy adds rooks one by one, each where it makes the most pairs at once.
// Of n equally good moves it takes number pick(n).
func (s sketch) greedy(spare int, pick func(n int) int) sketch {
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
func (s sketch) greedyGames(spare int) iter.Seq[sketch] {
	return func(yield func(sketch) bool) {
		rng := rand.New(rand.NewPCG(s.empty, s.white))
		for range trials {
			if !yield(s.greedy(spare, rng.IntN)) {
				return
			}
		}
	}
}

// greedyReaches reports whether any run of greedy moves leads to a layout.
// Positions on the way differ only in their empty squares, which key tried.
func (s sketch) greedyReaches(goal sketch, tried map[uint64]bool) bool {
	if s == goal {
		return true
	}
	if tried[s.empty] {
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
func (s sketch) isBlock(layout sketch) bool {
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
func (s sketch) tidyingWins(spare, most int) bool {
	for game := range s.greedyGames(spare) {
		if game.tidied(s.empty).pairs() == most {
			return true
		}
	}
	return false
}

// tidied moves or recolours one rook at a time, among those on the movable
// squares, for as long as that adds pairs.
func (s sketch) tidied(movable uint64) sketch {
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
