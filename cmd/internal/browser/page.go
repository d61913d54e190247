//go:build unix

package browser

import (
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// patience bounds every wait. It is generous because only a failure uses it up.
const patience = time.Minute

// T is the part of testing.T that a page needs. Fatalf must not return.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

func must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// retry calls check until it returns nil or patience runs out, and returns its last error.
func retry(check func() error) error {
	deadline := time.Now().Add(patience)
	for pause := 10 * time.Millisecond; ; pause = min(pause*3/2, 200*time.Millisecond) {
		if err := check(); err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}

// A Page is a tab. Its methods fail the test in place of returning errors.
type Page struct {
	// Rod is nil outside Chromium, where BeforeLoad, Viewport and Media are not to be had.
	Rod *rod.Page
	// Ignored are characters to leave out of every name and text that is read from the page.
	Ignored string
	// Translate, if set, returns a regular expression for what the page says in
	// place of a name, a pattern or a text that is looked for.
	Translate func(sought string) string

	t      T
	driver driver
	record *record
	media  []*proto.EmulationMediaFeature

	lastClick proto.Point
}

// NewTab opens a blank tab that shares this one's storage and service worker.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return p.driver.newTab()
}

// Close closes the tab.
func (p *Page) Close() {
	p.t.Helper()
	p.Must(p.driver.close())
}

// Must fails the test if a direct use of Rod did.
func (p *Page) Must(err error) {
	p.t.Helper()
	must(p.t, err)
}

// Until waits for check to return nil, and fails with its last error otherwise.
func (p *Page) Until(check func() error) {
	p.t.Helper()
	if err := retry(check); err != nil {
		text, _ := p.driver.eval(`document.body.innerText`)
		p.t.Fatalf("after %v: %v\nThe page reads:\n%.1500s\nIts console:\n%s", patience, err, text.Str(), p.record.transcript())
	}
}

// Open goes to a URL and waits for its HTML, scripts and styles, though not for
// the WebAssembly. As in the address bar, a new fragment alone loads nothing.
func (p *Page) Open(url string) {
	p.t.Helper()
	if err := p.driver.navigate(url); err != nil {
		p.t.Fatalf("opening %s: %v", url, err)
	}
	p.Wait(`document.readyState === "complete"`)
}

// Back does as the browser's Back button does.
func (p *Page) Back() {
	p.t.Helper()
	p.Must(p.driver.back())
}

// Reload loads the page again, and waits as Open does.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { p.Must(p.driver.reload()) })
}

// Reloads does something that should load a new document, and waits for that.
func (p *Page) Reloads(action func()) {
	p.t.Helper()
	p.Eval(`window.oldDocument = true`)
	action()
	p.Wait(`!window.oldDocument && document.readyState === "complete"`)
}

// WaitStarted waits until Go has replaced the splash.
func (p *Page) WaitStarted() {
	p.t.Helper()
	p.Wait(`globalThis.crosswise && !document.getElementById("loading")`)
}

// URL returns what the address bar holds.
func (p *Page) URL() string {
	p.t.Helper()
	return p.Eval(`location.href`).Str()
}

// Eval runs a script and returns its last value, awaited if it is a promise.
// Outside Chromium the script must be one expression.
func (p *Page) Eval(script string) gson.JSON {
	p.t.Helper()
	value, err := p.driver.eval(script)
	if err != nil {
		p.t.Fatalf("evaluating %.200s: %v", script, err)
	}
	return value
}

// Wait waits until a JavaScript expression, which may use await, is truthy.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.Until(func() error {
		value, err := p.driver.eval("(async () => Boolean(" + expression + "))()")
		if err != nil {
			return fmt.Errorf("%s: %w", expression, err)
		}
		if !value.Bool() {
			return fmt.Errorf("still false: %s", expression)
		}
		return nil
	})
}

// WaitText waits until the page shows the text anywhere.
func (p *Page) WaitText(text string) {
	p.t.Helper()
	p.CSS("body").WaitText(text)
}

// BeforeLoad runs a script in each later document, ahead of the page's own.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	_, err := p.Rod.EvalOnNewDocument(script)
	p.Must(err)
}

// Press presses and releases each key in turn: input.ArrowLeft, 'h'.
func (p *Page) Press(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Hold(0, key)
	}
}

// Chord holds all the keys down, then lets go: input.ControlLeft, 'z'.
func (p *Page) Chord(keys ...input.Key) {
	p.t.Helper()
	p.Hold(0, keys...)
}

// Hold is Chord, with the last key repeating a number of times before it is let go.
func (p *Page) Hold(repeats int, keys ...input.Key) {
	p.t.Helper()
	p.Must(p.driver.hold(keys, repeats))
}

// Download returns the file that an action saves.
func (p *Page) Download(action func()) (name string, data []byte) {
	p.t.Helper()
	saved, err := p.driver.catchDownload()
	p.Must(err)
	action()
	p.Until(func() (err error) {
		name, data, err = saved()
		return err
	})
	return name, data
}

// Viewport sets the window's size in CSS pixels.
func (p *Page) Viewport(width, height int) {
	p.t.Helper()
	p.Must(p.Rod.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}))
}

// Media sets a media feature, such as "prefers-color-scheme" to "dark", and
// keeps the others.
func (p *Page) Media(feature, value string) {
	p.t.Helper()
	p.media = slices.DeleteFunc(p.media, func(f *proto.EmulationMediaFeature) bool { return f.Name == feature })
	p.media = append(p.media, &proto.EmulationMediaFeature{Name: feature, Value: value})
	p.Must(proto.EmulationSetEmulatedMedia{Features: p.media}.Call(p.Rod))
}

// Axe reports each violation that axe-core finds, of WCAG 2.2 AA or of its best
// practices. It ends animations first, as they skew contrast.
func (p *Page) Axe() {
	p.t.Helper()
	if !p.Eval(`"axe" in globalThis`).Bool() {
		p.Eval(axeSource(p.t) + ";0")
	}
	p.Eval(`document.getAnimations().filter(a => a.effect.getTiming().iterations !== Infinity).forEach(a => a.finish())`)
	violations := p.Eval(`axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }).then(r =>
		r.violations.map(v => [v.id + ": " + v.help, ...v.nodes.slice(0, 3).map(n => n.html + "\n" + n.failureSummary)].join("\n")))`)
	for _, violation := range violations.Arr() {
		p.t.Errorf("axe-core, at %s: %s", p.URL(), violation.Str())
	}
}

func axeSource(t T) string {
	t.Helper()
	source, err := os.ReadFile(Path("node_modules/axe-core/axe.min.js"))
	if err != nil {
		t.Fatalf(`run "npm ci" first: %v`, err)
	}
	return string(source)
}
