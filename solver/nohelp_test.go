package solver_test

import (
	"strings"
	"testing"

	"crosswise/solver"
)

func TestALinkTurnsHelpOffInVersion3(t *testing.T) {
	const off, on = "buns/3/1x2/ww/x/48d95440", "buns/1/1x2/ww/2e9c4e6d"
	for _, address := range []string{off, "https://example.org/#embed/" + off} {
		link, err := solver.ParseLink(address, solver.PageSide)
		if err != nil || !link.NoHelp || link.Fragment() != off {
			t.Fatalf("%s opens as %+v: %v", address, link, err)
		}
		link.NoHelp = false
		if got := link.Fragment(); got != on {
			t.Errorf("with help it is %s, want %s", got, on)
		}
	}
}

func TestAPackTurnsHelpOffByAKeyOrByItsLink(t *testing.T) {
	const board = "1 2\noo\n"
	for text, want := range map[string]bool{
		"help: off\n" + board: true, board + "Help: OFF\n": true, "help: on\n" + board: false,
		"buns/3/pack/tVGVzdA/x/1x2/ww/1b53a696": true,
	} {
		got, err := solver.Interpret(strings.NewReader(text), solver.Options{Each: true})
		if err != nil || got.NoHelp != want {
			t.Errorf("%q: NoHelp is %t: %v", text, got.NoHelp, err)
		}
	}
	if _, err := solver.Interpret(strings.NewReader("help: no\n"+board), solver.Options{Each: true}); err == nil {
		t.Error("a value that is neither on nor off was read")
	}
}
