package game

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func start(t *testing.T, kind string, board puzzle.Board) *Game {
	t.Helper()
	p, err := solver.Lookup(kind).New(board)
	if err != nil {
		t.Fatal(err)
	}
	return New(solver.Link{Puzzle: p})
}

func grid(rows string) puzzle.Board { return puzzle.Board{Grid: puzzle.MustGrid(rows)} }

func put(g *Game, row, col int, mark byte) bool {
	return g.Move(puzzle.Move{Cell: puzzle.Cell{Row: row, Col: col}, Mark: mark})
}

func press(g *Game, row, col int) {
	g.Move(puzzle.Press(g.Puzzle().(puzzle.Presser), g.Position(), puzzle.Cell{Row: row, Col: col}, 1))
}

func reread(t *testing.T, g *Game) *Game {
	t.Helper()
	read, err := Read(g.ID(), g.Text())
	if err != nil {
		t.Fatalf("%q: %v", g.Text(), err)
	}
	return read
}

// A snapshot is all that a player sees of a game of three-state Buns on one row.
type snapshot struct {
	marks   string
	crosses map[int]bool
	moves   int
	trial   *snapshot
}

// The model is a plain list of whole snapshots.
func TestHistoryMatchesAModelAndSurvivesSaving(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	g := start(t, "buns", puzzle.Board{Grid: puzzle.MustGrid("0120"), Rules: "states=3"})
	model, at := []snapshot{{marks: "...."}}, 0
	for range 1500 {
		next, col, before := model[at], rng.IntN(4), at
		stepped := true
		switch n := rng.IntN(16); {
		case n < 3:
			g.Undo()
			at, stepped = max(at-1, 0), false
		case n < 5:
			g.Redo()
			at, stepped = min(at+1, len(model)-1), false
		case n == 5:
			g.Restart()
			next = model[0]
		case n == 6:
			g.Adopt(puzzle.MustGrid("2.1."))
			next.marks, next.moves, next.trial = "2.1.", 3, nil
		case n < 9:
			g.Try()
			stepped, next.trial = next.trial == nil, new(model[before])
		case n == 9:
			g.Keep()
			stepped, next.trial = next.trial != nil, nil
		case n == 10:
			g.TakeBack()
			stepped = next.trial != nil
			if stepped {
				next = *next.trial
			}
		case n == 11:
			g.Cross(puzzle.Cell{Col: col})
			next.crosses = map[int]bool{}
			maps.Copy(next.crosses, model[at].crosses)
			next.crosses[col] = !next.crosses[col]
		default:
			press(g, 0, col)
			next.marks = next.marks[:col] + map[byte]string{'.': "1", '1': "2", '2': "."}[next.marks[col]] + next.marks[col+1:]
			next.moves++
		}
		if stepped {
			at++
			model = append(model[:at], next)
		}
		if rng.IntN(4) == 0 {
			g = reread(t, g)
		}

		want := model[at]
		if g.Position().String() != want.marks || g.Moves() != want.moves || g.Trying() != (want.trial != nil) ||
			g.Depth() != at || g.CanRedo() != (at < len(model)-1) {
			t.Fatalf("%q: at %v after %d moves, want %+v", g.Text(), g.Position(), g.Moves(), want)
		}
		for col := range 4 {
			supposed := want.trial != nil && (want.marks[col] != want.trial.marks[col] || want.crosses[col] != want.trial.crosses[col])
			if c := (puzzle.Cell{Col: col}); slices.Contains(g.Crossed(), c) != want.crosses[col] || slices.Contains(g.Supposed(), c) != supposed {
				t.Fatalf("%q: %v is not as in %+v", g.Text(), c, want)
			}
		}
	}
}

func TestSolveEndsATrialAndOutlastsACross(t *testing.T) {
	g := start(t, "towers", grid("Tn"))
	g.Try()
	g.Reveal(puzzle.MustGrid("2n"))
	g.Cross(puzzle.Cell{})
	g.Score(puzzle.Result{}, "2027-01-01", false)
	if g.Trying() || !g.Revealing() || g.Last() != Revealed || len(g.Wins) > 0 || g.InProgress() {
		t.Errorf("got %q", g.Text())
	}
	if g.Cross(puzzle.Cell{Col: 1}) || g.Cross(puzzle.Cell{Row: 9}) {
		t.Error("crossed a cell that takes no mark")
	}
}

func TestRooksKeepTheirLimitAndWinOnlyAtAProvenMaximum(t *testing.T) {
	g := start(t, "rooks", puzzle.Board{Grid: puzzle.MustGrid("W.."), Count: 2})
	best := g.Puzzle().Solve(t.Context(), nil)
	put(g, 0, 1, 'W')
	if g.Won(best) || put(g, 0, 2, 'B') {
		t.Error("won with no pair, or placed a rook too many")
	}
	put(g, 0, 1, 'B')
	if g.Won(puzzle.Result{}) || !g.Won(best) {
		t.Error("the win must wait for the maximum, and then come")
	}
}

