//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"crosswise/cmd/internal/browser"
)

// A trial is to a job what a testing.T is to a test, except that a failure ends
// the program: no figure is worth printing beside a wrong answer.
type trial struct {
	name     string
	cleanups []func()
	failed   bool
}

func (*trial) Helper() {}

func (t *trial) Cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

func (t *trial) Errorf(format string, args ...any) {
	log.Printf("bench: %s: %s", t.name, fmt.Sprintf(format, args...))
	t.failed = true
}

func (t *trial) Fatalf(format string, args ...any) {
	t.Errorf(format, args...)
	t.end()
}

func (t *trial) must(err error) {
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// end runs the cleanups, the last first, and exits if the trial has failed.
func (t *trial) end() {
	for len(t.cleanups) > 0 {
		last := len(t.cleanups) - 1
		f := t.cleanups[last]
		t.cleanups = t.cleanups[:last]
		f()
	}
	if t.failed {
		os.Exit(1)
	}
}

// scratch returns the path of a working file. The files outlast the run, so
// that the last row's input is at hand for a profiler.
func scratch(name string) string {
	return filepath.Join(browser.Path(".build/bench"), name)
}

// save writes a working file and returns its path.
func (t *trial) save(name, text string) string {
	t.must(os.WriteFile(scratch(name), []byte(text), 0o644))
	return scratch(name)
}
