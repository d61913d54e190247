package play

import (
	"slices"

	"crosswise/app/job"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// hinting is the state of Hint.
type hinting struct {
	hintJob job.Slot
	advice  *Advice
	guide   puzzle.Guide // from the last hint, for the next
	// given is the plan that the hint's job began with.
	given puzzle.Grid
	// free says that a hint does not count as help.
	free bool
}

// Advice is a hint on show. It never changes: the next step is a new Advice.
type Advice struct {
	puzzle.Hint
	// Walked is the number of the step on show, or 0 for the conclusion.
	Walked int
	// Known counts the steps that the player has read in other hints, which are put first.
	// The way forward skips them, and the way back leads through them.
	Known int
}

// Primers remember the keys of the primer steps that the player has read.
type Primers interface {
	HasRead(key string) bool
	MarkRead(key string)
}

// Step returns what to say now, and the cells that it speaks of.
func (a *Advice) Step() (text words.Message, cells []puzzle.Cell) {
	if a.Walked == 0 {
		return a.Advice, a.Cells
	}
	step := a.Steps[a.Walked-1]
	return step.Text, step.Cells
}

// Suppose returns a position with the moves of the steps so far.
func (a *Advice) Suppose(position puzzle.Grid) puzzle.Grid {
	supposed := position.Clone()
	for _, step := range a.Steps[:a.Walked] {
		for _, move := range step.Moves {
			supposed.Set(move.Cell, move.Mark)
		}
	}
	return supposed
}

// Hint asks for a hint, or takes the one on show a stage further: through its
// steps, and then to its moves.
func (s *Session) Hint() {
	switch a := s.advice; {
	case s.won || s.hintJob.Running() || s.game.Link().NoHelp:
	case a == nil:
		if s.solve != Stopped {
			s.solve = Idle
		}
		s.askHint()
		s.settle()
	case a.Walked < len(a.Steps):
		s.ShowStep(a.next())
	default:
		s.FollowHint()
	}
}

func (a *Advice) next() int {
	if a.Walked == 0 {
		return a.Known + 1
	}
	return a.Walked + 1
}

// FreeHints keeps hints from counting as help, on a board whose answer is shown anyway.
func (s *Session) FreeHints() { s.free = true }

// ShowStep goes to a step of the hint on show, or with 0 to its conclusion.
func (s *Session) ShowStep(n int) {
	a := s.advice
	if a == nil || n < 0 || n > len(a.Steps) {
		return
	}
	s.advice = &Advice{a.Hint, n, a.Known}
	if n > 0 && a.Steps[n-1].Primer {
		s.env.Primers.MarkRead(a.Steps[n-1].Text.Key)
	}
}

// adviceOf sets aside the primers that have been read. It leaves at least one step.
func (s *Session) adviceOf(h puzzle.Hint) *Advice {
	var read, rest []puzzle.Step
	for _, step := range h.Steps {
		if step.Primer && s.env.Primers.HasRead(step.Text.Key) && len(read) < len(h.Steps)-1 {
			read = append(read, step)
		} else {
			rest = append(rest, step)
		}
	}
	h.Steps = slices.Concat(read, rest)
	return &Advice{Hint: h, Known: len(read)}
}

// Advised returns the one move that the hint on show has told the player to make
// on a cell. A hint that leaves a choice of cells has told none. A press needs
// no such help: there is only one way to make it.
func (s *Session) Advised(c puzzle.Cell) (puzzle.Move, bool) {
	a := s.advice
	onlyMoveIsHere := a != nil && len(a.Moves) == 1 && a.Moves[0].Cell == c
	if !onlyMoveIsHere || s.presser() != nil {
		return puzzle.Move{}, false
	}
	move := a.Moves[0]
	alternative := func(other puzzle.Cell) bool { return other != c && s.game.Puzzle().Choices(other) != "" }
	drawn := a.Suppose(s.position).At(c) == move.Mark
	return move, drawn || !slices.ContainsFunc(a.Cells, alternative)
}

// FollowHint makes the moves of the hint on show.
func (s *Session) FollowHint() {
	s.afterStep(s.advice != nil && s.game.Move(s.advice.Moves...))
}

// DismissHint drops the hint, whether it is on show or still to come.
func (s *Session) DismissHint() {
	s.dropHint()
	s.settle()
}

func (s *Session) dropHint() {
	s.hintJob.Stop()
	s.advice = nil
}

func (s *Session) hintWanted() bool { return s.advice != nil || s.hintJob.Running() }

func (s *Session) askHint() {
	request := job.Ask(job.Hint, s.game.Puzzle())
	request.Position, request.Guide = s.position, s.guide
	if s.plan.known() {
		request.Guide = puzzle.Guide{Answer: s.plan.answer(), Bound: s.best.Bound}
	}
	s.undoEnded = false
	s.advice, s.problem, s.given = nil, nil, s.plan.answer()
	s.hintJob.Start(s.env.Jobs, request, func(r job.Reply) {
		s.hinted(r)
		s.settle()
		s.onNews()
	})
}

// renewHint asks for the hint again once the search has found a better answer,
// so that the hint and the counter give the same number.
func (s *Session) renewHint() {
	if s.hintWanted() && !s.plan.answer().Equal(s.given) {
		s.askHint()
	}
}

func (s *Session) hinted(r job.Reply) {
	if !r.Error.IsZero() {
		s.problem = r.Error.Err()
		return
	}
	s.advice, s.guide = s.adviceOf(r.Hint), r.Hint.Guide
	if answer := s.guide.Answer; s.presser() != nil && !answer.IsZero() {
		found := puzzle.Result{Status: puzzle.BestFound, Grid: answer, Value: s.game.Puzzle().Check(answer).Value, Bound: s.guide.Bound}
		s.best = job.Better(s.best, found)
		s.plan.learn(s.start, found, s.position)
		s.given = s.plan.answer()
	}
	if !s.free {
		s.game.Help()
	}
	s.save()
}
