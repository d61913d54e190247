package play

import (
	"testing"

	"crosswise/solver/puzzle"
)

func TestAHintAdvisesOnlyTheMoveThatItHasTold(t *testing.T) {
	for _, c := range []struct {
		name, kind, board string
		count             int
		slips             []puzzle.Move
		told              bool
	}{
		{"a change of colour", "rooks", "W.W", 3, []puzzle.Move{{Cell: puzzle.Cell{Col: 1}, Mark: 'W'}}, true},
		{"taking a rook off", "rooks", "W../.../..W", 4, []puzzle.Move{{Cell: puzzle.Cell{Row: 1, Col: 1}, Mark: 'W'}}, true},
		{"an aim", "towers", "nT/.n", 0, nil, true},
		{"taking an aim back", "towers", "nT/.n", 0, []puzzle.Move{{Cell: puzzle.Cell{Col: 1}, Mark: '2'}}, true},
		{"a choice of squares", "rooks", "W.W/B.B", 6, nil, false},
	} {
		w := newWorld()
		s := w.open(linkTo(t, c.kind, c.board, c.count))
		for _, slip := range c.slips {
			if err := s.Move(slip); err != nil {
				t.Fatal(err)
			}
		}
		s.Hint()
		w.drain()
		hint := s.Snapshot().Hint
		for cell := range s.position.All() {
			move, told := s.Advised(cell)
			if told != (c.told && cell == hint.Moves[0].Cell) || told && move != hint.Moves[0] {
				t.Errorf("%s: at %v, %q advises %v: %t", c.name, cell, hint.Advice, move, told)
			}
		}
		s.ShowStep(len(hint.Steps))
		if _, told := s.Advised(hint.Moves[0].Cell); !told {
			t.Errorf("%s: the last step has not told the move", c.name)
		}
	}
}

func TestAReadPrimerIsSkippedWhereverItStands(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "rooks", "W.W", 3))
	if err := s.Move(puzzle.Move{Cell: puzzle.Cell{Col: 1}, Mark: 'W'}); err != nil {
		t.Fatal(err)
	}
	for _, wantPrimers := range []bool{true, false} {
		s.Hint()
		w.drain()
		s.Hint()
		if first, _ := s.advice.Step(); first.Key != "rooks.step-same-colour" {
			t.Errorf("the reason begins with %q", first)
		}
		primers := false
		for s.advice.Walked < len(s.advice.Steps) {
			s.Hint()
			primers = primers || s.advice.Steps[s.advice.Walked-1].Primer
		}
		if primers != wantPrimers {
			t.Errorf("primers were shown: %t", primers)
		}
		s.DismissHint()
	}
}

func TestAFreeHintIsNoHelp(t *testing.T) {
	for _, free := range []bool{false, true} {
		w := newWorld()
		s := w.open(linkTo(t, "buns", "xox/ooo/xox", 0))
		if free {
			s.FreeHints()
		}
		s.Hint()
		w.drain()
		s.FollowHint()
		if win := s.Snapshot().Victory; win == nil || win.Unaided() != free {
			t.Errorf("with hints free (%t), the win is %+v", free, win)
		}
	}
}

func TestALevelWithNoSolutionIsNoted(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "towers", "T./.n", 0))
	s.inPack = true
	w.drain()
	if saved := w.Summaries(); len(saved) != 1 || !saved[0].Unsolvable {
		t.Errorf("the saves are %+v", saved)
	}
}
