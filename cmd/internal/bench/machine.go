//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"syscall"

	"crosswise/cmd/internal/browser"
)

// peer returns the path of another project's program. Debian keeps games off
// root's PATH.
func (t *trial) peer(name string) string {
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	t.Fatalf("%s is missing; on Debian, run: apt-get install sgt-puzzles cadical", name)
	return ""
}

// describeMachine lists the hardware and the version of everything measured. It
// thereby finds a missing program before any time is spent.
func describeMachine(t *trial) string {
	if _, err := os.Stat(crosswise()); err != nil {
		t.Fatalf(`run "make build" first: %v`, err)
	}
	version := func(program, pattern string) string {
		out, err := exec.Command(program, "--version").Output()
		if err != nil {
			t.Fatalf("%s --version: %v", program, err)
		}
		return excerpt(out, pattern)
	}
	processors, err := os.ReadFile("/proc/cpuinfo")
	t.must(err)
	var system syscall.Sysinfo_t
	t.must(syscall.Sysinfo(&system))

	return fmt.Sprintf("- Hardware: %s, %d cores, %.0f GB, %s/%s\n- Crosswise %s, %s, Chromium %s\n- Peers: sgt-flip %s, CaDiCaL %s\n",
		excerpt(processors, `model name\s*: (.*)`), runtime.NumCPU(), float64(system.Totalram)*float64(system.Unit)/1e9, runtime.GOOS, runtime.GOARCH,
		version(crosswise(), `crosswise (\S+)`), runtime.Version(), version(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), `(\d[\d.]+)`),
		version(t.peer("sgt-flip"), `Version (\S+)`), version(t.peer("cadical"), `(\S+)`))
}

func crosswise() string { return browser.Path("bin/crosswise") }

// excerpt returns what a pattern's group matches in a text.
func excerpt(text []byte, pattern string) string {
	if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return "unknown"
}
