package e2e

import (
	"fmt"
	"testing"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func (p player) wantRules(want string) {
	p.t.Helper()
	p.Until(func() error {
		if got := p.link().Puzzle.Board().Rules; got != want {
			return fmt.Errorf("the rules are %q, want %q", got, want)
		}
		return nil
	})
}

func TestAVariantIsPlayedSavedAndWon(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", "rules: states=3 wrap aim=120/0-0/000\n3 3\n201\n1-2\n120\n")
	p.Find("image", like("^The target: Row 1: state 1, state 2, state 0. Row 2: state 0, hole")).Wait()
	p.wantCell(4, "^hole$")
	p.press("Show presses")
	p.tap(0, 0)
	p.wantCell(0, "^state 1, pressed twice$")
	p.wantCell(6, "^state 0$") // reached over the top edge
	p.Wait(`/2\s+not cancelled/.test(document.body.innerText)`)
	p.Axe()

	p.saved()
	p.Reload()
	p.wantCell(0, "^state 1, pressed twice$")
	p.winByHints()
}

func TestNewOffersNamedVariantsAndTheFullChoice(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.press("New")
	p.press("Wraparound")
	p.press("3 × 3")
	p.press("Fiendish")
	p.press("Start")
	p.WaitText("This level needs 4 presses or more, and no such 3×3 board was found")

	p.press("More rules")
	p.Find("group", "Shape").Find("button", "Row 1, column 1: stays").Click()
	p.press("3 states")
	p.Find("button", "All 2").Wait() // which moves the other aims
	p.press("A picture")
	picture := p.Find("group", "Picture")
	picture.Find("button", "Row 1, column 2: state 0").Click()
	picture.Find("button", "Row 1, column 2: state 1").Wait()
	p.Axe()
	p.press("Easy")
	p.press("Start")
	p.wantRules("aim=010/000/000 reach=110/111/010 wrap states=3")
	p.win()

	p.press("New")
	p.press("Heart")
	p.press("5 × 5")
	p.press("Start")
	p.wantRules(buns.Named()[1].Rules.String())
}

func TestQuietPatternsAreSteppedThroughOnTheBoard(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", donuts(5))
	board, met := p.link().Puzzle.Board().Grid, map[string]bool{}
	p.press("Menu")
	p.press("Count the solutions")
	p.status("The board has 4 solutions.")
	for i, button := range []string{"Quiet patterns", "Next pattern", "Next pattern"} {
		p.changes(func() { p.press(button) })
		p.status(fmt.Sprintf("Quiet pattern %d of 3.", i+1))
		pattern := p.shown()
		if met[pattern.String()] || pattern.Count(buns.Pressed) == 0 || !(buns.Rules{}).After(board, pattern).Equal(board) {
			t.Errorf("pattern %d is %v", i+1, pattern)
		}
		met[pattern.String()] = true
	}
	p.changes(func() { p.press("Close the patterns") })
	if got := p.shown(); !got.Equal(puzzle.NewGrid(board.Size, buns.Unpressed)) {
		t.Errorf("the board still shows %v", got)
	}
	p.press("Solve")
	p.status("The board has 4 solutions.")
}

func TestAChaserIsShownTheCureForTheLastRow(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", "3 3\nxoo\nooo\nxxx\n")
	p.tap(4, 5, 7, 8)
	p.press("Hint")
	hint := p.Find("region", "Hint")
	hint.WaitText("then work down row by row.")
	p.CSS(`[data-mood="wrong"]`).WaitGone()
	p.press("Why?")
	hint.WaitText("Only the bottom row is left.")
	p.choose("Next step")
	hint.WaitText("press just below each donut")
	p.choose("Next step")
	hint.WaitText("Press this top cell")
	p.choose("Next step")
	hint.WaitText("just these cells flip, and you win")
	p.wantCell(8, "being tried|ringed")
}

func TestPlainLightsChangeThePiecesAndTheWords(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", "1 2\nox\n")
	p.press("Menu")
	p.press("Settings")
	p.press("Plain lights in place of buns and donuts")
	p.saved()
	p.press("Close")
	p.wantCells([]string{"lit", "dark"})
	p.Reload()
	p.WaitText("Turn every lit cell into a dark cell.")
	p.wantCells([]string{"lit", "dark"})
}

func TestAVariantInAPackShowsAllItsRules(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.Open(cli(t, "note: Good luck.\nrules: aim=101/010/101 reach=110/011/000\n3 3\nxxx\nxox\nxxx\n", "pack", "--base", server.URL))
	p.Click("link", "Play")
	p.WaitText("Level 1 · picture · special shape")
	p.CSS(".says").WaitText("Good luck.")
	p.CSS(".says").WaitText("Match the picture")
	p.CSS(`.inset [aria-label^="The target"]`).Wait()
	p.CSS(`.inset [aria-label^="What a press changes"]`).Wait()
}

func TestPlainLightsHoldBeyondThePlayScreen(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.press("Menu")
	p.press("Settings")
	p.Find("button", like("^Plain lights")).Click()
	p.press("Close")
	p.press("Menu")
	p.press("Edit this board")
	p.Find("button", "Lit cell").Wait()
	p.goTo("solvers")
	p.WaitText("press just below each lit cell")
}
