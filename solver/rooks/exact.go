package rooks

import (
	"context"
	"iter"
	"slices"
	"strings"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// A sight is what a square sees when it looks up its column or left along its
// row. A state is a number in base 3 with a sight for each column and, as its
// highest digit, one for the current row.
const (
	seesNothing = iota
	seesWhite
	seesBlack
	holdsWall // not a sight; all four are indexes into symbols
)

// The sets of sights that a square may have, highest first.
var (
	anySight    = []int{seesBlack, seesWhite, seesNothing}
	anyRook     = anySight[:2]
	onlyBlack   = anySight[:1]
	onlyWhite   = anySight[1:2]
	onlyNothing = anySight[2:]
)

var pow3 = [exactSide + 2]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683}

// Scores that rank layouts of equal pairs when there is a position to stay
// near. On 8×8 they add up to less than one pair.
const (
	keptScore       = 3
	recolouredScore = 1
	nearPairScore   = 256
)

// likeness scores a square that holds one mark in a position and another in a
// layout.
func likeness(a, b byte) int {
	switch {
	case !isRook(a) || !isRook(b):
		return 0
	case a == b:
		return keptScore
	default:
		return recolouredScore
	}
}

// A programme finds the best layouts on a board of at most 8×8. It goes
// through the squares backwards, and keeps for each state and each number of
// rooks still to place the best score that the squares from there on can add.
//
// Another rook never lowers a score, so "at most n rooks" is worth the same as
// "exactly n" wherever n fit, and no entry needs marking as impossible.
type programme struct {
	near  puzzle.Grid // if not zero, ties go to the layout that is most like it
	lanes lanes
	pair  int // the score of one pair

	board puzzle.Grid // its rooks stay
	spots []spot      // its squares

	// The entry for n rooks is lane n%perWord of word n/perWord.
	table [][]uint64   // by word and state, at the current square
	rows  [][][]uint64 // the table at the start of each row, and past the last

	rests        []int // scratch space for step
	white, black []uint64
}

// A spot is a square as the programme sees it.
type spot struct {
	puzzle.Cell
	holds int // the sight that it gives by itself, or holdsWall
	// The place values of the digits for its column and its row, or 0 for a
	// line that ends here and so forgets what it has seen.
	down, right int
}

// bestFinish adds spare rooks to a board so as to make the most pairs, staying
// as near to a position as that allows, unless near is zero. It fails only if
// ctx ends.
func bestFinish(ctx context.Context, board puzzle.Grid, spare int, near puzzle.Grid) (layout puzzle.Grid, pairs int, ok bool) {
	p := newProgramme(board.Size, spare, near)
	if !p.run(ctx, board, spare, spare) {
		return puzzle.Grid{}, 0, false
	}
	for layout = range p.layouts(spare) {
		break
	}
	return layout, p.most(spare), true
}

// newProgramme makes room for any number of runs that add up to most rooks.
func newProgramme(size puzzle.Size, most int, near puzzle.Grid) *programme {
	p := &programme{near: near, lanes: narrow, pair: 1} // 8×8 holds 112 pairs at most
	if !near.IsZero() {
		p.lanes, p.pair = wide, nearPairScore
	}
	p.table = make([][]uint64, most/p.lanes.perWord()+1)
	for word := range p.table {
		p.table[word] = make([]uint64, pow3[size.Cols+1])
	}
	p.rows = make([][][]uint64, size.Rows+1)
	for row := range p.rows {
		p.rows[row] = make([][]uint64, len(p.table))
	}
	p.white, p.black = make([]uint64, pow3[size.Cols-1]), make([]uint64, pow3[size.Cols-1])
	return p
}

