package main

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosswise/solver"
)

const (
	towersMap  = "2 3\nT.n\nn..\n" // only "2" hits both robbers
	bunsBoard  = "3 3\noox\nooo\noxx\n"
	rooksLink  = "http://127.0.0.1:8080/#rooks/1/5x6n27/r/3ceb8c99"
	flipGameID = "3x3:d074191345d1644c17058,798"
)

// endless has too many quiet patterns for its minimum to be proven.
var endless = "79 79\n" + strings.Repeat("o", 79*79)

type outcome struct {
	status   exitStatus
	out, err string
}

func crosswise(ctx context.Context, input string, args ...string) outcome {
	var out, err strings.Builder
	status := run(ctx, args, console{strings.NewReader(input), &out, &err})
	return outcome{status, out.String(), err.String()}
}

func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOutputs(t *testing.T) {
	for _, test := range []struct {
		args, input string
		want        outcome
	}{
		{"solve towers", towersMap, outcome{out: "2.n\nn..\n"}},
		{"solve towers -", "1 3\nTTT", outcome{out: "no solution\n"}},
		{"solve rooks", "1 2 2\nW.", outcome{out: "WB\n"}},
		{"solve buns " + file(t, bunsBoard) + " --timeout 5s", "", outcome{out: "3\n"}},
		{"solve buns", "1 2\nxx", outcome{out: "0\n"}},
		{"solve buns " + flipGameID, "", outcome{out: "3\n", err: "crosswise: This is the starting board of the Flip game, without your moves. To keep them, use a saved game.\n"}},

		{"solve towers --json", towersMap, outcome{out: `{"status":"solved","grid":["2.n","n.."],"unique":true}` + "\n"}},
		{"solve buns --json", "rules: states=4 wires=1:1+2/A:2+2\n31", outcome{out: `{"status":"solved","grid":["1.","1"],"switches":"A","value":2,"bound":2}` + "\n"}},
		{"solve buns --json --rules shape=hex", " o o\no o o\n o o", outcome{out: `{"status":"solved","grid":["..",".*.",".."],"value":1,"bound":1}` + "\n"}},
		{"solve --json buns", "1 2\nxx", outcome{out: `{"status":"solved","grid":[".."],"value":0,"bound":0}` + "\n"}},
		{"solve rooks --json", "1 2 2\nW.", outcome{out: `{"status":"solved","grid":["WB"],"value":1,"bound":1}` + "\n"}},

		{"link rooks", "5 6 27", outcome{out: rooksLink + "\n"}},
		{"link rooks", rooksLink, outcome{out: rooksLink + "\n"}},
		{"link rooks " + rooksLink, "", outcome{out: rooksLink + "\n"}},
		{"link rooks rooks/1/5x6n27/r/3ceb8c99 --base http://127.0.0.1:8080", "", outcome{out: rooksLink + "\n"}},
		{"link rooks --base https://example.org/games/#old", "5 6 27", outcome{out: "https://example.org/games/#rooks/1/5x6n27/r/3ceb8c99\n"}},

		{"check buns " + file(t, bunsBoard) + " -", "3", outcome{out: "right: The answer has 3 presses, the fewest possible.\n"}},
		{"check buns - " + file(t, "5"), bunsBoard, outcome{exitWrong, "wrong: The answer has 5 presses where 3 are possible.\n", ""}},
		{"check rooks " + rooksLink + " -", "WB", outcome{exitWrong, "wrong: The answer is 1×2, but the board is 5×6.\n", ""}},

		{"--version", "", outcome{out: "crosswise dev\n"}},
	} {
		if got := crosswise(t.Context(), test.input, strings.Fields(test.args)...); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.args, got, test.want)
		}
	}
}

func TestJSONFields(t *testing.T) {
	for _, test := range []struct{ kind, input, fields, holds string }{
		{"towers", "1 1\nT", "grid status unique", `"unique":false`},
		{"towers", "1 3\nTTT", "proof reason status", `"status":"unsolvable"`},
		{"buns", "1 2\nox", "proof reason status", `"proof":["**"]`},
	} {
		got := crosswise(t.Context(), test.input, "solve", test.kind, "--json")
		var object map[string]any
		if err := json.Unmarshal([]byte(got.out), &object); err != nil {
			t.Fatal(err)
		}
		fields := strings.Join(slices.Sorted(maps.Keys(object)), " ")
		if got.status != exitAnswer || fields != test.fields || !strings.Contains(got.out, test.holds) {
			t.Errorf("%q: got %+v, want the fields %s and %s", test.input, got, test.fields, test.holds)
		}
	}
}

