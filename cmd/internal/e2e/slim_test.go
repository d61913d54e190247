//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"crosswise/static/slim"
)

func TestSlimProgramRunsAsBefore(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "trial.wasm")
	must(t, goCommand(forWasm, "build", "-trimpath", "-ldflags=-s -w", "-o", file, "./static/slim/testdata/trial"))
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	run := func() (output, trace string) {
		node := exec.Command(filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/go_js_wasm_exec"), file)
		node.Env = []string{"PATH=" + os.Getenv("PATH"), "GODEBUG=clobberfree=1"}
		all, _ := node.CombinedOutput() // It ends in a panic.
		output, trace, found := strings.Cut(string(all), "panic: the end")
		if !found {
			t.Fatalf("the program did not reach its end:\n%s", all)
		}
		return output, trace
	}
	want, _ := run()

	wasm, err := os.ReadFile(file)
	must(t, err)
	wasm, err = slim.Module(wasm)
	must(t, err)
	must(t, os.WriteFile(file, wasm, 0o644))
	got, trace := run()
	if got != want {
		t.Errorf("slimmed, it printed\n%s\nand not\n%s", got, want)
	}
	if !like(`(?s)main\.crash\(\).*main\.main\(\)`).MatchString(trace) {
		t.Errorf("the trace does not name its functions:%s", trace)
	}
}
