//go:build unix

package browser

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// A command is one of W3C WebDriver's, as HTTP and Firefox's Marionette spell it.
// Its parameters are the same in both.
type command struct{ method, path, marionette string }

var (
	setTimeouts    = command{"POST", "/timeouts", "SetTimeouts"}
	navigateTo     = command{"POST", "/url", "Navigate"}
	goBack         = command{"POST", "/back", "Back"}
	newWindow      = command{"POST", "/window/new", "NewWindow"}
	getWindow      = command{"GET", "/window", "GetWindowHandle"}
	switchToWindow = command{"POST", "/window", "SwitchToWindow"}
	closeWindow    = command{"DELETE", "/window", "CloseWindow"}
	executeScript  = command{"POST", "/execute/sync", "ExecuteScript"}
	performActions = command{"POST", "/actions", "PerformActions"}
)

type object = map[string]any

// A session is a browser under WebDriver, which works on one tab at a time.
type session struct {
	t      T
	send   func(command, object) (gson.JSON, error)
	record *record
	front  string // the handle of that tab
}

// firstPage returns the tab that the browser started with.
func (s *session) firstPage() *Page {
	s.t.Helper()
	_, err := s.send(setTimeouts, object{"script": patience.Milliseconds(), "pageLoad": patience.Milliseconds()})
	must(s.t, err)
	handle, err := s.send(getWindow, object{})
	must(s.t, err)
	return s.page(handle.Str())
}

func (s *session) page(handle string) *Page {
	return &Page{t: s.t, driver: webDriver{s, handle}, record: s.record}
}

// webDriver is the driver for WebKit and Firefox. The protocol cannot search by
// role, so axe-core works out roles and names inside the page.
type webDriver struct {
	*session
	handle string
}

// do brings the tab to the front, and sends a command.
func (w webDriver) do(c command, params object) (gson.JSON, error) {
	if w.front != w.handle {
		if _, err := w.send(switchToWindow, object{"handle": w.handle}); err != nil {
			return gson.New(""), err
		}
		w.front = w.handle
	}
	return w.send(c, params)
}

func (w webDriver) run(c command, params object) error {
	_, err := w.do(c, params)
	return err
}

func (w webDriver) navigate(url string) error { return w.run(navigateTo, object{"url": url}) }
func (w webDriver) close() error              { return w.run(closeWindow, object{}) }

// back is not left to a script: WebKit never answers the next one if that
// reaches the page just as it is put away.
func (w webDriver) back() error { return w.run(goBack, object{}) }

// reload does without WebDriver's own command, which in Firefox goes past the service worker.
func (w webDriver) reload() error {
	_, err := w.eval("setTimeout(() => location.reload())")
	return err
}

func (w webDriver) newTab() *Page {
	w.t.Helper()
	// A tab would stay out of sight in WebKit, and so draw no frame.
	tab, err := w.do(newWindow, object{"type": "window"})
	must(w.t, err)
	return w.page(tab.Get("handle").Str())
}

// execute runs the body of a function, and awaits what it returns.
func (w webDriver) execute(body string, args ...any) (gson.JSON, error) {
	return w.do(executeScript, object{"script": body, "args": append([]any{}, args...)})
}

func (w webDriver) eval(script string) (gson.JSON, error) {
	return w.execute("return (" + script + ")")
}

func (w webDriver) evalOn(n node, expression string) (gson.JSON, error) {
	return w.execute("return (async function() { return ("+expression+") }).call(arguments[0])", n)
}

func (w webDriver) nth(selector string, index int) (node, error) {
	found, err := w.execute("return document.querySelectorAll(arguments[0])[arguments[1]]", selector, index)
	return found.Val(), err
}

