//go:build linux

package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"

	protocol "crosswise/app/job"
	"crosswise/cmd/internal/browser"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// probes defines globalThis.probes, the benchmark's half inside the page.
//
//go:embed probes.js
var probes string

// serve runs a build's server until the trial ends, and returns its address.
func (t *trial) serve(b build) string {
	server, err := browser.StartProgram(b.server())
	t.must(err)
	t.Cleanup(func() { t.must(server.Stop()) })
	return server.URL
}

// launch starts a new Chromium, so that no row inherits another's caches,
// compiled code or background work.
func (t *trial) launch(language string) *browser.Browser {
	chromium, err := browser.Launch("", "--accept-lang="+language)
	t.must(err)
	t.Cleanup(chromium.Kill)
	return chromium
}

// A tab is the page, with the probes in it.
type tab struct{ *browser.Page }

// open opens the page and waits until it has nothing more to download.
func (t *trial) open(chromium *browser.Browser, url string) tab {
	p := chromium.NewPage(t)
	p.Open(url)
	p.WaitStarted()
	p.Wait(`crosswise.offline === "ready"`)
	p.Eval(probes + ";0")
	return tab{p}
}

// visit opens an address of a build in a Chromium of its own.
func (t *trial) visit(b build, fragment string) tab {
	return t.open(t.launch("en"), t.serve(b)+"#"+fragment)
}

// probe calls a function of probes.js with more patience than Eval has.
func (p tab) probe(name string, args ...any) gson.JSON {
	result, err := p.Rod.Timeout(5*time.Minute).Eval("(...args) => probes."+name+"(...args)", args...)
	p.Must(err)
	return result.Value
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

// inWorker times Solve, or a first hint, in five new workers. The worst tends to
// be the first, before Chromium has optimised the code.
func inWorker(task protocol.Task, p problem) func(*trial) row {
	return func(t *trial) row {
		page, request := t.visit(current(), ""), protocol.Ask(task, p.Puzzle)
		if task == protocol.Hint {
			request.Position = puzzle.Start(p.Puzzle)
		}
		text, err := json.Marshal(request)
		t.must(err)
		times := make([]time.Duration, 5)
		for i := range times {
			answer := page.probe("ask", protocol.Ready, string(text))
			var reply protocol.Reply
			t.must(json.Unmarshal([]byte(answer.Get("reply").Str()), &reply))
			t.must(reply.Error.Err())
			if task == protocol.Solve {
				t.must(p.check(reply.Result.Grid))
			} else if len(reply.Hint.Moves) == 0 {
				t.Fatalf("the hint has no move")
			}
			times[i] = milliseconds(answer.Get("took").Num())
		}
		return row{ours: fmt.Sprintf("median %s, worst %s", timeText(median(times)), timeText(slices.Max(times)))}
	}
}

// readPhoto times a photo's whole way through five new pages, decoding included.
func readPhoto(t *trial) row {
	lamps, times := puzzle.MustGrid("oxxoo/xooxx/xxoxo/ooxxx/xoxox"), make([]time.Duration, 5)
	for i := range times {
		times[i] = t.photoTime(lamps)
	}
	return row{ours: fmt.Sprintf("median %s, worst %s", timeText(median(times)), timeText(slices.Max(times)))}
}

func (t *trial) photoTime(lamps puzzle.Grid) time.Duration {
	t = &trial{name: t.name}
	defer t.end()
	page := t.visit(current(), "lights-out")
	took := milliseconds(page.probe("read", lamps.Lines()).Num())
	link, err := solver.ParseLink(page.Eval(`location.hash.replace("#lights-out/", "")`).Str(), solver.PageSide)
	t.must(err)
	if got := link.Puzzle.Board().Grid; !got.Equal(lamps) {
		t.Fatalf("the photo was read as %v", got)
	}
	return took
}

// move times the moves on a square board.
func move(board family, side int) func(*trial) row {
	return againstEarlier(5, func(t *trial, b build) stopwatch {
		return func() time.Duration { return t.moveTime(b, board(square(side))) }
	})
}

// moveTime returns the median time for a click to show on a half-played board.
func (t *trial) moveTime(b build, p problem) time.Duration {
	const clicks, frame = 11, time.Second / 60
	// This board's Chromium must have gone before the next is measured.
	t = &trial{name: t.name}
	defer t.end()

	// The lower half is solved, and the clicks go to a corner that is in view.
	position := puzzle.Start(p)
	half := len(position.Cells) / 2
	copy(position.Cells[half:], p.Solve(context.Background(), nil).Grid.Cells[half:])
	var cells []string
	for c := range position.All() {
		if c.Row < 5 && c.Col < 10 && p.Choices(c) != "" {
			cells = append(cells, fmt.Sprintf(`[aria-rowindex="%d"] [aria-colindex="%d"]`, c.Row+1, c.Col+1))
		}
	}

	page := t.visit(b, solver.Link{Puzzle: p.Puzzle, Position: position}.Fragment())
	times, random := make([]time.Duration, clicks), seeded(position.Size)
	for i := range times {
		cell := cells[i%len(cells)]
		page.CSS(cell).Hover()
		page.probe("watch", cell)
		// A player's clicks are not in step with the frames.
		time.Sleep(2*frame + time.Duration(random.Int64N(int64(frame))))
		t.must(page.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1))
		times[i] = milliseconds(page.probe("moveTime").Num())
	}
	return median(times)
}
