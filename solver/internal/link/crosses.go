package link

import "crosswise/solver/puzzle"

// Crosses are packed as a grid of these.
const (
	crossSymbols = ".x"
	cross        = 'x'
)

// addCrosses adds those that a puzzle can have, and reports whether there were any.
func (p *parts) addCrosses(of puzzle.Puzzle, crosses []puzzle.Cell) bool {
	if len(crosses) == 0 {
		return false
	}
	grid := puzzle.NewGrid(of.Board().Grid.Size, crossSymbols[0])
	for _, c := range crosses {
		if grid.Contains(c) && of.Choices(c) != "" {
			grid.Set(c, cross)
		}
	}
	if grid.Count(cross) == 0 {
		return false
	}
	p.add(crossesPart + encodeGrid(grid, crossSymbols))
	return true
}

// takeCrosses is the inverse of addCrosses. A fault shows when the link is spelled again.
func (p *parts) takeCrosses(of puzzle.Puzzle) (crosses []puzzle.Cell) {
	word, ok := p.take(crossesPart)
	if !ok {
		return nil
	}
	grid, _ := decodeGrid(of.Board().Grid.Size, word, crossSymbols)
	for c, symbol := range grid.All() {
		if symbol == cross {
			crosses = append(crosses, c)
		}
	}
	return crosses
}
