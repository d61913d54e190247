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
)

func (s *screen) entryView(i int) app.UI {
	entries := s.draft.Pack().Entries
	if i >= len(entries) { // the list has scrolled, and is yet to hear of a removal
		return ui.Nothing()
	}
	e, id := entries[i], s.draft.ID(i)
	name, which := cmp.Or(e.Name, faces.Of(e.Puzzle).Title()), fmt.Sprintf("puzzle %d", i+1)
	move := func(way string, by int) app.UI {
		return ui.Glyph("Move "+which+" "+way, "arrow-"+way, func() {
			s.draft.Move(id, s.draft.Index(id)+by)
			at := s.draft.Index(id)
			s.host.Speak(fmt.Sprintf("%s is puzzle %d.", name, at+1))
			s.host.After(func() { dom.Focus(fmt.Sprintf("#%s-%d", way, at)) }) // the focus moves with it
		}).ID(fmt.Sprintf("%s-%d", way, i)).Aria("disabled", i+by < 0 || i+by == len(entries))
	}
	return app.Li().Class("card").DataSet("kind", e.Puzzle.Kind().Name).Body(
		app.Raw(faces.Thumbnail(e.Puzzle)),
		app.Div().Body(
			ui.Button(fmt.Sprintf("%d. %s", i+1, name), func() { s.openDetails(id) }).Class("cover").Aria("label", "Edit "+which+": "+name),
			ui.Text("soft small", say.Facts(faces.Shape(e.Puzzle), string(e.Level), e.Chapter)),
		),
		ui.Div("row", move("up", -1), move("down", 1), ui.Remove("Remove "+which, func() { s.remove(id, name) })),
		s.verdictView(id),
	)
}

func (s *screen) verdictView(id string) app.UI {
	verdict, _ := s.draft.Verdict(id)
	return ui.Text("verdict small", cmp.Or(verdict.Text, "Checking…")).DataSet("wrong", verdict.Flawed)
}

func (s *screen) remove(id, name string) {
	undo := s.draft.Remove(id)
	if undo != nil {
		s.news, s.problem = "", nil
		s.bin.Put(s.host, "Removed "+name+".", func() { s.problem = undo() })
	}
}

// details is the dialog that names and places one entry.
type details struct {
	s     *screen
	id    string
	entry solver.Entry // as it was on opening
}

// texts are the fields of the details.
var texts = []struct {
	id, label string
	limit     int
	of        func(*solver.Entry) *string
}{
	{"entry-name", "Name", solver.MaxName, func(e *solver.Entry) *string { return &e.Name }},
	{"entry-note", "Note for the player", solver.MaxNote, func(e *solver.Entry) *string { return &e.Note }},
	{"entry-chapter", "Chapter that begins here", solver.MaxName, func(e *solver.Entry) *string { return &e.Chapter }},
}

func (s *screen) openDetails(id string) {
	i := s.draft.Index(id)
	if i < 0 {
		return
	}
	d := details{s, id, s.draft.Pack().Entries[i]}
	s.host.Open(d)
	d.fill()
}

// fill sets the fields. A move may have brought a heading, or taken one away.
func (d details) fill() {
	if i := d.s.draft.Index(d.id); i >= 0 {
		entry := d.s.draft.Pack().Entries[i]
		for _, text := range texts {
			ui.Fill(d.s.host, text.id, *text.of(&entry))
		}
	}
}

func (d details) Title() string { return fmt.Sprintf("Puzzle %d", d.s.draft.Index(d.id)+1) }

func (d details) View() app.UI {
	p := d.entry.Puzzle
	body := []app.UI{ui.Div("entry",
		app.Raw(faces.Thumbnail(p)),
		ui.Div("stack", d.s.verdictView(d.id), ui.NumberField("Place in the pack", d.s.draft.Index(d.id)+1, func(n int) {
			if n > 0 {
				d.s.draft.Move(d.id, n-1)
				d.fill()
			}
		})),
	).DataSet("kind", p.Kind().Name)}
	for _, text := range texts {
		body = append(body, ui.TextField(text.id, text.label, text.limit, func(typed string) {
			d.s.draft.Describe(d.id, func(e *solver.Entry) { *text.of(e) = typed })
		}))
	}
	return ui.Div("stack", append(body, ui.Div("choices",
		ui.Place(d.s.host, "Try it", route.Play(d.entry.Link)),
		ui.Button("Done", d.s.host.Close).Class("primary"),
	))...)
}
