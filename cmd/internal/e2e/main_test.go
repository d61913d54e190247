//go:build unix

// Package e2e tests the built programs from outside, in real browsers.
// `make test` builds them first.
package e2e

import (
	"log"
	"os"
	"testing"

	"crosswise/cmd/internal/browser"
)

// Tests share these, unless they mean to stop one.
var (
	server   *browser.Server
	chromium *browser.Browser
)

// quickStart has Chromium compile only the functions that run, and only once. A
// test's page is gone before optimising them would pay.
const quickStart = "--js-flags=--liftoff-only --wasm-lazy-validation"

// scratch is a folder that lasts for all the tests.
var scratch string

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) (err error) {
	if scratch, err = os.MkdirTemp("", "crosswise-e2e-"); err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if chromium, err = browser.Launch("", quickStart); err != nil {
		return err
	}
	defer chromium.Kill()
	if server, err = browser.StartServer(); err != nil {
		return err
	}
	m.Run()
	return server.Stop()
}

// newPage opens a blank tab of a player who has never seen the site.
func newPage(t *testing.T) *browser.Page {
	t.Helper()
	return chromium.NewPrivatePage(t)
}

// launch starts a browser of the test's own on a profile folder, or with "" on a fresh one.
func launch(t *testing.T, profile string) *browser.Browser {
	t.Helper()
	b, err := browser.Launch(profile, quickStart)
	must(t, err)
	t.Cleanup(b.Kill)
	return b
}

// startServer starts a server of the test's own.
func startServer(t *testing.T, args ...string) *browser.Server {
	t.Helper()
	s, err := browser.StartServer(args...)
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
