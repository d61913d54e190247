//go:build unix

package e2e

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"crosswise/cmd/internal/browser"
)

// A host stands between the browser and a site. It keeps one origin across
// deployments, counts what is sent, and lets a test spoil responses.
type host struct {
	*httptest.Server
	mu   sync.Mutex
	site http.Handler
	sent map[string]int // bytes of body, by path
}

func newHost(t *testing.T, site http.Handler) *host {
	h := &host{site: site, sent: map[string]int{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	site := h.site
	h.mu.Unlock()
	site.ServeHTTP(meter{w, h, r.URL.Path}, r)
}

func (h *host) deploy(site http.Handler) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.site = site
}

// bytesSent adds up the bodies sent for paths with the suffix.
func (h *host) bytesSent(suffix string) (total int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for path, n := range h.sent {
		if strings.HasSuffix(path, suffix) {
			total += n
		}
	}
	return total
}

type meter struct {
	http.ResponseWriter
	host *host
	path string
}

func (m meter) Write(p []byte) (int, error) {
	m.host.mu.Lock()
	m.host.sent[m.path] += len(p)
	m.host.mu.Unlock()
	return m.ResponseWriter.Write(p)
}

func (m meter) Unwrap() http.ResponseWriter { return m.ResponseWriter }

// proxy passes requests to a real server, and its responses back unchanged.
func proxy(t *testing.T, s *browser.Server) http.Handler {
	target, err := url.Parse(s.URL)
	must(t, err)
	target.Path = ""
	return httputil.NewSingleHostReverseProxy(target)
}

// except is the site with another handler for the paths that end in suffix.
func except(site http.Handler, suffix string, other http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, suffix) {
			other(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

// plain returns the site's uncompressed response to a request.
func plain(site http.Handler, r *http.Request) []byte {
	response := httptest.NewRecorder()
	request := httptest.NewRequest(http.MethodGet, r.URL.Path, nil)
	request.Header.Set("Accept-Encoding", "identity")
	site.ServeHTTP(response, request)
	return response.Body.Bytes()
}

func TestExportWorksBelowAPathOnAPlainFileServer(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	export := exec.Command(browser.Path("bin/crosswise-server"), "--export", filepath.Join(root, "games"), "--base", "/games/")
	if out, err := export.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	// This one neither compresses, nor knows WebAssembly's type, nor lets the browser cache.
	files := http.FileServer(http.Dir(root))
	h := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}))

	p := visit(t, h.URL+"/games")
	if sent, size := h.bytesSent(".wasm"), wasmSize(p); sent != size {
		t.Errorf("sent %d bytes of WebAssembly, want its %d bytes once", sent, size)
	}
	h.Close()
	for _, path := range []string{"/games/?utm_source=x#buns", "/games/index.html"} {
		p.Open(h.URL + path)
		p.WaitStarted()
		workerProgram(p)
	}
	checkPolicy(t, p)
}

func TestSecondVisitToAHostThatRedirectsToIndexHTML(t *testing.T) {
	t.Parallel()
	h := newHost(t, except(proxy(t, server), "/", http.RedirectHandler("/index.html", http.StatusFound).ServeHTTP))
	first := visit(t, h.URL)
	for _, path := range []string{"/", "/index.html"} {
		p := first.NewTab()
		p.Open(h.URL + path)
		p.WaitStarted()
		h.Close()
	}
}

func TestOfflineUseNeedsNoDirectoryIndex(t *testing.T) {
	t.Parallel()
	h := newHost(t, except(proxy(t, server), "/", http.NotFound))
	p := visit(t, h.URL+"/index.html")
	h.Close()
	for _, path := range []string{"/", "/index.html#buns"} {
		p.Open(h.URL + path)
		waitOffline(p)
	}
}

func TestServerWorksBelowAPath(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--base", "/games/")
	p := visit(t, strings.TrimSuffix(s.URL, "/")+"#rooks")
	if !strings.HasPrefix(p.URL(), s.URL+"#rooks") {
		t.Errorf("the address is %s, want %s#rooks", p.URL(), s.URL)
	}
	checkPolicy(t, p)
}

// checkPolicy checks that the page can neither run inline script nor reach another origin.
func checkPolicy(t *testing.T, p *browser.Page) {
	t.Helper()
	other := newHost(t, http.NotFoundHandler())
	p.AllowErrors("Content Security Policy")
	p.Eval(`globalThis.refused = [];
		addEventListener("securitypolicyviolation", e => refused.push(e.effectiveDirective));
		document.head.append(Object.assign(document.createElement("script"), { text: "globalThis.ran = true" }));
		fetch("` + other.URL + `", { mode: "no-cors" }).catch(() => {})`)
	p.Wait(`refused.includes("script-src-elem") && refused.includes("connect-src") && !globalThis.ran`)
	if other.bytesSent("") > 0 {
		t.Error("the page reached another origin")
	}
}

func TestServerRunsAloneFromAnyFolder(t *testing.T) {
	program, err := os.ReadFile(browser.Path("bin/crosswise-server"))
	must(t, err)
	t.Chdir(t.TempDir()) // So this test cannot be parallel.
	must(t, os.WriteFile("server", program, 0o755))

	out, err := exec.Command("./server", "--version").Output()
	if version, ok := bytes.CutPrefix(out, []byte("crosswise-server ")); err != nil || !ok || len(version) < 2 {
		t.Errorf("--version printed %q, %v", out, err)
	}
	s, err := browser.StartProgram("./server")
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	response, err := http.Get(s.URL)
	must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	must(t, err)
	if !bytes.Contains(page, []byte("<title>Crosswise")) {
		t.Errorf("the page is %.200s", page)
	}
}

func TestServerExplainsWhyItCannotStart(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for _, c := range []struct {
		flag, value string
		status      int
		want        string
	}{
		{"--addr", taken.Addr().String(), 1, "already in use"},
		{"--base", "games", 2, "not a path like /games/"},
		{"--export", "", 1, "needs a folder"},
	} {
		cmd := exec.Command(browser.Path("bin/crosswise-server"), "--addr", taken.Addr().String(), c.flag, c.value)
		out, _ := cmd.CombinedOutput()
		if status := cmd.ProcessState.ExitCode(); status != c.status || !bytes.Contains(out, []byte(c.want)) {
			t.Errorf("%s %q: exit %d, %q; want exit %d, %q", c.flag, c.value, status, out, c.status, c.want)
		}
	}
}
