//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// growth compares two boards, one with ten times the cells of the other. Buns
// has nullity 0 at all three sizes.
func growth(board family) func(*trial) row {
	tiny, small, large := square(6), square(1265), square(4000)
	return func(t *trial) row {
		// Left in, the cost of starting would flatter the ratios.
		start := t.solveNatively(board(tiny))
		less, more := t.solveNatively(board(small)).minus(start), t.solveNatively(board(large)).minus(start)
		if less.time <= 0 || less.memory <= 0 {
			t.Fatalf("%v cost no more than %v: the machine is too busy to measure on", small, tiny)
		}
		return row{more.String(), fmt.Sprintf("%v: %v", small, less), ratio(more.time, less.time) + " time, " + ratio(more.memory, less.memory) + " memory"}
	}
}

// proof measures a search that must end with its answer proven best.
func proof(p problem) func(*trial) row {
	return func(t *trial) row { return row{ours: t.solveNatively(p).String()} }
}

// solveNatively measures "crosswise solve" from its start to its exit.
func (t *trial) solveNatively(p problem) usage {
	return t.solveFile(p, t.save("input.txt", solver.Input(p)))
}

// solveFile is solveNatively for a problem that is already in a file.
func (t *trial) solveFile(p problem, path string) usage {
	return typical(func() usage {
		u, output := t.execute(0, crosswise(), "solve", p.Kind().Name, path, "--timeout=5m")
		t.checkOutput(p, output)
		return u
	})
}

// checkOutput fails unless a contest output is a best answer.
func (t *trial) checkOutput(p problem, output []byte) {
	if p.Kind().Goal == puzzle.Fewest {
		if got := strings.TrimSpace(string(output)); got != strconv.Itoa(p.best) {
			t.Fatalf("the answer is %.100q, want %d", got, p.best)
		}
		return
	}
	answer, err := solver.ReadAnswer(bytes.NewReader(output), p)
	t.must(err)
	t.must(p.check(answer.Grid))
}

func buildMeter(t *trial) {
	cmd := exec.Command("go", "build", "-o", scratch("meter"), "crosswise/cmd/internal/bench/meter")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}

// execute has the meter run a program, which must exit with a given status.
func (t *trial) execute(want int, args ...string) (u usage, output []byte) {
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
	if status != want {
		t.Fatalf("%q: exit status %d, want %d\n%s%.1000s", args, status, want, read("stderr"), read("stdout"))
	}
	return u, read("stdout")
}
