//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func TestEachGameOpensInOneTapAndIsWonByClicking(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		p := arrive(t, "")
		p.Find("main", "").Find("link", like("(?i)^"+kind+"$")).Click()
		if link := p.link(); link.Puzzle.Kind().Name != kind || link.Level != puzzle.Easy {
			t.Fatalf("opened %s", p.URL())
		}
		p.win()
		won := p.URL()
		p.press("Next puzzle")
		p.Wait(fmt.Sprintf("location.href !== %q", won))
	})
}

func TestSolveShowsARightAnswerWithoutTheServer(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		p := playing(t, kind, samples[kind])
		z, start := p.link().Puzzle, p.cells()
		p.press("Solve")
		p.status("Solution")

		best := z.Solve(t.Context(), nil)
		if verdict := z.Check(p.shown()); verdict.Fault != nil || verdict.Value != best.Value {
			t.Errorf("the board shows %v: %+v", p.shown(), verdict)
		}
		if unit := z.Kind().Unit; unit != "" {
			p.status(fmt.Sprint(best.Value, " ", unit))
		}
		p.press("Undo")
		p.wantCells(start)

		file := like(`^(blob:.*|` + server.URL + `([\w/.-]+\.(js|css|wasm|svg|png|webmanifest))?)$`)
		for _, request := range p.Requests() {
			if !file.MatchString(request) {
				t.Errorf("the page asked for %s", request)
			}
		}
	})
}

func TestNoSolutionComesWithItsProof(t *testing.T) {
	t.Parallel()
	for kind, input := range map[string]string{"towers": "1 5\nT.T.T", "buns": "5 5\noxxxx" + strings.Repeat("\nxxxxx", 4)} {
		p := playing(t, kind, input)
		p.press("Solve")
		p.status("No solution")
		z := p.link().Puzzle
		proof := z.Explain(t.Context(), z.Solve(t.Context(), nil))
		p.status(proof.Reason.String())
		for i, name := range p.cells() {
			if strings.HasSuffix(name, "marked") != (proof.Proof.Cells[i] == '*') {
				t.Errorf("%s: cell %d is %q, and the proof is %v", kind, i, name, proof.Proof)
			}
		}
	}
}

func TestAProofIsBroughtIntoView(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", "60 1\n"+strings.Repeat(".\n", 59)+"n")
	p.press("Solve")
	p.Find("gridcell", like("robber.*marked")).Wait()
}

func TestSolveAfterAWinShowsParAndTakesNothingAway(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(4, 4)
	p.win()
	p.status("2 presses cancelled out")
	p.press("Solve")
	p.status("Solution: 3 presses")
	p.press("Undo")
	if p.status("2 presses cancelled out"); strings.Contains(p.Find("status", "").Text(), "help") {
		t.Error("the win now counts as helped")
	}
}

func TestTowersShowTheirFireAtOnce(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", "2 4\nn.TT\n..n.")
	p.tap(2)
	p.wantCell(2, "^tower, fires left and down, hits 2 robbers$")
	p.wantCell(0, "^robber, hit$")
	p.tap(2)
	p.wantCell(3, "hit by a shot")
	p.status("hits another tower")
	p.cell(2).RightClick()
	p.wantCell(2, "left and down")

	p.press("Aim right")
	p.tap(3)
	p.wantCell(3, "fires right, other cannon not aimed")
	p.press("Aim up")
	p.tap(3)
	p.status("Solved")
}

func TestRooksTapsAndCount(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "2 2 3")
	p.WaitText("0 / 2")
	p.cell(0).RightClick()
	p.wantCell(0, "^black")
	p.tap(0)
	p.wantCell(0, "^empty")
	p.tap(0, 1)
	p.wantCell(1, "^black")
	p.tap(1, 2)
	p.WaitText("1 / 2")
	p.status("You have 1 pair, and need 2")
	p.cell(3).Click()
	p.status("No rook is left")
	p.tap(1, 1)
	p.status("Solved")
}

