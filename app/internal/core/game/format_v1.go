package game

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A v1 is a game as the first version of saves stores it, in JSON.
type v1 struct {
	Link  string
	Steps []struct {
		Act   Act
		Cells []int
		Marks string
	}
	Done    int
	Elapsed time.Duration
	Played  time.Time
	Helped  bool
	Win     *struct {
		Time          time.Duration
		Helped, AtPar bool
	}
	Dailies  map[string]string
	Previous string
	Shelved  bool
}

// ReadV1 is Read for a record of the first version.
func ReadV1(id, text string) (*Game, error) {
	steps, text := cutMoves(text)
	var record struct {
		Version int
		Data    v1
	}
	if err := json.Unmarshal([]byte(text), &record); err != nil || record.Version != 1 {
		return nil, errDamaged
	}
	v := &record.Data
	notes := Notes{Round: Round{Elapsed: v.Elapsed, Helped: v.Helped}, Played: v.Played, Previous: v.Previous, Shelved: v.Shelved}
	var t tally
	for date, day := range v.Dailies {
		t.dailies = append(t.dailies, Occasion{Day: day, Daily: date})
	}
	if w := v.Win; w != nil {
		t.time, t.helped, t.ownPar = w.Time, w.Helped, w.AtPar && !w.Helped
	}
	if v.Win != nil || len(t.dailies) > 0 {
		notes.Wins = t.wins()
	}
	// JSON reads time zones, such as +24:00, that do not exist and that it will not write.
	if _, err := v.Played.MarshalText(); err != nil || !notes.plausible() {
		return nil, errDamaged
	}
	for _, s := range v.Steps {
		switch {
		case s.Act == Restarted:
			steps = append(steps, step{act: Restarted}.written())
		case slices.Contains([]Act{Moved, Revealed, Adopted}, s.Act):
			steps = append(steps, step{act: s.Act, cells: s.Cells, marks: s.Marks}.written())
		default:
			return nil, errDamaged
		}
	}
	g, err := restore(id, v.Link, notes, steps, v.Done)
	if err == nil && g.Helped {
		g.Help()
	}
	return g, err
}

// cutMoves takes the moves of one cell that a record's steps begin with out of
// its text. They are most of a history, and package json would spend a third of
// an import's time on them.
func cutMoves(text string) (moves []step, rest string) {
	const list, beforeCell, beforeMark, end = `"steps":[`, `{"act":"move","cells":[`, `],"marks":"`, `"}`
	head, tail, found := strings.Cut(text, list)
	if !found {
		return nil, text
	}
	moves = make([]step, 0, strings.Count(tail, beforeCell))
	for {
		move, isMove := strings.CutPrefix(tail, beforeCell)
		number, move, _ := strings.Cut(move, beforeMark)
		mark, after, ended := strings.Cut(move, end)
		cell, err := strconv.Atoi(number)
		movesOneCell := isMove && ended && err == nil && len(mark) == 1
		if !movesOneCell {
			return moves, head + list + tail
		}
		moves, tail = append(moves, step{act: Moved, cells: []int{cell}, marks: mark}.written()), strings.TrimPrefix(after, ",")
	}
}
