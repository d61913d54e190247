package buns

import (
	"testing"

	"crosswise/solver/puzzle"
)

func TestARepairLeavesSomethingToSolve(t *testing.T) {
	repaired := 0
	for _, c := range [][2]string{
		{"", "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"}, {"", "xxxx/xxxx/xxxx/xxxx"}, {"", "xx"}, {"wrap", "xxx/xxx/xxx"},
		{"aim=1", "oo/oo/oo"}, {"states=3", "00/00"}, {"aim=same", "xxxx/xxxx/xxxx/xxxx"}, {"reach=010/000/010", "x-x/--x"},
		{"shape=ring", "xxxxxx"}, {"wires=A:1+2", "xxx"},
	} {
		won := mustNew(t, c[0], c[1]).Board()
		for cell, symbol := range won.Grid.All() {
			if !isCell(symbol) {
				continue
			}
			grid := won.Grid.Clone()
			grid.Set(cell, mustRules(t, c[0]).plus(symbol, 1))
			p := mustNew(t, c[0], grid.String())
			if p.Solve(t.Context(), nil).Status != puzzle.Unsolvable {
				continue
			}
			repaired++
			board, err := p.(puzzle.Repairer).Repair(t.Context())
			if err != nil {
				t.Fatalf("%v: %v", p.Board(), err)
			}
			if best := mustNew(t, c[0], board.Grid.String()).Solve(t.Context(), nil); best.Status != puzzle.Solved || best.Value == 0 {
				t.Errorf("%v becomes %v", p.Board(), board.Grid)
			}
		}
	}
	if repaired < 50 {
		t.Errorf("only %d boards had no solution", repaired)
	}
}

func TestARepairThatCouldOnlyEraseIsRefused(t *testing.T) {
	if board, err := mustNew(t, "aim=same", "ox").(puzzle.Repairer).Repair(t.Context()); err == nil {
		t.Errorf("got %v", board)
	}
}