func TestBunsPreviewTheCross(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	for cell, want := range map[int]int{4: 5, 0: 3, 1: 4} {
		p.cell(cell).Hover()
		p.Wait(fmt.Sprintf(`document.querySelectorAll(".lit").length === %d`, want))
	}
}

// A finger's preview ends as it lifts, and that redraw may land in mid-click.
func TestATapCountsThoughItsPreviewEndsMidway(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.Eval(`addEventListener("pointerleave", (e) => e.stopPropagation(), true);
		addEventListener("mousedown", (e) => e.target.classList.remove("lit"), true)`)
	p.changes(func() { p.fingers(p.CSS(".lit").Wait, []proto.Point{p.cell(4).Centre()}) })
}

func TestClicksFasterThanRedrawsAreHarmless(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	thrice := func(name string) { p.Find("button", name).Eval("this.click(), this.click(), this.click()") }
	p.tap(0)
	moved := p.cells()
	p.changes(func() { thrice("Undo") })
	thrice("Redo")
	p.wantCells(moved)
	p.press("Hint")
	p.changes(func() { thrice("Do it for me") })
	p.winByHints()
}

func TestEachGameIsWonByTouch(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		p := phone(t)
		p.openBoard(linkTo(t, kind, samples[kind]))
		p.winWith(func(cell browser.Element) { p.fingers(func() {}, []proto.Point{cell.Centre()}) })
	})
}

func TestBunsMarksStayTheFewestAsThePlayerStrays(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", donuts(4))
	p.tap(5)
	p.press("Solve")
	presses := puzzle.MustGrid("..../.*../..../....")
	for _, stray := range []int{0, 3, 10, -1} {
		rest, err := buns.Kind().New(puzzle.Board{Grid: buns.Rules{}.After(p.link().Puzzle.Board().Grid, presses)})
		must(t, err)
		fewest := rest.Solve(t.Context(), nil).Value
		p.status(fmt.Sprintf("Solution: %d presses. That is the fewest", fewest))
		if verdict := rest.Check(p.shown()); verdict.Fault != nil || verdict.Value != fewest {
			t.Fatalf("the marks are %v: %+v", p.shown(), verdict)
		}
		if stray >= 0 {
			p.tap(stray)
			presses.Cells[stray] = buns.Pressed
		}
	}
	for range p.shown().Count(buns.Pressed) {
		p.changes(p.Find("gridcell", like("press here")).Click)
	}
	p.status("Solved")
	p.status("with help")
}

// endless returns a board of Buns whose minimum cannot be proven in any time.
func endless(t *testing.T) string {
	t.Helper()
	presses := puzzle.NewGrid(puzzle.Size{Rows: 256, Cols: 256}, buns.Unpressed)
	rng := puzzle.Spec{}.Rand()
	for i := range presses.Cells {
		presses.Cells[i] = ".*"[rng.IntN(2)]
	}
	z, err := buns.Kind().New(puzzle.Board{Grid: buns.Rules{}.After(puzzle.NewGrid(presses.Size, buns.Bun), presses)})
	must(t, err)
	return solver.Input(z)
}

func TestStopKeepsTheBestSoFar(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", endless(t))
	p.WaitText("best known")
	p.press("Solve")
	p.Find("progressbar", "Solving…").Wait()
	p.tap(0) // the page is alive
	p.press("Stop")
	p.Find("progressbar", "").WaitGone()
	p.status("the best known way. Any way takes at least")
	p.Find("gridcell", like("press here")).Wait()
}

