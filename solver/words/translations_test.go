//go:build !js

package words

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"crosswise/solver/words/catalogue"
)

// isForThePage reports whether a key is translated. The command line speaks English.
func isForThePage(key string) bool {
	return !strings.HasPrefix(key, "cli.") && !strings.HasPrefix(key, "stress.")
}

func TestEveryFolderIsALocale(t *testing.T) {
	for _, entry := range must(os.ReadDir("catalogue")) {
		if entry.IsDir() && !slices.ContainsFunc(Locales(), func(l Locale) bool { return l.Tag == entry.Name() }) {
			t.Errorf("Locales does not list %s", entry.Name())
		}
	}
}

func TestTranslationsAgreeWithEnglish(t *testing.T) {
	english, calls := must(catalogue.Messages("en")), calls(t)
	for _, locale := range Locales()[1:] {
		t.Run(locale.Tag, func(t *testing.T) {
			messages, err := catalogue.Messages(locale.Tag)
			if err != nil {
				t.Fatal(err)
			}
			for key := range messages {
				if english[key] == "" || !isForThePage(key) {
					t.Errorf("the page has no %s", key)
				}
			}
			forms := pluralForms(locale.Tag)
			for key, source := range english {
				if !isForThePage(key) {
					continue
				}
				translated, err := parse(messages[key])
				if err != nil || translated == nil {
					t.Errorf("%s is missing or malformed: %v", key, err)
					continue
				}
				compare(t, key, must(parse(source)), translated)
				checkPlurals(t, key, translated, forms)
				checkTypes(t, key, translated, calls)
			}
		})
	}
}

// compare wants the same arguments, and each of the choices that English makes.
func compare(t *testing.T, key string, english, translated pattern) {
	want, got := map[string]string{}, map[string]string{}
	english.listArguments(want)
	translated.listArguments(got)
	if got, want := slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)); !slices.Equal(got, want) {
		t.Errorf("%s takes %v, not %v", key, want, got)
	}
	for _, choice := range english.choices() {
		if !slices.Contains(translated.choices(), choice) {
			t.Errorf("%s lacks the case %s", key, choice)
		}
	}
}

// choices lists the cases that are a matter of meaning, not of grammar.
func (p pattern) choices() (all []string) {
	for _, piece := range p {
		for name, inner := range piece.cases {
			if piece.format == "select" || strings.HasPrefix(name, "=") {
				all = append(all, piece.arg+" "+name)
			}
			all = append(all, inner.choices()...)
		}
	}
	return all
}

// checkPlurals wants a case for each of the language's forms, so that no count
// reads wrongly. A plural that has only exact cases and "other" needs none.
func checkPlurals(t *testing.T, key string, p pattern, forms map[string][]string) {
	for _, piece := range p {
		inflects := false
		for name, inner := range piece.cases {
			checkPlurals(t, key, inner, forms)
			if piece.format == "plural" && name != "other" && !strings.HasPrefix(name, "=") {
				inflects = true
				if forms[name] == nil {
					t.Errorf("%s: the language has no form %q", key, name)
				}
			}
		}
		for form, numbers := range forms {
			_, has := piece.cases[form]
			unsaid := slices.ContainsFunc(numbers, func(n string) bool { _, exact := piece.cases["="+n]; return !exact })
			if inflects && !has && unsaid {
				t.Errorf("%s: {%s} lacks the form %q", key, piece.arg, form)
			}
		}
	}
}

// pluralForms sorts the numbers below 200 by their forms, as CLDR has them.
func pluralForms(tag string) map[string][]string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	forms := map[string][]string{}
	for n := range 200 {
		name := names[plural.Cardinal.MatchPlural(language.MustParse(tag), n, 0, 0, 0, 0)]
		forms[name] = append(forms[name], English.Number(n))
	}
	return forms
}

// checkTypes lets a translation inflect by any argument that is a number.
func checkTypes(t *testing.T, key string, p pattern, calls []call) {
	for _, piece := range p {
		for _, inner := range piece.cases {
			checkTypes(t, key, inner, calls)
		}
		for _, c := range calls {
			if given := c.args[piece.arg]; given != nil && c.uses(key) && !suits(given, piece.format) {
				t.Errorf("%s cannot take a %v as {%s, %s}", key, given, piece.arg, piece.format)
			}
		}
	}
}

func TestAMissingMessageFallsBackToEnglish(t *testing.T) {
	l := English
	l.Translate = func(key string) string { return map[string]string{"common.facts": "{second} / {first}"}[key] }
	if got, want := l.Say(Facts(New("site.home"), New("site.reload"))), "Reload / Home"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
