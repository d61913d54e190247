// Package packs is two screens: the shelf of all packs, and the levels of one.
package packs

import (
	"cmp"
	"fmt"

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
	drafts map[string]solver.Pack // by text, once read: an ID can pass to another draft
}

// Shelf returns the screen that lists the packs.
func Shelf(services Services) ui.Screen {
	return &list{Services: services, drafts: map[string]solver.Pack{}}
}

func (*list) Head() ui.Head { return ui.Head{Title: "Packs"} }

func (s *list) View() ui.Layout {
	opened, drafts, kinds := s.Shelf.Packs(), s.Store.PackDrafts(), solver.Kinds()
	return ui.Column("",
		app.Section().Body(
			app.H2().Text("On your shelf"),
			ui.When(len(opened) == 0, ui.Text("soft", "A pack is a set of puzzles in one link. Each one that you open stays here, also offline.")),
			ui.When(len(opened) > 0, ui.Shelf(len(opened), func(i int) app.UI { return s.openedView(opened[i]) })),
			ui.Div("row", ui.Link("Open a link or a file", route.Open).Class("button")),
		),
		app.Section().Body(
			app.H2().Text("Your own packs"),
			ui.When(len(drafts) == 0, ui.Text("soft", "Put your drafts, pasted boards or new puzzles together, then share them or print them.")),
			ui.When(len(drafts) > 0, ui.Shelf(len(drafts), func(i int) app.UI { return s.draftView(drafts[i]) })),
			ui.Div("row", ui.Link("New pack", route.Build{}).Class("button primary")),
		),
		app.Section().Body(
			app.H2().Text("Journeys"),
			ui.Shelf(len(kinds), func(i int) app.UI { return s.packView(s.Shelf.Journey(kinds[i]), route.Journey{Kind: kinds[i]}) }),
		),
		s.bin.View(s.Host),
	)
}

func (s *list) packView(pack shelf.Pack, to route.Route, buttons ...app.UI) app.UI {
	next, _ := pack.Resume()
	return ui.Card(faces.Thumbnail(next.Puzzle), ui.Link(titleOf(pack.Pack), to).Dir("auto"), say.Facts(progressOf(pack), say.By(pack.Author)), buttons...).
		DataSet("kind", next.Puzzle.Kind().Name)
}

func (s *list) openedView(pack shelf.Pack) app.UI {
	title := titleOf(pack.Pack)
	return s.packView(pack, route.Shared{Link: pack.Fragment}, ui.Remove("Remove "+title, func() {
		s.bin.Put(s.Host, "Removed "+title+". Its stars are kept.", s.Store.DeletePack(pack.Fragment))
	}))
}

func (s *list) draftView(id string) app.UI {
	stored, _ := s.Store.PackDraft(id)
	pack, known := s.drafts[stored.Text]
	if !known {
		pack, _ = packdraft.Read(s.Store, id) // the builder says what is wrong with it
		s.drafts[stored.Text] = pack
	}
	title, picture, kind := titleOf(pack), `<span class="picture"></span>`, ""
	if len(pack.Entries) > 0 {
		first := pack.Entries[0].Puzzle
		picture, kind = faces.Thumbnail(first), first.Kind().Name
	}
	return ui.Card(picture, ui.Link(title, route.Build{ID: id}).Dir("auto").Aria("label", "Edit "+title), puzzle.Quantity(len(pack.Entries), "puzzle"),
		ui.Once(ui.Glyph("Delete "+title, "trash", func() { s.bin.Put(s.Host, "Deleted "+title+".", s.Store.DeletePackDraft(id)) })),
	).DataSet("kind", kind)
}

func titleOf(pack solver.Pack) string { return cmp.Or(pack.Title, "Untitled pack") }

func progressOf(pack shelf.Pack) string {
	won, stars := pack.Progress()
	return say.Facts(fmt.Sprintf("%d of %d", won, len(pack.Entries)), puzzle.Quantity(stars, "star"))
}
