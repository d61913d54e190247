package buns

import (
	"strings"
	"testing"
)

func mustRules(t testing.TB, words string) Rules {
	t.Helper()
	r, err := ParseRules(words)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRulesHaveOneSpelling(t *testing.T) {
	for words, want := range map[string]string{
		"":                                    "",
		"aim=0 reach=cross states=2":          "",
		"aim=off, reach=010/111/010":          "",
		"reach=00000/00100/01110/00100/00000": "",
		"States=3,WRAP\taim=on":               "aim=1 wrap states=3",
		"wrap wrap aim=1 aim=on":              "aim=1 wrap",
		"reach=101/010/101 aim=same":          "aim=same reach=diagonal",
		"reach=111/111/111":                   "reach=square",
		"reach=000/011/000":                   "reach=011",
		"reach=lines aim=1-/04 states=5":      "aim=1-/04 reach=lines states=5",
	} {
		r := mustRules(t, words)
		if r.String() != want || r != mustRules(t, want) {
			t.Errorf("%q is spelt %q, want %q", words, r, want)
		}
	}
}

func TestBadRulesAreRefusedWithTheCause(t *testing.T) {
	for words, cause := range map[string]string{
		"torus":           `"torus" is no rule`,
		"wrap=yes":        "is no rule",
		"aim":             "is no rule",
		"aim=":            "the aim is a state",
		"aim=1x1":         "the aim is a state",
		"aim=-":           "the aim is a state",
		"aim=2":           "states are 0 to 1",
		"aim=03 states=3": "names state 3",
		"aim=11/1":        "differ in length",
		"aim=0 aim=1":     "two values for aim",
		"reach=knight":    "the reach is cross",
		"reach=11/11":     "odd",
		"reach=111111111": "up to 7",
		"reach=111/1/111": "differ in length",
		"reach=000":       "holds no 1",
		"states=6":        "2 to 5 states",
		"states=three":    "2 to 5 states",
	} {
		if _, err := ParseRules(words); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", words, err, cause)
		}
	}
}

func TestIsRuleWords(t *testing.T) {
	for text, want := range map[string]bool{"wrap, states=9": true, "aim=on": true, "": false, "wrap it up": false, "aim": false} {
		if IsRuleWords(text) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}
