package builder

import (
	"cmp"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/paste"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// This file has the three dialogs that add puzzles.

// An order is what the generator is asked for.
type order struct {
	face *face.Face
	prefs.Order
	variant face.Variant
	count   int
}

func firstOrder(f *face.Face) order {
	return order{face: f, Order: prefs.FirstOrder(f), variant: f.Classic(), count: 6}
}

type generator struct{ s *screen }

func (generator) Title() string { return "Generate puzzles" }

func (g generator) View() app.UI {
	o := &g.s.order
	controls := ui.Div("stack source",
		app.H3().Text("Game"),
		ui.Group("choices", "Game", ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Toggle(f.Title(), o.face == f, func() { o.face, o.Order, o.variant = f, prefs.FirstOrder(f), f.Classic() })
		})...),
		app.H3().Text("Level"),
		ui.Group("choices", "Level", ui.Each(puzzle.AllLevels(), func(_ int, level puzzle.Level) app.UI {
			return ui.Toggle(say.Capital(string(level)), o.Level == level, func() { o.Level = level })
		})...),
		app.H3().Text("Size"),
		ui.Group("choices", "Size", ui.Each(o.face.Kind.Presets, func(_ int, size puzzle.Size) app.UI {
			return ui.Toggle(say.Size(size), o.Size() == size, func() { o.Rows, o.Cols = size.Rows, size.Cols })
		})...),
		o.variantView(),
	)
	return ui.Form(controls,
		ui.NumberField("How many", o.count, func(n int) { o.count = min(max(n, 1), solver.MaxPuzzles) }),
		ui.Button("Add them", g.start).Class("primary"),
	).DataSet("kind", o.face.Kind.Name)
}

// variantView offers the named variants. A picture is stretched to the size.
func (o *order) variantView() app.UI {
	if o.face.Variants == nil {
		return ui.Nothing()
	}
	return ui.Div("stack", app.H3().Text("Variant"), rulesform.Named(o.face, o.variant, func(v face.Variant) { o.variant = v }))
}

func (g generator) start() {
	s, o := g.s, g.s.order
	o.Rules = o.variant.Scaled(o.Size()).String()
	s.host.Close()
	if s.draft.ToGenerate() == 0 {
		s.made, s.news, s.problem = 0, "", nil
	}
	s.draft.Generate(o.face.Kind, o.Spec(rand.Uint64()), o.count, func(added int, err error) {
		s.made += added
		s.report(s.made, cmp.Or(err, s.problem))
	})
}

// paster reads boards, links or a pack's file, and shows them before it adds them.
type paster struct {
	s    *screen
	host ui.Host // its own
	box  pastebox.Box
}

func (s *screen) openPaste() *paster {
	p := &paster{s: s}
	p.host = s.host.Open(p)
	return p
}

func (p *paster) take(file app.Value) { p.box.TakeFile(p.host, file) }

func (*paster) Title() string { return "Paste puzzles" }

func (p *paster) View() app.UI {
	const previews = 6
	found := p.box.Entries
	controls := ui.Div("stack source",
		p.box.Field(p.host, "Boards, links, or a pack’s text", "3 3\nxox\nooo\nxox\n\n3 3\noox\nooo\noxx"),
		ui.Div("previews", ui.Each(found[:min(len(found), previews)], func(_ int, e solver.Entry) app.UI {
			return ui.Div("", app.Raw(faces.Thumbnail(e.Puzzle))).DataSet("kind", e.Puzzle.Kind().Name)
		})...),
		p.box.Report(p.host, prefs.Of(p.s.store).On()),
	)
	return ui.Form(controls, ui.Action{Name: "Add them", Run: p.add, Off: len(found) == 0}.Button().Class("primary"))
}

func (p *paster) add() {
	if err := p.s.add(p.box.Pack); err != nil {
		p.box.Preview = paste.Failure(err)
		return
	}
	p.s.host.Close()
}

// picker offers the setter's drafts.
type picker struct {
	s      *screen
	drafts []string
	shown  int
}

// pageOfDrafts is how many drafts the picker draws before it is asked for more.
const pageOfDrafts = 12

func (s *screen) newPicker() *picker { return &picker{s, s.store.Drafts(), pageOfDrafts} }

func (*picker) Title() string { return "Add from your drafts" }

func (p *picker) View() app.UI {
	return ui.Div("stack",
		ui.When(len(p.drafts) == 0, ui.Text("soft", "You have no drafts yet.")),
		ui.When(len(p.drafts) == 0, ui.Place(p.s.host, "Create a puzzle", route.Create)),
		app.Ul().Class("picks").Body(ui.Each(p.drafts[:min(p.shown, len(p.drafts))], func(_ int, id string) app.UI { return p.draftView(id) })...),
		ui.When(p.shown < len(p.drafts), ui.Once(ui.Button("Show more", func() { p.shown += pageOfDrafts }))),
		ui.Text("problem", say.Error(p.s.problem)).Role("alert"),
		ui.Button("Done", p.s.host.Close).Class("primary"),
	)
}

func (p *picker) draftView(id string) app.UI {
	d := p.s.store.Draft(id)
	if d == nil { // deleted in another tab
		return ui.Nothing()
	}
	f, board := faces.Named(d.Kind().Name), d.Board()
	name := cmp.Or(d.Name, f.Title())
	made, err := d.Kind().New(board)
	details, add := say.Error(err), ui.Action{Name: "Add", Off: true}
	switch {
	case err != nil:
	case p.s.draft.Index(game.ID(made)) >= 0:
		details, add.Name = say.Size(board.Grid.Size), "Added"
	default:
		details, add.Off = say.Size(board.Grid.Size), false
		entry := solver.Entry{Link: solver.Link{Puzzle: made}, Name: d.Name}
		add.Run = func() { _ = p.s.add(solver.Pack{Entries: []solver.Entry{entry}}) } // add shows its error
	}
	return app.Li().DataSet("kind", f.Kind.Name).Body(
		app.Raw(f.Thumbnail(f.Blank(board))),
		app.Div().Body(app.B().Dir("auto").Text(name), ui.Text("soft small", details)),
		add.Button().Aria("label", add.Name+" "+name),
	)
}
