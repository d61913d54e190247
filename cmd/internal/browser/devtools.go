//go:build unix

package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// devTools is the driver for Chromium. It finds roles and names in the
// browser's own accessibility tree.
type devTools struct {
	t   T
	tab *rod.Page
}

func newChromiumPage(t T, session *rod.Browser) *Page {
	t.Helper()
	tab, err := session.Page(proto.TargetCreateTarget{})
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Page{Rod: tab, t: t, driver: devTools{t, tab}, record: &record{}}
	ctx, cancel := context.WithCancel(context.Background())
	p.record.listen(tab.Context(ctx))
	t.Cleanup(func() {
		_ = p.driver.close() // The test may have closed it, or killed the browser.
		cancel()
		p.record.report(t)
	})
	// Every tab draws and takes keys as if it were in front.
	p.Must(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(tab))
	p.Viewport(1280, 800)
	return p
}

func (d devTools) bounded() *rod.Page { return d.tab.Timeout(patience) }

func (d devTools) navigate(url string) error { return d.bounded().Navigate(url) }
func (d devTools) reload() error             { return proto.PageReload{}.Call(d.bounded()) }
func (d devTools) newTab() *Page             { return newChromiumPage(d.t, d.tab.Browser()) }
func (d devTools) close() error              { return d.bounded().Close() }
func (d devTools) insert(text string) error  { return d.bounded().InsertText(text) }

func (d devTools) back() error {
	_, err := d.eval("history.back()")
	return err
}

func (d devTools) moveMouse(to proto.Point) error { return d.tab.Mouse.MoveTo(to) }

func (d devTools) click(button proto.InputMouseButton) error { return d.tab.Mouse.Click(button, 1) }

func (d devTools) hold(keys []input.Key, repeats int) error {
	actions := d.tab.KeyActions().Press(keys...)
	for range repeats {
		actions.Press(keys[len(keys)-1])
	}
	return actions.Do()
}

func (d devTools) eval(script string) (gson.JSON, error) {
	result, err := proto.RuntimeEvaluate{Expression: script, AwaitPromise: true, ReturnByValue: true}.Call(d.bounded())
	if err != nil {
		return gson.New(""), err
	}
	return result.Result.Value, thrown(result.ExceptionDetails)
}

func (d devTools) evalOn(n node, expression string) (gson.JSON, error) {
	object, err := d.object(n)
	if err != nil {
		return gson.New(""), err
	}
	result, err := proto.RuntimeCallFunctionOn{
		ObjectID: object, FunctionDeclaration: "async function() { return (" + expression + ") }",
		AwaitPromise: true, ReturnByValue: true,
	}.Call(d.bounded())
	if err != nil {
		return gson.New(""), err
	}
	return result.Result.Value, thrown(result.ExceptionDetails)
}

func thrown(e *proto.RuntimeExceptionDetails) error {
	if e == nil {
		return nil
	}
	return errors.New(describeException(e))
}

// object returns the script's handle on a node, which is either that already or
// the accessibility tree's.
func (d devTools) object(n node) (proto.RuntimeRemoteObjectID, error) {
	if object, ok := n.(proto.RuntimeRemoteObjectID); ok {
		return object, nil
	}
	found, err := proto.DOMResolveNode{BackendNodeID: n.(proto.DOMBackendNodeID)}.Call(d.bounded())
	if err != nil {
		return "", err
	}
	return found.Object.ObjectID, nil
}

func (d devTools) nth(selector string, index int) (node, error) {
	script := fmt.Sprintf("document.querySelectorAll(%q)[%d]", selector, index)
	found, err := proto.RuntimeEvaluate{Expression: script}.Call(d.bounded())
	if err != nil || found.Result.ObjectID == "" {
		return nil, err
	}
	return found.Result.ObjectID, thrown(found.ExceptionDetails)
}

func (d devTools) withRole(scope node, role string) (matches []match, err error) {
	root, err := d.object(scope)
	if err != nil {
		return nil, err
	}
	tree, err := proto.AccessibilityQueryAXTree{ObjectID: root, Role: role}.Call(d.bounded())
	if err != nil {
		return nil, err
	}
	for _, n := range tree.Nodes {
		if n.Ignored {
			continue
		}
		m := match{node: n.BackendDOMNodeID}
		if n.Name != nil {
			m.name = n.Name.Value.Str()
		}
		matches = append(matches, m)
	}
	return matches, nil
}

func (d devTools) catchDownload() (func() (string, []byte, error), error) {
	folder, session := tempDir(d.t), d.tab.Browser()
	saved := func() (string, []byte, error) {
		files, err := os.ReadDir(folder)
		unfinished := func(f os.DirEntry) bool { return strings.HasSuffix(f.Name(), ".crdownload") || f.Name()[0] == '.' }
		if len(files) != 1 || slices.ContainsFunc(files, unfinished) {
			return "", nil, errors.Join(fmt.Errorf("downloaded %v", files), err)
		}
		data, err := os.ReadFile(filepath.Join(folder, files[0].Name()))
		return files[0].Name(), data, err
	}
	return saved, proto.BrowserSetDownloadBehavior{
		Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, BrowserContextID: session.BrowserContextID, DownloadPath: folder,
	}.Call(session)
}
