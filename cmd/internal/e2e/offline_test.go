//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
)

// visit opens the site as a new player, and waits until it is stored for offline use.
func visit(t *testing.T, url string) *browser.Page {
	t.Helper()
	p := newPage(t)
	p.Open(url)
	waitOffline(p)
	return p
}

func waitOffline(p *browser.Page) {
	p.WaitStarted()
	p.Wait(`crosswise.offline === "ready"`)
}

func version(p *browser.Page) string {
	p.WaitStarted()
	return p.Eval(`crosswise.version`).Str()
}

// workerProgram starts a worker, waits for Go's first message from it, and
// returns the build ID of the WebAssembly that it runs.
func workerProgram(p *browser.Page) string {
	return p.Eval(`new Promise((resolve, reject) => {
		const post = Worker.prototype.postMessage;
		let program;
		Worker.prototype.postMessage = function (message) { post.call(this, program = message) };
		const worker = crosswise.startWorker();
		Worker.prototype.postMessage = post;
		worker.onerror = e => reject(new Error(e.message));
		worker.onmessage = () => {
			worker.terminate();
			const [note] = WebAssembly.Module.customSections(program, "go:buildid");
			resolve(new TextDecoder().decode(note).split('"')[1]);
		};
	})`).Str()
}

// comeBack tells the page that its tab is in front again.
func comeBack(p *browser.Page) {
	p.Eval(`document.dispatchEvent(new Event("visibilitychange"))`)
}

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

func goCommand(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir = browser.Path(".")
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", cmd, err, out)
	}
	return nil
}

// nextID is the build ID that sets the second build's WebAssembly apart.
const nextID = "the-next-version"

// buildNext builds a second server, by the Makefile's steps but outside the checkout.
var buildNext = sync.OnceValues(func() (program string, err error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", err
	}
	wasmExec := filepath.Join(strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec.js")
	wasm, archive := filepath.Join(scratch, "next.wasm"), filepath.Join(scratch, "next.zip")
	if err := goCommand(forWasm, "build", "-trimpath", "-ldflags=-s -w -buildid="+nextID, "-o", wasm, "./cmd/wasm"); err != nil {
		return "", err
	}
	if err := goCommand(nil, "run", "./static/assemble", "--quality=1", "--wasm", wasm, "--wasm-exec", wasmExec, archive); err != nil {
		return "", err
	}
	overlay := filepath.Join(scratch, "overlay.json")
	swap, err := json.Marshal(map[string]any{"Replace": map[string]string{"cmd/server/bundle/site.zip": archive}})
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(overlay, swap, 0o644); err != nil {
		return "", err
	}
	program = filepath.Join(scratch, "next-server")
	return program, goCommand([]string{"CGO_ENABLED=0"}, "build", "-trimpath", "-overlay", overlay, "-o", program, "./cmd/server")
})

// nextSite serves the second build.
func nextSite(t *testing.T) http.Handler {
	t.Helper()
	program, err := buildNext()
	must(t, err)
	s, err := browser.StartProgram(program)
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return proxy(t, s)
}

func TestWorksWithTheServerStopped(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	p := visit(t, s.URL+"#rooks")
	must(t, s.Stop())
	workerProgram(p)

	tab := p.NewTab()
	for _, rest := range []string{"", "?utm_source=x#towers", "index.html#buns"} {
		tab.Open(s.URL + rest)
		waitOffline(tab)
		workerProgram(tab)
	}
}

func TestEveryGameAndToolWorksOffline(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	first := newPage(t)
	first.Open(s.URL + "#statistics")
	first.WaitText("Ready to play offline")
	must(t, s.Stop())

	p := player{first.NewTab(), t}
	for kind, input := range samples {
		_, fragment, _ := strings.Cut(linkTo(t, kind, input), "#")
		p.openBoard(s.URL + "?utm_source=" + kind + "#" + fragment)
		p.press("Solve")
		p.status("Solution")
		p.press("Menu")
		p.press("Edit this board")
		p.status("Solvable")
		p.goTo("daily/" + kind)
		p.Find("heading", like("^Daily")).Wait()
		p.press("Hint")
		p.Find("region", "Hint").Wait()
	}

	p.goTo("learn/buns")
	p.winByHints()
	p.goTo("journey/buns")
	p.Find("link", like("^Level 1: .* star")).Wait()
	p.goTo("build")
	p.press("Generate")
	p.press("Add them")
	p.WaitText("All can be solved")
	p.goTo("lights-out")
	p.pickPicture(photoOf(t, "11000/10000/00000/00000/00000"))
	p.choose("Yes, that is it")
	p.choose("Plus shape")
	p.choose("All dark")
	p.status("Solution: 1 press")
	for fragment, heading := range map[string]string{"calendar": "Calendar", "solvers": "How the solvers work", "packs": "Packs"} {
		p.goTo(fragment)
		p.Find("heading", heading).Wait()
	}
}

func TestUpdateKeepsTheGame(t *testing.T) {
	t.Parallel()
	next := nextSite(t)
	h := newHost(t, proxy(t, server))
	p := player{visit(t, cli(t, samples["buns"], "link", "buns", "--base", h.URL)), t}
	p.Find("gridcell", "").Wait()
	old, resumed := version(p.Page), begin(p)

	h.deploy(next)
	comeBack(p.Page)
	p.Find("button", "Update now").Wait()
	p.Axe()
	p.Reloads(func() { p.press("Update now") })
	if resumed(p); version(p.Page) == old {
		t.Error("the page is still the old version")
	}
}

