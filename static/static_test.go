package static_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"crosswise/static"
)

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	fmt.Fprint(w, text)
	w.Close()
	return out.String()
}

// archive holds each file with its own name as its text. Nothing here decodes
// Brotli, so a label does for it.
func archive(names ...string) []byte {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name+".br"] = &fstest.MapFile{Data: []byte("brotli of " + name)}
		files[name+".gz"] = &fstest.MapFile{Data: []byte(gzipped(name))}
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	if err := w.AddFS(files); err != nil {
		log.Fatal(err)
	}
	w.Close()
	return out.Bytes()
}

func Example() {
	bundle, err := static.Open(archive("index.html"))
	if err != nil {
		log.Fatal(err)
	}
	response := httptest.NewRecorder()
	bundle.Handler("/games/").ServeHTTP(response, httptest.NewRequest("GET", "/games/", nil))
	fmt.Println(response.Code, response.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}

func open(t *testing.T) *static.Bundle {
	t.Helper()
	bundle, err := static.Open(archive("index.html", "service-worker.js", "manifest.webmanifest", "assets/app-1.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func request(t *testing.T, method, path string, header http.Header) *httptest.ResponseRecorder {
	t.Helper()
	r := httptest.NewRequest(method, path, nil)
	r.Header = header
	response := httptest.NewRecorder()
	open(t).Handler("/games/").ServeHTTP(response, r)
	return response
}

func TestResponses(t *testing.T) {
	for _, c := range []struct {
		method, path  string
		status        int
		header, value string
	}{
		{"GET", "/games/?utm_source=x", 200, "Cache-Control", "no-cache"},
		{"GET", "/games/index.html", 200, "Content-Security-Policy", static.Policy},
		{"GET", "/games/service-worker.js", 200, "Cache-Control", "no-cache"},
		{"GET", "/games/service-worker.js", 200, "Content-Type", "text/javascript; charset=utf-8"},
		{"GET", "/games/manifest.webmanifest", 200, "Content-Type", "application/manifest+json"},
		{"GET", "/games/assets/app-1.wasm", 200, "Content-Type", "application/wasm"},
		{"HEAD", "/games/assets/app-1.wasm", 200, "Cache-Control", "public, max-age=31536000, immutable"},
		{"GET", "/games/assets/app-0.wasm", 404, "Cache-Control", ""},
		{"GET", "/games/assets/", 404, "Cache-Control", ""},
		{"GET", "/index.html", 404, "Cache-Control", ""},
		{"GET", "/games", 302, "Location", "/games/"},
		{"GET", "/", 302, "Location", "/games/"},
		{"POST", "/games/", 405, "Allow", "GET, HEAD"},
	} {
		response := request(t, c.method, c.path, nil)
		if value := response.Header().Get(c.header); response.Code != c.status || value != c.value {
			t.Errorf("%s %s: %d, %s %q; want %d, %q", c.method, c.path, response.Code, c.header, value, c.status, c.value)
		}
		if c.method == "HEAD" && response.Body.Len() > 0 {
			t.Errorf("HEAD %s has a body", c.path)
		}
	}
}

func TestCodingsAndTheirTags(t *testing.T) {
	bodies := map[string]string{"br": "brotli of index.html", "gzip": gzipped("index.html"), "": "index.html"}
	tags := map[string]bool{}
	for accept, coding := range map[string]string{
		"gzip, deflate, br, zstd": "br",
		"BR;q=0.5":                "br",
		"gzip, deflate":           "gzip",
		"br; q=0.0, gzip":         "gzip",
		"gzip;q=0":                "",
		"brand-new":               "",
		"":                        "",
	} {
		header := http.Header{"Accept-Encoding": {accept}}
		response := request(t, "GET", "/games/", header)
		h := response.Header()
		if h.Get("Content-Encoding") != coding || h.Get("Vary") != "Accept-Encoding" || response.Body.String() != bodies[coding] {
			t.Errorf("%q: got %v, %q; want the coding %q", accept, h, response.Body, coding)
		}
		if got, want := h.Get("Content-Length"), strconv.Itoa(len(bodies[coding])); got != want {
			t.Errorf("%q: Content-Length is %q, want %s", accept, got, want)
		}
		tags[h.Get("ETag")] = true
		header.Set("If-None-Match", h.Get("ETag"))
		if status := request(t, "GET", "/games/", header).Code; status != http.StatusNotModified {
			t.Errorf("%q: asked again, got %d", accept, status)
		}
	}
	if len(tags) != len(bodies) {
		t.Errorf("the tags are %v, want one for each coding", tags)
	}
}

func TestExportOverwritesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"index.html": {Data: []byte("old")}, "notes.txt": {Data: []byte("mine")}}); err != nil {
		t.Fatal(err)
	}
	if err := open(t).Export(dir); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"index.html":           "index.html",
		"index.html.gz":        gzipped("index.html"),
		"assets/app-1.wasm.br": "brotli of assets/app-1.wasm",
		"notes.txt":            "mine",
	} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestOpenRefusesADamagedArchive(t *testing.T) {
	whole := archive("index.html")
	for _, damaged := range [][]byte{whole[:len(whole)/2], bytes.ReplaceAll(whole, []byte(".br"), []byte(".xx"))} {
		if _, err := static.Open(damaged); err == nil {
			t.Errorf("opened %q", damaged)
		}
	}
}
