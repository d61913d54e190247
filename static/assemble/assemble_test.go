package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"html"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"crosswise/static"
	"crosswise/web"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample returns sources whose web assets a test may change.
func sample() (sources, fstest.MapFS) {
	files := fstest.MapFS{}
	for _, name := range slices.Concat(must(fs.Glob(web.Files, "*.*")), must(fs.Glob(web.Files, "css/*"))) {
		files[name] = &fstest.MapFile{Data: must(fs.ReadFile(web.Files, name))}
	}
	return sources{web: files, wasm: []byte("wasm"), wasmExec: []byte("exec")}, files
}

func versionOf(src sources) string {
	return regexp.MustCompile(`data-version="(\w+)"`).FindStringSubmatch(string(must(assemble(src))["index.html"]))[1]
}

func TestVersionFollowsEverySource(t *testing.T) {
	src, files := sample()
	original := versionOf(src)
	inputs := map[string]*[]byte{"the WebAssembly": &src.wasm, "wasm_exec.js": &src.wasmExec}
	for name, file := range files {
		inputs[name] = &file.Data
	}
	for name, data := range inputs {
		before := *data
		*data = slices.Concat(before, []byte(" "))
		if versionOf(src) == original {
			t.Errorf("a change to %s left the version as it was", name)
		}
		*data = before
	}
	if again := versionOf(src); again != original {
		t.Errorf("the same sources gave %s, then %s", original, again)
	}
}

func TestMissingAssetIsAnError(t *testing.T) {
	src, files := sample()
	for name, file := range maps.Clone(files) {
		if path.Dir(name) == "css" { // the style sheet is whatever that folder holds
			continue
		}
		delete(files, name)
		if _, err := assemble(src); err == nil {
			t.Errorf("assembled a site without %s", name)
		}
		files[name] = file
	}
}

func TestPackReusesOnlyWhatIsUnchanged(t *testing.T) {
	text := bytes.Repeat([]byte("towers, rooks and buns; "), 100)
	previous := must(pack(map[string][]byte{"same": text, "changed": []byte("before")}, 1, nil))
	files := map[string][]byte{"same": text, "changed": []byte("after")}
	for _, quality := range []int{1, 11} {
		archive := must(pack(files, quality, previous))
		if !bytes.Equal(archive, must(pack(files, quality, nil))) {
			t.Errorf("at quality %d, the previous archive changed the result", quality)
		}
		entries := must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))
		for name, want := range files {
			for _, r := range []io.Reader{brotli.NewReader(must(entries.Open(name + ".br"))), must(gzip.NewReader(must(entries.Open(name + ".gz"))))} {
				if got := must(io.ReadAll(r)); !bytes.Equal(got, want) {
					t.Errorf("%s through %T is %q", name, r, got)
				}
			}
		}
	}
}

// The catalogue's own test cannot see into the templates.
func TestThePageShowsEveryMessageOfTheSite(t *testing.T) {
	src, _ := sample()
	page := html.UnescapeString(string(must(assemble(src))["index.html"]))
	var messages map[string]string
	if err := json.Unmarshal(must(os.ReadFile("../../solver/words/catalogue/en/site.json")), &messages); err != nil {
		t.Fatal(err)
	}
	for name, text := range messages {
		if !strings.Contains(page, text) {
			t.Errorf("nothing shows site.%s", name)
		}
	}
}

func TestThePreviewPictureTakesTheSitesAddressAndIsNotKeptOffline(t *testing.T) {
	const address = "https://example.org/games/"
	src, sourceFiles := sample()
	bundle, dir := must(static.Open(must(pack(must(assemble(src)), 1, nil)))), t.TempDir()
	if err := errors.Join(bundle.SetAddress(address), bundle.Export(dir)); err != nil {
		t.Fatal(err)
	}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
	page, worker := read("index.html"), string(read("service-worker.js"))
	picture := regexp.MustCompile(`"og:image" content="` + address + `([^"]+)"`).FindSubmatch(page)
	if picture == nil || !bytes.Equal(read(string(picture[1])), sourceFiles[preview].Data) {
		t.Fatalf("the page names the picture as %q", picture)
	}
	if strings.Contains(worker, string(picture[1])) || !strings.Contains(worker, static.Integrity(page)) {
		t.Errorf("the service worker must list the page as it is, and not the picture:\n%s", worker)
	}
	if !bytes.Equal(must(io.ReadAll(brotli.NewReader(bytes.NewReader(read("index.html.br"))))), page) {
		t.Error("Brotli gives another page")
	}
}
