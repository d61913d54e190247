package towers_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/towers/testdata/large"
	"crosswise/solver/words"
)

// The hints are judged as a careful player would: by reading their messages and
// looking along the lines of the map. Nothing here knows of clauses.

var directions = []towers.Direction{towers.Left, towers.Right, towers.Up, towers.Down}

func isTower(mark byte) bool { return strings.IndexByte("T1234<>^v", mark) >= 0 }

// A cannon is a tower with a way that it might fire.
type cannon struct {
	tower puzzle.Cell
	dir   towers.Direction
}

func (c cannon) turned() cannon { return cannon{c.tower, c.dir.Opposite()} }

func (c cannon) shownIn(g puzzle.Grid) bool {
	return slices.Contains(towers.Cannons(g.At(c.tower)), c.dir)
}

func (c cannon) openIn(g puzzle.Grid) bool {
	return isTower(g.At(c.tower)) && !c.shownIn(g) && !c.turned().shownIn(g)
}

// look returns the tower that is in sight from a cell, if any.
func look(g puzzle.Grid, from puzzle.Cell, d towers.Direction) (puzzle.Cell, bool) {
	for c := d.Step(from); g.Contains(c) && g.At(c) != towers.Castle; c = d.Step(c) {
		if isTower(g.At(c)) {
			return c, true
		}
	}
	return puzzle.Cell{}, false
}

// watchers returns the cannons that would hit a cell.
func watchers(g puzzle.Grid, cell puzzle.Cell) (all []cannon) {
	for _, d := range directions {
		if tower, ok := look(g, cell, d); ok {
			all = append(all, cannon{tower, d.Opposite()})
		}
	}
	return all
}

// hunters returns the watchers that a position does not turn away and, if
// careful, that would hit no tower.
func hunters(g puzzle.Grid, cell puzzle.Cell, careful bool) []cannon {
	return slices.DeleteFunc(watchers(g, cell), func(c cannon) bool {
		_, hitsTower := look(g, c.tower, c.dir)
		return c.turned().shownIn(g) || careful && hitsTower
	})
}

func cannonsOf(g puzzle.Grid, keep func(cannon, puzzle.Grid) bool) (all []cannon) {
	for cell := range g.All() {
		for _, d := range directions {
			if c := (cannon{cell, d}); keep(c, g) {
				all = append(all, c)
			}
		}
	}
	return all
}

func play(position puzzle.Grid, moves []puzzle.Move) {
	for _, m := range moves {
		position.Set(m.Cell, m.Mark)
	}
}

// A judge checks the hints for one position.
type judge struct {
	t         *testing.T
	board     puzzle.Grid
	solutions []puzzle.Grid
	position  puzzle.Grid
	hint      puzzle.Hint
	heard     map[string]bool // for each message that was looked for
}

func (s *judge) want(truth bool, claim string) {
	s.t.Helper()
	if !truth {
		s.t.Fatalf("in %v it is untrue that %s: %+v", s.position, claim, s.hint)
	}
}

// possible reports whether a solution has all of some aims.
func (s *judge) possible(aims ...cannon) bool {
	return slices.ContainsFunc(s.solutions, func(g puzzle.Grid) bool {
		return !slices.ContainsFunc(aims, func(c cannon) bool { return !c.shownIn(g) })
	})
}

// extends reports whether a solution has the position's aims and some more.
func (s *judge) extends(more ...cannon) bool {
	return s.possible(append(cannonsOf(s.position, cannon.shownIn), more...)...)
}

// says reports whether a message has a key of Towers and some arguments.
func (s *judge) says(m words.Message, name string, args ...any) bool {
	is := reflect.DeepEqual(m, words.New("towers."+name, args...))
	s.heard[name] = s.heard[name] || is
	return is
}

// saysAim is says for a message whose one argument is a cannon's direction.
func (s *judge) saysAim(m words.Message, name string, c cannon) bool {
	return s.says(m, name, "way", c.dir.String())
}

// changes returns the aims that some moves add to a position, and take from it.
func changes(position puzzle.Grid, moves []puzzle.Move) (added, removed []cannon) {
	after := position.Clone()
	play(after, moves)
	return cannonsOf(after, func(c cannon, _ puzzle.Grid) bool { return c.shownIn(after) && !c.shownIn(position) }),
		cannonsOf(after, func(c cannon, _ puzzle.Grid) bool { return !c.shownIn(after) && c.shownIn(position) })
}

func (s *judge) rings(got []puzzle.Cell, want ...puzzle.Cell) {
	s.t.Helper()
	s.want(slices.Equal(got, want), fmt.Sprint("the rings are on ", want))
}

