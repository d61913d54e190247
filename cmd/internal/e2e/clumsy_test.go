//go:build unix

package e2e

import (
	_ "embed" // for the script
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

var (
	clumsySeed  = flag.Int("seed", 1, "the seed of the clumsy player")
	clumsySlips = flag.Int("slips", 15, "how many slips the clumsy player makes from each screen")
)

//go:embed clumsy.js
var clumsyScript string

// The seed fixes the choices, but not how they fall among timers and workers,
// so a failure also lists the last slips.
func TestAClumsyPlayerBreaksNothing(t *testing.T) {
	t.Parallel()
	fragment := func(link string) string { return strings.TrimPrefix(link, server.URL+"#") }
	packText := "title: Two\nname: a\n1 1\no\nname: b\n1 2\noo"
	large := fragment(linkTo(t, "rooks", "40 40 99"))
	wonByOneTap := fragment(linkTo(t, "buns", donuts(1)))
	places := []string{
		"", "open", "lights-out", "lights-out/" + fragment(linkTo(t, "buns", samples["buns"])), "create", "build", "packs", "calendar", "statistics", "solvers", "nowhere",
		"journey/rooks", "learn/towers", "daily/buns", "rooks", large, wonByOneTap,
		fragment(cli(t, packText, "pack", "--base", server.URL)),
	}
	texts := []string{"", "?", "101\n010", "110001010", "no solution", "<b>é\u202e", packText, server.URL + "#" + large}
	for _, kind := range slices.Sorted(maps.Keys(samples)) {
		link := fragment(linkTo(t, kind, samples[kind]))
		places, texts = append(places, link, "copy/"+link, "check/"+link), append(texts, samples[kind])
	}
	arguments, err := json.Marshal([]any{*clumsySeed, places, texts})
	must(t, err)

	t.Logf("to repeat this run: -run %s -seed %d -slips %d", t.Name(), *clumsySeed, *clumsySlips)
	p := arrive(t, "")
	p.Eval(fmt.Sprintf("%s; globalThis.stumble = clumsy(...%s); 0", clumsyScript, arguments))
	for i, place := range places {
		size := viewports[(i+*clumsySeed)%len(viewports)]
		p.Viewport(size[0], size[1])
		if fault := p.Eval(fmt.Sprintf("stumble(%q, %d)", place, *clumsySlips)).Str(); fault != "" {
			t.Fatalf("from #%s at %v:\n%s", place, size, fault)
		}
	}
	p.Reload()
	p.WaitStarted()
	p.goTo("statistics")
	p.openSettings(p.Eval(`document.documentElement.lang`).Str()) // A slip may have chosen another.
	p.Click("button", "English")
	p.Click("button", "Close")
	p.Find("button", "Export").Wait()
	if text := p.CSS("main").Text(); strings.Contains(text, "could not be read") {
		t.Errorf("the saves are damaged:\n%s", text)
	}
}
