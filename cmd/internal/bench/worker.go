//go:build linux

package main

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/proto"

	protocol "crosswise/app/job"
	"crosswise/solver/puzzle"
)

// A workshop is the home page, used for its workers.
type workshop struct {
	tab
	t *trial
}

func (t *trial) openWorkshop() workshop { return workshop{t.visit(t.serve()), t} }

func (w workshop) startWorker() { w.probe("startWorker", protocol.Ready) }

// ask times a request to the worker last started.
func (w workshop) ask(q protocol.Request) (took time.Duration, r protocol.Reply) {
	text, err := json.Marshal(q)
	w.Must(err)
	answer := w.probe("ask", string(text))
	w.Must(json.Unmarshal([]byte(answer.Get("reply").Str()), &r))
	if !r.Error.IsZero() {
		w.t.Fatalf("the worker could not %s: %s", q.Task, r.Error)
	}
	return milliseconds(answer.Get("took").Num()), r
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

// solve times solving and explaining a puzzle in a new worker.
func (w workshop) solve(p puzzle.Puzzle, timeout time.Duration) (time.Duration, puzzle.Result) {
	w.startWorker()
	request := protocol.Ask(protocol.Solve, p)
	request.Timeout = timeout
	took, r := w.ask(request)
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
		took, r := w.solve(p, 4*time.Minute)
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
