package game

import (
	"hash/fnv"
	"slices"

	"crosswise/solver/puzzle"
)

// Touched reports whether the game was more than looked at.
func (g *Game) Touched() bool {
	return g.Begun() || g.Helped || len(g.Wins) > 0 || g.Previous != "" || g.Unsolvable
}

// InProgress reports whether the game was begun and is still to be finished.
func (g *Game) InProgress() bool {
	if g.Shelved || !g.Begun() {
		return false
	}
	// A valid answer is the end, unless a better one is still to be found.
	finished := g.Puzzle().Kind().Goal != puzzle.Most || len(g.Wins) > 0 || g.Last() == Revealed
	return !finished || g.Puzzle().Check(g.position).Fault != nil
}

// Won reports whether the position wins, given what Solve has found.
func (g *Game) Won(best puzzle.Result) bool { return puzzle.Wins(g.Puzzle(), g.position, best) }

// Score returns the win that is on the board of a won game, and adds it to the
// game's wins if it is new. Undo, Redo and a later visit come back to the same
// win. A position that no move of the player's led to is not added, and has no
// Time. Score may be called again as best gets better.
func (g *Game) Score(best puzzle.Result, today string, inPack bool) Win {
	win := Win{Moves: g.Moves(), Help: g.help(), AtPar: g.atPar(best)}
	if g.Last() != Moved {
		return win
	}
	win.Number, win.Time, win.path = g.Wins.next(), g.Elapsed, g.path()
	win.Occasion = Occasion{Day: today, Daily: g.link.Date, InPack: inPack}
	earlier, known := g.Wins.along(win.path)
	switch {
	case g.unscored:
	case known:
		earlier.AtPar = earlier.AtPar || win.AtPar
		win = earlier
	case g.Wins.mayHold(win):
		return win
	}
	g.Wins, g.unscored = g.Wins.with(win), false
	if win.Daily == g.link.Date {
		return win
	}
	// The board was last won on another date. Two dates share no result.
	if own := g.Wins.OfDaily(g.link.Date); len(own) > 0 {
		return own[0]
	}
	return win
}

// along returns the latest win that a path has led to.
func (ws Wins) along(path uint32) (Win, bool) {
	for _, w := range slices.Backward(ws) {
		if w.path == path {
			return w, true
		}
	}
	return Win{}, false
}

// mayHold reports whether a win may be among those of an earlier version, which
// have no path: it would earn nothing that they have not.
func (ws Wins) mayHold(win Win) bool {
	pathless := slices.ContainsFunc(ws, func(w Win) bool { return w.path == 0 })
	newDaily := win.Daily != "" && len(ws.OfDaily(win.Daily)) == 0
	return pathless && !newDaily && ws.Best().compareMerit(win) >= 0
}

// path hashes the steps up to the last move, leaving out those of other
// devices, so that no merge changes it. It is never 0.
func (g *Game) path() uint32 {
	_, here := g.lines()
	steps := here.line[:here.done]
	for steps[len(steps)-1].act != Moved {
		steps = steps[:len(steps)-1]
	}
	h := fnv.New32a()
	for _, s := range steps {
		h.Write([]byte(s.text + " "))
	}
	return h.Sum32() | 1
}

func (g *Game) help() Help {
	switch {
	case !g.Unaided():
		return WithHelp
	case g.Helped:
		return HelpBeforeRestart
	}
	return NoHelp
}

// atPar reports whether a won game is proven to be as good as can be.
func (g *Game) atPar(best puzzle.Result) bool {
	goal := g.Puzzle().Kind().Goal
	return goal == puzzle.Most || goal == puzzle.Fewest && !best.Grid.IsZero() && g.Moves() == best.Bound
}
