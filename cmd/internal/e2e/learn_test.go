//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestHintsAloneWinAGeneratedGame(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		p := arrive(t, kind)
		first := p.link()
		p.press("New")
		p.press("Hard")
		p.press("Start")
		p.WaitText("· hard")

		// It is the puzzle's first free cell that the player meddles with.
		z := p.link().Puzzle
		free := slices.IndexFunc(p.cells(), like("^(tower|bun|donut)").MatchString)
		if z.Kind().Counted {
			free = slices.IndexFunc(p.cells(), like("^empty").MatchString)
		}
		p.tap(free)
		p.winByHints()
		p.status("with help")
		if first.Level != puzzle.Easy || p.link().Level != puzzle.Hard {
			t.Errorf("the levels were %s and %s", first.Level, p.link().Level)
		}
	})
}

func TestAHintGivesItsReasonBeforeItsMove(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", "4 4\nTn.n\n.T..\n...T\n.nTn")
	start := p.shown()
	p.press("Hint")
	p.Find("gridcell", like("ringed")).Wait()
	p.press("Why?")
	p.Find("region", "Hint").WaitText("Step 1 of")
	p.Find("gridcell", like("being tried")).Wait()
	p.press("Dismiss")
	p.Find("region", "Hint").WaitGone()
	if got := p.shown(); !got.Equal(start) {
		t.Errorf("the hint alone moved to %v", got)
	}

	p.tap(0) // left, which no solution has
	p.press("Hint")
	p.CSS(`[data-mood="wrong"]`).Find("region", "Hint").Wait()
	p.Find("gridcell", like("^tower, fires left.*ringed")).Wait()
}

func TestLessonsAreLearntByPlaying(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		p := arrive(t, "learn/"+kind)
		p.WaitText("Level 1")
		p.winByHints()
		first := p.URL()
		p.press("Next level")
		p.Wait(fmt.Sprintf("location.href !== %q", first))

		// A lesson gets its tick, whatever became of the one before.
		p.press("How to play")
		p.Find("dialog", like("^How to play")).Find("image", "A move that wins").Wait()
		third := p.Find("button", like(`^3\. `))
		name := strings.TrimPrefix(third.Name(), "3. ")
		third.Click()
		p.Find("heading", name).Wait()
		p.win()
		p.press("How to play")
		p.Find("button", like(`^1\. .* ✓$`)).Wait()
		p.Find("button", like(`^2\. [^✓]*$`)).Wait()
		p.Find("button", like(`^3\. .* ✓$`)).Wait()
	})
}

func TestNewTakesACustomSizeOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", samples["rooks"])
	p.press("New")
	p.press("Custom")
	p.Find("spinbutton", "Rows").Fill("12")
	p.press("Start")
	p.Find("alert", "").WaitText("4 to 8 rows and columns")
	p.press("Blank board")
	p.Find("spinbutton", "Rooks").Fill("17")
	p.press("Start")
	p.Find("grid", like("12 rows by 5 columns")).Wait()
	if n := p.link().Puzzle.Board().Count; n != 17 {
		t.Errorf("the board has %d rooks", n)
	}

	// The same open board again is a fresh start.
	start := p.cells()
	p.tap(0)
	p.press("New")
	p.Find("spinbutton", "Rooks").Fill("17")
	p.Press(input.Enter)
	p.wantCells(start)
}

func TestTheDailyFollowsTheLocalDateAndKeepsAStreak(t *testing.T) {
	t.Parallel()
	p := livingIn(t, "Pacific/Auckland", "2027-01-03T20:00:00Z") // Monday morning there
	p.Open(server.URL)
	for day := 4; day <= 5; day++ {
		p.Click("link", like("^Daily Buns"))
		p.Find("heading", "Daily Buns").Wait()
		date := fmt.Sprintf("2027-01-%02d", day)
		made := cli(t, "", "generate", "buns", "--size", "5x5", "--level", "easy", "--seed", strings.ReplaceAll(date, "-", ""))
		if link := p.link(); link.Date != date || made != "5 5\n"+strings.Join(link.Puzzle.Board().Grid.Lines(), "\n") {
			t.Fatalf("on %s the daily is %s, and the command line makes\n%s", date, p.URL(), made)
		}
		p.win()
		streak := fmt.Sprintf("%d-day streak", day-3)
		result := p.copied("Share result")
		sent, err := solver.ParseResult(result[strings.LastIndexByte(result, '\n')+1:], solver.PageSide)
		if err != nil || !strings.Contains(result, streak) || !strings.HasSuffix(p.URL(), "#"+sent.Link.Fragment()) {
			t.Errorf("the result is %q", result)
		}
		p.press("Close")
		p.press("Next: Towers")
		p.Find("heading", "Daily Towers").Wait()
		p.Eval(`now = "2027-01-04T20:00:00Z"`)
		p.Click("link", "Home")
		p.WaitText(streak)
	}
}
