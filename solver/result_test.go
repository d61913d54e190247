package solver_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// solved returns a result whose moves set each cell of the solver's answer.
func solved(p puzzle.Puzzle) solver.Result {
	r := solver.Result{Link: solver.Link{Puzzle: p}, Time: 48 * time.Second, Answer: p.Solve(context.Background(), nil).Grid}
	start := puzzle.Start(p)
	for cell, mark := range r.Answer.All() {
		if mark != start.At(cell) {
			r.Moves = append(r.Moves, puzzle.Move{Cell: cell, Mark: mark})
		}
	}
	return r
}

func mustParse(t *testing.T, fragment string) puzzle.Puzzle {
	t.Helper()
	link, err := solver.ParseLink(fragment, solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	return link.Puzzle
}

func TestResultsRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	puzzles := []puzzle.Puzzle{mustRead(t, "towers", "2 2\nTn\nn.\n"), mustRead(t, "rooks", "3 3 4\n")}
	fixtures, err := os.ReadFile("testdata/links-v3.txt") // which has every shape of board
	if err != nil {
		t.Fatal(err)
	}
	for _, fragment := range solver.FindLinks(string(fixtures)) {
		if !solver.IsPackLink(fragment) {
			puzzles = append(puzzles, mustParse(t, fragment))
		}
	}
	for range 100 {
		puzzles = append(puzzles, randomVariant(t, rng))
	}
	for i, p := range puzzles {
		r := solved(p)
		if r.Answer.IsZero() {
			continue
		}
		r.Player, r.Title, r.Help = scripts[i%len(scripts)], scripts[rng.IntN(len(scripts))], solver.Help(i%3)
		fragment := r.Fragment()
		got, err := solver.ParseResult("(https://example.org/#"+fragment+").", solver.PageSide)
		samePlay := got.Answer.Equal(r.Answer) && slices.Equal(got.Moves, r.Moves)
		if err != nil || !samePlay || !sameLink(got.Link, r.Link) || got.Player != r.Player || got.Time != r.Time || got.Help != r.Help {
			t.Fatalf("%+v became %s and %+v: %v", r, fragment, got, err)
		}
		if link, err := solver.ParseLink(fragment, solver.PageSide); err != nil || !sameLink(link, r.Link) {
			t.Fatalf("%s opens as the puzzle %+v: %v", fragment, link, err)
		}
		for end := range len(fragment) {
			if _, err := solver.ParseResult(fragment[:end], solver.PageSide); err == nil {
				t.Fatalf("%s opened when cut to %s", fragment, fragment[:end])
			}
		}
	}
}

func TestALongSolveTravelsAsItsAnswer(t *testing.T) {
	r := solved(mustParse(t, "buns/1/3x3/w3g/pwgY/le/38303f53"))
	kept := 0
	for range 500 {
		r.Moves = slices.Insert(r.Moves, 0, puzzle.Move{Mark: '*'}, puzzle.Move{Mark: '.'})
		got, err := solver.ParseResult(r.Fragment(), solver.PageSide)
		if err != nil || len(r.Fragment()) > 900 || !got.Answer.Equal(r.Answer) {
			t.Fatalf("%d moves became %s: %v", len(r.Moves), r.Fragment(), err)
		}
		kept = max(kept, len(got.Moves))
	}
	if kept < 600 || kept == len(r.Moves) {
		t.Errorf("links kept up to %d of %d moves", kept, len(r.Moves))
	}
}

func TestAResultThatDoesNotWinIsRefused(t *testing.T) {
	r := solved(mustParse(t, "buns/1/3x3/w3g/pwgY/le/38303f53"))
	r.Answer.Set(r.Moves[0].Cell, '.')
	for _, moves := range [][]puzzle.Move{r.Moves[1:], nil} {
		r.Moves = moves
		if _, err := solver.ParseResult(r.Fragment(), solver.PageSide); !errors.Is(err, solver.ErrNoWin) {
			t.Errorf("%s: %v", r.Fragment(), err)
		}
	}
}

