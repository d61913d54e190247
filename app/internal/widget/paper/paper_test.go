package paper

import (
	"encoding/xml"
	"errors"
	"image"
	"io"
	"strings"
	"testing"

	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func linkOf(t *testing.T, kind, rules, rows string, count int) solver.Link {
	t.Helper()
	for _, k := range solver.Kinds() {
		if k.Name == kind {
			p, err := k.New(puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count, Rules: rules})
			if err != nil {
				t.Fatal(err)
			}
			return solver.Link{Puzzle: p}
		}
	}
	t.Fatalf("no puzzle is called %s", kind)
	return solver.Link{}
}

func solved(t *testing.T, link solver.Link) puzzle.Result {
	return link.Puzzle.Explain(t.Context(), link.Puzzle.Solve(t.Context(), nil))
}

// wordsOf checks that markup is well formed, and returns its text.
func wordsOf(t *testing.T, markup string) string {
	t.Helper()
	var text []string
	for decoder := xml.NewDecoder(strings.NewReader(markup)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strings.Join(text, " ")
		} else if err != nil {
			t.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok {
			text = append(text, strings.Fields(string(data))...)
		}
	}
}

func TestSheetsAndPicturesCarryWhatItTakesToSolve(t *testing.T) {
	const open5x6 = "....../....../....../....../......"
	for _, c := range []struct {
		link solver.Link
		want []string
	}{
		{linkOf(t, "rooks", "", open5x6, 27), []string{"Place 27 rooks. Make 43 pairs.", "Budget: 11"}},
		{linkOf(t, "rooks", "", "W../.../..W", 4), []string{"Place 2 more rooks (4 in all). Make 4 pairs."}},
		{linkOf(t, "towers", "", "Tn/n.", 0), []string{"Hit 2 robbers.", "two arrows"}},
		{linkOf(t, "buns", "", "xox/ooo/xox", 0), []string{"Take away every ring", "its four neighbours", "Par: 1 press."}},
		{linkOf(t, "buns", "aim=1 reach=lines", "xo/o-", 0), []string{"in every cell.", "whole row and column", "is a hole"}},
		{linkOf(t, "buns", "aim=same wrap states=3", "012/000", 0), []string{"the same", "After 2 comes 0", "edges join"}},
		{linkOf(t, "buns", "aim=10/01 reach=000/011/010", "xo/oo", 0), []string{"look like the Target.", "shows that shape", " Target ", " Reach"}},
	} {
		best := solved(t, c.link)
		picture := NewPicture(c.link, "A name", best, false)
		for form, markup := range map[string]string{"sheet": Single(c.link, "A name", best), "SVG": picture.SVG(), "PNG": picture.Backdrop()} {
			text := wordsOf(t, markup)
			for _, want := range c.want {
				if !strings.Contains(text, want) || strings.Contains(text, "Answer") {
					t.Errorf("the %s of %v must say %q, and no answer: %s", form, c.link.Puzzle.Board(), want, text)
				}
			}
		}
	}
}

func TestOnlyTheKeyShowsAnswers(t *testing.T) {
	for _, link := range []solver.Link{linkOf(t, "rooks", "", "W./..", 3), linkOf(t, "towers", "", "Tn/n.", 0), linkOf(t, "buns", "", "oo/ox", 0)} {
		art := func(best puzzle.Result, page int) string {
			pages := strings.Split(Sheets{Pack: PackOf(link, ""), Best: []puzzle.Result{best}, PerPage: 1, Key: true}.HTML(), "</section>")
			_, art, _ := strings.Cut(pages[page], `class="art"`)
			art, _, _ = strings.Cut(art, "</svg>")
			return art
		}
		blank, best := art(puzzle.Result{}, 0), solved(t, link)
		if art(best, 0) != blank || art(best, 1) == blank {
			t.Errorf("%v: the answer is on the wrong page", link.Puzzle.Board())
		}
	}
}

