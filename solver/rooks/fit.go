package rooks

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// A block is a chequered pattern on lines that need not be next to each other.
// It has the parity of every line of both axes, or outside. Parities alternate
// along an axis, and a crossing is black where the two differ.
type block [2][]int

const outside = -1

// A placedRook is a rook of the player's, with its colour as a parity.
type placedRook struct {
	line   [2]int
	colour int
}

// Limits on fitBlock. Work is counted in squares and not in time, so that a
// hint is the same on every device.
const (
	fitAttempts = 200
	fitWork     = 2 << 20
	fitPasses   = 4
)

// fitBlock returns a best layout of an open board that is near a position, and
// keeps all its rooks if it finds how.
//
// Given the rows of a block, the best columns are easy to find, and the other
// way round. So it takes turns between them, from several starts.
func (g *game) fitBlock(ctx context.Context, position puzzle.Grid) puzzle.Grid {
	var placed []placedRook
	middle := [2]int{g.board.Rows / 2, g.board.Cols / 2}
	for cell, mark := range position.All() {
		if isRook(mark) {
			placed = append(placed, placedRook{[2]int{cell.Row, cell.Col}, slices.Index([]byte{White, Black}, mark)})
		}
	}
	if len(placed) > 0 {
		middle = placed[len(placed)/2].line
	}
	shapes := g.shapesFor(position)
	rng := rand.New(rand.NewPCG(uint64(len(placed)), uint64(g.rooks)))

	var best puzzle.Grid
	var bestLines frame
	least := math.MaxInt
	for attempt := range min(fitAttempts, max(1, fitWork/(len(position.Cells)+len(placed)))) {
		shape := shapes[attempt%len(shapes)]
		b, axis := guessParities(g.board.Size, placed, rng), rng.IntN(2)
		for range fitPasses {
			b.choose(axis, [2]int{shape.Rows, shape.Cols}[axis], middle[axis], placed)
			axis = 1 - axis
		}
		lines := b.frame()
		layout := lines.paste(b.fill(lines, position, g.rooks), position.Size)
		if d := distance(position, layout); d < least {
			best, bestLines, least = layout, lines, d
		}
		if least == 0 || pace.Stopped(ctx) {
			return best
		}
		middle = [2]int{rng.IntN(g.board.Rows), rng.IntN(g.board.Cols)}
	}
	// A few best layouts are not chequered. In a small block they can be found.
	if size := bestLines.size(); exact(size) {
		if layout, _, ok := bestFinish(ctx, puzzle.NewGrid(size, Empty), g.rooks, bestLines.cut(position)); ok {
			return bestLines.paste(layout, position.Size)
		}
	}
	return best
}

// shapesFor returns the best shapes that have room for the lines a position
// uses, or all if none has. The nearest miss is first, then the squarest.
func (g *game) shapesFor(position puzzle.Grid) []puzzle.Size {
	used := usedLines(position)
	rows, cols := used[rowAxis].count(), used[colAxis].count()
	short := func(s puzzle.Size) int { return max(0, rows-s.Rows) + max(0, cols-s.Cols) }
	shapes := g.shapes()
	slices.SortStableFunc(shapes, func(a, b puzzle.Size) int {
		return cmp.Or(short(a)-short(b), b.Rows*b.Cols-a.Rows*a.Cols)
	})
	if short(shapes[0]) > 0 {
		return shapes
	}
	return slices.DeleteFunc(shapes, func(s puzzle.Size) bool { return short(s) > 0 })
}

// guessParities gives the lines in use the parities that the placed rooks' colours
// call for. Each group of connected lines can be had in two ways, and chance
// picks one.
func guessParities(size puzzle.Size, placed []placedRook, rng *rand.Rand) block {
	// A forest over the rows and then the columns; flip is relative to parent.
	parent, flip := make([]int, size.Rows+size.Cols), make([]int, size.Rows+size.Cols)
	for line := range parent {
		parent[line] = line
	}
	var root func(line int) int
	root = func(line int) int {
		if up := parent[line]; up != line {
			parent[line] = root(up)
			flip[line] ^= flip[up]
		}
		return parent[line]
	}
	for _, rook := range placed {
		row, col := rook.line[rowAxis], size.Rows+rook.line[colAxis]
		if a, b := root(row), root(col); a != b {
			parent[b], flip[b] = a, flip[row]^flip[col]^rook.colour
		}
	}
	coins, parities := make([]int, len(parent)), make([]int, len(parent))
	for line := range coins {
		coins[line] = rng.IntN(2)
	}
	for line := range parities {
		parities[line] = coins[root(line)]
		parities[line] ^= flip[line]
	}
	return block{parities[:size.Rows], parities[size.Rows:]}
}

