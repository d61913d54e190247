// Package drafts is the screen that starts a puzzle of one's own, and lists them.
package drafts

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

type screen struct {
	host  ui.Host
	store *save.Store
	bin   ui.Bin
}

// New returns the screen.
func New(host ui.Host, store *save.Store) ui.Screen { return &screen{host: host, store: store} }

func (*screen) Head() ui.Head { return ui.Head{Title: say.Text("drafts.title")} }

func (s *screen) View() ui.Layout {
	ids := s.store.Drafts()
	return ui.Column("",
		ui.Text("lead", say.Text("drafts.lead")),
		ui.Div("starters", ui.Each(faces.All(), s.starter)...),
		ui.Div("row", ui.Link(say.Text("drafts.make-pack"), route.Packs).Class("button")),
		app.H2().Text(say.Text("drafts.yours")),
		ui.When(len(ids) == 0, ui.Text("soft", say.Text("drafts.none"))),
		ui.Shelf(len(ids), func(i int) app.UI { return s.card(ids[i]) }),
		s.bin.View(s.host),
	)
}

func (s *screen) starter(_ int, f *face.Face) app.UI {
	blank := puzzle.Board{Grid: f.Classic().Cleared(puzzle.Size{Rows: f.Side, Cols: f.Side})}
	if f.Kind.Counted {
		blank.Count = f.Side
	}
	begin := func() { s.host.Visit(route.Edit{ID: setter.Begin(s.store, f.Kind, blank)}) }
	name, icon := say.Text("drafts.blank", "game", f.Kind.Title), f.Editing.Pieces(f.Classic())[0].Sprites
	return ui.Action{Name: name, Run: begin}.IconButton(icon).DataSet("kind", f.Kind.Name)
}

func (s *screen) card(id string) app.UI {
	d := s.store.Draft(id)
	if d == nil { // another tab has deleted it since the list was drawn
		return app.Li()
	}
	f, b := faces.Named(d.Kind().Name), d.Board()
	details := cmp.Or(ui.Fork(s.store.DraftForked(id), d.Edited), say.Facts(f.Title(), faces.Size(f.Kind, b)))
	return ui.Card(f.Thumbnail(f.Blank(b)), ui.Link(d.Title(), route.Edit{ID: id}).Dir("auto"), details,
		ui.Remove(say.Text("drafts.delete", "name", d.Title()), func() {
			if now := s.store.Draft(id); now != nil && now.Same(d) { // not another copy, which has taken its ID
				s.bin.Put(s.host, say.Text("drafts.deleted", "name", d.Title()), s.store.DeleteDraft(id))
			}
		}),
	)
}