// robberIn returns the last ringed cell, which must hold a robber.
func (s *judge) robberIn(cells []puzzle.Cell) puzzle.Cell {
	s.want(len(cells) > 0 && s.board.At(cells[len(cells)-1]) == towers.Robber, "a robber is ringed")
	return cells[len(cells)-1]
}

func (s *judge) check(h puzzle.Hint) {
	s.hint = h
	s.want(utf8.RuneCountInString(h.Advice.String()) <= 60 && len(h.Steps) > 0, "the advice is short, and has a reason")
	for _, step := range h.Steps {
		s.want(utf8.RuneCountInString(step.Text.String()) <= 110, "each step is short")
	}
	added, removed := changes(s.position, h.Moves)
	s.want(h.Wrong != s.extends(), "the hint knows whether the player has gone wrong")
	if h.Wrong {
		s.want(len(added) == 0 && len(removed) == 1 && s.board.At(removed[0].tower) == towers.Tower, "one free aim is taken back")
		s.checkMistake(removed[0])
		return
	}
	s.want(len(added) > 0 && len(removed) == 0 && s.extends(added...), "the moves lead towards a solution")
	var action words.Message
	for _, c := range added {
		s.want(s.extends(c.turned()) == (h.Idea == "free-choice"), "only a free choice can be made the other way")
		action = words.Join(action, words.New("towers.move-aim", "tower", c.tower, "way", c.dir.String()))
	}
	s.want(reflect.DeepEqual(h.Action, action) && (len(added) == 1 || h.Idea == "tower-in-sight"), "the action is the moves")
	s.want(len(h.Steps) == 1 || h.Idea == "what-if", "only a what-if has several steps")
	c, reason := added[0], h.Steps[0]
	switch h.Idea {
	case "tower-in-sight":
		s.checkTowerInSight(added)
	case "only-cannon":
		robber := s.robberIn(h.Cells)
		s.rings(h.Cells, c.tower, robber)
		s.rings(reason.Cells, c.tower, robber)
		s.want(slices.Equal(hunters(s.position, robber, false), added) && s.saysAim(h.Advice, "aim-at-robber", c), "one cannon is left")
		alone := len(watchers(s.board, robber)) == 1
		s.want(alone && s.says(reason.Text, "only-one-sees") || !alone && s.says(reason.Text, "others-fire-away"), "the words fit")
	case "what-if":
		s.checkWhatIf(c)
	case "free-choice":
		s.rings(h.Cells, c.tower)
		for _, open := range cannonsOf(s.position, cannon.openIn) {
			s.want(s.extends(open), "nothing is forced")
		}
		s.want(s.says(h.Advice, "aim-either-way", "sideways", c.dir <= towers.Right) && s.says(reason.Text, "several-solutions"), "the words fit")
	default:
		s.want(false, "the idea is known")
	}
}

func (s *judge) checkTowerInSight(added []cannon) {
	h, c := s.hint, added[0]
	other, seen := look(s.board, c.tower, c.dir.Opposite())
	s.want(seen && s.says(h.Steps[0].Text, "see-each-other"), "they see each other")
	s.rings(h.Steps[0].Cells, c.tower, other)
	if len(added) == 1 {
		s.rings(h.Cells, c.tower)
		s.want(s.saysAim(h.Advice, "aim", c), "the advice is the move")
		return
	}
	s.rings(h.Cells, c.tower, other)
	s.want(slices.Equal(added[1:], []cannon{{other, c.dir.Opposite()}}) && s.says(h.Advice, "aim-apart"), "the advice is the moves")
}

func (s *judge) checkWhatIf(c cannon) {
	h, wrong := s.hint, c.turned()
	for cell, symbol := range s.board.All() {
		left := hunters(s.position, cell, true)
		s.want(symbol != towers.Robber || len(left) > 1 || left[0].shownIn(s.position), "direct steps have run out")
	}
	s.want(len(h.Steps) >= 6, "a what-if takes four robbers or more")
	first, last := h.Steps[0], h.Steps[len(h.Steps)-1]
	for _, cells := range [][]puzzle.Cell{h.Cells, first.Cells, last.Cells} {
		s.rings(cells, c.tower)
	}
	added, removed := changes(s.position, first.Moves)
	s.want(slices.Equal(added, []cannon{wrong}) && removed == nil && last.Moves == nil, "the opposite is supposed")
	s.want(s.saysAim(h.Advice, "aim", c) && s.saysAim(first.Text, "what-if", wrong) &&
		s.says(last.Text, "so-must", "way", c.dir.String(), "otherWay", wrong.dir.String()), "the words fit")
	supposed := s.position.Clone()
	play(supposed, first.Moves)
	s.checkWalk(supposed, h.Steps[1:len(h.Steps)-1])
}

