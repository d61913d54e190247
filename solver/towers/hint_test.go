package towers_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/towers/towerstest"
)

// The hints are judged as a sceptical player would: by reading their words and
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

// A sceptic checks the hints for one position.
type sceptic struct {
	t         *testing.T
	board     puzzle.Grid
	solutions []puzzle.Grid
	position  puzzle.Grid
	hint      puzzle.Hint
	heard     map[string]bool // for each wording that was listened for
}

func (s *sceptic) want(truth bool, claim string) {
	s.t.Helper()
	if !truth {
		s.t.Fatalf("in %v it is untrue that %s: %+v", s.position, claim, s.hint)
	}
}

// possible reports whether a solution has all of some aims.
func (s *sceptic) possible(aims ...cannon) bool {
	return slices.ContainsFunc(s.solutions, func(g puzzle.Grid) bool {
		return !slices.ContainsFunc(aims, func(c cannon) bool { return !c.shownIn(g) })
	})
}

// extends reports whether a solution has the position's aims and some more.
func (s *sceptic) extends(more ...cannon) bool {
	return s.possible(append(cannonsOf(s.position, cannon.shownIn), more...)...)
}

// says reports whether a text is a wording with some values filled in.
func (s *sceptic) says(text, wording string, values ...any) bool {
	is := text == fmt.Sprintf(wording, values...)
	s.heard[wording] = s.heard[wording] || is
	return is
}

// place returns the word that picks one of two cells.
func place(c, other puzzle.Cell) string {
	if c.Row != other.Row {
		return map[bool]string{true: "upper", false: "lower"}[c.Row < other.Row]
	}
	return map[bool]string{true: "left-hand", false: "right-hand"}[c.Col < other.Col]
}

// changes returns the aims that some moves add to a position, and take from it.
func changes(position puzzle.Grid, moves []puzzle.Move) (added, removed []cannon) {
	after := position.Clone()
	play(after, moves)
	return cannonsOf(after, func(c cannon, _ puzzle.Grid) bool { return c.shownIn(after) && !c.shownIn(position) }),
		cannonsOf(after, func(c cannon, _ puzzle.Grid) bool { return !c.shownIn(after) && c.shownIn(position) })
}

func (s *sceptic) rings(got []puzzle.Cell, want ...puzzle.Cell) {
	s.t.Helper()
	s.want(slices.Equal(got, want), fmt.Sprint("the rings are on ", want))
}

// robberIn returns the last ringed cell, which must hold a robber.
func (s *sceptic) robberIn(cells []puzzle.Cell) puzzle.Cell {
	s.want(len(cells) > 0 && s.board.At(cells[len(cells)-1]) == towers.Robber, "a robber is ringed")
	return cells[len(cells)-1]
}

func (s *sceptic) check(h puzzle.Hint) {
	s.hint = h
	added, removed := changes(s.position, h.Moves)
	s.want(h.Wrong != s.extends(), "the hint knows whether the player has gone wrong")
	if h.Wrong {
		s.want(len(added) == 0 && len(removed) == 1 && s.board.At(removed[0].tower) == towers.Tower, "one free aim is taken back")
		s.checkMistake(removed[0])
		return
	}
	s.want(len(added) > 0 && len(removed) == 0 && s.extends(added...), "the moves lead towards a solution")
	for _, c := range added {
		s.want(s.extends(c.turned()) == (h.Idea == "free-choice"), "only a free choice can be made the other way")
	}
	if h.Idea == "tower-in-sight" {
		s.checkTowerInSight(added)
		return
	}
	c := added[0]
	s.want(len(added) == 1 && s.says(h.Action, "Aim the ringed tower %v.", c.dir), "the action is the move")
	switch h.Idea {
	case "only-cannon":
		robber := s.robberIn(h.Cells)
		s.rings(h.Cells, c.tower, robber)
		s.want(slices.Equal(hunters(s.position, robber, false), added), "one cannon is left")
		s.want(s.says(h.Reason, "Only "+lastCannon, c.dir) || len(watchers(s.board, robber)) == 1 &&
			s.says(h.Reason, "Only the ringed tower can see the ringed robber, so one of its cannons must point %v.", c.dir),
			"the words fit")
	case "what-if":
		s.checkWhatIf(c)
	case "free-choice":
		s.rings(h.Cells, c.tower)
		for _, open := range cannonsOf(s.position, cannon.openIn) {
			s.want(s.extends(open), "nothing is forced")
		}
		s.want(s.says(h.Reason,
			"Nothing is forced: there are several solutions from here. The ringed tower can safely fire either %v or %v.",
			min(c.dir, c.dir.Opposite()), max(c.dir, c.dir.Opposite())), "the words fit")
	default:
		s.want(false, "the idea is known")
	}
}