func TestTheSummaryIsStoredWhole(t *testing.T) {
	g := start(t, "buns", puzzle.Board{Grid: puzzle.MustGrid("ox"), Rules: "aim=1"})
	g.Label(solver.Link{Puzzle: g.Puzzle(), Level: puzzle.Fiendish, Date: "2027-01-02", Title: "Два <b>", Author: "Me"})
	press(g, 0, 0)
	g.Notes = Notes{
		Round: Round{FirstWin: 1, Elapsed: time.Hour, Helped: true}, Played: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC), Previous: "x", Shelved: true,
		Wins: Wins{
			{Time: time.Minute, Moves: 7, Help: WithHelp, AtPar: true, Occasion: Occasion{Day: "2026-01-01", InPack: true}, path: 1<<32 - 1},
			{Number: 1, Occasion: Occasion{Day: "2027-01-03", Daily: "2027-01-02"}},
		},
	}
	got, err := ReadSummary(g.ID(), g.Text())
	if err != nil || !reflect.DeepEqual(got, g.Summary()) || !got.Variant || got.Title != "Два <b>" {
		t.Errorf("got %+v, %v\nwant %+v", got, err, g.Summary())
	}
	if link := reread(t, g).Link(); link.Author != "Me" {
		t.Errorf("got the link %+v", link)
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	g := start(t, "towers", grid("Tn"))
	summary, _, _ := strings.Cut(g.Text(), "\n")
	if _, err := Read(g.ID(), summary+"\n1 mAA:1 xAA =0"); err != nil {
		t.Fatal(err)
	}
	for _, history := range []string{
		"", "1", "-1", "0 ", "0 mAA", "0 mAQ:1", "0 mCQ:1", "0 mAA:Z", "0 mAA:12", "0 m!:1", "0 mgA:1", "0 q", "0 =0", "0 r =-1", "0 xCQ", "0/1", "0/0", "0/x", "/",
	} {
		if _, err := Read(g.ID(), summary+"\n"+history); err == nil {
			t.Errorf("read the history %q", history)
		}
	}
	for field, value := range map[int]string{
		fragmentField: "towers/1/x", kindField: "chess", rowsField: "", levelField: "brutal", dateField: "1/2/2027",
		titleField: strings.Repeat("x", 200_000), elapsedField: "-1", firstWinField: "1", winsField: "0,1,1",
	} {
		fields := strings.Split(summary, "\t")
		fields[1+field] = value
		if _, err := Read(g.ID(), strings.Join(fields, "\t")+"\n0"); err == nil {
			t.Errorf("read %.20q in field %d", value, field)
		}
	}
	for wins, possible := range map[string]bool{
		"0,1,1,0,p,2027-01-01,2027-01-01,1 1,0,0,2,,,,0": true,
		"1,1,1,0,,,,1 0,1,1,0,,,,1":                      false, "0,-1,1,0,,,,1": false, "0,1,1,3,,,,1": false, "0,1,1,0,,,2027-01-01,1": false, "0,1,1,0,,2027-01-01,soon,1": false,
	} {
		fields := strings.Split(summary, "\t")
		fields[1+winsField] = wins
		if _, err := Read(g.ID(), strings.Join(fields, "\t")+"\n0"); (err == nil) != possible {
			t.Errorf("the wins %q give %v", wins, err)
		}
	}
}

func TestSolvingALargeBoardAgainAddsLittleToItsSave(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	size := puzzle.Size{Rows: solver.PageSide, Cols: solver.PageSide}
	g, answer := start(t, "buns", puzzle.Board{Grid: puzzle.NewGrid(size, buns.Donut)}), puzzle.NewGrid(size, buns.Unpressed)
	for i := range answer.Cells {
		answer.Cells[i] = ".*"[rng.IntN(2)]
	}
	for range 10 {
		g.Reveal(answer)
		g.Restart()
	}
	if n := len(g.Text()); n > 50_000 {
		t.Errorf("the save takes %d bytes", n)
	}
	g = reread(t, g)
	if !slices.Contains(positions(g), answer.String()) {
		t.Error("the answer is lost")
	}
}

// positions returns all that Undo and Redo reach, and leaves the game as it was.
func positions(g *Game) []string {
	depth := g.Depth()
	for g.CanUndo() {
		g.Undo()
	}
	all := []string{g.Position().String()}
	for g.CanRedo() {
		g.Redo()
		all = append(all, g.Position().String())
	}
	for g.Depth() > depth {
		g.Undo()
	}
	return all
}

// Indented JSON leaves every step to package json.
func TestVersion1ReadsTheSameHoweverItIsSpaced(t *testing.T) {
	id := start(t, "towers", grid("TT")).ID()
	const one, other, both = `{"act":"move","cells":[0],"marks":"1"}`, `{"act":"move","cells":[1],"marks":"\u003e"}`, `{"act":"solve","cells":[0,1],"marks":"12"}`
	for _, steps := range [][]string{{}, {one}, {one, one}, {one, other, one}, {both, one}, {one, both}} {
		text := fmt.Sprintf(`{"version":1,"data":{"link":%q,"steps":[%s],"done":%d}}`, id, strings.Join(steps, ","), len(steps))
		tight, err := ReadV1(id, text)
		spaced, spacedErr := ReadV1(id, strings.ReplaceAll(text, `":`, `": `))
		if err != nil || spacedErr != nil || tight.Text() != spaced.Text() || tight.Depth() != len(steps) {
			t.Errorf("%s: %v, %v", text, err, spacedErr)
		}
	}
}
