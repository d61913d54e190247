package lightsout

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// form ends a dialog whose controls act at once.
func (s *screen) form(controls ...app.UI) app.UI {
	return ui.Form(ui.Div("stack", controls...),
		ui.Text("problem", say.Error(s.Refusal())).Role("alert"),
		ui.Button("Done", s.host.Close).Class("primary"),
	)
}

// A sizeDialog sets the board's size.
type sizeDialog struct{ *screen }

func (sizeDialog) Title() string { return "The size of your board" }

func (d sizeDialog) View() app.UI {
	resize := func(rows, cols int) { d.do(func() { d.Resize(puzzle.Size{Rows: rows, Cols: cols}) }) }
	size := d.grid().Size
	squares := ui.Each([]int{3, 4, 5, 6, 7, 8}, func(_, side int) app.UI {
		square := puzzle.Size{Rows: side, Cols: side}
		return ui.Toggle(say.Size(square), size == square, func() {
			resize(side, side)
			d.host.Close()
		})
	})
	return d.form(
		ui.Group("squares", "Squares", squares...),
		ui.Div("fields",
			ui.NumberField("Rows", size.Rows, func(n int) { resize(n, d.grid().Cols) }),
			ui.NumberField("Columns", size.Cols, func(n int) { resize(d.grid().Rows, n) }),
		),
	)
}

// A rulesDialog sets what wins, or else what a press does.
type rulesDialog struct {
	screen *screen
	aim    bool
	form   *bunsface.Form
}

func (s *screen) newRulesDialog(aim bool) rulesDialog {
	return rulesDialog{s, aim, &bunsface.Form{Lights: true}}
}

func (d rulesDialog) Title() string {
	if d.aim {
		return "What wins your game"
	}
	return "The press in your game"
}

func (d rulesDialog) View() app.UI {
	s := d.screen
	sections := d.form.Press(s.Variant())
	if d.aim {
		sections = []face.Section{d.form.Aim(s.Variant(), s.grid())}
	}
	return s.form(rulesform.Sections(s.Face(), sections, func(change face.Change) { s.do(func() { s.ChangeRules(change) }) }))
}

// A paster is the dialog for a board as text.
type paster struct {
	screen *screen
	host   ui.Host // its own
	box    *pastebox.Box
}

func (s *screen) openPaster() *paster {
	if s.pasting == nil {
		s.pasting = &paster{screen: s, box: &s.box}
		s.pasting.host = s.host.Open(s.pasting)
		s.box.Show(s.pasting.host)
	}
	return s.pasting
}

func (s *screen) TakeFile(file app.Value) {
	d := s.openPaster()
	d.box.TakeFile(d.host, file)
}

// pasted takes what is pasted anywhere but into a field.
func (s *screen) pasted(e app.Value) {
	text := e.Get("clipboardData").Call("getData", "text").String()
	if tag := e.Get("target").Get("tagName").String(); text != "" && tag != "TEXTAREA" && tag != "INPUT" {
		s.host.Do(func() {
			d := s.openPaster()
			d.box.Paste(d.host, text)
		})
	}
}

func (d *paster) Title() string { return "Paste your board" }
func (d *paster) Leave()        { d.screen.pasting = nil }

func (d *paster) View() app.UI {
	return ui.Div("stack", d.box.Field(d.host, "Board", "1 1 0\n0 0 1\n0 1 0"), d.box.Report(d.host, lights), d.found())
}

func (d *paster) found() app.UI {
	const mostListed = 24
	var uses []app.UI
	var last puzzle.Puzzle
	for i, e := range d.box.Entries {
		if e.Puzzle.Kind() == buns.Kind() && len(uses) < mostListed {
			last = e.Puzzle
			uses = append(uses, ui.Button(cmp.Or(e.Name, fmt.Sprint("Board ", i+1)), func() { d.use(e.Puzzle) }))
		}
	}
	switch {
	case d.box.Place != nil:
		return ui.Place(d.screen.host, "Go there", d.box.Place)
	case len(d.box.Entries) == 1 && last != nil:
		return ui.Div("found", pastebox.Picture(last, lights), ui.Button("Use this board", func() { d.use(last) }).Class("primary"))
	case len(uses) < len(d.box.Entries):
		uses = append(uses, ui.On(ui.Link("Open lists them all", route.Open).Class("button"), "click", func(app.Context, app.Event) {
			d.box.HandTo(d.screen.opener)
		}))
	}
	return ui.Div("choices", uses...)
}

// use solves the board at once, since it is whole.
func (d *paster) use(p puzzle.Puzzle) {
	d.screen.host.Close()
	d.screen.do(func() {
		d.screen.take(p)
		if d.screen.Refusal() == nil {
			d.screen.solve()
		}
	})
}
