//go:build unix

package e2e

import (
	"testing"

	"crosswise/solver/words"
)

// undotted lists the texts, labels, titles and placeholders that have a word
// without the pseudo-language's dots. It leaves out boards and links as text,
// and the names of languages.
const undotted = `(() => {
	const shown = [...document.querySelectorAll(".shell *")].filter((e) => e.checkVisibility() && !e.closest("textarea, pre, .shell [lang]"));
	const texts = shown.flatMap((e) => [
		...[...e.childNodes].filter((n) => n.nodeType === Node.TEXT_NODE).map((n) => n.data),
		...["aria-label", "title", "placeholder", "alt"].map((name) => e.getAttribute(name) ?? ""),
	]);
	return [document.title, ...texts].filter((text) => /[a-z]{2}/i.test(text.replace(/https?:\S+/g, "")));
})()`

func TestEveryWordOnScreenIsFromTheCatalogue(t *testing.T) {
	t.Parallel()
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, told := player{newPage(t), t}, map[string]bool{}
			p.Ignored = words.Dot
			p.BeforeLoad(`Object.defineProperty(navigator, "language", { value: "en-XA" })`)
			p.Open(server.URL)
			p.WaitStarted()
			tour(tourist{p, func(where string) {
				for _, text := range p.Eval(undotted).Arr() {
					if !told[text.Str()] {
						t.Errorf("%s: %q", where, text.Str())
					}
					told[text.Str()] = true
				}
			}})
		})
	}
}
