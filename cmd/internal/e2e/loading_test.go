//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
)

// wasmSize returns the decoded size of the WebAssembly, as the page states it.
func wasmSize(p *browser.Page) int {
	return p.CSS("script[data-wasm]").Eval(`Number(this.dataset.wasmSize)`).Int()
}

func TestFirstVisitIsLight(t *testing.T) {
	t.Parallel()
	const budget = 2_700_000
	h := newHost(t, proxy(t, server))
	p := speaking(t, "ru") // which has the largest file
	p.Open(h.URL)
	waitOffline(p.Page)
	workerProgram(p.Page)

	total, wasm := h.bytesSent(""), h.bytesSent(".wasm")
	t.Logf("a first visit moved %d bytes, %d of them WebAssembly (%d decoded)", total, wasm, wasmSize(p.Page))
	if total > budget || wasm == 0 {
		t.Errorf("a first visit moved %d bytes, %d of them WebAssembly; want at most %d", total, wasm, budget)
	}
	for _, url := range p.Requests() {
		if !strings.HasPrefix(strings.TrimPrefix(url, "blob:"), h.URL+"/") {
			t.Errorf("the page requested %s", url)
		}
	}
}

func TestSplashShowsGamesAndProgressBeforeTheWebAssembly(t *testing.T) {
	t.Parallel()
	site := proxy(t, server)
	resume := make(chan struct{})
	h := newHost(t, except(site, ".wasm", func(w http.ResponseWriter, r *http.Request) {
		wasm := plain(site, r)
		_, _ = w.Write(wasm[:len(wasm)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-resume:
			_, _ = w.Write(wasm[len(wasm)/2:])
		case <-r.Context().Done():
		}
	}))

	p := newPage(t)
	p.Open(h.URL)
	p.WaitText("Crosswise")
	for _, game := range []string{"Towers", "Rooks", "Buns"} {
		p.Find("link", regexp.MustCompile(game)).Wait()
	}
	wantInSight(p, p.Find("progressbar", ""))
	p.Wait(`Math.abs(document.getElementById("loading-bar").position - 0.5) < 0.001`)
	for _, scheme := range []string{"light", "dark"} {
		p.Media("prefers-color-scheme", scheme)
		p.Axe()
	}
	close(resume)
	p.WaitStarted()
}

// wantInSight waits until an element shows without scrolling, in every viewport.
func wantInSight(p *browser.Page, e browser.Element) {
	for _, size := range viewports {
		p.Viewport(size[0], size[1])
		e.Eval(fmt.Sprintf(`innerHeight === %d && this.getBoundingClientRect().bottom + scrollY <= innerHeight ||
			(() => { throw "it is below the screen at " + innerWidth + "×" + innerHeight })()`, size[1]))
	}
}

func TestProgressEndsAtTheDecodedSize(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`addEventListener("DOMContentLoaded", () => globalThis.bar = document.getElementById("loading-bar"))`)
	p.Open(server.URL)
	p.WaitStarted()
	p.Wait(fmt.Sprintf(`bar.value === %[1]d && bar.max === %[1]d`, wasmSize(p)))
}

func TestFailedLoadOffersToRetry(t *testing.T) {
	t.Parallel()
	site := proxy(t, server)
	for name, broken := range map[string]http.Handler{
		"missing WebAssembly": except(site, ".wasm", http.NotFound),
		"cut WebAssembly":     except(site, ".wasm", cutShort(site)),
		"a page in its place": except(site, ".wasm", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<p>Log in") }),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, broken)
			p := newPage(t)
			p.AllowErrors(`\.wasm|WebAssembly|network error|Failed to fetch`)
			p.Open(h.URL)
			p.Find("alert", "").WaitText("could not load")
			p.Find("progressbar", "").WaitGone()
			wantInSight(p, p.Find("button", "Try again"))
			p.Axe()

			h.deploy(site)
			p.Reloads(p.Find("button", "Try again").Click)
			p.WaitStarted()
			waitOffline(p)
		})
	}
}

// cutShort sends half of a file, and drops the connection.
func cutShort(site http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body := plain(site, r)
		w.Header().Set("Content-Length", fmt.Sprint(len(body)))
		_, _ = w.Write(body[:len(body)/2])
	}
}

