//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"

	"crosswise/cmd/internal/browser"
)

func buildMeter(t *trial) {
	t.goTool("build", "-o", scratch("meter"), "./cmd/internal/bench/meter")
}

func (t *trial) goTool(args ...string) {
	cmd := exec.Command("go", args...)
	cmd.Dir = browser.Path(".")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}

// execute passes some arguments to the meter: its flags, if any, then a program's
// path and arguments. The program must exit with one of the given statuses.
func (t *trial) execute(statuses []int, args ...string) (u usage, output []byte) {
	// Files take the output, since reading a pipe would cost the program a core.
	names := []string{"stdout", "stderr", "figures"}
	files := make([]*os.File, len(names))
	for i, name := range names {
		var err error
		files[i], err = os.Create(scratch(name))
		t.must(err)
		defer files[i].Close()
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(scratch(name))
		t.must(err)
		return data
	}

	cmd := exec.Command(scratch("meter"), args...)
	cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = files[0], files[1], files[2:]
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, read("stderr"))
	}
	var status int
	_, err := fmt.Sscan(string(read("figures")), &u.time, &u.memory, &status)
	t.must(err)
	if !slices.Contains(statuses, status) {
		t.Fatalf("%q: exit status %d, want one of %v\n%s%.1000s", args, status, statuses, read("stderr"), read("stdout"))
	}
	return u, read("stdout")
}

// The exit statuses that execute may be told to expect.
var (
	succeeds    = []int{0}
	unproven    = []int{3}
	mayProve    = []int{0, 3}
	satisfiable = []int{10}
)
