// Package pastebox is a box to paste a puzzle into, with what was made of it.
package pastebox

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/paste"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const id = "pasted"

// A Box holds a text and its reading. The zero Box is empty, and takes any puzzle.
type Box struct {
	// Kind, if set, is the only puzzle that it takes.
	Kind *puzzle.Kind
	paste.Preview

	text string
}

// Show puts the text into the field, which is new on each visit.
func (b *Box) Show(host ui.Host) { ui.Fill(host, id, b.text) }

// Paste replaces the text.
func (b *Box) Paste(host ui.Host, text string) {
	b.typed(text)
	b.Show(host)
}

// HandTo gives the text to another box, which reads it in its own way.
func (b *Box) HandTo(other *Box) { other.typed(b.text) }

// TakeFile replaces the text with that of a file.
func (b *Box) TakeFile(host ui.Host, file app.Value) {
	ui.ReadText(host, file, func(text string, err error) {
		if err == nil && strings.TrimSpace(text) == "" {
			err = errors.New("the file is empty")
		}
		b.Paste(host, text)
		if err != nil {
			b.Preview = paste.Failure(err)
		}
	})
}

func (b *Box) typed(text string) {
	b.text = text
	b.choose(paste.Choice{Options: solver.Options{Kind: b.Kind}})
}

func (b *Box) choose(c paste.Choice) { b.Preview = paste.Take(b.text, c.Options, b.Kind == nil) }

// Field returns the box to type in, and the file picker.
func (b *Box) Field(host ui.Host, label, example string) app.UI {
	return ui.Div("stack pastebox",
		ui.TextBox(id, label, example, b.typed),
		ui.Div("row", ui.FilePicker("Choose a file", func(file app.Value) { b.TakeFile(host, file) })),
	)
}

// Report says how the text was taken, and offers the other ways to take it.
func (b *Box) Report(host ui.Host, on []string) app.UI {
	choices := ui.Each(b.Choices, func(_ int, c paste.Choice) app.UI {
		return ui.Once(ui.Button(say.Message(c.Name), func() {
			b.choose(c)
			host.After(func() { dom.Focus("#taken") }) // the button is gone
		}))
	})
	swap := ui.Nothing()
	if c := b.Swap; c != nil {
		swap = ui.Button(say.Message(c.Name), func() { b.choose(*c) })
	}
	facts := []string{b.Facts()}
	// A box for one kind stands beside rules that the player has chosen already.
	if one := b.One(); one != nil && (b.Kind == nil || one.Board().Rules != "") {
		facts = append(facts, "Aim: "+say.Message(faces.Of(one).Explain(one.Board()).Aim))
	}
	return ui.Div("stack taken",
		app.Div().ID("taken").Role("status").TabIndex(-1).Body(
			ui.Text("verdict", say.Message(b.Verdict)).DataSet("wrong", b.Wrong),
			ui.When(len(b.Entries) > 0, ui.Text("soft small", strings.Join(facts, " "))),
		),
		ui.Div("choices", append([]app.UI{swap}, choices...)...),
	)
}

// Picture draws a puzzle as it was read.
func Picture(p puzzle.Puzzle, on []string) app.UI {
	f := faces.Of(p)
	return app.Raw(f.Picture(f.Draw(face.State{Board: p.Board(), On: on}), "The puzzle as it was read"))
}

// Card returns one of several puzzles, with a link and some buttons.
func Card(e solver.Entry, name app.HTMLA, on []string, buttons ...app.UI) app.UI {
	f, board := faces.Of(e.Puzzle), e.Puzzle.Board()
	details := say.Facts(f.Title(), faces.Shape(e.Puzzle))
	return ui.Card(f.Thumbnail(f.Draw(face.State{Board: board, On: on})), name, details, buttons...).DataSet("kind", f.Kind.Name)
}
