package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"text/template"

	"crosswise/app"
	"crosswise/solver"
	"crosswise/solver/words"
	"crosswise/static"
)

// preview is the picture that chat programs show beside a link. The page never
// loads it, so it is not kept for offline use.
const preview = "preview.png"

// sources is everything that a site is made from.
type sources struct {
	web            fs.FS
	wasm, wasmExec []byte
}

// A site is the files to deliver, by name, while they are being put together.
type site struct {
	sources
	files map[string][]byte
	urls  map[string]string // of the assets, by their names without the hash
	data  map[string]any    // for the templates
	err   error             // all that has failed so far
}

// assemble returns the files of the site by name.
func assemble(src sources) (map[string][]byte, error) {
	s := &site{sources: src, files: map[string][]byte{}, urls: map[string]string{}}

	s.addAsset("app.wasm", s.wasm)
	s.addAsset("page.js", s.wasmExec, s.read("language.js"), s.read("screens.js"), s.read("offline.js"), s.read("loader.js"))
	s.addAsset("app.css", s.read("css/*.css"), []byte(app.Styles()))
	s.addAsset("worker.js", s.wasmExec, s.read("worker.js"))
	for _, name := range []string{"look.js", "support.js", "icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png", "icon-apple.png", preview} {
		s.addAsset(name, s.read(name))
	}
	s.data = map[string]any{
		"Policy": static.Policy, "WasmSize": len(s.wasm), "Translations": s.addTranslations(), "Version": "",
		"StandIn": app.StandIn(), "Screens": app.Screens(words.English), "Sprites": app.Sprites(), "Games": solver.Kinds(),
	}
	s.render("manifest.webmanifest")

	// The page and the service worker state the version, so they are hashed without it.
	serviceWorker := s.read("service-worker.js")
	s.render("index.html")
	version := hash(append(s.list(""), serviceWorker...))
	s.data["Version"] = version
	s.render("index.html")
	s.files["service-worker.js"] = fmt.Appendf(nil, "\"use strict\";\n\nconst bundle = %s;\n\n%s", s.list(version), serviceWorker)
	return s.files, s.err
}

// read joins the files that match a pattern, in the order of their names.
func (s *site) read(pattern string) (all []byte) {
	names, _ := fs.Glob(s.web, pattern) // a malformed pattern matches nothing
	if len(names) == 0 {
		s.err = errors.Join(s.err, fmt.Errorf("no file matches %s", pattern))
	}
	for _, name := range names {
		data, err := fs.ReadFile(s.web, name)
		all, s.err = append(all, data...), errors.Join(s.err, err)
	}
	return all
}

// addAsset joins the parts into one file, and names it after its content.
func (s *site) addAsset(name string, parts ...[]byte) {
	data := bytes.Join(parts, []byte("\n"))
	ext := path.Ext(name)
	s.urls[name] = static.Assets + strings.TrimSuffix(name, ext) + "-" + hash(data) + ext
	s.files[s.urls[name]] = data
}

// render adds a file from the template of the same name.
func (s *site) render(name string) {
	say := func(name string) string { return words.New("site." + name).String() }
	var out bytes.Buffer
	t, err := template.New(name).Funcs(template.FuncMap{"url": s.url, "say": say}).Parse(string(s.read(name)))
	if err == nil {
		err = t.Option("missingkey=error").Execute(&out, s.data)
	}
	s.err = errors.Join(s.err, err)
	s.files[name] = out.Bytes()
}

func (s *site) url(name string) (string, error) {
	if url, ok := s.urls[name]; ok {
		return url, nil
	}
	return "", fmt.Errorf("no asset is named %s", name)
}

// list describes the files so far to the service worker, as JSON, with their digests.
func (s *site) list(version string) []byte {
	digests := map[string]string{}
	for name, data := range s.files {
		if name != s.urls[preview] {
			digests[name] = static.Integrity(data)
		}
	}
	list, err := json.MarshalIndent(map[string]any{"version": version, "files": digests}, "", "  ")
	s.err = errors.Join(s.err, err)
	return list
}

func hash(data []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(data))
}
