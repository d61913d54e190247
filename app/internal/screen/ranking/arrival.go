package ranking

import (
	"strings"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// An arrival is the screen of a result's link while it is checked, or if it is refused.
type arrival struct {
	link    solver.Link
	problem error
}

// Receive returns the screen of an address that holds results. One result leads
// to its board, or for a player who has won that, to its table. Several lead to
// the table of the first that can be read.
func Receive(host ui.Host, store *save.Store, address string) ui.Screen {
	links := results.Links(address)
	link, err := solver.ParseLink(address, solver.PageSide)
	for i := 1; err != nil && i < len(links); i++ {
		link, err = solver.ParseLink(links[i], solver.PageSide)
	}
	if err != nil {
		return deadend.BrokenLink(err)
	}
	table := route.Results{Link: link.Fragment()}
	if len(links) > 1 {
		host.Rename(table)
		s := newTable(host, store, link)
		s.take(strings.Join(links, "\n"))
		return s
	}
	a, inbox := &arrival{link: link}, newInbox(host, store)
	settled := func() {
		switch {
		case len(inbox.Letters) > 0 && inbox.Letters[0].Problem != nil:
			a.problem = inbox.Letters[0].Problem
		case results.Won(store, game.ID(link.Puzzle)):
			host.Redirect(table)
		default:
			host.Redirect(route.Play(link))
		}
	}
	host.After(func() { host.Do(func() { inbox.Take(address, settled) }) }) // a constructor may not redirect
	return a
}

func (a *arrival) Head() ui.Head {
	head := ui.Head{Title: titleOf(a.link), Kind: a.link.Puzzle.Kind().Name}
	if a.problem != nil {
		head.Title = say.Text("results.refused")
	}
	return head
}

func (a *arrival) View() ui.Layout {
	play := ui.Link(say.Text("results.play-without"), route.Play(a.link))
	if a.problem != nil {
		return ui.Column("narrow", ui.Text("lead", say.Error(a.problem)).Role("status"), ui.Div("row", play.Class("button primary")))
	}
	text := say.Text("results.checking")
	return ui.Column("narrow waiting", ui.Text("lead", text).Role("status"), ui.Progress(text, 0), play.Class("button"))
}
