package main

import (
	"slices"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// output runs a command that must succeed.
func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	got := crosswise(t.Context(), input, args...)
	if got.status != exitAnswer {
		t.Fatalf("%v: %+v", args, got)
	}
	return got.out
}

func TestGeneratedPuzzlesMakeAPack(t *testing.T) {
	for _, kind := range solver.Kinds() {
		text := output(t, "", "generate", kind.Name, "--size", "6x6", "--level", "easy", "--count", "12", "--seed", "1")
		link := output(t, text, "pack", "--title", "謎 <b>", "--author", "Zoë")
		pack, err := solver.ParsePack(link, solver.PageSide)
		if err != nil || len(link) >= 1000 || pack.Title != "謎 <b>" || pack.Author != "Zoë" || pack.Entries[11].Level != puzzle.Easy {
			t.Fatalf("%s holds\n%s%v", link, pack.Text(), err)
		}
		boards, answers := map[string]bool{}, ""
		for _, e := range pack.Entries {
			boards[solver.Input(e.Puzzle)] = true
			answers += output(t, solver.Input(e.Puzzle), "solve", kind.Name)
		}
		if len(boards) != 12 {
			t.Errorf("%s: %d of 12 puzzles differ", kind.Name, len(boards))
		}
		for _, input := range []string{text, link} {
			if got := output(t, input, "solve", kind.Name, "--each"); !slices.Equal(strings.Fields(got), strings.Fields(answers)) {
				t.Errorf("solve --each gives\n%sfor\n%s", got, input)
			}
		}
	}
}

func TestPackTakesFilesAndLinks(t *testing.T) {
	titled := strings.TrimSpace(output(t, "5 6 27", "link", "rooks", "--title", "Open, wide"))
	link := output(t, "title: Mixed\n"+towersMap, "pack", file(t, bunsBoard+"\n1 2\noo\n"), "-", titled)
	want := "title: Mixed\n\npuzzle: buns\n" + bunsBoard + "\npuzzle: buns\n1 2\noo\n\npuzzle: towers\n" + towersMap + "\npuzzle: rooks\nname: Open, wide\n5 6 27\n"
	if got := output(t, "", "pack", "--text", strings.TrimSpace(link)); got != want {
		t.Errorf("the pack is\n%s", got)
	}
}

func TestRulesAndLevelsReachTheLink(t *testing.T) {
	text := output(t, "", "generate", "buns", "--rules", "states=3, wrap", "--level", "fiendish", "--seed", "1")
	board, ok := strings.CutPrefix(text, "rules: wrap states=3\n")
	link := output(t, board, "link", "buns", "--rules", "wrap states=3")
	if !ok || !strings.Contains(link, "#buns/2/5x5v/vwrap/vstates-3/") || link != output(t, text, "link", "buns") {
		t.Errorf("%sbecame %s", text, link)
	}
}

func TestMoreThanAPackHolds(t *testing.T) {
	text := output(t, "", "generate", "buns", "--size", "5x5", "--count", "201", "--seed", "1")
	if n := len(strings.Fields(output(t, text, "solve", "buns", "--each"))); n != 201 {
		t.Errorf("solve --each gave %d answers", n)
	}
	for _, test := range []struct{ args, input, want string }{
		{"pack", text, "at most 200 puzzles"},
		{"pack", "", "holds no puzzle"},
		{"pack --title " + strings.Repeat("a", 121), bunsBoard, "the limit is 120"},
		{"link buns --author " + strings.Repeat("a", 121), bunsBoard, "the limit is 120"},
		{"generate buns --count 0", "", "--count is from 1"},
		{"generate buns --size 3x3 --count 600", "", "different puzzles"},
		{"generate towers --rules wrap", "", "no variants"},
	} {
		if got := crosswise(t.Context(), test.input, strings.Fields(test.args)...); got.status != exitBadInput || got.out != "" || !strings.Contains(got.err, test.want) {
			t.Errorf("%.30s: got %+v, want %q", test.args, got, test.want)
		}
	}
}
