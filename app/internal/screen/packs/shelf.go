// Package packs is two screens: the shelf of all packs, and the levels of one.
package packs

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Services are what the screens need.
type Services struct {
	Host  ui.Host
	Store *save.Store
	Shelf *shelf.Shelf
}

// list is the screen of the shelf.
type list struct {
	Services
	bin    ui.Bin
	opened []shelf.Pack
	drafts []draft
}

type draft struct {
	id   string
	fork string // its date, if it has a copy that was edited apart
	solver.Pack
}

// Shelf returns the screen that lists the packs.
func Shelf(services Services) ui.Screen {
	s := &list{Services: services}
	s.Sync()
	return s
}

func (s *list) Sync() {
	s.opened, s.drafts = s.Shelf.Packs(), nil
	for _, id := range s.Store.PackDrafts() {
		pack, _ := packdraft.Read(s.Store, id) // the builder says what is wrong with it
		stored, _ := s.Store.PackDraft(id)
		s.drafts = append(s.drafts, draft{id, ui.Fork(s.Store.PackDraftForked(id), stored.Edited), pack})
	}
}

// removed tells of something that has left the store, and offers to bring it back.
func (s *list) removed(news string, undo func()) {
	s.Sync()
	s.bin.Put(s.Host, news, func() { undo(); s.Sync() })
}

func (*list) Head() ui.Head { return ui.Head{Title: say.Text("packs.title")} }

func (s *list) View() ui.Layout {
	return ui.Column("",
		section(say.Text("packs.opened"), s.opened, s.openedView, say.Text("packs.none-opened"),
			ui.Div("row", ui.Link(say.Text("packs.open"), route.Open).Class("button"))),
		section(say.Text("packs.own"), s.drafts, s.draftView, say.Text("packs.none-own"),
			ui.Div("row", ui.Link(say.Text("packs.new"), route.Build{}).Class("button primary"))),
		section(say.Text("packs.journeys"), solver.Kinds(), s.journeyView, "", ui.Nothing()),
		ui.Div("row", ui.Link(say.Text("class.tables"), route.Class{}).Class("button")),
		s.bin.View(s.Host),
	)
}

func section[T any](heading string, items []T, card func(T) app.UI, ifEmpty string, foot app.UI) app.UI {
	cards := ui.Shelf(len(items), func(i int) app.UI { return card(items[i]) })
	if len(items) == 0 {
		cards = ui.Text("soft", ifEmpty)
	}
	return app.Section().Body(app.H2().Text(heading), cards, foot)
}

func packView(pack shelf.Pack, to route.Route, buttons ...app.UI) app.UI {
	next, _ := pack.Next()
	return ui.Card(faces.Thumbnail(next.Puzzle), ui.Link(titled(pack.Title()), to).Dir("auto"), say.Facts(progressOf(pack), say.By(pack.Author())), buttons...).
		DataSet("kind", next.Puzzle.Kind().Name)
}

func (s *list) journeyView(kind *puzzle.Kind) app.UI {
	return packView(s.Shelf.Journey(kind), route.Journey{Kind: kind})
}

func (s *list) openedView(pack shelf.Pack) app.UI {
	title := titled(pack.Title())
	return packView(pack, route.Shared{Link: pack.Fragment}, ui.Remove(say.Text("packs.remove", "title", title), func() {
		s.removed(say.Text("packs.removed", "title", title), s.Store.DeletePack(pack.Fragment))
	}))
}

func (s *list) draftView(d draft) app.UI {
	title, picture, kind := titled(d.Title), `<span class="picture"></span>`, ""
	if len(d.Entries) > 0 {
		first := d.Entries[0].Puzzle
		picture, kind = faces.Thumbnail(first), first.Kind().Name
	}
	link := ui.Link(title, route.Build{ID: d.id}).Dir("auto").Aria("label", say.Text("packs.edit", "title", title))
	return ui.Card(picture, link, cmp.Or(d.fork, say.Text("packs.puzzles", "n", len(d.Entries))),
		ui.Once(ui.Glyph(say.Text("packs.delete", "title", title), "trash", func() {
			s.removed(say.Text("packs.deleted", "title", title), s.Store.DeletePackDraft(d.id))
		})),
	).DataSet("kind", kind)
}

func titled(title string) string { return cmp.Or(title, say.Text("packs.untitled")) }

func progressOf(pack shelf.Pack) string {
	won, stars := pack.Progress()
	return say.Facts(say.Text("packs.won-of", "won", won, "levels", pack.Len()), say.Text("packs.stars", "n", stars))
}
