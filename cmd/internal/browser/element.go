//go:build unix

package browser

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// An Element is a way to find something on a page. Each use looks afresh and
// waits for a match, so it stays good when the page is redrawn. Of several
// matches it means the first.
type Element struct {
	page   *Page
	within *Element // nil for the whole document
	css    string   // a selector, or "" to go by role and name
	role   string
	name   any
	index  int
}

// Find finds by ARIA role and accessible name. The name is an exact string, a
// *regexp.Regexp, or "" for any.
func (p *Page) Find(role string, name any) Element {
	return Element{page: p, role: role, name: name}
}

// CSS finds by selector, for what has no role.
func (p *Page) CSS(selector string) Element {
	return Element{page: p, css: selector}
}

// Click clicks the element with that role and name.
func (p *Page) Click(role string, name any) {
	p.t.Helper()
	p.Find(role, name).Click()
}

// Find is Page.Find within the element.
func (e Element) Find(role string, name any) Element {
	return Element{page: e.page, within: &e, role: role, name: name}
}

// Nth means the match with that index, from 0.
func (e Element) Nth(index int) Element {
	e.index = index
	return e
}

func (e Element) String() string {
	s := e.css
	if s == "" {
		s = fmt.Sprintf("%s %q", e.role, e.name)
	}
	if e.index > 0 {
		s += fmt.Sprintf(" [%d]", e.index)
	}
	if e.within != nil {
		s += " in " + e.within.String()
	}
	return s
}

// query returns the nodes that match the role and name, and the names of the
// role's other nodes.
func (e Element) query() (matches []match, others []string, err error) {
	scope := e.page.CSS(":root")
	if e.within != nil {
		scope = *e.within
	}
	root, err := scope.resolve()
	if err != nil {
		return nil, nil, err
	}
	all, err := e.page.driver.withRole(root, e.role)
	if err != nil {
		return nil, nil, err
	}
	pattern := e.page.pattern(e.name)
	for _, m := range all {
		m.name = e.page.read(m.name)
		if pattern.MatchString(m.name) {
			matches = append(matches, m)
		} else {
			others = append(others, m.name)
		}
	}
	return matches, others, nil
}

// pattern returns what matches the names that Find is to find.
func (p *Page) pattern(name any) *regexp.Regexp {
	if pattern, ok := name.(*regexp.Regexp); ok {
		if p.Translate == nil {
			return pattern
		}
		return regexp.MustCompile(p.Translate(pattern.String()))
	}
	if name == "" {
		return regexp.MustCompile("")
	}
	return regexp.MustCompile("^(?:" + p.expression(name.(string)) + ")$")
}

func (p *Page) expression(text string) string {
	if p.Translate == nil {
		return regexp.QuoteMeta(text)
	}
	return p.Translate(text)
}

// Says reports whether a text that was read from the page contains want.
func (p *Page) Says(text, want string) bool {
	return regexp.MustCompile(p.expression(want)).MatchString(text)
}

func (p *Page) read(text string) string {
	for _, r := range p.Ignored {
		text = strings.ReplaceAll(text, string(r), "")
	}
	return text
}

// A missingError says that the page was searched, and nothing matched.
type missingError string

func (m missingError) Error() string { return string(m) }

func (e Element) match() (match, error) {
	matches, others, err := e.query()
	if err != nil {
		return match{}, err
	}
	if e.index >= len(matches) {
		return match{}, missingError(fmt.Sprintf("found no %v; others of that role: %q", e, others[:min(len(others), 40)]))
	}
	return matches[e.index], nil
}

// resolve returns a handle on the element as it is now.
func (e Element) resolve() (node, error) {
	if e.css == "" {
		m, err := e.match()
		return m.node, err
	}
	found, err := e.page.driver.nth(e.css, e.index)
	if err == nil && found == nil {
		err = missingError("found no " + e.String())
	}
	return found, err
}

// Eval returns the value of an expression in which `this` is the element. It
// waits for the element, and for the expression to stop throwing.
func (e Element) Eval(expression string) (value gson.JSON) {
	e.page.t.Helper()
	e.page.Until(func() error {
		found, err := e.resolve()
		if err != nil {
			return err
		}
		value, err = e.page.driver.evalOn(found, expression)
		if err != nil {
			return fmt.Errorf("%v: %w", e, err)
		}
		return nil
	})
	return value
}

