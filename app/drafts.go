package app

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/draft"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// drafts is the screen that starts a puzzle of one's own, and lists them.
type drafts struct {
	*shell
	deletedID string
	deleted   *draft.Draft
}

// edit opens the editor on a new draft of a board.
func (s *shell) edit(f *face.Face, b puzzle.Board) {
	names := map[string]bool{}
	for _, id := range s.store.Drafts() {
		names[s.store.Draft(id).Name] = true
	}
	name := "My " + f.Title
	for n := 2; names[name]; n++ {
		name = "My " + f.Title + " " + strconv.Itoa(n)
	}
	id, d := strconv.FormatUint(rand.Uint64(), 36), draft.New(name, f.Kind, b)
	d.Edited = time.Now()
	s.store.PutDraft(id, d)
	s.visit("edit/" + id)
}

func draftName(d *draft.Draft) string { return cmp.Or(strings.TrimSpace(d.Name), "Untitled") }

func (*drafts) heading() (string, *face.Face) { return "Create a puzzle", nil }

func (l *drafts) view() app.UI {
	ids := l.store.Drafts()
	return app.Main().Class("page").Body(
		title("Create a puzzle"),
		text("lead", "Paint a board, and the solver tells you as you go whether it works."),
		div("starters", each(face.All(), func(_ int, f *face.Face) app.UI {
			blank := puzzle.Board{Grid: puzzle.NewGrid(puzzle.Size{Rows: f.Side, Cols: f.Side}, f.Kind.Symbols[0])}
			if f.Kind.Counted {
				blank.Count = f.Side
			}
			return button("", func() { l.edit(f, blank) }).
				Body(app.Raw(face.Icon(f.Pieces[0].Sprites)), app.Text("Blank "+f.Title))
		})...),
		app.H2().Text("Your drafts"),
		when(len(ids) == 0, text("soft", "None yet. Drafts are saved here as you work.")),
		app.Ul().Class("shelf").Body(each(ids, func(_ int, id string) app.UI {
			d := l.store.Draft(id)
			f, b := face.Named(d.Kind().Name), d.Board()
			return shelfItem(f.Picture(b.Grid.Size, f.Blank(b), ""), link(draftName(d), "edit/"+id),
				facts(f.Title, sizeText(b.Grid.Size)),
				button("×", func() { l.delete(id) }).Aria("label", "Delete "+draftName(d)))
		})...),
		div("row", when(l.deleted != nil, button("Bring it back", l.restore).ID("bring-back"))),
	)
}

func (l *drafts) delete(id string) {
	if d := l.store.Draft(id); d != nil {
		l.deletedID, l.deleted = id, d
		l.store.DeleteDraft(id)
	}
	l.after(func() { dom.Focus("#bring-back") })
}

func (l *drafts) restore() {
	if l.deleted != nil {
		l.store.PutDraft(l.deletedID, l.deleted)
	}
	l.deleted = nil
	dom.Focus("h1")
}