// choose picks anew the count lines of one axis that suit the rooks best,
// given those of the other. Ties go to lines near the middle one.
func (b block) choose(axis, count, middle int, placed []placedRook) {
	lines := b[axis]
	worth := make([][2]int64, len(lines)) // of each line, at either parity
	for line := range worth {
		far := int64(max(line-middle, middle-line))
		worth[line] = [2]int64{-far, -far}
	}
	unit := int64(len(lines) * len(lines)) // outweighs all those distances
	for _, rook := range placed {
		w := &worth[rook.line[axis]]
		w[0], w[1] = w[0]+unit*recolouredScore, w[1]+unit*recolouredScore
		if across := b[1-axis][rook.line[1-axis]]; across != outside {
			w[across^rook.colour] += unit * (keptScore - recolouredScore)
		}
	}

	skips, most := len(lines)-count, int64(math.MinInt64)
	for firstParity := range 2 {
		// After round n, total[s] is the most that n+1 lines are worth with at
		// most s lines skipped on the way.
		total, taken := make([]int64, skips+1), make([]bool, count*(skips+1))
		for n := range count {
			for s := range total {
				total[s] += worth[n+s][(n+firstParity)&1]
				if s > 0 && total[s-1] >= total[s] {
					total[s] = total[s-1]
				} else {
					taken[n*(skips+1)+s] = true
				}
			}
		}
		if total[skips] <= most {
			continue
		}
		most = total[skips]
		for line := range lines {
			lines[line] = outside
		}
		for n, s := count-1, skips; n >= 0; n-- {
			for !taken[n*(skips+1)+s] {
				s--
			}
			lines[n+s] = (n + firstParity) & 1
		}
	}
}

func (b block) frame() frame {
	var f frame
	for axis := range b {
		for line, parity := range b[axis] {
			if parity != outside {
				f[axis] = append(f[axis], line)
			}
		}
	}
	return f
}

// fill returns the block within its frame, less the squares that there are no
// rooks for.
func (b block) fill(f frame, position puzzle.Grid, rooks int) puzzle.Grid {
	filled := puzzle.NewGrid(f.size(), Empty)
	for cell := range filled.All() {
		at := f.onBoard(cell)
		filled.Set(cell, chequer(b[rowAxis][at.Row]+b[colAxis][at.Col]))
	}
	taken := func(c puzzle.Cell) bool { return position.At(f.onBoard(c)) != Empty }
	for _, cell := range squaresToSkip(filled.Size, len(filled.Cells)-rooks, taken) {
		filled.Set(cell, Empty)
	}
	return filled
}

// squaresToSkip picks count squares to leave out of a chequered block, fewer than
// its shorter side, so that the colours still alternate. That holds if every gap
// between two rooks of a line is even. It avoids taken squares if it can.
func squaresToSkip(size puzzle.Size, count int, taken func(puzzle.Cell) bool) []puzzle.Cell {
	var picked []puzzle.Cell
	free := func(c puzzle.Cell) bool { return size.Contains(c) && !taken(c) }
	pick := func(cells ...puzzle.Cell) {
		unavailable := func(c puzzle.Cell) bool { return !free(c) || slices.Contains(picked, c) }
		if len(picked)+len(cells) <= count && !slices.ContainsFunc(cells, unavailable) {
			picked = append(picked, cells...)
		}
	}
	// A staircase in a corner leaves no gap at all.
	for corner := range 4 {
		for depth, width := 0, count; depth < count; depth++ {
			for step := range width {
				c := puzzle.Cell{Row: size.Rows - 1 - depth, Col: size.Cols - 1 - step}
				if corner&1 != 0 {
					c.Row = depth
				}
				if corner&2 != 0 {
					c.Col = step
				}
				if !free(c) || len(picked) == count {
					width = step
					break
				}
				pick(c)
			}
		}
	}
	// Two squares side by side on an edge leave a gap of two. The last square
	// of a staircase can go back to make the number even.
	if (count-len(picked))%2 == 1 && len(picked) > 0 {
		picked = picked[:len(picked)-1]
	}
	for i := range max(size.Rows, size.Cols) {
		for _, row := range []int{size.Rows - 1, 0} {
			pick(puzzle.Cell{Row: row, Col: i}, puzzle.Cell{Row: row, Col: i + 1})
		}
		for _, col := range []int{size.Cols - 1, 0} {
			pick(puzzle.Cell{Row: i, Col: col}, puzzle.Cell{Row: i + 1, Col: col})
		}
	}
	if len(picked) < count {
		return squaresToSkip(size, count, func(puzzle.Cell) bool { return false })
	}
	return picked
}
