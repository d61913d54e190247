//go:build unix

package browser

import (
	"context"
	"errors"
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

// A Page is a tab. Its methods fail the test in place of returning errors.
type Page struct {
	Rod     *rod.Page
	t       T
	session *rod.Browser
	record  record
	media   []*proto.EmulationMediaFeature
}

// NewPage opens a blank tab on the browser's profile, until the test ends.
func (b *Browser) NewPage(t T) *Page {
	t.Helper()
	return newPage(t, b.Rod)
}

// NewPrivatePage opens a blank tab with empty storage and caches of its own.
func (b *Browser) NewPrivatePage(t T) *Page {
	t.Helper()
	session, err := b.Rod.Incognito()
	if err != nil {
		t.Fatalf("opening a private session: %v", err)
	}
	t.Cleanup(func() { _ = session.Close() }) // The test may have killed the browser.
	return newPage(t, session)
}

// NewTab opens a blank tab that shares this one's storage and service worker.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newPage(p.t, p.session)
}

func newPage(t T, session *rod.Browser) *Page {
	t.Helper()
	tab, err := session.Page(proto.TargetCreateTarget{})
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Page{Rod: tab, t: t, session: session}
	ctx, cancel := context.WithCancel(context.Background())
	p.record.listen(tab.Context(ctx))
	t.Cleanup(func() {
		_ = p.bounded().Close() // The test may have closed it, or killed the browser.
		cancel()
		p.record.report(t)
	})
	// Every tab draws and takes keys as if it were in front.
	p.Must(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(tab))
	p.Viewport(1280, 800)
	return p
}

// Must fails the test if a direct use of Rod did.
func (p *Page) Must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v", err)
	}
}

func (p *Page) bounded() *rod.Page {
	return p.Rod.Timeout(patience)
}

// Until waits for check to return nil, and fails with its last error otherwise.
func (p *Page) Until(check func() error) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			text, _ := p.eval(`document.body.innerText`)
			p.t.Fatalf("after %v: %v\nThe page reads:\n%.1500s\nIts console:\n%s", patience, err, text.Str(), p.record.transcript())
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// Open goes to a URL and waits for its HTML, scripts and styles, though not for
// the WebAssembly. As in the address bar, a new fragment alone loads nothing.
func (p *Page) Open(url string) {
	p.t.Helper()
	if err := p.bounded().Navigate(url); err != nil {
		p.t.Fatalf("opening %s: %v", url, err)
	}
	p.Wait(`document.readyState === "complete"`)
}

// Reload loads the page again, and waits as Open does.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { p.Must(proto.PageReload{}.Call(p.bounded())) })
}

// Reloads does something that should load a new document, and waits for that.
func (p *Page) Reloads(action func()) {
	p.t.Helper()
	p.Eval(`globalThis.oldDocument = true`)
	action()
	p.Wait(`!globalThis.oldDocument && document.readyState === "complete"`)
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
func (p *Page) Eval(script string) gson.JSON {
	p.t.Helper()
	value, err := p.eval(script)
	if err != nil {
		p.t.Fatalf("evaluating %.200s: %v", script, err)
	}
	return value
}

func (p *Page) eval(script string) (gson.JSON, error) {
	result, err := proto.RuntimeEvaluate{Expression: script, AwaitPromise: true, ReturnByValue: true}.Call(p.bounded())
	if err != nil {
		return gson.New(""), err
	}
	if result.ExceptionDetails != nil {
		return gson.New(""), errors.New(describeException(result.ExceptionDetails))
	}
	return result.Result.Value, nil
}

// Wait waits until a JavaScript expression, which may use await, is truthy.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.Until(func() error {
		value, err := p.eval("(async () => Boolean(" + expression + "))()")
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
	p.Must(p.Rod.Keyboard.Type(keys...))
}

// Chord holds all the keys down, then lets go: input.ControlLeft, 'z'.
func (p *Page) Chord(keys ...input.Key) {
	p.t.Helper()
	p.Must(p.Rod.KeyActions().Press(keys...).Do())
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
// practices. It lets animations end first, as they skew contrast.
func (p *Page) Axe() {
	p.t.Helper()
	if !p.Eval(`"axe" in globalThis`).Bool() {
		source, err := os.ReadFile(Path("node_modules/axe-core/axe.min.js"))
		if err != nil {
			p.t.Fatalf(`run "npm ci" first: %v`, err)
		}
		p.Eval(string(source) + ";0")
	}
	p.Wait(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	violations := p.Eval(`axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }).then(r =>
		r.violations.map(v => [v.id + ": " + v.help, ...v.nodes.slice(0, 3).map(n => n.html + "\n" + n.failureSummary)].join("\n")))`)
	for _, violation := range violations.Arr() {
		p.t.Errorf("axe-core, at %s: %s", p.URL(), violation.Str())
	}
}