func TestWellSealedNonsenseIsNoResult(t *testing.T) {
	for _, body := range []string{
		"result/iAg/mfw/3x3/w3g",       // a move off the board
		"result/iAg/3x3/w3g",           // no answer
		"result/iDg/mAQ/1x1/wg",        // a fourth amount of help
		"result/mAQ/1x1/wg",            // no time
		"result/iAg/mAQ/99999x99999/r", // too large to make
		"result/iAg/m" + strings.Repeat("AQEB", 1e5) + "/1x1/wg",
		"hand-in/o00000000/i",
		"hand-in/o00000000/i" + strings.Repeat("AAAA", solver.MaxPuzzles),
	} {
		body = "buns/3/" + body
		fragment := fmt.Sprintf("%s/%08x", body, crc32.ChecksumIEEE([]byte(body)))
		_, asResult := solver.ParseResult(fragment, solver.PageSide)
		_, asHandIn := solver.ParseHandIn(fragment)
		if asResult == nil || asHandIn == nil {
			t.Errorf("%.60s opened", fragment)
		}
	}
}

const (
	resultFixture = "buns/3/result/uQW5h/ihgY/mARYZ/3x3/w3g/a0f8eb26"
	answerFixture = "buns/3/result/uQW5h/ihgY/3x3/w3g/pwgY/1518cdf0"
	handInFixture = "buns/3/hand-in/uQW5h/oabf7a88e/tV2FybS11cA/ilwiJwgM/ff6f7f74"
)

func TestResultsOpenForEver(t *testing.T) {
	r := solved(mustParse(t, "buns/1/3x3/w3g/pwgY/le/38303f53"))
	r.Player, r.Help = "Ana", solver.HelpBeforeRestart
	for _, fixture := range []string{resultFixture, answerFixture} {
		got, err := solver.ParseResult(fixture, solver.PageSide)
		if err != nil || r.Fragment() != fixture || !got.Answer.Equal(r.Answer) {
			t.Errorf("%s is now %s: %v", fixture, r.Fragment(), err)
		}
		if read := mustRead(t, "buns", "Beat this: https://example.org/#"+fixture); solver.Input(read) != solver.Input(r.Puzzle) {
			t.Errorf("%s is read as\n%s", fixture, solver.Input(read))
		}
		r.Moves = nil
	}
}

func TestHandIns(t *testing.T) {
	pack, err := solver.ParsePack("buns/2/pack/tV2FybS11cA/3x3/wXQ/tVGhlIGNyb3Nz/krooks/2x4n8/r/tRWlnaHQgcm9va3M/2914b679", solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	want := solver.HandIn{Player: "Ana", Pack: pack.ID(), Title: pack.Title, Levels: []solver.Attempt{
		{Stage: solver.WonAtPar, Time: 65 * time.Second, Help: solver.HelpBeforeRestart},
		{Stage: solver.Begun, Time: time.Hour, Help: solver.WithHelp},
	}}
	got, err := solver.ParseHandIn(handInFixture)
	if err != nil || !reflect.DeepEqual(got, want) || want.Fragment() != handInFixture {
		t.Fatalf("%s opens as %+v: %v", want.Fragment(), got, err)
	}
	for end := range len(handInFixture) {
		cut := handInFixture[:end]
		h, err := solver.ParseHandIn(cut)
		if err == nil || strings.Contains(cut, "/o") && h.Player != "Ana" {
			t.Errorf("%s opens as %+v: %v", cut, h, err)
		}
	}
	pack.Title, pack.Entries[0].Note = "Another title", "A note"
	if pack.ID() != got.Pack {
		t.Error("new words made it another pack")
	}
	pack.Entries[1].Puzzle = pack.Entries[0].Puzzle
	if pack.ID() == got.Pack {
		t.Error("another puzzle left it the same pack")
	}
}

func TestLinksAreFoundInAChat(t *testing.T) {
	chat := "[12/3/2027] Ana: done! https://example.org/#" + handInFixture + ". And #2 (" + resultFixture + ")\r\n" +
		"Ben: buns/rooks 1/2\nBen: _https://example.org/#buns/3/hand-in/uQm…"
	var found []string
	for line, fragment := range solver.FindLinks(chat) {
		found = append(found, fmt.Sprint(line, " ", fragment))
	}
	if want := []string{"1 " + handInFixture, "1 " + resultFixture, "3 buns/3/hand-in/uQm"}; !slices.Equal(found, want) {
		t.Errorf("found %q", found)
	}
}
