package words

import (
	"strings"
	"testing"
)

// These tests write the marks as they would look: ⟨ ⟩ round an isolate, and ⟪ ⟩
// round one that runs left to right.
var marked = strings.NewReplacer("⟨", "\u2068", "⟪", "\u2066", "⟩", "\u2069").Replace

// saying returns a page's language in which every message has one source.
func saying(source string, rightToLeft bool) Language {
	l := English
	l.Unmarked, l.RightToLeft, l.Translate = false, rightToLeft, func(string) string { return source }
	return l
}

func TestAUsersTextCannotTurnItsLineRound(t *testing.T) {
	for _, c := range []struct{ text, inEnglish, inArabic string }{
		{"Week 3 (hard)!", "Week 3 (hard)!", "⟨Week 3 (hard)!⟩"},
		{"الأسبوع 3", "⟨الأسبوع 3⟩", "الأسبوع 3"},
		{"שלום Ada", "⟨שלום Ada⟩", "⟨שלום Ada⟩"},
		{"宿題 1/2", "宿題 1/2", "⟨宿題 1/2⟩"},
		{"42", "42", "42"},
		{"#.>", "#.>", "⟨#.>⟩"},
		{"\u202eAda", "⟨\u202eAda⟩", "⟨\u202eAda⟩"},
		{"⟩⟩\u202eAda\u2067", "⟨\u202eAda\u2067⟩⟩", "⟨\u202eAda\u2067⟩⟩"},
		{"⟨Ada⟩ · ⟨علي⟩", "⟨Ada⟩ · ⟨علي⟩", "⟨Ada⟩ · ⟨علي⟩"}, // said once already
	} {
		m := New("any.key", "text", marked(c.text))
		for rightToLeft, want := range map[bool]string{false: c.inEnglish, true: c.inArabic} {
			if got := saying("{text}", rightToLeft).Say(m); got != marked(want) {
				t.Errorf("right to left %t: got %+q, want %+q", rightToLeft, got, marked(want))
			}
		}
	}
}

func TestTheCommandLineHasNoMarks(t *testing.T) {
	if got := New("common.by", "author", "علي").String(); got != "by علي" {
		t.Errorf("got %+q", got)
	}
}

func TestFormulasRunLeftToRightInAnyLanguage(t *testing.T) {
	for source, want := range map[string]string{
		"لوحة {n} × 7.":                      "لوحة ⟪5 × 7⟩.",
		"{n} / …":                            "⟪5 / …⟩",
		"زد +{n}، أو 1 + 1 = 0":              "زد ⟪+5⟩، أو ⟪1 + 1 = 0⟩",
		"مثل «rules: wrap states=3» أو aim=": "مثل «⟪rules: wrap states=3⟩» أو ⟪aim=⟩",
		"مثل 1:1+2/A:2+3 أو [[1,0],[0,1]].":  "مثل ⟪1:1+2/A:2+3⟩ أو ⟪[[1,0],[0,1]]⟩.",
		"يوم 2026-12-25، و1.5 × 10¹²":        "يوم ⟪2026-12-25⟩، و⟪1.5 × 10¹²⟩",
		"المستوى {n}: 3 نجوم في 0:05":        "المستوى 5: 3 نجوم في 0:05",
	} {
		m := New("any.key", "n", 5)
		if got := saying(source, true).Say(m); got != marked(want) {
			t.Errorf("got %+q, want %+q", got, marked(want))
		}
		if got := saying(source, false).Say(m); strings.ContainsRune(got, endOfIsolate) {
			t.Errorf("left to right, %+q has marks", got)
		}
	}
}
