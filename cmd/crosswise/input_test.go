package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

func TestDoubts(t *testing.T) {
	table, err := os.ReadFile("testdata/doubts/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		got := crosswise(t.Context(), "", append(shellFields(fields[1]), filepath.Join("testdata", "doubts", fields[0]))...)
		out, message := strings.Join(strings.Fields(got.out), " "), strings.ReplaceAll(got.err, fields[0], "")
		isRight := func(want string) bool {
			if text, ok := strings.CutPrefix(want, "refused: "); ok {
				return got.status == exitBadInput && out == "" && strings.Contains(message, text)
			}
			text, partly := strings.CutPrefix(want, "holds: ")
			return got.status == exitAnswer && message == "" && (out == want || partly && strings.Contains(out, text))
		}
		if !slices.ContainsFunc(strings.Split(fields[2], "; "), isRight) {
			t.Errorf("%s %s: got %+v, want %s", fields[1], fields[0], got, fields[2])
		}
	}
}

// shellFields splits a command at the spaces that are not within single quotes.
func shellFields(command string) (fields []string) {
	for _, field := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(command, -1) {
		fields = append(fields, strings.Trim(field, "'"))
	}
	return fields
}

func TestEachAdvisedFlagGivesAnAnswer(t *testing.T) {
	for name, want := range map[string][]string{
		"pastes/flat-string.txt":       {"--size 3x3", "--size 1x9"},
		"pastes/x-is-lit.txt":          {"--lit O", "--lit X"},
		"pastes/hash-o.txt":            {"--lit '#'", "--lit O"},
		"pastes/three-states.txt":      {"--rules states=3"},
		"pastes/sized-cases.txt":       {"solve --each"},
		"pastes/case-count.txt":        {"solve --each"},
		"pastes/named-cases.txt":       {"solve --each --lit '#'", "solve --each --lit O"},
		"doubts/dash-is-dark.txt":      {"--lit -", "--lit o", "--hole -"},
		"doubts/states-unsaid.txt":     {"--rules states=3", "--size 3x2"},
		"doubts/board-and-answer.json": {"solve --each --size 3x3", "solve --each --size 1x9"},
	} {
		args := []string{"solve", "buns", filepath.Join("testdata", name)}
		var got []string
		for _, match := range regexp.MustCompile(`: use (.*)`).FindAllStringSubmatch(crosswise(t.Context(), "", args...).err, -1) {
			got = append(got, match[1])
			answered := crosswise(t.Context(), "", append(args, shellFields(strings.TrimPrefix(match[1], "solve "))...)...)
			if answered.status != exitAnswer && !strings.Contains(answered.err, "An output or answer begins here") {
				t.Errorf("%s %s: %+v", name, match[1], answered)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the advice is %q, want %q", name, got, want)
		}
	}
}

func TestNewRulesKeepWhatIsStillTrue(t *testing.T) {
	titled := output(t, bunsBoard, "link", "buns", "--title", "Keep", "--author", "Ada")
	link, err := solver.ParseLink(output(t, titled, "link", "buns", "--rules", "wrap"), solver.PageSide)
	if err != nil || link.Title != "Keep" || link.Author != "Ada" || link.Puzzle.Board().Rules != "wrap" {
		t.Errorf("link --rules gives %+v, %v", link, err)
	}
	for rules, keepsPar := range map[string]bool{"wrap": false, "reach=cross": true} {
		text := output(t, "name: One\npar: 3\n"+bunsBoard, "pack", "--text", "--rules", rules)
		if strings.Contains(text, "par: 3") != keepsPar || !strings.Contains(text, "name: One") {
			t.Errorf("pack --rules %s gives\n%s", rules, text)
		}
	}
	long := strings.Repeat("Abc ", 30) + "d\n"
	for _, text := range []string{"name: " + long + bunsBoard, "title: T\n" + long + bunsBoard, long + bunsBoard + "Two\n1 1\no"} {
		if got := crosswise(t.Context(), text, "pack"); got.status != exitBadInput || !strings.Contains(got.err, "121 characters") {
			t.Errorf("a long name in %.20q: got %+v", text, got)
		}
	}
	if got := output(t, "", "generate", "buns", "--rules", "aim=0110/1001/1001/0110/0000", "--level", "easy", "--seed", "1"); !strings.Contains(got, "\n5 4\n") {
		t.Errorf("generate for a picture gives\n%s", got)
	}
}

func TestSolveEach(t *testing.T) {
	const packText = "title: Three\npuzzle: buns\nname: Wrapped\nrules: aim=1\n1 2\nxx\n\n" + bunsBoard + "\npuzzle: towers\n" + towersMap
	pack, err := solver.Interpret(strings.NewReader(packText), solver.Options{Each: true})
	if err != nil {
		t.Fatal(err)
	}
	link, _ := pack.Fragment()
	for _, test := range []struct{ args, input, want string }{
		{"buns", packText, "1\n3\n\n2.n\nn..\n"},
		{"buns https://example.org/#" + link, "", "1\n3\n\n2.n\nn..\n"},
		{"buns", bunsBoard, "3\n"},
		{"towers", "2\n" + towersMap + "1 3\nTTT\n0 0\n", "2.n\nn..\n\nno solution\n"},
		{"rooks", "1 1 1\n1 2 2\nB.\n", "W\n\nBW\n"},
		{"buns --json", "1 1\no\n1 1\nx\n", `{"status":"solved","grid":["*"],"value":1,"bound":1}` + "\n" + `{"status":"solved","grid":["."],"value":0,"bound":0}` + "\n"},
	} {
		got := crosswise(t.Context(), test.input, strings.Fields("solve --each "+test.args)...)
		if got != (outcome{out: test.want}) {
			t.Errorf("%s %q: got %+v, want %q", test.args, test.input, got, test.want)
		}
	}
	if got := crosswise(t.Context(), flipGameID+"\n"+flipGameID, "solve", "buns", "--each"); got.out != "3\n3\n" || !strings.Contains(got.err, "starting board") {
		t.Errorf("two games of Flip: got %+v", got)
	}
	if got := crosswise(t.Context(), link, "solve", "buns"); got.status != exitBadInput || !strings.Contains(got.err, "--each") {
		t.Errorf("a pack without --each: got %+v", got)
	}
	if got := crosswise(t.Context(), bunsBoard+"2 2\nxq\nxo", "solve", "buns", "--each"); got.status != exitBadInput || got.out != "" {
		t.Errorf("a fault in the second board: got %+v", got)
	}
}

func TestEveryReadingCommandTakesTheFlags(t *testing.T) {
	const board = "##_..#.#." // dark but for the dots
	flags := []string{"--size", "3x3", "--lit", ".", "--hole", "_", "--rules", "aim=1"}
	want := crosswise(t.Context(), "rules: aim=1\n3 3\nxx-\noox\noxo", "link", "buns").out
	if got := crosswise(t.Context(), board, append([]string{"link", "buns"}, flags...)...); got.out != want || want == "" {
		t.Errorf("link: got %+v, want %s", got, want)
	}
	answer := crosswise(t.Context(), want, "solve", "buns").out
	if got := crosswise(t.Context(), board, append([]string{"check", "buns", "-", file(t, answer)}, flags...)...); got.status != exitAnswer {
		t.Errorf("check of %q: got %+v", answer, got)
	}
}

func TestEverySortOfFragmentIsToldFromAFileName(t *testing.T) {
	for _, sort := range []string{"3x3", "pack", "result", "hand-in", "answer"} {
		if got := crosswise(t.Context(), "", "solve", "buns", "buns/3/"+sort+"/cut"); got.status != exitBadInput || !strings.Contains(got.err, "link") {
			t.Errorf("a cut %s gives %+v", sort, got)
		}
	}
}