func TestUpdateWaitsForThePlayer(t *testing.T) {
	t.Parallel()
	next := nextSite(t)
	h := newHost(t, proxy(t, server))
	first := visit(t, h.URL)
	second := first.NewTab()
	second.Open(h.URL)
	waitOffline(second)
	old, oldProgram := version(first), workerProgram(first)
	checkOld := func(p *browser.Page) {
		t.Helper()
		p.Wait(`crosswise.updateReady`)
		if v, program := version(p), workerProgram(p); v != old || program != oldProgram {
			t.Fatalf("the page is %s and its worker %s, want %s and %s still", v, program, old, oldProgram)
		}
	}
	if first.Eval(`crosswise.updateReady`).Bool() {
		t.Error("an update is offered before there is one")
	}

	h.deploy(next)
	comeBack(first)
	checkOld(first)
	h.Close() // The new version must be whole by now.
	first.Reload()
	checkOld(first)

	for _, p := range []*browser.Page{first, second} {
		checkOld(p)
		p.Reloads(func() { p.Eval(`crosswise.applyUpdate()`) })
		waitOffline(p)
		if v, program := version(p), workerProgram(p); v == old || program != nextID {
			t.Errorf("after the update the page is %s (was %s) and its worker %s", v, old, program)
		}
		p.Wait(`!crosswise.updateReady && (await caches.keys()).length === 1`)
	}
}

func TestFailedUpdateLeavesTheOldVersion(t *testing.T) {
	t.Parallel()
	current, next := proxy(t, server), nextSite(t)
	for name, broken := range map[string]http.Handler{
		"cut WebAssembly":     except(next, ".wasm", cutShort(next)),
		"missing WebAssembly": except(next, ".wasm", http.NotFound),
		"stale page":          except(next, "/index.html", current.ServeHTTP),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, current)
			p := visit(t, h.URL)
			old := version(p)
			p.Eval(`navigator.serviceWorker.ready.then(r => r.addEventListener("updatefound", () => globalThis.attempt ??= r.installing))`)
			h.deploy(broken)
			comeBack(p)
			p.Wait(`globalThis.attempt?.state === "redundant"`)

			h.deploy(http.NotFoundHandler())
			p.AllowErrors(`bad HTTP response code \(404\)`)
			p.Reload()
			waitOffline(p)
			if version(p) != old || workerProgram(p) == nextID || p.Eval(`crosswise.updateReady`).Bool() {
				t.Fatal("the broken version is in use or on offer")
			}

			h.deploy(next)
			comeBack(p)
			p.Wait(`crosswise.updateReady`)
		})
	}
}

func TestFailedFirstInstallIsTriedAgain(t *testing.T) {
	t.Parallel()
	site := proxy(t, server)
	h := newHost(t, except(site, ".png", http.NotFound))
	p := newPage(t)
	p.AllowErrors(`404.*\.png`)
	p.Open(h.URL)
	p.WaitStarted()
	p.Wait(`crosswise.offline === "unavailable"`)
	h.deploy(site)
	comeBack(p)
	waitOffline(p)
}

func TestForcedReloadIsNotOfferedTheOlderVersion(t *testing.T) {
	t.Parallel()
	next := nextSite(t)
	h := newHost(t, proxy(t, server))
	p := visit(t, h.URL)
	h.deploy(next)
	p.BeforeLoad(`addEventListener("crosswise-change", () => globalThis.offered ||= crosswise.updateReady)`)
	p.Reloads(func() { p.Must(proto.PageReload{IgnoreCache: true}.Call(p.Rod)) })
	waitOffline(p)
	p.Wait(`(await caches.keys()).every(name => name.endsWith(crosswise.version))`)
	if p.Eval(`globalThis.offered`).Bool() {
		t.Error("an update was offered to the newest version")
	}
	h.Close()
	p.Reload()
	p.WaitStarted()
	if program := workerProgram(p); program != nextID {
		t.Errorf("offline, the page went back to %s", program)
	}
}

func TestUpdateLeavesOtherAppsAlone(t *testing.T) {
	t.Parallel()
	next := nextSite(t)
	below := proxy(t, startServer(t, "--base", "/games/"))
	both := func(root http.Handler) http.Handler {
		mux := http.NewServeMux()
		mux.Handle("/", root)
		mux.Handle("/games/", below)
		return mux
	}
	h := newHost(t, both(proxy(t, server)))
	p := visit(t, h.URL)
	p.Eval(`caches.open("crosswise-notes").then(c => c.put("/note", new Response("kept")))`)
	other := p.NewTab()
	other.Open(h.URL + "/games/")
	waitOffline(other)
	old := version(other)

	h.deploy(both(next))
	comeBack(p)
	p.Wait(`crosswise.updateReady`)
	h.Close()
	p.Reloads(func() { p.Eval(`crosswise.applyUpdate()`) })
	waitOffline(p)
	p.Wait(`(await caches.keys()).length === 3 && await (await caches.match("/note")).text() === "kept"`)
	other.Reload()
	waitOffline(other)
	if v := version(other); v != old {
		t.Errorf("the site below /games/ went from %s to %s", old, v)
	}
}

func TestCacheDeletedByAnotherAppIsMended(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	p := visit(t, s.URL)
	const wipe = `caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))`
	p.Eval(wipe)
	p.Reload()
	waitOffline(p)
	must(t, s.Stop())
	p.Reload()
	waitOffline(p)

	p.Eval(wipe)
	comeBack(p)
	p.Wait(`crosswise.offline === "unavailable"`)
}