// checkWalk checks that each step is forced by those before, and that a robber
// escapes in the last.
func (s *judge) checkWalk(supposed puzzle.Grid, steps []puzzle.Step) {
	for _, step := range steps[:len(steps)-1] {
		robber := s.robberIn(step.Cells)
		added, removed := changes(supposed, step.Moves)
		s.want(len(added) == 1 && removed == nil && slices.Equal(hunters(supposed, robber, false), added) &&
			s.saysAim(step.Text, "then-must", added[0]), "the step is forced")
		s.rings(step.Cells, added[0].tower, robber)
		play(supposed, step.Moves)
	}
	end := steps[len(steps)-1]
	robber := s.robberIn(end.Cells)
	s.want(len(end.Cells) == 1 && end.Moves == nil, "the last step rings a robber and moves nothing")
	s.want(len(hunters(supposed, robber, false)) == 0 && s.says(end.Text, "robber-escapes") ||
		len(hunters(supposed, robber, true)) == 0 && s.says(end.Text, "robber-escapes-or-tower-hit"), "the robber escapes")
}

// checkMistake checks a hint that takes back an aim. Either no solution has the
// aim, or none has it together with another aim that is possible by itself.
func (s *judge) checkMistake(c cannon) {
	h := s.hint
	s.rings(h.Cells, c.tower)
	s.want(s.saysAim(h.Advice, "stop-firing", c) && s.says(h.Action, "move-stop", "tower", c.tower, "way", c.dir.String()),
		"the advice and the action are the move")
	switch h.Idea {
	case "tower-hit":
		target, hit := look(s.board, c.tower, c.dir)
		s.rings(h.Steps[0].Cells, target)
		s.want(hit && len(h.Steps) == 1 && s.says(h.Steps[0].Text, "hits-this-tower"), "a tower is hit")
	case "robber-missed":
		s.checkRobberMissed(c, h.Steps[0], h.Steps[1:])
	case "dead-end":
		s.checkDeadEnd(c, h.Steps[0], h.Steps[1:])
	default:
		s.want(false, "the idea is known")
	}
}

func (s *judge) checkRobberMissed(c cannon, reason puzzle.Step, more []puzzle.Step) {
	robber, other := s.robberIn(reason.Cells), reason.Cells[1]
	// What can hit the robber is judged on the board, where only fixed towers are aimed.
	all, careful := hunters(s.board, robber, false), hunters(s.board, robber, true)
	if other == robber {
		s.rings(reason.Cells, c.tower, robber)
		alone := []cannon{c.turned()}
		s.want(!s.possible(c) && len(more) == 0 && (slices.Equal(all, alone) && s.says(reason.Text, "fires-away") ||
			slices.Equal(careful, alone) && s.says(reason.Text, "fires-away-or-tower-hit")), "one tower alone can hit the robber")
		return
	}
	s.rings(reason.Cells, c.tower, other, robber)
	i := slices.IndexFunc(all, func(c cannon) bool { return c.tower == other })
	s.want(len(all) == 2 && i >= 0 && all[1-i] == c.turned() && all[i].turned().shownIn(s.position) &&
		s.says(reason.Text, "both-fire-away"), "both fire away")
	if s.possible(c) {
		s.want(s.possible(all[i].turned()) && len(more) == 0, "either tower may turn")
		return
	}
	s.want(len(more) == 1 && s.saysAim(more[0].Text, "never-fires", c), "the right tower is blamed")
	s.rings(more[0].Cells, c.tower)
}

func (s *judge) checkDeadEnd(c cannon, claim puzzle.Step, walk []puzzle.Step) {
	if len(walk) > 0 {
		s.checkWalk(s.position.Clone(), walk)
		first := claim.Text.Args[0].Message
		s.want(reflect.DeepEqual(claim.Text, words.Join(first, words.New("towers.see-what-follows"))), "the walk is announced")
		claim.Text = first
	}
	other := claim.Cells[len(claim.Cells)-1]
	s.rings(claim.Cells, slices.Compact([]puzzle.Cell{c.tower, other})...)
	if other == c.tower && s.saysAim(claim.Text, "never-fires", c) {
		s.want(!s.possible(c), "no solution has the aim")
		return
	}
	name := "never-fires-while"
	if other == c.tower {
		name = "never-fires-both"
	}
	s.want(slices.ContainsFunc(towers.Cannons(s.position.At(other)), func(d towers.Direction) bool {
		partner := cannon{other, d}
		return s.possible(partner) && !s.possible(c, partner) && s.says(claim.Text, name, "way", c.dir.String(), "otherWay", d.String())
	}), "no solution has both aims")
}