// run works out the scores for adding from fewest to most rooks to a board,
// and reports whether it finished.
func (p *programme) run(ctx context.Context, board puzzle.Grid, fewest, most int) bool {
	p.survey(board)
	for _, word := range p.table {
		clear(word)
	}
	perWord := p.lanes.perWord()
	before, after := board.Count(Empty), 0 // free squares on either side of here
	// Only some numbers of rooks can be left here: no more than fit after this
	// square, and no fewer than did not fit before it.
	window := func() (lo, hi int) { return max(0, fewest-before) / perWord, min(most, after) / perWord }
	for row := board.Rows; ; row-- {
		for word, hi := window(); word <= hi; word++ {
			p.rows[row][word] = append(p.rows[row][word][:0], p.table[word][:pow3[board.Cols]]...)
		}
		if row == 0 {
			return true
		}
		if pace.Stopped(ctx) {
			return false
		}
		for _, at := range slices.Backward(p.spots[(row-1)*board.Cols : row*board.Cols]) {
			if at.holds == seesNothing {
				before, after = before-1, after+1
			}
			// A wall needs no step: the squares before it pass no sight on.
			if at.holds != holdsWall {
				lo, hi := window()
				p.step(at, lo, hi)
			}
		}
	}
}

func (p *programme) survey(board puzzle.Grid) {
	p.board, p.spots = board, p.spots[:0]
	for cell, mark := range board.All() {
		at := spot{Cell: cell, holds: strings.IndexByte(symbols, mark)}
		if p.usable(puzzle.Cell{Row: cell.Row + 1, Col: cell.Col}) {
			at.down = pow3[cell.Col]
		}
		if p.usable(puzzle.Cell{Row: cell.Row, Col: cell.Col + 1}) {
			at.right = pow3[board.Cols]
		}
		p.spots = append(p.spots, at)
	}
}

// step turns words lo to hi of the table after a square into those before it.
// It works in place, from high words and states to low ones, since an entry
// depends on none above it once those for placing a rook are set aside.
func (p *programme) step(at spot, lo, hi int) {
	cell, pin, down, right := at.Cell, at.holds, at.down, at.right
	rests := p.otherColumns(cell)
	white, black := p.white[:len(rests)], p.black[:len(rests)]
	ups, lefts := p.sights(cell, 1, 0), p.sights(cell, 0, 1)

	for word := hi; word >= lo; word-- {
		table, ones := p.table[word], p.lanes.ones
		if pin == seesNothing {
			p.spendRook(white, word, seesWhite*(down+right), rests)
			p.spendRook(black, word, seesBlack*(down+right), rests)
			if word == 0 {
				ones-- // with no rook left, none can be placed
			}
		} else {
			for i, rest := range rests {
				white[i] = table[pin*(down+right)+rest]
			}
		}
		for _, up := range ups {
			for _, left := range lefts {
				state := up*pow3[cell.Col] + left*pow3[p.board.Cols]
				gain := func(rook int) uint64 { return ones * uint64(p.gain(cell, rook, up, left)) }
				if pin == seesNothing {
					p.lanes.raise(table, state, up*down+left*right, rests, white, black, gain(seesWhite), gain(seesBlack))
					continue
				}
				plus := gain(pin)
				for i, rest := range rests {
					table[state+rest] = white[i] + plus
				}
			}
		}
	}
}

// spendRook gathers a word of the states state+rests[i], each lane taken from
// the entry for one rook fewer.
func (p *programme) spendRook(dst []uint64, word, state int, rests []int) {
	width := p.lanes.width & 63
	table := p.table[word][state:]
	if word == 0 {
		for i, rest := range rests {
			dst[i] = table[rest] << width
		}
		return
	}
	below, carry := p.table[word-1][state:], (64-width)&63
	for i, rest := range rests {
		dst[i] = table[rest]<<width | below[rest]>>carry
	}
}

// gain is the score for a rook on a square with the given sights.
func (p *programme) gain(cell puzzle.Cell, rook, up, left int) int {
	score, enemy := 0, seesWhite+seesBlack-rook
	if up == enemy {
		score += p.pair
	}
	if left == enemy {
		score += p.pair
	}
	if !p.near.IsZero() {
		score += likeness(p.near.At(cell), symbols[rook])
	}
	return score
}

