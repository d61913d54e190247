//go:build unix

package e2e

import (
	"testing"

	"crosswise/cmd/internal/manysaves"
)

// A tourist is a player who stops to look at what is on the screen.
type tourist struct {
	player
	look func(where string)
}

// screen looks at a place in the app, once its heading is there.
func (p tourist) screen(fragment string, heading any) {
	p.t.Helper()
	p.goTo(fragment)
	p.Find("heading", heading).Wait()
	p.look("#" + fragment)
}

// dialog presses a button that opens one, then others in it, and looks.
func (p tourist) dialog(buttons ...string) {
	p.t.Helper()
	p.press(buttons[0])
	for _, button := range buttons[1:] {
		p.Find("dialog", "").Find("button", button).Click()
	}
	p.Find("dialog", "").Wait()
	p.look("the dialog of " + buttons[len(buttons)-1])
	p.press("Close")
	p.Find("dialog", "").WaitGone()
}

func tourGame(kind string) func(tourist) {
	return func(p tourist) {
		p.openBoard(linkTo(p.t, kind, samples[kind]))
		p.press("Hint")
		p.Find("region", "Hint").Wait()
		p.look("a hint")
		p.press("Dismiss")
		p.winByHints()
		p.look("a win")
		p.press("Menu")
		p.press("Edit this board")
		p.status("Solvable")
		p.look("the editor")
	}
}

// tours pass every screen and dialog, and each state of the board.
var tours = map[string]func(tourist){
	"towers":  tourGame("towers"),
	"rooks":   tourGame("rooks"),
	"buns":    tourGame("buns"),
	"results": tourResults,
	"dialogs": func(p tourist) {
		p.openBoard(linkTo(p.t, "buns", samples["buns"]))
		p.press("Try it out")
		p.tap(0)
		p.look("a trial")
		p.dialog("New", "Custom", "More rules")
		p.dialog("Share")
		p.Click("button", like("^Pause"))
		p.Find("dialog", "Paused").Wait()
		p.look("a pause")
		p.press("Continue")
		p.dialog("Share", "More")
		p.dialog("Share", "More", "Print")
		p.dialog("How to play")
		p.dialog("Menu")
		p.dialog("Menu", "Settings")
		p.dialog("Menu", "Keyboard shortcuts")
	},
	"class": func(p tourist) {
		pack := homework(p.t, "buns", "rooks", "towers")
		p.screen("class", "Class table")
		p.Find("textbox", "Paste hand-ins").Fill(manysaves.Chat(server.URL, pack, 4))
		p.status("Found")
		p.look("a class table")
		p.goTo("journey/buns")
		p.dialog("Hand in")
	},
	"embed": func(p tourist) {
		p.Reloads(func() { p.goTo("embed/" + sampleLink(p.t, "rooks").Fragment()) })
		p.press("Hint")
		p.Find("button", "Do it for me").Wait()
		p.look("an embedded puzzle")
	},
	"large boards": func(p tourist) {
		p.openBoard(linkTo(p.t, "rooks", "40 40 99"))
		p.tap(0)
		p.look("a large board")
		p.dialog("New", "Custom", "Blank board")
		p.press("Fit the whole board")
		p.look("the overview")
	},
	"shapes": func(p tourist) {
		p.openBoard(linkTo(p.t, "buns", compass))
		p.tap(3)
		p.look("a wired board")
		p.dialog("New", "Hexagon", "Custom")
		p.act("Edit this board")
		p.dialog("Rules", "Ring", "8 states")
		p.look("a wired ring in the editor")
	},
	"reading": func(p tourist) {
		p.goTo("open")
		p.Find("textbox", "Puzzle").Fill(samples["towers"])
		p.status("Found")
		p.look("a puzzle that was pasted")
		p.Click("link", "Check an answer")
		p.Find("textbox", "Answer").Fill("no solution")
		p.status("Wrong")
		p.look("a wrong answer")
		p.screen("lights-out", "Solve my Lights Out board")
		p.dialog("Paste")
	},
	"stuck": func(p tourist) {
		p.goTo("lights-out")
		p.pickPicture(photoOf(p.t, "10000/00000/00000/00000/00000"))
		p.Find("heading", "Is this your board?").Wait()
		p.look("a picture")
		p.dialog("States")
		p.choose("Yes, that is it")
		p.Find("button", "Plus shape").Wait()
		p.look("the presses")
		p.choose(like("^Each one is different"))
		p.tap(0, 1)
		p.look("a lesson")
		p.Back()
		p.choose("Plus shape")
		p.Find("button", "All dark").Wait()
		p.look("the aims")
		p.choose("All dark")
		p.Find("button", like("^Press: ")).Wait()
		p.look("a board with no solution")
		p.choose(like("^Press: "))
		p.Find("checkbox", "").Click()
		p.look("an answer")
	},
	"pages": func(p tourist) {
		p.look("home")
		p.screen("journey/towers", like("^Towers"))
		p.screen("learn/towers", "Turn a tower")
		p.Find("gridcell", like("^tower")).Click()
		p.dialog("Menu", "How to play")
		p.screen("daily/buns", "Daily Buns")
		p.Find("gridcell", "").Wait()
		p.dialog("Menu", "Solve")
		p.screen("", "In progress")
		p.screen("statistics", "Statistics")
		p.screen("calendar", "Calendar")
		p.screen("day", "Today so far")
		p.screen("solvers", "How the solvers work")
		p.screen("nowhere", "This link is broken")
	},
	"endings": func(p tourist) {
		p.screen("statistics", "Statistics")
		p.pick(wonLevels(p.t, "buns", 10))
		p.status("Imported")
		p.pick(dailies(p.t, 12))
		p.WaitText("12-day streak")
		p.look("a record")
		p.screen("journey/buns", "Chapter 1 is done")
		p.screen("day", "Today so far")
		p.dialog("Share today")
	},
	"setting": func(p tourist) {
		p.screen("create", "Your drafts")
		p.press("Blank Buns")
		p.dialog("Rules")
		p.screen("packs", "Packs")
		p.screen("build", "Build a pack")
		p.press("Generate")
		p.look("the generator")
		p.press("Add them")
		p.Find("button", "Remove puzzle 2").Wait()
		p.look("a pack in the making")
		p.dialog("Print")
	},
}

