//go:build linux

package main

import (
	_ "embed"
	"time"

	"github.com/ysmood/gson"

	"crosswise/cmd/internal/browser"
)

// probes defines globalThis.probes, the benchmark's half inside the page.
//
//go:embed probes.js
var probes string

// serve runs the built server until the trial ends, and returns its address.
func (t *trial) serve() string {
	server, err := browser.StartServer()
	t.must(err)
	t.Cleanup(func() { t.must(server.Stop()) })
	return server.URL
}

// A tab is the page, in a Chromium of its own so that no row inherits another's
// caches, compiled code or background work.
type tab struct{ *browser.Page }

// visit opens the page and waits until it has nothing more to download.
func (t *trial) visit(url string) tab {
	chromium, err := browser.Launch("")
	t.must(err)
	t.Cleanup(chromium.Kill)
	p := chromium.NewPage(t)
	p.Open(url)
	p.WaitStarted()
	p.Wait(`crosswise.offline === "ready"`)
	p.Eval(probes + ";0")
	return tab{p}
}

// probe calls a function of probes.js with more patience than Eval has.
func (p tab) probe(name string, args ...any) gson.JSON {
	result, err := p.Rod.Timeout(5*time.Minute).Eval("(...args) => probes."+name+"(...args)", args...)
	p.Must(err)
	return result.Value
}