func (p *programme) usable(cell puzzle.Cell) bool {
	return p.board.Contains(cell) && p.board.At(cell) != Wall
}

// sights returns, highest first, what a square may see when it looks back
// along a line. Leaving out what cannot occur saves most of the work near
// pins, walls and edges.
func (p *programme) sights(cell puzzle.Cell, rowStep, colStep int) []int {
	if !p.usable(cell) {
		return onlyNothing
	}
	for free := false; ; free = true {
		cell = puzzle.Cell{Row: cell.Row - rowStep, Col: cell.Col - colStep}
		switch {
		case !p.usable(cell) && free:
			return anySight
		case !p.usable(cell):
			return onlyNothing
		case p.board.At(cell) == Empty:
		case free:
			return anyRook
		case p.board.At(cell) == Black:
			return onlyBlack
		default:
			return onlyWhite
		}
	}
}

// otherColumns returns the states that can occur at a square, with the digits
// of its own row and column left at zero.
func (p *programme) otherColumns(cell puzzle.Cell) []int {
	p.rests = append(p.rests[:0], 0)
	for col := range p.board.Cols {
		if col == cell.Col {
			continue
		}
		next := puzzle.Cell{Row: cell.Row, Col: col}
		if col < cell.Col {
			next.Row++
		}
		sights, known := p.sights(next, 1, 0), p.rests
		for _, sight := range sights[1:] {
			for _, rest := range known {
				p.rests = append(p.rests, rest+sight*pow3[col])
			}
		}
		for i := range known {
			p.rests[i] += sights[0] * pow3[col]
		}
	}
	return p.rests
}

// score is the most that spare rooks add from the start of a row on.
func (p *programme) score(row, state, spare int) int {
	perWord := p.lanes.perWord()
	return p.lanes.get(p.rows[row][spare/perWord][state], spare%perWord)
}

// most returns the most pairs that adding spare rooks to the board can make.
func (p *programme) most(spare int) int { return p.score(0, 0, spare) / p.pair }

// layouts yields every layout with the best score, each time in the same grid.
// Only the tables between rows are kept, so it tries all fillings of a row and
// goes on with those from which the next table still reaches the best score.
func (p *programme) layouts(spare int) iter.Seq[puzzle.Grid] {
	return func(yield func(puzzle.Grid) bool) {
		layout, rowPlace := p.board.Clone(), pow3[p.board.Cols]
		// fill tries the squares from index on, which must score due. It reports
		// whether the caller wants more layouts.
		var fill func(index, state, spare, free, due int) bool
		fill = func(index, state, spare, free, due int) bool {
			if spare < 0 || spare > free {
				return true
			}
			if index == len(p.spots) {
				return due != 0 || yield(layout)
			}
			at := &p.spots[index]
			if at.Col == 0 && p.score(at.Row, state, spare) != due {
				return true
			}
			up, left := state/pow3[at.Col]%3, state/rowPlace
			rest := state - up*pow3[at.Col] - left*rowPlace
			if at.holds == seesWhite || at.holds == seesBlack {
				return fill(index+1, rest+at.holds*(at.down+at.right), spare, free, due-p.gain(at.Cell, at.holds, up, left))
			}
			if at.holds == holdsWall {
				return fill(index+1, state, spare, free, due)
			}
			for rook := seesWhite; rook <= seesBlack; rook++ {
				layout.Cells[index] = symbols[rook]
				if !fill(index+1, rest+rook*(at.down+at.right), spare-1, free-1, due-p.gain(at.Cell, rook, up, left)) {
					return false
				}
			}
			layout.Cells[index] = Empty
			return fill(index+1, rest+up*at.down+left*at.right, spare, free-1, due)
		}
		fill(0, 0, spare, p.board.Count(Empty), p.score(0, 0, spare))
	}
}