func TestALateAnswerLandsOnNoOtherBoard(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.WaitText("Par ")
	start, small := p.cells(), p.URL()
	// From here on, what the workers say is held back until it is released.
	p.BeforeLoad(`{
		const listen = Worker.prototype.addEventListener, forget = Worker.prototype.removeEventListener, wrapped = new Map();
		globalThis.held = [];
		Worker.prototype.addEventListener = function (type, f) {
			wrapped.set(f, (e) => globalThis.held && e.data !== "ready" ? held.push([this, e.data]) : f(e));
			listen.call(this, type, wrapped.get(f));
		};
		Worker.prototype.removeEventListener = function (type, f) { forget.call(this, type, wrapped.get(f)); };
	}`)
	p.Open(linkTo(t, "buns", "3 3\nxox\nooo\nxox"))
	p.Reload()
	p.press("Solve")
	p.Wait(`held.some(([, data]) => JSON.parse(data).Final)`)
	p.Open(small)
	p.wantCells(start)
	p.Eval(`{ const late = held; held = null; for (const [worker, data] of late) worker.dispatchEvent(new MessageEvent("message", { data })); }`)
	p.Wait(`/Par\s+3/.test(document.body.innerText)`)
	p.wantCells(start)
}

func TestUndoRedoRestart(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	start := p.cells()
	p.tap(0)
	one := p.cells()
	p.tap(1)
	two := p.cells()
	for _, step := range []struct {
		button string
		want   []string
	}{{"Undo", one}, {"Redo", two}, {"Restart", start}, {"Undo", two}, {"Undo", one}, {"Undo", start}} {
		p.press(step.button)
		p.wantCells(step.want)
	}
}

func TestBackAndForward(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	p.Find("navigation", "Games").Find("link", "Rooks").Click()
	p.Find("grid", like("^Rooks")).Wait()
	rooks := p.URL()
	p.Find("navigation", "Games").Find("link", "Buns").Click()
	p.Find("grid", like("^Buns")).Wait()
	p.Back()
	p.Find("grid", like("^Rooks")).Wait()
	p.wantURL(rooks)
	p.Back()
	p.Find("heading", "Crosswise").Wait()
	p.Eval("history.forward()")
	p.wantURL(rooks)
	p.Find("grid", like("^Rooks")).Wait()
}

func TestABrokenLinkOffersAWayOn(t *testing.T) {
	t.Parallel()
	_, whole, _ := strings.Cut(linkTo(t, "towers", samples["towers"]), "#")
	p := arrive(t, "abc%")
	for _, next := range []string{whole[:len(whole)-1], "%zz", "towers/1/", "daily/chess"} {
		p.Find("heading", "This link is broken").Wait()
		p.Click("link", "Choose a game")
		p.Find("heading", "Crosswise").Wait()
		p.goTo(next)
	}
	p.Find("heading", "This link is broken").Wait()

	p.Open(linkTo(t, "rooks", "257 2 5"))
	p.status("command line")
}

func TestTheLargestBoardsScrollAndZoom(t *testing.T) {
	t.Parallel()
	for kind, input := range map[string]string{
		"towers": cli(t, "", "generate", "towers", "--contest", "--size", "100x100", "--seed", "1"),
		"rooks":  "50 50 1250",
		"buns":   donuts(256),
	} {
		p := playing(t, kind, input)
		side := p.link().Puzzle.Board().Grid.Rows
		p.press("Solve")
		p.status("Solution")
		if kind == "buns" {
			p.press("Stop")
		}
		drawn := len(p.cells())
		if drawn > 1000 {
			t.Errorf("%s: %d cells are drawn", kind, drawn)
		}
		p.CSS(".port").Eval("this.scrollTo(1e6, 1e6)")
		p.CSS(fmt.Sprintf(`[aria-rowindex="%d"] [aria-colindex="%[1]d"]`, side)).Centre()

		p.press("Zoom in")
		p.Wait(fmt.Sprintf(`document.querySelectorAll("[role=gridcell]").length < %d`, drawn))
		p.press("Fit the whole board")
		p.Click("button", like("^The whole board"))
		p.Find("gridcell", "").Wait()
	}
}