const lastCannon = "the ringed tower can still hit the ringed robber, so one of its cannons must point %v."

func (s *sceptic) checkTowerInSight(added []cannon) {
	h, c := s.hint, added[0]
	other, seen := look(s.board, c.tower, c.dir.Opposite())
	s.want(seen && s.says(h.Reason, "The two ringed towers see each other, so each must fire away from the other."), "they see each other")
	s.rings(h.Cells, c.tower, other)
	if len(added) == 1 {
		s.want(s.says(h.Action, "Aim the %s tower %v.", place(c.tower, other), c.dir), "the action is the move")
		return
	}
	s.want(slices.Equal(added[1:], []cannon{{other, c.dir.Opposite()}}) && s.says(h.Action, "Aim the %s tower %v and the %s one %v.",
		place(c.tower, other), c.dir, place(other, c.tower), c.dir.Opposite()), "the action is the moves")
}

func (s *sceptic) checkWhatIf(c cannon) {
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
	s.want(s.says(h.Reason, "What if the ringed tower fired %v? Follow what that forces, and a robber gets away.", wrong.dir) &&
		s.says(first.Text, "Suppose that the ringed tower fires %v.", wrong.dir) &&
		s.says(last.Text, "So the ringed tower cannot fire %v. It must fire %v.", wrong.dir, c.dir), "the words fit")
	supposed := s.position.Clone()
	play(supposed, first.Moves)
	s.checkWalk(supposed, h.Steps[1:len(h.Steps)-1])
}

// checkWalk checks that each step is forced by those before, and that a robber
// gets away in the last.
func (s *sceptic) checkWalk(supposed puzzle.Grid, steps []puzzle.Step) {
	for _, step := range steps[:len(steps)-1] {
		robber := s.robberIn(step.Cells)
		added, removed := changes(supposed, step.Moves)
		s.want(len(added) == 1 && removed == nil && slices.Equal(hunters(supposed, robber, false), added) &&
			s.says(step.Text, "Then only "+lastCannon, added[0].dir), step.Text)
		s.rings(step.Cells, added[0].tower, robber)
		play(supposed, step.Moves)
	}
	end := steps[len(steps)-1]
	robber := s.robberIn(end.Cells)
	s.want(len(end.Cells) == 1 && end.Moves == nil, "the last step rings a robber and moves nothing")
	s.want(len(hunters(supposed, robber, false)) == 0 &&
		s.says(end.Text, "Now no cannon can hit the ringed robber, so it gets away.") ||
		len(hunters(supposed, robber, true)) == 0 &&
			s.says(end.Text, "Now no cannon can hit the ringed robber without hitting a tower, so it gets away."), end.Text)
}