// Wait waits until the element is there.
func (e Element) Wait() {
	e.page.t.Helper()
	e.Eval("true")
}

// WaitGone waits until nothing matches.
func (e Element) WaitGone() {
	e.page.t.Helper()
	e.page.Until(func() error {
		_, err := e.resolve()
		if _, gone := errors.AsType[missingError](err); gone {
			return nil
		}
		return cmp.Or(err, fmt.Errorf("%v is still there", e))
	})
}

// WaitText waits until the element's text contains want.
func (e Element) WaitText(want string) {
	e.page.t.Helper()
	e.page.Until(func() error {
		if text := e.Text(); !e.page.Says(text, want) {
			return fmt.Errorf("%v reads %.300q, without %q", e, text, want)
		}
		return nil
	})
}

// WaitFocused waits until the element has the focus.
func (e Element) WaitFocused() {
	e.page.t.Helper()
	e.Eval(`this === document.activeElement || (() => { throw "the focus is on " + document.activeElement.cloneNode().outerHTML })()`)
}

// Text returns the element's text as rendered.
func (e Element) Text() string {
	e.page.t.Helper()
	return e.page.read(e.Eval("this.innerText ?? this.textContent").Str())
}

// Name returns the accessible name of an element found by role.
func (e Element) Name() string {
	e.page.t.Helper()
	var m match
	e.page.Until(func() (err error) {
		m, err = e.match()
		return err
	})
	return m.name
}

// Names returns the accessible names of all that match a role now, even if none does.
func (e Element) Names() (names []string) {
	e.page.t.Helper()
	var matches []match
	e.page.Until(func() (err error) {
		matches, _, err = e.query()
		return err
	})
	for _, m := range matches {
		names = append(names, m.name)
	}
	return names
}

// Centre scrolls to the element, waits until a pointer could use it, and
// returns its middle.
func (e Element) Centre() proto.Point {
	e.page.t.Helper()
	point := e.Eval(`(() => {
		if (this.matches(":disabled")) throw "it is disabled";
		for (const where of ["nearest", "center"]) {
			this.scrollIntoView({ block: where, inline: where, behavior: "instant" });
			const box = this.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			var top = document.elementFromPoint(x, y);
			if (this.contains(top) || top?.closest("label")?.control === this) return { x, y };
		}
		throw "it is out of view or covered by " + top?.cloneNode().outerHTML;
	})()`)
	return proto.Point{X: point.Get("x").Num(), Y: point.Get("y").Num()}
}

// Hover moves the mouse onto the element.
func (e Element) Hover() {
	e.page.t.Helper()
	e.page.Must(e.page.driver.moveMouse(e.Centre()))
}

// fingertip is the distance in pixels within which two clicks are at one place.
const fingertip = 40

// Click clicks the element with the mouse. Where the last click was at the same
// place, the mouse leaves and comes back: two clicks are not a double click.
func (e Element) Click() {
	e.page.t.Helper()
	at, last := e.Centre(), e.page.lastClick
	if math.Hypot(at.X-last.X, at.Y-last.Y) < fingertip {
		away := proto.Point{X: at.X + math.Copysign(2*fingertip, 2*fingertip-at.X), Y: at.Y}
		e.page.Must(e.page.driver.moveMouse(away))
	}
	e.page.Must(e.page.driver.moveMouse(at))
	e.page.Must(e.page.driver.click(proto.InputMouseButtonLeft))
	e.page.lastClick = at
}

// RightClick clicks the element with the mouse's other button.
func (e Element) RightClick() {
	e.page.t.Helper()
	e.Hover()
	e.page.Must(e.page.driver.click(proto.InputMouseButtonRight))
}

// Fill replaces the text of a field, as a paste would.
func (e Element) Fill(text string) {
	e.page.t.Helper()
	e.Eval("this.focus(), this.select()")
	e.page.Must(e.page.driver.insert(text))
}
