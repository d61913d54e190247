package paper

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face/faces"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestPagesFollowTheChaptersAndTheChoice(t *testing.T) {
	var pack solver.Pack
	for i, chapter := range []string{"", "Easy", "", "", "", "Skipped", "Hard", ""} {
		pack.Entries = append(pack.Entries, solver.Entry{Link: linkOf(t, "buns", "", "o", 0), Chapter: chapter, Name: fmt.Sprint("P", i+1)})
	}
	pack.Entries[7].Link = linkOf(t, "buns", "states=3", "1", 0)
	w := Sheets{Pack: pack, Chosen: Choice{0, 2, 3, 4, 7}, PerPage: 2, Key: true}
	telling := strings.Fields("Name Example. Answer Easy Skipped Hard P1 P2 P3 P4 P5 P6 P7 P8 8.")
	var got []string
	for page := range strings.SplitAfterSeq(w.HTML(), "</section>") {
		found := slices.DeleteFunc(strings.Fields(wordsOf(t, page)), func(word string) bool {
			return !slices.Contains(telling, word)
		})
		got = append(got, strings.Join(found, " "))
	}
	want := []string{
		"Name Example. P1", "Name Easy P3 P4", "Name Easy P5", "Name Example. Hard 8. P8",
		"Answer P1", "Answer Easy P3 P4", "Answer Easy P5", "Answer Hard 8. P8", "",
	}
	if puzzles, key := w.Pages(); !slices.Equal(got, want) || puzzles != 4 || key != 4 {
		t.Errorf("%d and %d pages: %q", puzzles, key, got)
	}
}

func TestEveryGameHasAnExampleWhosePicturesDiffer(t *testing.T) {
	links := []solver.Link{linkOf(t, "buns", "states=3 wrap", "01", 0), linkOf(t, "buns", "shape=ring", "oxxxx", 0)}
	for _, f := range faces.All() {
		if f.Variants != nil {
			for _, named := range f.Variants.Named() {
				size := puzzle.Size{Rows: 5, Cols: 5}
				v := named.Variant.Scaled(size)
				if p, err := f.Kind.New(puzzle.Board{Grid: v.Cleared(size), Rules: v.String()}); err == nil && f.Explain(p.Board()).Demos != nil {
					links = append(links, solver.Link{Puzzle: p})
				}
			}
		}
		p, err := f.Kind.New(f.Sample.Board)
		if err != nil {
			t.Fatal(err)
		}
		links = append(links, solver.Link{Puzzle: p})
	}
	for _, link := range links {
		pictures, seen := strings.Split(example(faces.Of(link.Puzzle), link.Puzzle.Board()), `<svg role="img"`)[1:], map[string]bool{}
		for _, picture := range pictures {
			seen[picture[strings.Index(picture, "viewBox"):strings.Index(picture, "</svg>")]] = true
		}
		if len(pictures) < 2 || len(seen) != len(pictures) {
			t.Errorf("%v: %d pictures, of which %d differ", link.Puzzle.Board(), len(pictures), len(seen))
		}
	}
}

func TestAChoiceIsReadAndWritten(t *testing.T) {
	for text, want := range map[string]string{
		"": "1-9", "7, 1 - 3 2": "1-3, 7", "2–3;4,": "2-4", "9": "9",
		"١-٣، ۵": "1-3, 5", "２〜４": "2-4", "0": "", "10": "", "3-2": "", "1-": "", "one": "", "1-2-3": "", "1-99999999999999999999": "",
	} {
		if got, err := ParseChoice(text, 9); got.String() != want || got == nil || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestOnlyChosenPuzzlesAreSolvedAndWarnedOf(t *testing.T) {
	entry, runner := solver.Entry{Link: linkOf(t, "buns", "", "ox", 0)}, &heldRunner{}
	a := Solve(runner, solver.Pack{Entries: []solver.Entry{entry, entry, entry}})
	a.Choose(Choice{2})
	runner.replies[1](job.Reply{Final: true, Result: puzzle.Result{Status: puzzle.Unsolvable}})
	if a.Running() || a.Unproven() != 0 || a.Unsolvable().String() != "3" {
		t.Errorf("got %+v", a)
	}
	a.Choose(Choice{0})
	if !a.Running() || len(a.Unsolvable()) > 0 {
		t.Errorf("got %+v", a)
	}
}
