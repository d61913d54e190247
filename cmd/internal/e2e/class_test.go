//go:build unix

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"crosswise/cmd/internal/manysaves"
	"crosswise/solver"
)

// homework returns a pack of the samples, with no words in it but a title of one letter.
func homework(t *testing.T, kinds ...string) solver.Pack {
	t.Helper()
	pack := solver.Pack{Title: "7b"}
	for _, kind := range kinds {
		pack.Entries = append(pack.Entries, solver.Entry{Link: sampleLink(t, kind)})
	}
	return pack
}

func (p player) openPack(pack solver.Pack) {
	p.t.Helper()
	fragment, err := pack.Fragment()
	must(p.t, err)
	p.goTo(fragment)
	p.Find("heading", pack.Title).Wait()
}

func TestAHandInReachesTheTeachersTable(t *testing.T) {
	t.Parallel()
	const name = "=1+1<b>"
	pack := homework(t, "buns", "rooks")
	p := arrive(t, "")
	p.openPack(pack)
	p.Click("link", "Play")
	p.press("Solve")
	p.status("Solution")
	p.press("Restart")
	p.win()
	p.Click("link", "Back")
	p.press("Hand in")
	p.Find("textbox", "Your name").Fill(name)
	link := p.copied("Copy link")

	p.Open(link)
	p.status(name + " is in the table")
	p.Find("cell", like("help before")).Wait()

	stranger := manysaves.Chat(server.URL, homework(t, "towers"), 1)
	p.Find("textbox", "Paste hand-ins").Fill(manysaves.Chat(server.URL, pack, 2) + link + "\n" + link[:len(link)-4] + "\n" + stranger)
	p.status("Found 3 hand-ins. 2 links")
	p.WaitText("Line 4: ask " + name)
	p.WaitText("Line 5: the hand-in from P001 is for another pack")
	p.Find("textbox", "Paste hand-ins").Click()
	p.Chord(input.ControlLeft, input.KeyV) // in place of that text
	p.status("Found 1 hand-in.")
	p.press("Remove P002")
	p.Find("rowheader", "P002").WaitGone()

	p.Reload()
	p.Find("rowheader", name).Wait()
	if got := p.Find("rowheader", "").Names(); !slices.Equal(got, []string{name, "P001"}) {
		t.Errorf("after a reload, the rows are %q", got)
	}
	if _, file := p.download(func() { p.press("Download CSV") }); !strings.Contains(string(file), `"'`+name+`",1,1,"won, with help before a Restart"`) {
		t.Errorf("the CSV is %s", file)
	}
}

func TestAPackWithHelpOffOffersNoneEvenAfterAReload(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	p.openPack(homework(t, "buns"))
	p.press("Share")
	p.press("More")
	p.press("Turn off Hint and Solve")
	p.WaitText("This is not a lock.")
	p.Open(p.copied("Copy link"))
	p.Find("dialog", "").WaitGone()
	wantNoAnswers := func() {
		t.Helper()
		if names := p.Find("button", "").Names(); slices.ContainsFunc(names, like("solution|answer key|Turn off|Edit").MatchString) {
			t.Errorf("the buttons are %q", names)
		}
	}
	lookInShare := func() {
		t.Helper()
		wantNoAnswers()
		p.press("Share")
		p.press("More")
		p.Find("button", "Copy text").Wait()
		wantNoAnswers()
		p.press("Print")
		p.Find("dialog", "Worksheet").Wait()
		wantNoAnswers()
		p.press("Close")
	}
	p.Find("link", "Play").Wait()
	lookInShare()
	p.Click("link", "Play")
	p.tap(0)
	p.Reload()
	p.WaitText("Hint and Solve are turned off")
	for _, name := range []string{"Hint", "Solve"} {
		if p.Find("button", name).Eval("this.ariaDisabled").Str() != "true" {
			t.Errorf("%s is on", name)
		}
	}
	lookInShare()
}
