package app

import (
	"fmt"
	"strconv"
	"time"

	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/app/internal/work"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// play is the screen of a game. This file has its moves; the files named
// after it have its clock, its solving, its hints and its view.
type play struct {
	*shell
	face *face.Face
	game *game.Game
	tool int

	// These follow from the position.
	seen  puzzle.Grid
	scene face.Scene
	won   bool
	fresh []puzzle.Cell
	back  bool
	note  string // why the last action did nothing

	offered puzzle.Grid // a link's position, which waits for a yes or no
	lost    bool        // the puzzle has a save that cannot be read
	errand  *work.Job   // a hint or a next puzzle, which any move calls off
	hint    *advice
	guide   puzzle.Guide // from the last hint, for the next

	clock
	solving
}

// load returns the saved game of a link's puzzle, or a new one.
func (s *shell) load(link solver.Link) *game.Game {
	g, _ := s.store.Game(game.ID(link.Puzzle))
	if g == nil {
		return game.New(link)
	}
	g.Label(link)
	return g
}

func (s *shell) newPlay(link solver.Link) screen {
	p := &play{shell: s, face: face.Of(link.Puzzle), game: s.load(link)}
	_, p.lost = s.store.Game(p.game.ID())
	switch {
	case link.Position.IsZero() || link.Position.Equal(p.game.Position()):
	case p.game.Begun():
		p.offered = link.Position
	default:
		p.game.Adopt(link.Position)
	}
	if p.offered.IsZero() {
		s.rename(p.game.Fragment())
	}
	p.seen = p.game.Position().Clone()
	p.startClock()
	if !p.game.Begun() || p.game.Played.IsZero() { // looking at a game is not playing it
		p.game.Played = time.Now()
	}
	p.refresh()
	p.store.PutGame(p.game)
	return p
}

func gameTitle(g *game.Game) string {
	f := face.Of(g.Puzzle())
	if i := f.Lesson(g.Puzzle().Board()); i >= 0 {
		return f.Course[i].Title
	}
	if g.Link().Date != "" {
		return "Daily " + f.Title
	}
	return f.Title
}

func (p *play) heading() (string, *face.Face) { return gameTitle(p.game), p.face }

func (p *play) size() puzzle.Size { return p.seen.Size }

func (p *play) leave() {
	p.errand.Stop()
	p.stopSolving()
	p.stopClock()
}

// sync takes over what another tab has done to this game.
func (p *play) sync() {
	theirs, _ := p.store.Game(p.game.ID())
	if theirs == nil || theirs == p.game {
		return
	}
	p.tick()
	theirs.Elapsed = max(theirs.Elapsed, p.game.Elapsed)
	moved := theirs.Last() != p.game.Last() || !theirs.Position().Equal(p.seen)
	if p.game = theirs; moved {
		p.refresh()
	}
}

// stepped follows a new step, after which nothing can be redone.
func (p *play) stepped() {
	p.undoneNew = undoneNew{}
	p.changed()
}

// changed follows every change that the player makes to the game.
func (p *play) changed() {
	p.tick()
	p.game.Played, p.game.Shelved = time.Now(), false
	p.refresh()
	p.store.PutGame(p.game)
}

// refresh works out what follows from the position, and drops what was meant
// for the one before.
func (p *play) refresh() {
	position := p.game.Position()
	p.fresh = nil
	for i, mark := range position.Cells {
		if mark == p.seen.Cells[i] {
			continue
		}
		if c := position.Cell(i); p.face.Reach != nil {
			p.fresh = append(p.fresh, p.face.Reach(position.Size, c)...)
		} else {
			p.fresh = append(p.fresh, c)
		}
	}
	p.seen = position.Clone()
	p.scene = p.face.Draw(p.game.Puzzle().Board(), p.seen)
	p.errand.Stop()
	p.note, p.hint = "", nil
	p.positionChanged()
	p.judge()
}

// judge looks for a win, which a move or the solver's word may bring.
func (p *play) judge() {
	was := p.won
	if p.won = p.game.Won(p.whole.result); p.won {
		p.game.Score(p.whole.result, daily.Date(dom.Today()))
	}
	if p.won && !was {
		p.scrollTo(".outcome")
	}
}

func (p *play) touch(c puzzle.Cell, back bool) { p.use(p.face.Tools[p.tool], c, back) }

func (p *play) shifted(c puzzle.Cell, key string) {
	for _, tool := range p.face.Tools {
		if tool.Key == key {
			p.use(tool, c, false)
		}
	}
}

func (p *play) use(tool face.Tool, c puzzle.Cell, back bool) {
	board, was := p.game.Puzzle().Board(), p.seen.At(c)
	if p.game.Puzzle().Choices(c) == "" {
		p.speak(capital(p.scene.Look(c).Label) + ": no move here.")
		return
	}
	move := puzzle.Move{Cell: c, Mark: tool.Apply(was, back)}
	if kind := p.face.Kind; kind.Counted && was == kind.Symbols[0] && p.scene.Spare <= 0 {
		p.note = fmt.Sprintf("You have placed all %d. Take one off first.", board.Count)
		return
	}
	if p.game.Move(move) {
		p.back = back
		p.stepped()
		p.announce(capital(c.String()) + ": " + p.scene.Look(c).Label + ".")
	}
}

// announce tells a screen reader what was done, and how the game stands.
func (p *play) announce(done string) {
	for _, figure := range p.figures() {
		done += " " + capital(figure.Caption) + ": " + figure.Value + "."
	}
	p.speak(done)
}

func (p *play) figures() []face.Figure {
	return p.scene.Figures(face.Score{Moves: p.game.Moves(), Best: p.whole.result})
}

// undo goes back through a proof on show, the moves, and then New.
func (p *play) undo() action {
	return action{"Undo", func() {
		switch {
		case p.refuted:
			p.refuted = false
		case p.game.CanUndo():
			p.game.Undo()
			p.back = true
			p.changed()
			p.announce("Undone.")
		case p.game.Previous != "":
			p.undoNew()
		}
	}, !p.refuted && !p.game.CanUndo() && p.game.Previous == ""}
}

func (p *play) redo() action {
	if u := p.undoneNew; u.from == p.game && u.depth == p.game.Depth() {
		return action{name: "Redo", run: func() { p.visit(u.to) }}
	}
	return action{"Redo", func() {
		p.game.Redo()
		p.back = false
		p.changed()
		p.announce("Redone.")
	}, !p.game.CanRedo()}
}

func (p *play) restart() action {
	return action{"Restart", func() {
		p.game.Restart()
		p.stepped()
		p.announce("Restarted. Undo brings your moves back.")
	}, p.game.AtStart() && p.game.Moves() == 0 && !p.game.Revealing()}
}

// answerOffer settles whether a link's position replaces the player's own.
func (p *play) answerOffer(take bool) {
	if take {
		p.game.Adopt(p.offered)
		p.stepped()
	}
	p.offered = puzzle.Grid{}
	p.rename(p.game.Fragment())
	dom.Focus("h1")
}

func (p *play) shortcuts() map[string]action {
	keys := map[string]action{
		"u": p.undo(), "y": p.redo(), "r": p.restart(),
		"h": p.hintAction(), "s": p.solveAction(), "n": {run: p.choose},
		"escape": {run: p.dismissHint, off: p.hint == nil},
	}
	for i, tool := range p.face.Tools {
		keys[strconv.Itoa(i+1)] = action{run: func() {
			p.tool = i
			p.speak(tool.Name)
		}}
	}
	return keys
}
