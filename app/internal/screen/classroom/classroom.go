// Package classroom is the screen on which a teacher pastes hand-ins, and reads their table.
package classroom

import (
	"cmp"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/class"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

const boxID = "hand-ins"

type screen struct {
	host  ui.Host
	store *save.Store
	shelf *shelf.Shelf
	id    string // of the pack; empty until a text has chosen one
	bin   ui.Bin

	// These say what came of the last text.
	verdict string
	left    []string // why a link is not in this table

	// Sync works these out from the store.
	table  class.Table // with no rows until there are hand-ins
	others []class.Table
	pack   shelf.Pack
	onHand bool // the pack is on this device's shelf
	markup string
}

// New returns the screen of the pack with an ID, or with none, of no pack yet.
func New(host ui.Host, store *save.Store, packs *shelf.Shelf, id string) ui.Screen {
	s := newScreen(host, store, packs)
	s.id = id
	s.Sync()
	return s
}

func newScreen(host ui.Host, store *save.Store, packs *shelf.Shelf) *screen {
	// A paste replaces the last text, or it would run into that text's last link.
	ui.Listen(host, dom.Document(), "paste", func(app.Value) {
		if box := dom.Find("#" + boxID + ":focus"); box.Truthy() {
			box.Call("select")
		}
	})
	return &screen{host: host, store: store, shelf: packs}
}

// Receive returns the screen for a hand-in that is opened as a link, which is as good as pasting it.
func Receive(host ui.Host, store *save.Store, packs *shelf.Shelf, link string) ui.Screen {
	h, err := solver.ParseHandIn(link)
	if err != nil {
		return deadend.BrokenLink(err)
	}
	s := newScreen(host, store, packs)
	s.take(h.Fragment())
	s.verdict = say.Text("class.received", "name", nameOf(h.Player))
	return s
}

func (s *screen) Sync() {
	s.others, s.table, s.markup = class.Tables(s.store.HandIns()), class.Table{}, ""
	s.pack, s.onHand = s.shelf.Find(s.id)
	if i := slices.IndexFunc(s.others, func(t class.Table) bool { return t.ID == s.id }); i >= 0 {
		s.table = s.others[i]
		s.others, s.markup = slices.Delete(s.others, i, i+1), s.tableMarkup()
	}
}

// take keeps every hand-in of a text, each for its own pack's table.
func (s *screen) take(text string) {
	finds := class.Read(text)
	links, most := class.Whole(finds)
	s.store.AddHandIns(time.Now(), links...)
	s.id, s.verdict, s.left = cmp.Or(s.id, most), "", nil
	for _, f := range finds {
		switch {
		case f.Fault != nil && f.Player != "":
			s.left = append(s.left, say.Text("class.cut", "line", f.Line, "name", f.Player, "fault", f.Fault))
		case f.Fault != nil:
			s.left = append(s.left, say.Text("class.unread", "line", f.Line, "start", f.Start, "fault", f.Fault))
		case f.Pack.String() != s.id:
			s.left = append(s.left, say.Text("class.other-pack", "line", f.Line, "name", nameOf(f.Player), "title", titled(f.Title)))
		}
	}
	if text != "" {
		s.verdict = say.Text("class.found", "n", len(finds)-len(s.left), "left", len(s.left))
	}
	s.host.Rename(route.Class{ID: s.id})
	s.Sync()
}

func (s *screen) TakeFile(file app.Value) {
	ui.ReadText(s.host, file, func(text string, err error) {
		ui.Fill(s.host, boxID, text)
		s.take(text)
		if err != nil {
			s.verdict = say.Error(err)
		}
	})
}

func (s *screen) remove(news string, links []string) {
	undo := s.store.DeleteHandIns(links...)
	s.verdict = ""
	s.Sync()
	s.bin.Put(s.host, news, func() { undo(); s.Sync() })
}

func (s *screen) Head() ui.Head {
	head := ui.Head{Title: say.Text("class.title"), Back: route.Packs}
	switch {
	case s.onHand:
		head.Subtitle = say.Isolate(titled(s.pack.Title()))
	case s.table.Rows != nil:
		head.Subtitle = say.Isolate(titled(s.table.Title))
	}
	return head
}

func (s *screen) View() ui.Layout {
	return ui.Column("classroom",
		ui.Div("stack inbox",
			ui.When(s.table.Rows == nil, ui.Text("lead", say.Text("class.how"))),
			ui.TextBox(boxID, say.Text("class.paste"), say.Text("class.paste-example"), s.take),
			ui.Text("verdict", s.verdict).Role("status"),
			ui.When(s.left != nil, ui.Div("left-out", ui.Bullets(s.left))),
		),
		s.tableView(),
		ui.When(len(s.others) > 0, app.Section().Body(
			app.H2().Text(say.Text("class.others", "any", s.id == "")),
			ui.Div("row", ui.Each(s.others, func(_ int, t class.Table) app.UI {
				return ui.Link(say.Facts(titled(t.Title), say.Text("class.people", "n", len(t.Rows))), route.Class{ID: t.ID}).Class("button")
			})...),
		)),
		s.bin.View(s.host),
	)
}

func (s *screen) tableView() app.UI {
	if s.table.Rows == nil {
		return ui.Nothing()
	}
	// A keyboard must be able to scroll it.
	sheet := ui.Group("class-table", say.Text("class.title"), app.Raw(s.markup)).TabIndex(0)
	return ui.Div("stack",
		s.hardestView(),
		ui.On(sheet, "click", s.clickTable),
		ui.When(s.table.HasNamesakes(), ui.Text("soft small", say.Text("class.namesakes"))),
		ui.Text("soft small", say.Text("class.key")),
		ui.Div("row",
			ui.Button(say.Text("class.download"), func() { dom.Download("crosswise-class.csv", "text/csv", s.table.CSV()) }).Class("primary"),
			ui.Button(say.Text("class.clear"), func() { s.remove(say.Text("class.cleared"), s.table.Links()) }),
		),
	)
}

func (s *screen) hardestView() app.UI {
	hardest := s.table.Hardest()
	return app.Section().Body(
		app.H2().Text(say.Text("class.hardest", "any", len(hardest) > 0)),
		ui.When(len(hardest) > 0, app.Ul().Class("hardest").Body(ui.Each(hardest, s.hardLevelView)...)),
	)
}

// hardLevelView leads to the level, if this device has the pack.
func (s *screen) hardLevelView(_ int, c class.Column) app.UI {
	name := say.Text("class.level", "n", c.Number)
	details := say.Facts(say.Text("class.stuck-count", "n", c.Stuck), say.Text("class.helped-count", "n", c.Helped))
	if !s.onHand {
		return app.Li().Class("card").Body(app.Div().Body(app.B().Text(name), ui.Text("soft small", details)))
	}
	place := s.pack.At(c.Number - 1)
	link := ui.Link(say.Facts(name, place.Name()), route.Play(place.Link))
	return ui.Card(faces.Thumbnail(place.Puzzle), link, details).DataSet("kind", place.Puzzle.Kind().Name)
}

func nameOf(player string) string { return cmp.Or(player, say.Text("class.no-name")) }

func titled(title string) string { return cmp.Or(title, say.Text("packs.untitled")) }