// byRole returns pairs of an element and its name, or null without axe-core.
const byRole = `const [scope, role] = arguments, { axe } = window;
	if (!axe) return null;
	axe.setup();
	try {
		const { aria, dom, text } = axe.commons, modal = document.querySelector("dialog:modal");
		return [scope, ...scope.querySelectorAll("*")]
			.filter((e) => (modal?.contains(e) ?? true) && aria.getRole(e) === role && dom.isVisibleToScreenReaders(e))
			.map((e) => [e, text.accessibleText(e)]);
	} finally {
		axe.teardown();
	}`

func (w webDriver) withRole(scope node, role string) (matches []match, err error) {
	found, err := w.execute(byRole, scope, role)
	if err == nil && found.Nil() {
		_, err = w.execute(axeSource(w.t))
		if err == nil {
			found, err = w.execute(byRole, scope, role)
		}
	}
	for _, pair := range found.Arr() {
		matches = append(matches, match{pair.Get("0").Val(), pair.Get("1").Str()})
	}
	return matches, err
}

func (w webDriver) perform(device string, actions ...object) error {
	return w.run(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (w webDriver) moveMouse(to proto.Point) error {
	return w.perform("pointer", object{"type": "pointerMove", "x": int(to.X), "y": int(to.Y), "duration": 0})
}

func (w webDriver) click(button proto.InputMouseButton) error {
	number := map[proto.InputMouseButton]int{proto.InputMouseButtonLeft: 0, proto.InputMouseButtonRight: 2}[button]
	return w.perform("pointer", object{"type": "pointerDown", "button": number}, object{"type": "pointerUp", "button": number})
}

// keyCodes are WebDriver's characters for the keys that have none.
var keyCodes = map[input.Key]string{
	input.Tab: "\uE004", input.Enter: "\uE006", input.ShiftLeft: "\uE008", input.ControlLeft: "\uE009", input.Escape: "\uE00C",
	input.ArrowLeft: "\uE012", input.ArrowUp: "\uE013", input.ArrowRight: "\uE014", input.ArrowDown: "\uE015",
}

func (w webDriver) hold(keys []input.Key, repeats int) error {
	stroke := func(action string, key input.Key) object {
		code, ok := keyCodes[key]
		if !ok {
			code = key.Info().Key
		}
		return object{"type": action, "value": code}
	}
	var strokes []object
	for _, key := range keys {
		strokes = append(strokes, stroke("keyDown", key))
	}
	last := keys[len(keys)-1]
	strokes = append(strokes, slices.Repeat([]object{stroke("keyUp", last), stroke("keyDown", last)}, repeats)...)
	for _, key := range slices.Backward(keys) {
		strokes = append(strokes, stroke("keyUp", key))
	}
	return w.perform("key", strokes...)
}

func (w webDriver) insert(text string) error {
	_, err := w.execute(`document.execCommand("insertText", false, arguments[0])`, text)
	return err
}

// catchDownload takes the file from the link that offers it, since WebDriver
// cannot answer the browser's dialog for saving.
func (w webDriver) catchDownload() (func() (string, []byte, error), error) {
	_, err := w.execute(`const blobs = new Map(), { URL, HTMLAnchorElement } = window, create = URL.createObjectURL;
		URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url };
		window.downloaded = null;
		HTMLAnchorElement.prototype.click = function () {
			const reader = new FileReader();
			reader.onload = () => window.downloaded = { name: this.download, data: reader.result.split(";base64,")[1] };
			reader.readAsDataURL(blobs.get(this.href));
		}`)
	return func() (string, []byte, error) {
		file, err := w.eval("window.downloaded")
		if err != nil || file.Nil() {
			return "", nil, errors.Join(errors.New("nothing is downloaded"), err)
		}
		data, err := base64.StdEncoding.DecodeString(file.Get("data").Str())
		return file.Get("name").Str(), data, err
	}, err
}

// refusal returns the error that a reply holds.
func refusal(reply gson.JSON) error {
	return fmt.Errorf("%s: %s", reply.Get("error").Str(), reply.Get("message").Str())
}
