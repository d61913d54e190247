//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"crosswise/solver"
)

const (
	packTitle = "<b>謎解き</b> & co"
	threePack = "title: " + packTitle + "\nauthor: <img src=x> Zoë\n" +
		"name: The cross\nnote: One press <i>will</i> do.\nxox\nooo\nxox\n" +
		"name: حَلّ\nT.n\nn..\n" +
		"chapter: Last\n1 2 2\nW.\n"
)

func TestAPackLeadsThroughItsLevelsAndStaysOnTheShelf(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	link := cli(t, threePack, "pack", "--base", server.URL)
	p.Open(link + "%29.")
	p.Find("heading", packTitle).Wait()
	p.wantURL(link)
	p.WaitText("<img src=x> Zoë")
	p.WaitText("Win a level for one star")
	p.Axe()

	p.Click("link", "Play")
	p.WaitText("One press <i>will</i> do.")
	p.win()
	p.Reload()
	p.press("Next level")
	p.Find("heading", "حَلّ").Wait()
	p.winByHints()
	p.Click("link", "Back")
	p.WaitText("2 of 3 · 4 stars")
	p.Find("link", "Level 1: The cross, 3 stars").Wait()
	p.Find("heading", "Chapter 1 is done").Wait()
	p.Find("link", "Next chapter: Last").Wait()

	p.saved()
	p.goTo("packs")
	p.Reload()
	p.press("Remove " + packTitle)
	p.Find("link", packTitle).WaitGone()
	p.Axe()
	p.press("Bring it back")
	p.Click("link", packTitle)
	p.Click("link", "Level 3: Rooks")
	p.win()
	p.press("Finish pack")
	p.Find("heading", "The pack is done").Wait()
}

func TestACutPackLinkSaysSo(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	link := cli(t, threePack, "pack", "--base", server.URL)
	p.Open(link[:len(link)-20])
	p.status("cut short")
}

func TestASetterBuildsAPack(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", samples["rooks"])
	p.press("Menu")
	p.press("Edit this board")
	p.Find("textbox", "Name").Fill("Walls")
	p.goTo("packs")
	p.Click("link", "New pack")
	p.Find("textbox", "Title").Fill(packTitle)

	p.press("From drafts")
	p.press("Add Walls")
	p.Find("button", "Added Walls").Wait()
	p.Axe()
	p.press("Done")
	p.press("Paste")
	p.Find("textbox", like("^Boards")).Fill(samples["buns"] + "\n1 2\nox\n")
	p.WaitText("Found 2 puzzles")
	p.press("Close")
	p.Find("dialog", "").WaitGone()
	p.press("Paste")
	p.Find("dialog", "").WaitText("Found 2 puzzles")
	p.press("Add them")
	p.press("Generate")
	p.Find("spinbutton", "How many").Fill("2")
	p.Press(input.Tab)
	p.Axe()
	p.press("Add them")
	p.WaitText("1 has a problem")
	for _, verdict := range []string{"Solvable with ", "Solvable in 3 presses", "No solution", "one solution", "5 puzzles"} {
		p.WaitText(verdict)
	}

	p.press("Remove puzzle 3")
	p.WaitText("All can be solved")
	p.press("Move puzzle 2 up")
	p.Find("button", "Move puzzle 1 up").WaitFocused()
	p.press("Edit puzzle 1: Buns")
	p.Find("textbox", "Name").Fill(strings.Repeat("n", solver.MaxName+1))
	p.Find("dialog", "").WaitText("121 characters")
	p.Find("textbox", "Name").Fill("First")
	p.Find("textbox", "Note for the player").Fill("Three presses.")
	p.press("Done")
	p.Find("button", "Edit puzzle 1: First").Wait()
	p.Axe()

	p.saved()
	p.Reload()
	p.Find("button", "Edit puzzle 2: Walls").Wait()
	pack, err := solver.ParsePack(p.copied("Share"), solver.PageSide)
	must(t, err)
	want := "title: " + packTitle + "\n\npuzzle: buns\nname: First\nnote: Three presses.\n" + samples["buns"] + "\npuzzle: rooks\nname: Walls\n" + samples["rooks"]
	if len(pack.Entries) != 4 || !strings.HasPrefix(pack.Text(), want) {
		t.Errorf("the link holds\n%s", pack.Text())
	}
}

func TestAFullPackIsRefusedMoreAndOfferedAsAFile(t *testing.T) {
	t.Parallel()
	p := arrive(t, "build")
	full := cli(t, "", "generate", "buns", "--size", "7x7", "--count", fmt.Sprint(solver.MaxPuzzles), "--seed", "1")
	p.press("Paste")
	p.pick([]byte(full))
	p.WaitText("200 puzzles")
	p.press("Add them")
	p.WaitText("too long for a chat")
	p.Wait(`document.querySelectorAll(".shelf li").length < 40`)

	p.press("Paste")
	p.Find("textbox", like("^Boards")).Fill(samples["buns"])
	p.WaitText("Found ")
	p.press("Add them")
	p.Find("dialog", "").WaitText("at most 200 puzzles")
	p.press("Close")
	p.press("Share")
	if _, file := p.download(func() { p.press("Text file") }); strings.TrimSpace(string(file)) != full {
		t.Errorf("the file is\n%s", file)
	}
}