func TestStartsWithoutOfflineSupport(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"no service worker": `delete Navigator.prototype.serviceWorker`,
		"blocked storage": `for (const name of ["caches", "localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("Blocked", "SecurityError") } });
		}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			p := newPage(t)
			p.AllowErrors(`ERR_CONNECTION_REFUSED .*(icon|manifest)`) // The browser fetches these at its leisure.
			p.BeforeLoad(script)
			p.Open(s.URL)
			p.WaitStarted()
			p.Wait(`crosswise.offline === "unavailable"`)
			must(t, s.Stop())
			workerProgram(p)
		})
	}
}

func TestThePagePlaysInASandbox(t *testing.T) {
	t.Parallel()
	site := proxy(t, server)
	h := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Add("Content-Security-Policy", "sandbox allow-scripts") // as a frame's attribute would
		site.ServeHTTP(w, r)
	}))
	p := player{newPage(t), t}
	p.openBoard(cli(t, samples["buns"], "link", "buns", "--base", h.URL))
	p.Wait(`origin === "null"`)
	p.Find("alert", "").WaitText("blocks storage")
	p.press("Solve")
	p.status("Solution")
	p.Click("link", "Home")
	p.Click("link", "Statistics")
	p.WaitText("does not promise to keep")
}

func TestAnUnfitBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	const oldest = "Safari 16.4, Chrome 111 or Firefox 121"
	for script, want := range map[string]string{
		`delete window.OffscreenCanvas`:                       oldest,
		`CSS.supports = (...test) => !/color-mix/.test(test)`: oldest,
		`CSS.supports = (...test) => !/:has/.test(test)`:      oldest,
		`delete window.WebAssembly`:                           "needs WebAssembly",
	} {
		p := newPage(t)
		p.BeforeLoad(script)
		p.Open(server.URL)
		p.Find("alert", "").WaitText(want)
		p.Find("progressbar", "").WaitGone()
		if slices.ContainsFunc(p.Requests(), like(`\.wasm`).MatchString) {
			t.Errorf("after %s, the WebAssembly was still fetched", script)
		}
	}

	// So old a browser cannot parse the loader.
	h := newHost(t, except(proxy(t, server), asset(t, "page"), func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, "newer syntax")
	}))
	p := newPage(t)
	p.AllowErrors("SyntaxError")
	p.BeforeLoad(`delete window.CSS`)
	p.Open(h.URL)
	p.Find("alert", "").WaitText(oldest)
}

// asset returns the address of the page's script with that name.
func asset(t *testing.T, name string) string {
	page := plain(proxy(t, server), httptest.NewRequest(http.MethodGet, "/", nil))
	return string(like(`assets/` + name + `-\w+\.js`).Find(page))
}

// Each script makes the browser throw at Go, where Go does not expect it.
func TestACrashOffersReloadAndTheGameResumes(t *testing.T) {
	t.Parallel()
	for name, sabotage := range map[string]string{
		"a panic in a handler":   `Element.prototype.closest = () => { throw new Error("sabotage") }`,
		"a panic in a goroutine": `document.querySelector(".port").contains = () => { throw new Error("sabotage") }`,
		"an exception past Go":   `Object.defineProperty(KeyboardEvent.prototype, "key", { get() { throw new Error("sabotage") } })`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := playing(t, "buns", samples["buns"])
			p.AllowErrors("Go program exited|sabotage|exports") // The last is wasm_exec.js, if Go dies in a nested call.
			p.tap(0)
			moved := p.cells()
			p.Eval(`void (` + sabotage + `)`)
			p.Press(input.ArrowRight)
			crash := p.Find("alertdialog", "Crosswise has stopped")
			crash.Wait()
			p.Press(input.Escape)
			p.Reloads(crash.Find("button", "Reload").Click)
			p.wantCells(moved)
		})
	}
}

func TestWorkerReportsFailure(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "exit.go"), []byte("package main\nfunc main() {}\n"), 0o644))
	must(t, goCommand(forWasm, "build", "-o", filepath.Join(dir, "exit.wasm"), filepath.Join(dir, "exit.go")))
	h := newHost(t, except(proxy(t, server), "/exit.wasm", http.FileServer(http.Dir(dir)).ServeHTTP))
	p := visit(t, h.URL)

	for program, want := range map[string]string{
		`"no program"`: "WebAssembly",
		`await WebAssembly.compileStreaming(fetch("exit.wasm"))`: "exited",
	} {
		message := p.Eval(`(async () => {
			const program = ` + program + `, post = Worker.prototype.postMessage;
			Worker.prototype.postMessage = function () { post.call(this, program) };
			const worker = crosswise.startWorker();
			Worker.prototype.postMessage = post;
			return new Promise(resolve => worker.onerror = e => { e.preventDefault(); resolve(e.message) });
		})()`).Str()
		if !strings.Contains(message, want) {
			t.Errorf("a worker given %s reported %q, want %q in it", program, message, want)
		}
	}
}

func TestInstallable(t *testing.T) {
	t.Parallel()
	p := launch(t, "").NewPage(t) // Chromium installs nothing from a private session.
	p.Open(server.URL)
	waitOffline(p)

	manifest, err := proto.PageGetAppManifest{}.Call(p.Rod)
	must(t, err)
	for _, e := range manifest.Errors {
		t.Errorf("the manifest, line %d: %s", e.Line, e.Message)
	}
	verdict, err := proto.PageGetInstallabilityErrors{}.Call(p.Rod)
	must(t, err)
	for _, e := range verdict.InstallabilityErrors {
		t.Errorf("not installable: %s", e.ErrorID)
	}

	wrong := p.Eval(`(async () => {
		const { icons } = await (await fetch("manifest.webmanifest")).json();
		icons.push({ src: document.querySelector("[rel=apple-touch-icon]").href, sizes: "180x180" });
		const wrong = [];
		for (const { src, sizes } of icons) {
			const image = Object.assign(new Image(), { src });
			await image.decode();
			if (sizes !== "any" && sizes !== image.width + "x" + image.height) wrong.push(src);
		}
		return wrong.join();
	})()`).Str()
	if wrong != "" {
		t.Errorf("icons not of their stated size: %s", wrong)
	}
}

func TestInstallShowsTheBrowsersPromptOnce(t *testing.T) {
	t.Parallel()
	p := visit(t, server.URL)
	p.Eval(`globalThis.prompts = 0, globalThis.changes = 0;
		addEventListener("crosswise-change", () => changes++);
		dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => prompts++ }))`)
	p.Wait(`crosswise.installable && changes === 1`)
	p.Click("button", "Install")
	p.Find("button", "Install").WaitGone()
	p.Eval(`crosswise.install()`)
	p.Wait(`!crosswise.installable && changes === 2 && prompts === 1`)
}
