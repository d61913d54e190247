package buns

import (
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func mustNew(t testing.TB, words, rows string) puzzle.Presser {
	t.Helper()
	p, err := mustRules(t, words).New(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return p.(puzzle.Presser)
}

func TestWhatAPressChanges(t *testing.T) {
	for _, test := range []struct{ words, board, presses, want string }{
		{"", "x-x/xxx", ".-./.*.", "x-x/ooo"},
		{"reach=diagonal", "xxx/xxx/xxx", ".../.*./...", "oxo/xox/oxo"},
		{"reach=lines", "x-x/xxx/xxx", "*-./.../...", "o-o/oxx/oxx"},
		{"reach=lines wrap", "x-x/xxx", "*-./...", "o-o/oxx"},
		{"reach=rook", "xxxxxx-xx/xxxxxxxxx", "*.....-../.........", "xooooo-oo/oxxxxxxxx"},
		{"reach=rook wrap", "x", "*", "x"},
		{"wrap", "xxx/xxx/xxx", "*../.../...", "ooo/oxx/oxx"},
		{"wrap", "xx/xx", "*./..", "oo/ox"},
		{"wrap", "xx-", "*.-", "oo-"},
		{"wrap reach=1000001", "xx", "*.", "xo"},
		{"reach=100/001/000", "xxx/xxx", ".../.*.", "oxx/xxo"},
		{"shape=ring", "xxxxx", "*....", "ooxxo"},
		{"shape=hex", "xxx/xxxx/xxxxx/xxxx/xxx", "...--/.*..-/...../....-/...--", "oox--/ooox-/xooxx/xxxx-/xxx--"},
		{"shape=hex", "xx/x-x/xx", "..-/.-./.*-", "xx-/x-o/oo-"},
		{"states=6 wires=2:1/A:1+2+2+2", "0-0", ".-1/3--", "4-3/A--"},
		{"states=4", "0123", ".3..", "3013"},
	} {
		left, err := mustNew(t, test.words, test.board).Remainder(puzzle.MustGrid(test.presses))
		if err != nil || left.Board().Grid.String() != test.want {
			t.Errorf("%+v: got %v, %v", test, left, err)
		}
	}
}

func TestVariantsRefuseBadBoards(t *testing.T) {
	wide := strings.Repeat("x", MaxVariantSide+1)
	for _, test := range []struct{ words, board, cause string }{
		{"wrap", wide, "up to 32 rows and columns, not 1×33"},
		{"", wide + "-", "up to 32"},
		{"states=3", "013", "012-"},
		{"", "--", "nothing but holes"},
		{"", "xx/x", "Row 2 has 1 cell"},
		{"aim=10/01", "xxx", "picture is 2×2, but the board is 1×3"},
		{"aim=1-", "xx", "picture has a hole at row 1, column 2"},
		{"aim=10", "x-", "board has a hole at row 1, column 2"},
	} {
		_, err := mustRules(t, test.words).New(strings.Split(test.board, "/")...)
		if err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
	mustNew(t, "aim=same", wide)
}

func TestCheckOfVariants(t *testing.T) {
	for _, test := range []struct {
		words, board, answer string
		value                int
		rule, message        string
	}{
		{"aim=1", "xxx", ".*.", 1, "", ""},
		{"aim=same", "oxx", "..*", 1, "", ""},
		{"states=3", "11-2", "2.-1", 3, "", ""},
		{"", "o-", "*.", 1, "", ""},
		{"", "o-", ".-", 0, ruleDonutLeft, "There is 1 donut left, at row 1, column 1."},
		{"", "o-", "**", 2, ruleHolePressed, "The cell at row 1, column 2 is a hole, which cannot be pressed."},
		{"states=3", "11", "3.", 0, ruleUnknownMark, `The cell at row 1, column 1 holds “3”. Write its presses as one of “.12”.`},
		{"wrap", "oo", "*", 1, ruleWrongSize, "The answer is 1×1, but the board is 1×2."},
		{"aim=same", "oxo", "...", 0, ruleAimMissed, "There is 1 wrong cell, at row 1, column 2. It ends as a bun, not a donut."},
		{"aim=12 states=3", "00", "..", 0, ruleAimMissed, "There are 2 wrong cells, the first at row 1, column 1. It ends as 0, not 1."},
	} {
		got := mustNew(t, test.words, test.board).Check(puzzle.MustGrid(test.answer))
		var fault puzzle.Fault
		if got.Fault != nil {
			fault = *got.Fault
		}
		if got.Value != test.value || fault.Rule != test.rule || fault.Message.String() != test.message {
			t.Errorf("%+v: got %d, %+v", test, got.Value, fault)
		}
	}
}
