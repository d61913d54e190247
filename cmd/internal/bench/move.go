//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func moveJobs() (jobs []job) {
	small, large := square(10), square(100)
	for _, f := range families() {
		jobs = append(jobs, job{fmt.Sprintf("A move in %s %v, click to frame, in Chromium", f.name, large), func(t *trial) row {
			less, more := t.moveTime(f.make(small)), t.moveTime(f.make(large))
			slower := ratio(more, less)
			return row{timeText(more), fmt.Sprintf("%v: %s", small, timeText(less)), slower.String() + " time", []target{atMost(slower, 2)}}
		}})
	}
	return jobs
}

// moveTime returns the median time for a click to show on a half-played board.
func (t *trial) moveTime(p problem) time.Duration {
	const clicks, frame = 31, time.Second / 60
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

	page := t.visit(t.serve() + "#" + solver.Link{Puzzle: p.Puzzle, Position: position}.Fragment())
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
