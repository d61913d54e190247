package builder

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/words"
)

func (s *screen) entryView(i int) app.UI {
	entries := s.draft.Pack().Entries
	if i >= len(entries) { // the list was scrolled after a removal, and before the redraw
		return ui.Nothing()
	}
	e, id := entries[i], s.draft.ID(i)
	name, verdict := cmp.Or(e.Name, faces.Of(e.Puzzle).Title()), s.draft.Verdict(id)
	move := func(way string, by int) app.UI {
		// After a tap, the puzzle that it has passed lies under the finger.
		return ui.Once(ui.Glyph(say.Text("builder.move", "way", way, "number", i+1), "arrow-"+way, func() {
			s.draft.Move(id, s.draft.Index(id)+by)
			at := s.draft.Index(id)
			s.host.Speak(say.Text("builder.moved", "name", name, "number", at+1))
			s.host.After(func() { dom.Focus(fmt.Sprintf("#%s-%d", way, at)) }) // the focus moves with it
		})).ID(fmt.Sprintf("%s-%d", way, i)).Aria("disabled", i+by < 0 || i+by == len(entries))
	}
	return app.Li().Class("card").DataSet("kind", e.Puzzle.Kind().Name).Body(
		app.Raw(faces.Thumbnail(e.Puzzle)),
		app.Div().Body(
			ui.Button(say.Text("builder.entry", "number", i+1, "name", name), func() { s.openDetails(id) }).
				Class("cover").Aria("label", say.Text("builder.edit", "number", i+1, "name", name)),
			ui.Text("soft small", say.Facts(faces.Shape(e.Puzzle), say.Difficulty(e.Level), e.Chapter)),
		),
		ui.Div("row", move("up", -1), move("down", 1), ui.Remove(say.Text("builder.remove", "number", i+1), func() { s.remove(id, name) })),
		ui.Text("verdict small", say.Message(verdict.Heading)).DataSet("wrong", verdict.Flawed),
	)
}

func (s *screen) remove(id, name string) {
	undo := s.draft.Remove(id)
	if undo != nil {
		s.news, s.problem = words.Message{}, nil
		s.bin.Put(s.host, say.Text("builder.removed", "name", name), func() { s.problem = undo() })
	}
}

// details is the dialog that names and places one entry.
type details struct {
	s    *screen
	id   string
	link solver.Link
}

func (s *screen) openDetails(id string) {
	if i := s.draft.Index(id); i >= 0 {
		d := details{s, id, s.draft.Pack().Entries[i].Link}
		s.problem = nil
		s.host.Open(d)
		d.fill()
	}
}

// fill sets the fields. A move may have brought a heading, or taken one away.
func (d details) fill() {
	if i := d.s.draft.Index(d.id); i >= 0 {
		e := d.s.draft.Pack().Entries[i]
		ui.Fill(d.s.host, "entry-name", e.Name)
		ui.Fill(d.s.host, "entry-note", e.Note)
		ui.Fill(d.s.host, "entry-chapter", e.Chapter)
	}
}

func (d details) Title() string { return say.Text("paste.numbered", "number", d.s.draft.Index(d.id)+1) }

func (d details) View() app.UI {
	field := func(id, label string, set func(*solver.Entry, string)) app.UI {
		return ui.TextField(id, label, fieldLimit, func(text string) {
			d.s.problem = d.s.draft.Describe(d.id, func(e *solver.Entry) { set(e, text) })
		})
	}
	place := ui.NumberField(say.Text("builder.place"), d.s.draft.Index(d.id)+1, func(n int) {
		if n > 0 {
			d.s.draft.Move(d.id, n-1)
			d.fill()
		}
	})
	verdict := d.s.draft.Verdict(d.id)
	return ui.Div("stack",
		ui.Div("entry",
			app.Raw(faces.Thumbnail(d.link.Puzzle)),
			ui.Div("stack", ui.Text("verdict small", say.Message(words.Join(verdict.Heading, verdict.Detail))).DataSet("wrong", verdict.Flawed), place),
		).DataSet("kind", d.link.Puzzle.Kind().Name),
		field("entry-name", say.Text("editor.name"), func(e *solver.Entry, text string) { e.Name = text }),
		field("entry-note", say.Text("builder.note"), func(e *solver.Entry, text string) { e.Note = text }),
		field("entry-chapter", say.Text("builder.chapter"), func(e *solver.Entry, text string) { e.Chapter = text }),
		d.s.problemView(),
		ui.Div("choices",
			ui.Place(d.s.host, say.Text("builder.edit-board"), route.Edit{ID: d.s.draft.EditID(d.id)}),
			ui.Button(say.Text("builder.try"), func() { d.s.host.Preview(route.Play(d.link)) }),
			ui.Button(say.Text("editor.done"), d.s.host.Close).Class("primary"),
		),
	)
}
