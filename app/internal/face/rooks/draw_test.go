package rooks

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func stateAt(position string) face.State {
	return face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("W..#./...../....."), Count: 4},
		Position: puzzle.MustGrid(position),
		Best:     puzzle.Result{Status: puzzle.Solved, Value: 4},
		Shows:    everything,
		Crossed:  func(c puzzle.Cell) bool { return c.Row == 2 },
	}
}

func TestSquaresShowTheBudget(t *testing.T) {
	scene := draw(stateAt("W.W#./B..../....."))
	for cell, want := range map[puzzle.Cell][2]string{
		{Row: 0, Col: 0}: {"row-start column-start pair-down loose-right rook-white pin", "white rook, pinned, in 1 pair, clashes to the right"},
		{Row: 0, Col: 1}: {"row-middle loose-left loose-right", "empty, row in use, within a clash"},
		{Row: 0, Col: 2}: {"row-end column-start loose-left rook-white", "white rook, in 0 pairs, clashes to the left"},
		{Row: 0, Col: 4}: {"", "empty"},
		{Row: 1, Col: 2}: {"row-middle column-middle", "empty, row and column in use"},
		{Row: 2, Col: 0}: {"column-end crossed-out", "empty, crossed out, column in use"},
	} {
		if look := scene.Look(cell); [2]string{strings.TrimSpace(look.Sprites), look.Label} != want {
			t.Errorf("%v: got %+v, want %q", cell, look, want)
		}
	}
	if got, want := fmt.Sprint(scene.Figures), "[{pairs 1 / 4 pairs {0 0}} {spare 1 to place {0 0}} {budget 4 / 4 budget {4 4}}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLinesAreShadedOnlyBesideTheBudget(t *testing.T) {
	state := stateAt("W.W#./B..../.....")
	state.Shows = func(id string) bool { return id != "budget" }
	if got := slices.Concat(cellsWith(draw(state), "row-"), cellsWith(draw(state), "column-")); len(got) > 0 {
		t.Errorf("%v are shaded", got)
	}
}

func TestOnlyNewPairsLightUp(t *testing.T) {
	state := stateAt("W.B#./B..../.....")
	for moved, lines := range map[puzzle.Cell]string{{Col: 2}: "M70 50h160", {Row: 1}: "M50 85v30", {Row: 2}: ""} {
		state.Moved = []puzzle.Cell{moved}
		_, rest, _ := strings.Cut(draw(state).Flash, ` d="`)
		if got, _, _ := strings.Cut(rest, `"`); got != lines {
			t.Errorf("a move at %v lights up %q, want %q", moved, got, lines)
		}
	}
}

func TestAdvice(t *testing.T) {
	for position, want := range map[string]string{
		"W.W#./...../.....": "",
		"WB.#./BW.../.....": "",
		"W..#./.B.../..W..": "Tap a rook until it is gone. Your rooks use too many rows and columns to make 4 pairs.",
		"WB.#./BB.../.....": "Tap a rook to change its colour or take it off. You have 2 pairs, and need 4.",
		"WW.#./B..../.....": "Tap a rook to change its colour or take it off. These rooks cannot make 4 pairs.",
		"WBW#./BW.../.....": "Take 1 rook off. You have placed too many.",
	} {
		if got := draw(stateAt(position)).Advice.String(); got != want {
			t.Errorf("%s: got %q, want %q", position, got, want)
		}
	}
}

func TestNoBudgetIsClaimedBeforeTheTargetIsProven(t *testing.T) {
	state := stateAt("W..#./.B.../..W..")
	state.Best.Status = puzzle.BestFound
	if scene := draw(state); scene.Figures[2].Value != "6 / …" || scene.Figures[2].Meter.Over() || !scene.Advice.IsZero() {
		t.Errorf("got %v and %q", scene.Figures, scene.Advice)
	}
}

func TestMethodFollowsTheReadersLayout(t *testing.T) {
	board := Face.Method.Examples[0].Board
	for _, want := range []string{
		"7 rooks, with 7 lines: 2 × 7 − 7 = 7 pairs.",
		"7 rooks, with 7 lines and 2 clashes: 2 × 7 − 9 = 5 pairs.",
		"6 rooks, with 7 lines: 2 × 6 − 7 = 5 pairs.",
	} {
		board = change(board, puzzle.Cell{Row: 0, Col: 3}, false)
		p, err := Face.Kind.New(board)
		if err != nil {
			t.Fatal(err)
		}
		if got := work(p, nil); strings.Join(strings.Fields(got.Verdict.String()), " ") != want || len(got.Drawings) != 4 {
			t.Errorf("%v: got %q, want %q", board, got.Verdict, want)
		}
	}
}

func TestOnlyWhatRunsThroughACellIsPainted(t *testing.T) {
	for sprites, want := range map[string]string{
		"row-middle column-middle pair-up pair-down ":   "row-middle column-middle pair-up pair-down ",
		"row-middle pair-left pair-right crossed-out":   "row-middle pair-left pair-right ",
		"row-middle column-middle pair-left rook-white": "row-middle column-middle ",
		"row-middle column-end pair-left pair-right ":   "row-middle ",
		"row-start column-middle ":                      "",
	} {
		if got := painting(face.Look{Sprites: sprites}).Painted; got != want {
			t.Errorf("%q: painted %q, want %q", sprites, got, want)
		}
	}
}