// checkMistake checks a hint that takes back an aim. The aim has to go: either
// no solution has it, or none has it together with another that is no more to
// blame.
func (s *sceptic) checkMistake(c cannon) {
	h := s.hint
	ringed := slices.DeleteFunc(slices.Clone(h.Cells), func(cell puzzle.Cell) bool { return s.board.At(cell) == towers.Robber })
	s.want(len(ringed) > 0 && len(ringed) <= 2 && ringed[0] == c.tower, "the tower is ringed")
	other, name := ringed[len(ringed)-1], "ringed"
	if other != c.tower {
		name = place(c.tower, other)
	}
	s.want(s.says(h.Action, "Stop the %s tower firing %v.", name, c.dir), "the action is the move")

	switch h.Idea {
	case "tower-hit":
		victim, hit := look(s.board, c.tower, c.dir)
		s.rings(h.Cells, c.tower, victim)
		s.want(hit && s.says(h.Reason, "The %s ringed tower fires %v and hits the %s one.", name, c.dir, place(victim, c.tower)),
			"a tower is hit")
	case "robber-missed":
		s.checkRobberMissed(c, other)
	case "dead-end":
		s.want(slices.Equal(h.Cells, ringed), "only towers are ringed")
		s.checkDeadEnd(c, other)
	default:
		s.want(false, "the idea is known")
	}
}

func (s *sceptic) checkRobberMissed(c cannon, other puzzle.Cell) {
	reason, robber := s.hint.Reason, s.robberIn(s.hint.Cells)
	// What can hit the robber is judged on the board, where only fixed towers are aimed.
	all, careful := hunters(s.board, robber, false), hunters(s.board, robber, true)
	if other == c.tower {
		alone := []cannon{c.turned()}
		s.want(!s.possible(c) && (slices.Equal(all, alone) &&
			s.says(reason, "Only the ringed tower can hit the ringed robber, but it fires %v, the wrong way.", c.dir) ||
			slices.Equal(careful, alone) && s.says(reason,
				"Only the ringed tower can hit the ringed robber without hitting a tower, but it fires %v, the wrong way.", c.dir)),
			"one tower alone can hit the robber")
		return
	}
	i := slices.IndexFunc(all, func(c cannon) bool { return c.tower == other })
	s.want(len(all) == 2 && i >= 0 && all[1-i] == c.turned() && all[i].turned().shownIn(s.position), "both fire away")
	const both = "Only the two ringed towers can hit the ringed robber, and both fire away from it. "
	s.want(s.possible(c) && s.possible(all[i].turned()) && s.says(reason, both+"One of them must turn.") ||
		!s.possible(c) && s.says(reason, both+"No solution has the %s one firing %v.", place(c.tower, other), c.dir),
		"the right tower is blamed")
}

func (s *sceptic) checkDeadEnd(c cannon, other puzzle.Cell) {
	reason, walked := strings.CutSuffix(s.hint.Reason, " Follow what your aims force, and a robber gets away.")
	s.want(walked == (len(s.hint.Steps) > 0), "a walk is promised only if there is one")
	if walked {
		s.checkWalk(s.position.Clone(), s.hint.Steps)
	}
	if other == c.tower && s.says(reason, "No solution has the ringed tower firing %v.", c.dir) {
		s.want(!s.possible(c), "no solution has the aim")
		return
	}
	s.want(slices.ContainsFunc(towers.Cannons(s.position.At(other)), func(d towers.Direction) bool {
		partner := cannon{other, d}
		return s.possible(partner) && !s.possible(c, partner) &&
			(other == c.tower && s.says(reason, "No solution has the ringed tower firing both %v and %v.", c.dir, d) ||
				other != c.tower && s.says(reason, "No solution has the %s ringed tower firing %v while the %s one fires %v.",
					place(c.tower, other), c.dir, place(other, c.tower), d))
	}), "no solution has both aims")
}

// follow checks the hints from a random position to a win. The position has
// some aims of a solution, and now and then a few at random.
func (s *sceptic) follow(rng *rand.Rand) {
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
			(&sceptic{t: t, board: g, solutions: all, heard: heard}).follow(rng)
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
		for _, level := range puzzle.Levels() {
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
	chain := towerstest.Chain(square(256))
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
