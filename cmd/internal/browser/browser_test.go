//go:build unix

package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// start launches Chromium, and serves one page under a strict policy.
func start(t *testing.T, body string) (b *Browser, url string) {
	b, err := Launch("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Kill)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		fmt.Fprintf(w, `<!doctype html><html lang="en"><title>Test</title><main><h1>Test</h1>%s</main>`, body)
	}))
	t.Cleanup(site.Close)
	return b, site.URL
}

// A spy collects the errors that would have failed a test.
type spy struct {
	*testing.T
	errors *[]string
}

func (s spy) Errorf(format string, args ...any) {
	*s.errors = append(*s.errors, fmt.Sprintf(format, args...))
}

func TestFaultsFailTheTest(t *testing.T) {
	b, url := start(t, "")
	for want, script := range map[string]string{
		"logged":                  `console.error("logged")`,
		"thrown":                  `setTimeout(() => { throw new Error("thrown") })`,
		"rejected":                `void Promise.reject(new Error("rejected"))`,
		"Content Security Policy": `document.body.setAttribute("style", "color: red")`,
		"button-name":             `document.querySelector("main").append(document.createElement("button"))`,
	} {
		var errors []string
		t.Run(want, func(t *testing.T) {
			p := b.NewPrivatePage(spy{t, &errors})
			p.Open(url)
			p.Eval(script)
			p.Axe()
		})
		if len(errors) != 1 || !strings.Contains(errors[0], want) {
			t.Errorf("%s gave the errors %q", script, errors)
		}
	}
}

func TestFindsAndActsLikeAPlayer(t *testing.T) {
	b, url := start(t, `<button hidden>Solve</button><button>Solve all</button>
		<nav><button>Solve</button></nav><input aria-label="Seed" value="1"><p role="status"></p>`)
	for engine, open := range map[string]func(T) *Page{
		"Chromium": b.NewPage,
		"WebKit":   NewWebKitPage,
		"Firefox":  func(t T) *Page { return NewFirefoxPage(t, nil) },
	} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			p := open(t)
			p.Open(url)
			act(t, p)
		})
	}
}

func act(t *testing.T, p *Page) {
	p.Eval(`(() => { const log = text => document.querySelector("p").append(text + ";");
		onclick = e => { log(e.target.parentNode.localName); e.target.remove() };
		oncontextmenu = e => { log("menu"); e.preventDefault() };
		onkeydown = e => e.key === "Control" || log((e.ctrlKey ? "^" : "") + e.key) })()`)

	if names := p.Find("button", regexp.MustCompile("^Solve")).Names(); !slices.Equal(names, []string{"Solve all", "Solve"}) {
		t.Errorf("the buttons are %q", names)
	}
	p.Click("button", "Solve")
	p.Find("navigation", "").Find("button", "").WaitGone()
	seed := p.Find("textbox", "Seed")
	seed.Fill("42")
	seed.WaitFocused()
	p.Press(input.ArrowLeft, '7')
	p.Hold(2, input.ControlLeft, 'm')
	p.Find("heading", "").RightClick()
	p.Find("status", "").WaitText("nav;ArrowLeft;7;^m;^m;^m;menu;")
	if value := seed.Eval("this.value").Str(); value != "472" {
		t.Errorf("the field holds %q", value)
	}

	name, data := p.Download(func() {
		p.Eval(`Object.assign(document.createElement("a"), { download: "a.txt", href: URL.createObjectURL(new Blob(["é"])) }).click()`)
	})
	if name != "a.txt" || string(data) != "é" {
		t.Errorf("downloaded %q as %s", data, name)
	}

	tab := p.NewTab()
	tab.Open(p.URL() + "#second")
	tab.Find("navigation", "").Find("button", "Solve").Wait()
	tab.Close()
	p.Find("status", "").WaitText("menu;")
}
