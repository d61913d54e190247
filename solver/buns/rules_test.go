package buns

import (
	"strings"
	"testing"

	"crosswise/solver/words"
)

func mustRules(t testing.TB, text string) Rules {
	t.Helper()
	r, err := ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRulesHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "",
		"aim=0 reach=cross states=2":            "",
		"aim=off, reach=010/111/010":            "",
		"reach=00000/00100/01110/00100/00000":   "",
		"States=3,WRAP\taim=on":                 "aim=1 wrap states=3",
		"wrap wrap aim=1 aim=on":                "aim=1 wrap",
		"reach=101/010/101 aim=same":            "aim=same reach=diagonal",
		"Wires=b:2+1+2/10:1/A:3/2:2 Shape=Ring": "shape=ring wires=2:2/10:1/A:3/B:1+2+2",
		"shape=ring wrap states=8":              "states=8 shape=ring",
		"shape=hex aim=10-/0-1/11-":             "aim=10/0-1/11 shape=hex",
		"reach=111/111/111":                     "reach=square",
		"reach=000/011/000":                     "reach=011",
		"reach=lines aim=1-/04 states=5":        "aim=1-/04 reach=lines states=5",
	} {
		r := mustRules(t, text)
		if r.String() != want || r != mustRules(t, want) {
			t.Errorf("%q is spelt %q, want %q", text, r, want)
		}
	}
}

func TestBadRulesAreRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]struct{ key, word string }{
		"wrap Torus":                {"not-a-rule", "Torus"},
		"wrap=yes":                  {"not-a-rule", "wrap=yes"},
		"aim":                       {"not-a-rule", "aim"},
		"\x1b[0m":                   {"not-a-rule", `\x1b[0m`},
		strings.Repeat("é", 99):     {"not-a-rule", strings.Repeat("é", 32) + "…"},
		"aim=":                      {"bad-aim", "aim="},
		"aim=1x1":                   {"bad-aim", "aim=1x1"},
		"aim=-":                     {"bad-aim", "aim=-"},
		"aim=2":                     {"aim-too-high", "aim=2"},
		"aim=03 states=3":           {"aim-too-high", "aim=03"},
		"aim=11/1":                  {"ragged-word", "aim=11/1"},
		"aim=0 aim=1":               {"rules-disagree", "aim=1"},
		"reach=knight":              {"bad-reach", "reach=knight"},
		"reach=11/11":               {"bad-shape-size", "reach=11/11"},
		"reach=111111111":           {"bad-shape-size", "reach=111111111"},
		"reach=111/1/111":           {"ragged-word", "reach=111/1/111"},
		"reach=000":                 {"empty-shape", "reach=000"},
		"states=9":                  {"bad-states", "states=9"},
		"shape=star":                {"bad-shape", "shape=star"},
		"shape=hex wrap":            {"rules-disagree", "wrap"},
		"shape=ring aim=1/0":        {"picture-shape", "aim=1/0"},
		"shape=hex aim=111/111/111": {"picture-shape", "aim=111/111/111"},
		"wires=1:1 reach=cross":     {"rules-disagree", "reach=cross"},
		"wrap shape=ring wires=1:1": {"rules-disagree", "wrap"},
		"wires=":                    {"missing-wire", "wires="},
		"wires=1:1//2:2":            {"missing-wire", "wires=1:1//2:2"},
		"wires=1:1/2":               {"bad-wire", "2"},
		"wires=1:1/a:":              {"bad-wire", "a:"},
		"wires=1:1++2":              {"bad-wire", "1:1++2"},
		"wires=AB:1":                {"bad-wire-press", "AB"},
		"wires=0:1":                 {"bad-wire-press", "0"},
		"wires=1:2+B":               {"bad-wire-cell", "B"},
		"wires=1:-2":                {"bad-wire-cell", "-2"},
		"wires=1:1025":              {"bad-wire-cell", "1025"},
		"wires=A:1/a:2":             {"wired-twice", "a:2"},
		"states=three":              {"bad-states", "states=three"},
	} {
		if _, err := ParseRules(text); words.Of(err).Key != "buns."+want.key || !strings.Contains(err.Error(), "“"+want.word+"”") {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}
