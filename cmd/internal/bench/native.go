//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// solveNatively measures "crosswise solve" from its start to its exit.
func (t *trial) solveNatively(p problem) usage {
	return t.solveFile(p, t.save("input.txt", solver.Input(p)))
}

// solveFile is solveNatively for a problem that is already in a file.
func (t *trial) solveFile(p problem, path string) usage {
	return typical(func() usage {
		u, output := t.execute(succeeds, crosswise(), "solve", p.Kind().Name, path)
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

// readReport returns the result that "crosswise solve --json" printed, once the
// rules have confirmed its value.
func (t *trial) readReport(p puzzle.Puzzle, output []byte) (r puzzle.Result) {
	var report struct {
		Status       puzzle.Status
		Grid         []string
		Value, Bound int
	}
	t.must(json.Unmarshal(output, &report))
	r = puzzle.Result{Status: report.Status, Value: report.Value, Bound: report.Bound}
	t.must(r.Grid.UnmarshalText([]byte(strings.Join(report.Grid, "/"))))
	t.must(problem{p, r.Value}.check(r.Grid))
	return r
}
