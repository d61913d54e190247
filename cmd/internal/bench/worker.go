//go:build linux

package main

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/solver/puzzle"
)

// request and reply are the parts of the worker's protocol that are used here.
// It is defined in app/internal/work, which only the page may import.
type (
	request struct {
		Task, Kind string
		Timeout    time.Duration
		Board      puzzle.Board
		Spec       puzzle.Spec
	}
	reply struct {
		Error  string
		Result puzzle.Result
		Board  puzzle.Board
	}
)

// A workshop is the home page, used for its workers.
type workshop struct {
	tab
	t *trial
}

func (t *trial) openWorkshop() workshop { return workshop{t.visit(t.serve()), t} }

// ask times a request to the worker last started.
func (w workshop) ask(q request) (took time.Duration, r reply) {
	text, err := json.Marshal(q)
	w.Must(err)
	answer := w.probe("ask", string(text))
	w.Must(json.Unmarshal([]byte(answer.Get("reply").Str()), &r))
	if r.Error != "" {
		w.t.Fatalf("the worker could not %s: %s", q.Task, r.Error)
	}
	return milliseconds(answer.Get("took").Num()), r
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

// solve times solving and explaining a puzzle in a new worker.
func (w workshop) solve(p puzzle.Puzzle, timeout time.Duration) (time.Duration, puzzle.Result) {
	w.probe("startWorker")
	took, r := w.ask(request{Task: "solve", Kind: p.Kind().Name, Timeout: timeout, Board: p.Board()})
	return took, r.Result
}

// memory returns the largest WebAssembly memory among the page's workers. Such
// a memory never shrinks, so its size is its peak.
func (w workshop) memory() (largest size) {
	chromium := w.Rod.Browser().Timeout(20 * time.Second)
	// A worker answers only once its page has been told to attach to it.
	w.Must(proto.TargetSetAutoAttach{AutoAttach: true, Flatten: true}.Call(w.Rod))
	targets, err := proto.TargetGetTargets{}.Call(chromium)
	w.Must(err)
	for _, target := range targets.TargetInfos {
		if target.Type != "worker" {
			continue
		}
		attached, err := proto.TargetAttachToTarget{TargetID: target.TargetID, Flatten: true}.Call(chromium)
		w.Must(err)
		worker := chromium.PageFromSession(attached.SessionID)
		prototype, err := proto.RuntimeEvaluate{Expression: "WebAssembly.Memory.prototype"}.Call(worker)
		w.Must(err)
		memories, err := proto.RuntimeQueryObjects{PrototypeObjectID: prototype.Result.ObjectID}.Call(worker)
		w.Must(err)
		length, err := proto.RuntimeCallFunctionOn{
			ObjectID: memories.Objects.ObjectID, ReturnByValue: true,
			FunctionDeclaration: "function() { return Math.max(0, ...this.map(m => m.buffer.byteLength)) }",
		}.Call(worker)
		w.Must(err)
		largest = max(largest, size(length.Result.Value.Int()))
	}
	if largest == 0 {
		w.t.Fatalf("found no worker's memory")
	}
	return largest
}

// workerRuns are the figures of one problem solved several times in Chromium.
type workerRuns struct {
	times  []time.Duration
	memory size
}

func (t *trial) solveInChromium(p problem, count int) (runs workerRuns) {
	w := t.openWorkshop()
	for range count {
		took, r := w.solve(p, 3*time.Minute)
		if r.Status != puzzle.Solved {
			t.Fatalf("the worker's result is %s", r.Status)
		}
		t.must(p.check(r.Grid))
		runs.times = append(runs.times, took)
	}
	runs.memory = w.memory()
	return runs
}

func (runs workerRuns) row() row { return row{ours: spread(runs.times) + ", " + runs.memory.String()} }

// rowWithin judges by the worst run. That tends to be the first, before Chromium
// has optimised the code, and a player waits for that one too.
func (runs workerRuns) rowWithin(limit time.Duration) row {
	r := runs.row()
	r.targets = []target{within(slices.Max(runs.times), limit)}
	return r
}