func TestKeyClaimsOnlyWhatIsProven(t *testing.T) {
	buns, towers, some := linkOf(t, "buns", "", "o", 0), linkOf(t, "towers", "", "T", 0), puzzle.MustGrid("*")
	for _, c := range []struct {
		link solver.Link
		best puzzle.Result
		want string
	}{
		{buns, puzzle.Result{}, "No answer was found"},
		{buns, puzzle.Result{Status: puzzle.Unsolvable}, "No solution."},
		{buns, puzzle.Result{Status: puzzle.BestFound, Grid: some, Value: 9}, "9 presses: the best found, and not proven to be the fewest."},
		{buns, puzzle.Result{Status: puzzle.Solved, Grid: some, Value: 1}, "1 press, the fewest possible."},
		{towers, puzzle.Result{Status: puzzle.Solved, Grid: some}, "A solution."},
		{towers, puzzle.Result{Status: puzzle.Solved, Grid: some, Other: some}, "One of several"},
		{towers, puzzle.Result{Status: puzzle.Solved, Grid: some, Unique: true}, "The only solution."},
	} {
		if got := verdict(c.link.Puzzle, c.best).String(); !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v: got %q, want %q", c.best, got, c.want)
		}
	}
	if text := wordsOf(t, Single(linkOf(t, "rooks", "", "W./..", 3), "", puzzle.Result{Status: puzzle.BestFound, Value: 1})); !strings.Contains(text, "as many pairs as you can") {
		t.Errorf("an unproven target is stated: %s", text)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const hostile = `</title><b x="1">&amp;`
	link := linkOf(t, "buns", "", "o", 0)
	link.Title, link.Author = hostile, hostile
	pack := PackOf(link, "")
	pack.Entries[0].Name, pack.Entries[0].Note = hostile, hostile
	for want, markup := range map[int]string{4: Sheets{Pack: pack, PerPage: 1}.HTML(), 3: NewPicture(link, "", puzzle.Result{}, false).SVG()} {
		if text := wordsOf(t, markup); strings.Count(text, hostile) != want {
			t.Errorf("want the text %d times in %s", want, text)
		}
	}
}

func TestAPastedControlCharacterSpoilsNoPicture(t *testing.T) {
	if text := wordsOf(t, NewPicture(linkOf(t, "buns", "", "o", 0), "a\x01b\uffff", puzzle.Result{}, false).SVG()); !strings.HasPrefix(text, "ab ab") {
		t.Errorf("got %q", text)
	}
}

func TestTooManyCellsAreRefused(t *testing.T) {
	row := strings.Repeat("x", solver.PageSide)
	pack := PackOf(linkOf(t, "buns", "", row+strings.Repeat("/"+row, solver.PageSide-1), 0), "")
	if err := (Sheets{Pack: pack, PerPage: 4}).Err(); err != nil {
		t.Error(err)
	}
	if text := wordsOf(t, Sheets{Pack: pack, PerPage: 6}.HTML()); !strings.HasPrefix(text, "Print fewer boards at a time.") {
		t.Errorf("got %q", text)
	}
}

func TestLargePictureIsAFewTilesOnAModestCanvas(t *testing.T) {
	row := strings.Repeat("Tn.#", solver.PageSide/4)
	p := NewPicture(linkOf(t, "towers", "", row+strings.Repeat("/"+row, solver.PageSide-1), 0), "", puzzle.Result{}, false)
	placed := 0
	for _, places := range p.Places {
		for _, at := range places {
			placed++
			if !at.Add(image.Pt(p.Cell, p.Cell)).In(image.Rectangle{Max: p.Size}) {
				t.Fatalf("a tile at %v is off the picture", at)
			}
		}
	}
	if len(p.Places) != 3 || placed != solver.PageSide*solver.PageSide*3/4 || p.Size.X*p.Size.Y > 12e6 {
		t.Errorf("got %d tiles in %d places on %v", len(p.Places), placed, p.Size)
	}
}

func TestWrapLosesNothing(t *testing.T) {
	for _, text := range []string{"a few short words to wrap", strings.Repeat("謎", 50), ""} {
		lines := wrap(text, 12)
		for _, line := range lines {
			if guessWidth(line) > 12 {
				t.Errorf("%q is too wide", line)
			}
		}
		if squeezed := strings.ReplaceAll(text, " ", ""); strings.ReplaceAll(strings.Join(lines, ""), " ", "") != squeezed {
			t.Errorf("%q became %q", text, lines)
		}
	}
}

// heldRunner leaves the replies to the test.
type heldRunner struct{ replies []func(job.Reply) }

func (r *heldRunner) Start(_ job.Request, onReply func(job.Reply)) func() {
	r.replies = append(r.replies, onReply)
	return func() {}
}

func TestAnswersTakeTurnsAndKeepWhatTheyFound(t *testing.T) {
	entry := solver.Entry{Link: linkOf(t, "buns", "", "o", 0)}
	proven, runner := solved(t, entry.Link), &heldRunner{}
	a := Solve(runner, solver.Pack{Entries: []solver.Entry{entry, entry, entry, entry}}, proven)
	runner.replies[0](job.Reply{Final: true, Error: words.New("job.crashed")})
	runner.replies[1](job.Reply{Result: puzzle.Result{Status: puzzle.BestFound, Grid: proven.Grid, Value: 5, Bound: 1}})
	a.Stop()
	runner.replies[1](job.Reply{Final: true, Result: proven})
	if a.Running() || len(runner.replies) != 2 || a.Done != 2 || a.Unproven() != 3 || a.Best[2].Value != 5 {
		t.Errorf("after %d jobs: %+v", len(runner.replies), a)
	}
}
