//go:build linux

package main

import (
	"crosswise/cmd/internal/manysaves"
	"crosswise/solver"
)

// handIns times a class's table, from pasting a chat until the table is drawn.
func handIns(t *trial) row {
	const people, levels = 200, 30
	var pack solver.Pack
	for i := range levels {
		pack.Entries = append(pack.Entries, solver.Entry{Link: solver.Link{Puzzle: allDonuts(2 + i).Puzzle}})
	}
	site := t.serve(current())
	shown := t.open(t.launch("en"), site+"#class").probe("paste", manysaves.Chat(site, pack, people))
	if got := shown.Get("cells").Int(); got != people*levels {
		t.Fatalf("the table has %d results, want %d", got, people*levels)
	}
	return row{ours: timeText(milliseconds(shown.Get("took").Num()))}
}
