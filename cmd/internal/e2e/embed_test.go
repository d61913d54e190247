//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"crosswise/solver"
)

// sampleLink returns the link of one of the samples.
func sampleLink(t *testing.T, kind string) solver.Link {
	t.Helper()
	link, err := solver.ParseLink(linkTo(t, kind, samples[kind]), solver.PageSide)
	must(t, err)
	return link
}

// inBlog opens a page of another site, and returns the smallest frame of a puzzle there.
func inBlog(t *testing.T, link solver.Link, attributes string) player {
	t.Helper()
	blog := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
			<iframe src="%s#embed/%s" width="320" height="400" style="border:0" %s></iframe>`, server.URL, link.Fragment(), attributes)
	}))
	page := newPage(t)
	page.Open(strings.Replace(blog.URL, "127.0.0.1", "localhost", 1))
	p := player{page.Frame(), t}
	p.Find("gridcell", "").Wait()
	p.Wait(`document.documentElement.scrollHeight === 400 && document.documentElement.scrollWidth === 320`)
	return p
}

func TestAnEmbedPlaysInASandboxWithNoStorage(t *testing.T) {
	t.Parallel()
	link := sampleLink(t, "buns")
	p := inBlog(t, link, `sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"`)
	p.Wait(`origin === "null"`)
	p.winByHints()
	p.Find("alert", "").WaitGone()
	if got, want := p.Find("link", "Open in Crosswise").Eval(`this.target + " " + this.href`).Str(), "_blank "+server.URL+"#"+link.Fragment(); got != want {
		t.Errorf("the way out is %q, want %q", got, want)
	}
	p.wantURL(server.URL + "#embed/" + link.Fragment())
}

func TestAnEmbedIsSilentStoresNothingAndKeepsHelpOff(t *testing.T) {
	t.Parallel()
	link := sampleLink(t, "buns")
	link.NoHelp = true
	p := inBlog(t, link, "")
	p.Eval(`window.AudioContext = function () { window.heard = true }; 0`)
	p.win()
	if got := strings.Join(p.Find("button", "").Names(), ", "); got != "Undo, Restart" {
		t.Errorf("the buttons are %s", got)
	}
	const traces = `Promise.all([indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations(), Object.keys(localStorage), window.heard ?? []])
		.then((all) => JSON.stringify(all.flat()))`
	if got := p.Eval(traces).Str(); got != "[]" {
		t.Errorf("the frame has left %s", got)
	}
}
