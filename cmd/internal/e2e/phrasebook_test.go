//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/words"
)

// languages are those in which the page must fit: its own, the longest, and one
// that runs right to left.
var languages = []string{"en", "de", "ar"}

// eachLanguage runs a test for each language, in parallel, on a blank page.
func eachLanguage(t *testing.T, test func(p player, tag string)) {
	for _, tag := range languages {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			p := player{newPage(t), t}
			p.speak(tag)
			test(p, tag)
		})
	}
}

// speak has the browser ask for a language. The test goes on naming things in
// English, and the page is searched for their translations.
func (p player) speak(tag string) {
	p.t.Helper()
	setLanguages(p, tag)
	if tag == "en" {
		return
	}
	english, language := wording(p.t, "en"), p.language(tag)
	p.Ignored = directionMarks
	p.Translate = func(phrase string) string {
		p.t.Helper()
		messages := slices.Clone(phrases[phrase])
		for key, source := range english {
			if source == phrase {
				messages = append(messages, words.Message{Key: key})
			}
		}
		if messages == nil {
			p.t.Fatalf("add %q to phrases", phrase)
		}
		return anyOf(messages, language)
	}
}

const directionMarks = "\u2066\u2067\u2068\u2069\u200e\u200f"

// language returns one as the page speaks it, but for dates.
func (p player) language(tag string) words.Language {
	p.t.Helper()
	messages := wording(p.t, tag)
	l, locales := words.English, words.Locales()
	l.Locale = locales[slices.IndexFunc(locales, func(l words.Locale) bool { return l.Tag == tag })]
	l.Translate, l.Unmarked = func(key string) string { return messages[key] }, false
	l.Plural = func(n int) string { return p.Eval(fmt.Sprintf("new Intl.PluralRules(%q).select(%d)", tag, n)).Str() }
	l.List = func(texts []string, either bool) string {
		kind := map[bool]string{false: "conjunction", true: "disjunction"}[either]
		return p.Eval(fmt.Sprintf("new Intl.ListFormat(%q, { type: %q }).format(%s)", tag, kind, jsArray(texts))).Str()
	}
	return l
}

// anything is an argument that stands for any text or number.
const anything = "*"

// anyOf returns a regular expression for some messages, in any of their plural forms.
func anyOf(messages []words.Message, l words.Language) string {
	l.Number = func(int) string { return anything }
	withoutMarks := regexp.MustCompile("[" + directionMarks + "]")
	var texts []string
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		l.Plural = func(int) string { return form }
		for _, m := range messages {
			texts = append(texts, regexp.QuoteMeta(withoutMarks.ReplaceAllString(l.Say(m), "")))
		}
	}
	return strings.ReplaceAll(strings.Join(texts, "|"), regexp.QuoteMeta(anything), ".*")
}

var towersTitle, rooksTitle, bunsTitle = words.New("towers.title"), words.New("rooks.title"), words.New("buns.title")

// phrases are the messages behind what tests look for, where that is not the
// whole of a message that has no arguments.
var phrases = map[string][]words.Message{
	"12-day streak":          {words.New("common.streak", "days", 12)},
	"5 rows by 5":            {words.New("ui.board", "name", anything, "rows", 5, "columns", 5)},
	"8 states":               {words.New("form-buns.states", "n", 8)},
	"All dark":               {words.New("lightsout.aim-lamps", "lit", false)},
	"Blank Buns":             {words.New("drafts.blank", "game", bunsTitle)},
	"Blank Rooks":            {words.New("drafts.blank", "game", rooksTitle)},
	"Blank Towers":           {words.New("drafts.blank", "game", towersTitle)},
	"Chapter 1 is done":      {words.New("packs.chapter-done", "n", 1)},
	"Plus shape":             {words.New("lightsout.press", "press", "cross")},
	"Daily Buns":             {words.New("playing.daily", "game", bunsTitle)},
	"Donut":                  {words.New("face-buns.piece", "symbol", "o")},
	"Found":                  {words.New("paste.found-one", "game", anything, "rows", anything, "columns", anything), words.New("class.found", "n", 4, "left", 0)},
	"Hexagon":                {words.New("form-buns.board", "shape", "hex")},
	"Imported":               {words.New("save.imported", "n", anything, "items", anything)},
	"Is this your board?":    {words.New("lightsout.copy-title", "pictured", true)},
	"Next":                   {words.New("lightsout.copied", "pictured", false)},
	"No solution":            {words.New("playing.no-solution"), words.New("editor.no-solution")},
	"Remove puzzle 2":        {words.New("builder.remove", "number", 2)},
	"Ring":                   {words.New("form-buns.board", "shape", "ring")},
	"Share today":            {words.New("calendar.share-day", "today", true)},
	"Solution":               {words.New("playing.solution", "unit", "press", "n", anything), words.New("lightsout.solution", "n", anything)},
	"Solvable":               {words.New("editor.solvable", "unique", true), words.New("editor.several-solutions"), words.New("editor.solvable-in", "unit", "pair", "n", anything), words.New("editor.solvable-in", "unit", "press", "n", anything)},
	"Solved":                 {words.New("win.solved-in", "time", anything)},
	"Today so far":           {words.New("calendar.day-title", "done", false, "today", true)},
	"Watch your replay":      {words.New("results.watch", "mine", true, "name", anything)},
	"Wrong":                  {words.New("check.verdict", "outcome", "wrong", "reason", anything)},
	"Yes, that is it":        {words.New("lightsout.copied", "pictured", true)},
	"^Each one is different": {words.New("lightsout.teach-cells")},
	"^Pause":                 {words.New("playing.pause")},
	"^Press: ":               {words.New("lightsout.other-press", "wraps", false, "press", anything), words.New("lightsout.other-press", "wraps", true, "press", anything)},
	"^Towers":                {words.New("journey-towers.title")},
	"^tower":                 {words.New("face-towers.unaimed")},
	"best layouts":           {words.New("editor.layouts", "atLeast", false, "n", anything), words.New("editor.layouts", "atLeast", true, "n", anything)},
	"has 4 solutions":        {words.New("solutions.count", "n", 4)},
	"not being saved":        {words.New("shell.not-saving", "busy", false, "reason", anything)},
	"one solution":           {words.New("editor.solvable", "unique", true)},
	"press here":             {words.New("face-buns.badge-press", "times", 0)},
	"robber.*ringed":         {words.New("face.marker", "marker", "ring")},
	"trying things out":      {words.New("playing.trying")},
}
