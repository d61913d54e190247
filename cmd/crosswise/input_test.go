package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crosswise/solver"
)

func paste(name string) string { return filepath.Join("testdata", "pastes", name) }

func TestPastes(t *testing.T) {
	table, err := os.ReadFile(paste("expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if files, _ := filepath.Glob(paste("*.txt")); len(files) != len(rows) {
		t.Errorf("there are %d pastes, and answers to %d", len(files), len(rows))
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		name, flags, want := fields[0], fields[1], strings.ReplaceAll(fields[2], "; ", "\n")+"\n"
		got := crosswise(t.Context(), "", append([]string{"solve", "buns", paste(name)}, strings.Fields(flags)...)...)
		if got.status != exitAnswer || got.out != want {
			t.Errorf("%s %s: got %+v, want %q", name, flags, got, want)
		}
	}
	for _, answer := range []string{"unsolvable.impossible.ans", "unsolvable.minus-one.ans"} {
		if got := crosswise(t.Context(), "", "check", "buns", paste("unsolvable.txt"), paste(answer)); got.status != exitAnswer {
			t.Errorf("%s: got %+v", answer, got)
		}
	}
}

// Without its flags a paste is answered with a note, or refused, and either names them.
func TestPastesPointToTheirFlags(t *testing.T) {
	for name, want := range map[string]outcome{
		"flat-string.txt":    {status: exitAnswer, err: "took this as 1×9, but it may be a 3×3 board; to read it otherwise, use --size 3x3"},
		"stacked-boards.txt": {status: exitAnswer, err: "solve --each --size 3x3"},
		"x-is-lit.txt":       {status: exitAnswer, err: "--lit X"},
		"hash-dot.txt":       {status: exitAnswer, err: "took '#' as lit and '.' as dark"},
		"hole.txt":           {status: exitAnswer, err: "took '-' as a hole"},
		"hash-o.txt":         {status: exitBadInput, err: "nothing says which is lit; try --lit O"},
		"either-colour.txt":  {status: exitBadInput, err: "--lit b"},
		"three-states.txt":   {status: exitBadInput, err: "--rules states=3"},
		"sized-cases.txt":    {status: exitBadInput, err: "the text holds 2 boards); try solve --each"},
		"case-count.txt":     {status: exitBadInput, err: "solve --each"},
		"named-cases.txt":    {status: exitBadInput, err: "solve --each"},
	} {
		got := crosswise(t.Context(), "", "solve", "buns", paste(name))
		if got.status != want.status || !strings.Contains(got.err, want.err) || strings.Contains(got.out, "crosswise") {
			t.Errorf("%s: got %+v, want status %d and %q", name, got, want.status, want.err)
		}
	}
}

func TestSolveEach(t *testing.T) {
	const packText = "title: Three\npuzzle: buns\nname: Wrapped\nrules: aim=1\n1 2\nxx\n\n" + bunsBoard + "\npuzzle: towers\n" + towersMap
	pack, err := solver.ReadPack(strings.NewReader(packText), nil, solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	link, _ := pack.Fragment()
	for _, test := range []struct{ args, input, want string }{
		{"buns", packText, "1\n3\n\n2.n\nn..\n"},
		{"buns https://example.org/#" + link, "", "1\n3\n\n2.n\nn..\n"},
		{"buns", bunsBoard, "3\n"},
		{"buns", flipGameID + "\n" + flipGameID, "3\n3\n"},
		{"towers", "2\n" + towersMap + "1 3\nTTT\n0 0\n", "2.n\nn..\n\nno solution\n"},
		{"rooks", "1 1 1\n1 2 2\nB.\n", "W\n\nBW\n"},
		{"buns --json", "1 1\no\n1 1\nx\n", `{"status":"solved","grid":["*"],"value":1,"bound":1}` + "\n" + `{"status":"solved","grid":["."],"value":0,"bound":0}` + "\n"},
	} {
		got := crosswise(t.Context(), test.input, strings.Fields("solve --each "+test.args)...)
		if got != (outcome{out: test.want}) {
			t.Errorf("%s %q: got %+v, want %q", test.args, test.input, got, test.want)
		}
	}
	if got := crosswise(t.Context(), link, "solve", "buns"); got.status != exitBadInput || !strings.Contains(got.err, "--each") {
		t.Errorf("a pack without --each: got %+v", got)
	}
	if got := crosswise(t.Context(), bunsBoard+"2 2\nxq\nxo", "solve", "buns", "--each"); got.status != exitBadInput || got.out != "" {
		t.Errorf("a fault in the second board: got %+v", got)
	}
}

func TestEveryReadingCommandTakesTheFlags(t *testing.T) {
	const board = "##-..#.#." // dark but for the dots
	flags := []string{"--size", "3x3", "--lit", ".", "--rules", "aim=1"}
	want := crosswise(t.Context(), "rules: aim=1\n3 3\nxx-\noox\noxo", "link", "buns").out
	if got := crosswise(t.Context(), board, append([]string{"link", "buns"}, flags...)...); got.out != want || want == "" {
		t.Errorf("link: got %+v, want %s", got, want)
	}
	answer := crosswise(t.Context(), want, "solve", "buns").out
	if got := crosswise(t.Context(), board, append([]string{"check", "buns", "-", file(t, answer)}, flags...)...); got.status != exitAnswer {
		t.Errorf("check of %q: got %+v", answer, got)
	}
}
