package calendar

import (
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/solver"
)

func TestATimeIsToldWithItsOwnWin(t *testing.T) {
	quick, helped := game.Win{Time: time.Second}, game.Win{Time: time.Second, Help: game.WithHelp, AtPar: true}
	atPar, unaided := game.Win{Number: 1, Time: 9 * time.Second, AtPar: true}, game.Win{Number: 1, Time: time.Minute, Help: game.HelpBeforeRestart}
	for want, wins := range map[string]game.Wins{
		"0:01":                              {quick, unaided},
		"0:09 · at par":                     {atPar},
		"0:01 · then at par in\u00a00:09":   {quick, atPar},
		"1:00 · with help before a restart": {unaided},
		"0:01 · with help · then without help in\u00a01:00": {helped, unaided},
		"": {{}},
	} {
		if got := winsText(solver.Lookup("buns"), wins); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRooksHasNoPar(t *testing.T) {
	helped, alone := game.Win{Time: time.Second, Help: game.WithHelp, AtPar: true}, game.Win{Number: 1, Time: time.Minute, AtPar: true}
	for want, wins := range map[string]game.Wins{
		"1:00": {alone},
		"0:01 · with help · then without help in\u00a01:00": {helped, alone},
	} {
		if got := winsText(solver.Lookup("rooks"), wins); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