func TestBadInputAndUsage(t *testing.T) {
	for _, test := range []struct{ args, input, want string }{
		{"", "", "--help"},
		{"solve", "", "<puzzle>"},
		{"solve chess", "", "towers"},
		{"solve buns --colour", "", "--colour"},
		{"solve buns --timeout 0s", bunsBoard, "more than zero"},
		{"solve buns --json", "2 2\nxo\nxq", "standard input: line 3, column 2: Found “q”"},
		{"solve buns " + file(t, "5000 1"), "", "file.txt: line 1, column 1: The board is 5000×1, and the limit is 4096 a side"},
		{"solve towers towers/1.in", "", "open towers/1.in"},
		{"solve buns " + rooksLink, "", "This is a Rooks puzzle, not Buns"},
		{"solve rooks " + rooksLink[:40], "", "cut short"},
		{"link buns --base example.org", bunsBoard, "--base is a whole address"},
		{"check buns - -", bunsBoard, "cannot both"},
		{"check buns -", bunsBoard, "<answer-file>"},
		{"check buns - " + file(t, ""), bunsBoard, "holds no answer"},
		{"generate buns --size 5", "", "such as 8x10"},
		{"generate buns --size 2x2", "", "not 2×2"},
		{"generate buns --level brutal", "", "easy"},
	} {
		got := crosswise(t.Context(), test.input, strings.Fields(test.args)...)
		if got.status != exitBadInput || got.out != "" || !strings.Contains(got.err, test.want) {
			t.Errorf("%s: got %+v, want status 2, no output and %q", test.args, got, test.want)
		}
	}
}

func TestHelpHasExamples(t *testing.T) {
	for _, command := range []string{"", "solve", "check", "generate", "link", "pack", "scan", "stress"} {
		got := crosswise(t.Context(), "", strings.Fields(command+" --help")...)
		_, examples, _ := strings.Cut(got.out, "Examples:")
		if got.status != exitAnswer || got.err != "" || !strings.Contains(examples, "crosswise "+command) {
			t.Errorf("%s --help: got %+v", command, got)
		}
	}
}

func TestStoppingKeepsTheBestSoFar(t *testing.T) {
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for name, got := range map[string]outcome{
		"timeout":   crosswise(t.Context(), endless, "solve", "buns", "--json", "--timeout", "50ms"),
		"interrupt": crosswise(interrupted, endless, "solve", "buns", "--json"),
	} {
		var r report
		if err := json.Unmarshal([]byte(got.out), &r); err != nil {
			t.Fatal(err)
		}
		if got.status != exitUnproven || r.Status != "best-found" || !strings.Contains(got.err, "lower bound "+strconv.Itoa(*r.Bound)) {
			t.Fatalf("%s: got status %d, %s and %q", name, got.status, r.Status, got.err)
		}
		// Against a search that is stopped at once, what was kept is not beaten.
		checked := crosswise(interrupted, strings.Join(r.Grid, "\n"), "check", "buns", file(t, endless), "-")
		if checked.status != exitUnproven || !strings.HasPrefix(checked.out, "unproven: ") {
			t.Errorf("%s: checking the answer gave %+v", name, checked)
		}
	}
}

func TestLinkWarnings(t *testing.T) {
	for input, want := range map[string]string{
		"1 257\n" + strings.Repeat("x", 257):       "at most 256 a side",
		"120 120\n" + strings.Repeat("xo", 120*60): "chat programs",
	} {
		got := crosswise(t.Context(), input, "link", "buns")
		if got.status != exitAnswer || !strings.Contains(got.out, "#buns/1/") || !strings.Contains(got.err, want) {
			t.Errorf("got status %d and %q, want a link and a warning with %q", got.status, got.err, want)
		}
	}
}

func TestTheSeedThatIsToldMakesThePuzzleAgain(t *testing.T) {
	first := crosswise(t.Context(), "", "generate", "buns", "--size", "6x9", "--level", "hard")
	_, seed, _ := strings.Cut(strings.TrimSpace(first.err), "--seed ")
	again := crosswise(t.Context(), "", "generate", "buns", "--size", "6x9", "--level", "hard", "--seed", seed)
	if !strings.HasPrefix(first.out, "6 9\n") || again != (outcome{out: first.out}) {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

// This is the students' loop of docs/cli.md, with solve as the student.
func TestGenerateSolveCheck(t *testing.T) {
	for _, kind := range solver.Kinds() {
		for seed := range 6 {
			args := []string{"generate", kind.Name, "--seed", strconv.Itoa(seed)}
			if seed > 0 {
				args = append(args, "--contest")
			}
			input := crosswise(t.Context(), "", args...).out
			answer := crosswise(t.Context(), input, "solve", kind.Name).out
			if got := crosswise(t.Context(), answer, "check", kind.Name, file(t, input), "-"); got.status != exitAnswer {
				t.Errorf("%v: got %+v", args, got)
			}
		}
	}
}