// follow checks the hints from a random position to a win. The position has
// some aims of a solution, and now and then a few at random.
func (s *judge) follow(rng *rand.Rand) {
	p := on(s.board)
	s.position = puzzle.Start(p)
	solution, right, random := s.solutions[rng.IntN(len(s.solutions))], rng.IntN(4), rng.IntN(4)
	for _, c := range cannonsOf(s.board, cannon.openIn) {
		if c.shownIn(solution) && rng.IntN(8) < right || rng.IntN(8) < random {
			s.position.Set(c.tower, towers.Point(s.position.At(c.tower), c.dir))
		}
	}
	// Each cannon is taken back at most once, and aimed at most once.
	for left := 4 * s.board.Count(towers.Tower); p.Check(s.position).Fault != nil; left-- {
		s.want(left > 0, "the hints come to an end")
		s.check(p.Hint(s.t.Context(), s.position, puzzle.Guide{}))
		play(s.position, s.hint.Moves)
	}
	s.hint = p.Hint(s.t.Context(), s.position, puzzle.Guide{})
	s.want(s.hint.Idea == "won" && s.hint.Moves == nil, "a win is seen")
}

func TestHintsAreTrueAndWin(t *testing.T) {
	rng, heard := rand.New(rand.NewPCG(3, 4)), map[string]bool{}
	follow := func(g puzzle.Grid, all []puzzle.Grid, times int) {
		for range times {
			(&judge{t: t, board: g, solutions: all, heard: heard}).follow(rng)
		}
	}
	for _, g := range smallMaps() {
		if all := solutions(g); all != nil {
			follow(g, all, 2)
		} else if h := on(g).Hint(t.Context(), g, puzzle.Guide{}); h.Idea != "unsolvable" || h.Moves != nil || h.Cells == nil {
			t.Fatalf("%v: %+v", g, h)
		}
	}
	// Without a robber or two, a map has chains of deductions and several solutions.
	for seed := range uint64(30) {
		g := generated(square(6), puzzle.Medium, seed).Board().Grid.Clone()
		for i, symbol := range g.Cells {
			if symbol == towers.Robber && rng.IntN(6) == 0 {
				g.Cells[i] = towers.Ground
			}
		}
		follow(g, solutions(g), 20)
	}
	for _, size := range towers.Kind().Presets {
		for _, level := range puzzle.AllLevels()[:3] {
			p := generated(size, level, 1)
			follow(p.Board().Grid, []puzzle.Grid{p.Solve(t.Context(), nil).Grid}, 8)
		}
	}
	for wording, was := range heard {
		if !was {
			t.Errorf("no hint said %q", wording)
		}
	}
	if len(heard) != 22 {
		t.Errorf("%d wordings were checked", len(heard))
	}
}

func TestAPositionOfAnotherMapGetsNoMove(t *testing.T) {
	p := must(towers.New("nT", ".n"))
	for _, rows := range []string{"1", "n1./.n.", "1n/.n"} {
		if h := p.Hint(t.Context(), puzzle.MustGrid(rows), puzzle.Guide{}); h.Idea != "wrong-position" || h.Moves != nil {
			t.Errorf("%s gets the hint %+v", rows, h)
		}
	}
}

func TestHintWithoutTimeIsStillRight(t *testing.T) {
	p := generated(square(6), puzzle.Hard, 1)
	position, ideas := puzzle.Start(p), map[string]bool{}
	for range 2 * position.Count(towers.Tower) {
		h := p.Hint(cancelled(t), position, puzzle.Guide{})
		ideas[h.Idea] = true
		play(position, h.Moves)
	}
	if f := p.Check(position).Fault; f != nil || !ideas["from-solution"] || ideas["free-choice"] {
		t.Errorf("the hints %v end with the fault %v", ideas, f)
	}
}

// BenchmarkHint times the hints that do the most work on the largest map that
// can be played: following a mistake along a chain, and finding nothing forced.
func BenchmarkHint(b *testing.B) {
	chain := large.Chain(square(256))
	mistaken, free := chain.Clone(), chain.Clone()
	mistaken.Set(at(0, 1), '>')
	free.Set(at(0, 0), towers.Ground)
	for name, c := range map[string][2]puzzle.Grid{"mistake": {chain, mistaken}, "free": {free, free}} {
		b.Run(name, func(b *testing.B) {
			for p := on(c[0]); b.Loop(); {
				p.Hint(b.Context(), c[1], puzzle.Guide{})
			}
		})
	}
}
