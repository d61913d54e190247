package play

import (
	"cmp"

	"crosswise/app/internal/core/game"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A SolveState says what the player has asked of the solver.
type SolveState int

// The states of Solve.
const (
	// Idle asks nothing. What the game needs is sought in the background.
	Idle SolveState = iota
	// Waiting follows Solve, until there is something to show.
	Waiting
	// Refining has presses marked on the board, and seeks fewer.
	Refining
	// Refuted has the proof of no solution on show.
	Refuted
	// Stopped follows Stop, and holds until the next Solve.
	Stopped
)

// solving is the state of Solve, with all that the solver has found.
type solving struct {
	solve SolveState
	best  puzzle.Result // of the whole puzzle
	plan  plan

	// There is one search at a time, for its goal.
	search job.Search
	goal   goal
	// These say that a background search has been run, so that it is not run again.
	soughtWhole, soughtRest bool
}

// A goal is what a search is for. The zero goal is no search.
type goal struct {
	// from is the start, or for a puzzle.Presser any position: the marks must
	// be the fewest presses from where the player is.
	from  puzzle.Grid
	asked bool
}

func (g goal) is(other goal) bool { return g.asked == other.asked && g.from.Equal(other.from) }

// Solve shows a solution, or the proof that there is none. Presses are marked
// from where the player is, or after a win from the start, to show par.
func (s *Session) Solve() {
	if s.game.Link().NoHelp {
		return
	}
	s.dropHint()
	s.solve, s.problem, s.undoEnded = Waiting, nil, false
	s.settle()
}

// Stop ends the search, and keeps the best so far.
func (s *Session) Stop() {
	if !s.search.Running() {
		return
	}
	if s.solve == Waiting {
		s.problem = words.Error("playing.stopped")
	}
	s.solve, s.soughtWhole = Stopped, true
	s.settle()
}

func (s *Session) presser() puzzle.Presser {
	p, _ := s.game.Puzzle().(puzzle.Presser)
	return p
}

// marking reports whether the plan's presses are marked on the board.
func (s *Session) marking() bool { return s.game.Revealing() && s.plan.known() }

// marksUnproven reports whether fewer presses than the marked ones may do.
func (s *Session) marksUnproven() bool { return s.marking() && !s.plan.shortest(s.position) }

// withdrawSolve cancels a Solve that was asked for before the position changed.
func (s *Session) withdrawSolve() {
	if s.solve == Waiting || s.solve == Refuted {
		s.solve = Idle
	}
	s.soughtRest = false
	s.soughtWhole = s.soughtWhole && s.best.Status != "" // a win may depend on it
	s.plan.learn(s.start, s.best, s.position)
}

// advanceSolve moves Solve on as far as what is known allows.
func (s *Session) advanceSolve() {
	if s.solve == Waiting {
		s.solve = s.show()
	}
	if s.solve == Refining && (!s.marksUnproven() || s.ended(goal{s.position, true})) {
		s.solve = Idle
	}
}

// ended reports whether the search for a goal has just ended.
func (s *Session) ended(g goal) bool { return s.search.Last.Final && s.goal.is(g) }

// show puts a solution on the board if there is one, and returns the state
// that follows Waiting.
func (s *Session) show() SolveState {
	switch {
	case s.best.Status == puzzle.Unsolvable:
		return Refuted
	case s.plan.known():
		if s.won && !s.game.AtStart() {
			s.reveal(s.start)
		} else if !s.game.Revealing() {
			s.reveal(s.position)
		}
		return Refining
	case !job.Proven(s.best) && !s.ended(goal{s.start, true}):
		return Waiting
	case s.best.Grid.IsZero():
		s.problem = cmp.Or(s.search.Err(), words.Error("job.no-time"))
	case s.game.Last() != game.Revealed || !s.best.Grid.Equal(s.position):
		s.reveal(s.best.Grid)
	}
	return Idle
}

func (s *Session) reveal(position puzzle.Grid) {
	s.game.Reveal(position)
	s.stepped()
}

// wanted returns the search that the state calls for.
func (s *Session) wanted() goal {
	whole := goal{from: s.start}
	switch {
	case s.solve == Waiting:
		return goal{s.start, true}
	case s.solve == Refining:
		return goal{s.position, true}
	case s.best.Status == "" && !s.soughtWhole:
		return whole
	case s.solve == Stopped || s.hintWanted():
		// No search: a hint follows the best known answer, which must not change meanwhile.
	case s.marksUnproven() && !s.soughtRest:
		return goal{from: s.position}
	case !job.Proven(s.best) && !s.soughtWhole:
		return whole
	}
	return goal{}
}

// steerSearch makes the running search the wanted one.
func (s *Session) steerSearch() {
	want := s.wanted()
	if s.search.Running() && s.goal.is(want) {
		return
	}
	s.search.Stop()
	s.search, s.goal = job.Search{}, want
	if want.from.IsZero() {
		return
	}
	p, request := s.game.Puzzle(), job.Prepare
	if presser := s.presser(); presser != nil {
		p, _ = presser.Remainder(want.from) // a game's positions all fit
	}
	if want.asked {
		request = job.Ask
	}
	s.search.Start(s.env.Jobs, request(job.Solve, p), s.searched)
}

// searched takes in a reply of the search.
func (s *Session) searched() {
	from, found, final := s.goal.from, s.search.Best, s.search.Last.Final
	if from.Equal(s.start) {
		s.best, s.soughtWhole = job.Better(s.best, found), s.soughtWhole || final
	}
	if s.inPack && s.best.Status == puzzle.Unsolvable { // so that the pack goes on without it
		s.game.Unsolvable = true
		s.save()
	}
	s.soughtRest = s.soughtRest || final && from.Equal(s.position)
	s.plan.learn(from, found, s.position)
	s.renewHint()
	s.settle()
	s.onNews()
}
