//go:build unix

// Package browser drives the real server and real browsers, for the end-to-end
// tests and the benchmark. It finds things as a player does, by role and name,
// and every step waits for its condition and says what it saw if that never
// comes. A Page reads the same in Chromium, WebKit and Firefox. In Chromium it
// can also emulate devices, and an error in its console fails the test.
package browser

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// A driver works one tab through its browser's protocol. Nothing in it waits
// for a condition: that is left to Page and Element.
type driver interface {
	navigate(url string) error
	reload() error
	back() error
	newTab() *Page
	close() error

	eval(script string) (gson.JSON, error)
	// evalOn evaluates an expression in which `this` is the node.
	evalOn(n node, expression string) (gson.JSON, error)
	// nth returns a match of a selector, or nil if there are too few.
	nth(selector string, index int) (node, error)
	// withRole returns what a screen reader would find in a node, or be that node.
	withRole(scope node, role string) ([]match, error)

	moveMouse(to proto.Point) error
	click(button proto.InputMouseButton) error
	// hold presses keys in order, repeats the last, and lets them all go.
	hold(keys []input.Key, repeats int) error
	// insert puts text in place of the focused field's selection.
	insert(text string) error
	// catchDownload returns a function that fails until a file has been saved.
	catchDownload() (saved func() (name string, data []byte, err error), err error)
}

// A node is a driver's handle on an element.
type node any

// A match is a node with its accessible name.
type match struct {
	node node
	name string
}
