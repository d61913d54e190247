package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// dialogButton returns a tool that opens a dialog, whose controls act at once.
func (s *screen) dialogButton(name, title, sprites string, controls func() app.UI) app.UI {
	dialog := ui.NewDialog(title, func() app.UI {
		done := ui.Button(say.Text("editor.done"), s.host.Close).Class("primary")
		return ui.Form(controls(), ui.Text("problem", say.Error(s.Refusal())).Role("alert"), done)
	})
	return ui.Action{Name: name, Run: func() { s.host.Open(dialog) }}.IconButton(sprites).Aria("haspopup", "dialog")
}

func (s *screen) sizeControls() app.UI {
	resize := func(rows, cols int) { s.do(func() { s.Resize(puzzle.Size{Rows: rows, Cols: cols}) }) }
	size := s.grid().Size
	squares := ui.Each([]int{3, 4, 5, 6, 7, 8}, func(_, side int) app.UI {
		square := puzzle.Size{Rows: side, Cols: side}
		return ui.Toggle(say.Size(square), size == square, func() {
			resize(side, side)
			s.host.Close()
		})
	})
	return ui.Div("stack",
		ui.Group("squares", say.Text("lightsout.squares"), squares...),
		ui.Div("fields",
			ui.NumberField(say.Text("new.rows"), size.Rows, func(n int) { resize(n, s.grid().Cols) }),
			ui.NumberField(say.Text("new.columns"), size.Cols, func(n int) { resize(s.grid().Rows, n) }),
		),
	)
}

func (s *screen) pressControls() app.UI { return s.rulesControls(s.form.Press(s.Variant())...) }

func (s *screen) aimControls() app.UI { return s.rulesControls(s.form.Aim(s.Variant(), s.grid())) }

func (s *screen) rulesControls(sections ...face.Section) app.UI {
	return rulesform.Sections(s.Face(), sections, func(change face.Change) { s.do(func() { s.ChangeRules(change) }) })
}

// openPaste reads a board by the rules that the player has chosen.
func (s *screen) openPaste() {
	s.paster.Options = solver.Options{Kind: buns.Kind(), DefaultRules: s.Board().Rules}
	s.paster.Open(s.host, lights)
}

func (s *screen) TakeFile(file app.Value) {
	s.openPaste()
	s.paster.TakeFile(file)
}

// pasted takes what is pasted anywhere but into a field.
func (s *screen) pasted(e app.Value) {
	text := e.Get("clipboardData").Call("getData", "text").String()
	if tag := e.Get("target").Get("tagName").String(); text != "" && tag != "TEXTAREA" && tag != "INPUT" {
		s.host.Do(func() {
			s.openPaste()
			s.paster.Paste(text)
		})
	}
}

// use solves a pasted board at once, since it is whole.
func (s *screen) use(pack solver.Pack) error {
	s.do(func() {
		s.Replace(pack.Entries[0].Puzzle)
		s.solve()
	})
	s.note = s.paster.Note
	return nil
}
