// Package drafts is the screen that starts a puzzle of one's own, and lists them.
package drafts

import (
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

func (*screen) Head() ui.Head { return ui.Head{Title: "Create a puzzle"} }

func (s *screen) View() ui.Layout {
	ids := s.store.Drafts()
	return ui.Column("",
		ui.Text("lead", "Paint a board, and the solver tells you as you go whether it works."),
		ui.Div("starters", ui.Each(faces.All(), s.starter)...),
		ui.Div("row", ui.Link("Make a pack of puzzles", route.Packs).Class("button")),
		app.H2().Text("Your drafts"),
		ui.When(len(ids) == 0, ui.Text("soft", "None yet. Drafts are saved here as you work.")),
		ui.Shelf(len(ids), func(i int) app.UI { return s.card(ids[i]) }),
		s.bin.View(s.host),
	)
}

func (s *screen) starter(_ int, f *face.Face) app.UI {
	blank := puzzle.Board{Grid: f.Classic().Cleared(puzzle.Size{Rows: f.Side, Cols: f.Side})}
	if f.Kind.Counted {
		blank.Count = f.Side
	}
	begin := func() { s.host.Visit(route.Edit{ID: setter.Begin(s.store, "My "+f.Title(), f.Kind, blank)}) }
	return ui.Action{Name: "Blank " + f.Title(), Run: begin}.IconButton(f.Editing.Pieces(f.Classic())[0].Sprites).DataSet("kind", f.Kind.Name)
}

func (s *screen) card(id string) app.UI {
	d := s.store.Draft(id)
	if d == nil { // another tab has deleted it since the list was drawn
		return app.Li()
	}
	f, b := faces.Named(d.Kind().Name), d.Board()
	return ui.Card(f.Thumbnail(f.Blank(b)), ui.Link(d.Title(), route.Edit{ID: id}).Dir("auto"), say.Facts(f.Title(), say.Size(b.Grid.Size)),
		ui.Remove("Delete "+d.Title(), func() {
			if now := s.store.Draft(id); now != nil && now.Same(d) { // not another copy, which has taken its ID
				s.bin.Put(s.host, "Deleted "+d.Title()+".", s.store.DeleteDraft(id))
			}
		}),
	)
}
