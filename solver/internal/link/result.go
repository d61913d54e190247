package link

import (
	"strings"
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Help says how much help a player took: a hint, Solve, a position from a link,
// or a replay. Links and saves store the values.
type Help int

// The amounts of help, from the least.
const (
	NoHelp Help = iota
	// HelpBeforeRestart costs no star, but makes a win no fair race.
	HelpBeforeRestart
	WithHelp
)

// MaxPlayer is the most characters of a player's name.
const MaxPlayer = 40

// A Result is one player's win of a puzzle. The answer can be checked. The rest
// is the player's word.
type Result struct {
	// Link is the puzzle. Its Position does not travel.
	Link
	Player string        // optional
	Time   time.Duration // travels as whole seconds
	Help   Help
	// Answer is the position that won. It must fit the puzzle.
	Answer puzzle.Grid
	// Moves lead from the start to the Answer. They are left out of a link if they
	// do not, or would make it too long.
	Moves []puzzle.Move
}

// longestWithMoves is the length of a fragment that, with the site's address
// before it, stays within 1,000 characters.
const longestWithMoves = 900

// ErrNoWin says that the answer in a result does not win its puzzle.
var ErrNoWin = words.Error("link.no-win")

// Fragment returns the part of the result's URL after the '#'.
func (r Result) Fragment() string {
	if len(r.Moves) > 0 && len(r.Moves) < longestWithMoves && r.movesLeadToAnswer() {
		if fragment := r.spell(); len(fragment) <= longestWithMoves {
			return fragment
		}
	}
	r.Moves = nil
	return r.spell()
}

func (r Result) spell() string {
	p := parts{resultPart}
	p.addText(playerPart, r.Player, MaxPlayer)
	p.addNumbers(scorePart, Attempt{Stage: Won, Time: r.Time, Help: r.Help}.number())
	r.Position = r.Answer
	if len(r.Moves) > 0 {
		r.Position = puzzle.Grid{}
		marks, numbers := puzzle.VariantOf(r.Puzzle).Marks, make([]int, len(r.Moves))
		for i, m := range r.Moves {
			numbers[i] = r.Answer.Index(m.Cell)*len(marks) + strings.IndexByte(marks, m.Mark)
		}
		p.addNumbers(movesPart, numbers...)
	}
	version := p.addLink(r.Link)
	return p.seal(r.Puzzle.Kind(), max(thirdVersion, version))
}

func (r Result) movesLeadToAnswer() bool {
	end, ok := play(r.Puzzle, r.Moves)
	return ok && end.Equal(r.Answer)
}

// play returns the position after some moves, if the puzzle allows them all.
func play(p puzzle.Puzzle, moves []puzzle.Move) (position puzzle.Grid, ok bool) {
	position = puzzle.Start(p)
	for _, m := range moves {
		if !puzzle.Allows(p, m) {
			return puzzle.Grid{}, false
		}
		position.Set(m.Cell, m.Mark)
	}
	return position, true
}

// ParseResult reads the link to a result, as [Parse] does that to a puzzle. It
// refuses an answer that breaks a rule. Where only the best answer wins, the
// caller must still ask [puzzle.Wins], which takes a solver's work.
func ParseResult(address string, admit func(puzzle.Size) error) (Result, error) {
	r, err := parseResult(fragmentOf(address), admit)
	if err != nil {
		return Result{}, err
	}
	if r.Puzzle.Check(r.Answer).Fault != nil {
		return Result{}, ErrNoWin
	}
	return r, nil
}

func parseResult(fragment string, admit func(puzzle.Size) error) (Result, error) {
	kind, p, err := unseal(fragment)
	if err != nil {
		return Result{}, err
	}
	if _, ok := p.take(resultPart); !ok {
		return Result{}, words.Error("link.no-result")
	}
	r := Result{Player: p.takeText(playerPart)}
	for _, a := range p.takeAttempts(1) {
		r.Time, r.Help = a.Time, a.Help
	}
	moves := p.takeNumbers(movesPart, longestWithMoves)
	r.Link, err = p.takeLink(kind, admit)
	if err != nil {
		return Result{}, err
	}
	r.Answer, r.Position = r.Position, puzzle.Grid{}
	if len(moves) > 0 {
		marks, board := puzzle.VariantOf(r.Puzzle).Marks, r.Puzzle.Board().Grid
		for _, n := range moves {
			r.Moves = append(r.Moves, puzzle.Move{Cell: board.Cell(n / len(marks)), Mark: marks[n%len(marks)]})
		}
		r.Answer, _ = play(r.Puzzle, r.Moves)
	}
	if r.Answer.IsZero() || r.Fragment() != fragment {
		return Result{}, errDamagedLink
	}
	return r, nil
}