// smallScreenFaults lists what is hard to use there, and what moves though it was asked not to.
// A control is 44 pixels each way, but for the clock, a link that is stretched over
// its card, and one of a row too long for that.
const smallScreenFaults = `(() => {
	const name = (e) => [e.localName, e.classList.value, e.ariaLabel ?? e.textContent.slice(0, 30)].join(" ").replace(/\d/g, "");
	return [
		...[document.documentElement, ...document.querySelectorAll("dialog")]
			.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.localName + " scrolls sideways"),
		...[...document.querySelectorAll("button, .button, header a, input:not([type=file])")]
			.filter((e) => e.offsetWidth && !e.matches(".cover, .clock"))
			.flatMap((e) => e.offsetHeight < 44 || e.offsetWidth < (e.parentNode.closest("tr, .tools")?.children.length > 6 ? 32 : 44) ? name(e) + " is too small"
				: e.localName !== "input" && e.scrollWidth > e.offsetWidth ? name(e) + " is cut off" : []),
		...document.getAnimations().filter((a) => a.effect.getTiming().duration > 0).map((a) => a.animationName + " moves"),
	];
})()`

// At each stop, axe-core sees a dark phone, and in English a light desktop too. Of
// the small screens, 640×400 is a window of 1280×800 at 200% zoom.
func TestEveryScreenPassesAxeAndFitsSmallScreens(t *testing.T) {
	t.Parallel()
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLanguage(t, func(p player, tag string) {
				told := map[string]bool{}
				p.Media("prefers-reduced-motion", "reduce")
				p.open("")
				tour(tourist{p, func(where string) {
					if tag == "en" {
						p.Media("prefers-color-scheme", "light")
						p.resizeWindow(1280, 800)
						p.Axe()
					}
					for _, size := range [][2]int{{320, 568}, {568, 320}, {640, 400}} {
						p.resizeWindow(size[0], size[1])
						for _, fault := range p.Eval(smallScreenFaults).Arr() {
							if !told[fault.Str()] {
								p.t.Errorf("%v, %s: %s", size, where, fault.Str())
							}
							told[fault.Str()] = true
						}
					}
					p.Media("prefers-color-scheme", "dark")
					p.resizeWindow(390, 664)
					p.Axe()
				}})
			})
		})
	}
}
