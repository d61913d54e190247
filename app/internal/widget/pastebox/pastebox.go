// Package pastebox is a box to paste puzzles into, with what was made of them.
// It stands on a screen as a [Box], or over one as a [Dialog].
package pastebox

import (
	"cmp"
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
	"crosswise/solver/words"
)

// A Box holds a text and its reading. The zero Box is empty, and takes any puzzle.
type Box struct {
	// Options are what the player has chosen before pasting.
	Options solver.Options
	// TakePicture, if set, is handed a file that is a picture.
	TakePicture func(file app.Value)
	// Aimless leaves the aim unsaid, for a screen that goes on to ask for it.
	Aimless bool
	paste.Preview

	text string
	host ui.Host
	on   []string // the switches that pictures are drawn with
}

// Show readies the box for a screen or a dialog, whose field is new on each visit.
func (b *Box) Show(host ui.Host, on []string) {
	b.host, b.on = host, on
	ui.Fill(host, "pasted", b.text)
}

// Paste replaces the text.
func (b *Box) Paste(text string) {
	b.typed(text)
	b.Show(b.host, b.on)
}

// TakeFile replaces the text with that of a file.
func (b *Box) TakeFile(file app.Value) {
	if b.TakePicture != nil && dom.IsPicture(file) {
		b.TakePicture(file)
		return
	}
	ReadFile(b.host, file, func(text string, err error) {
		b.Paste(text)
		b.Problem = cmp.Or(err, b.Problem)
	})
}

// ListenForPictures hands on each picture that is pasted anywhere on a screen.
func ListenForPictures(host ui.Host, take func(file app.Value)) {
	ui.Listen(host, dom.Document(), "paste", func(e app.Value) {
		if file := dom.PastedPicture(e); file != nil {
			e.Call("preventDefault")
			host.Do(func() { take(file) })
		}
	})
}

// ReadFile is [ui.ReadText] for a file that should hold a board.
func ReadFile(host ui.Host, file app.Value, done func(text string, err error)) {
	ui.ReadText(host, file, func(text string, err error) {
		switch {
		case dom.IsPicture(file): // even one that is too large to read
			text, err = "", words.Error("read.picture")
		case err == nil && strings.TrimSpace(text) == "":
			err = words.Error("paste.empty-file")
		}
		done(text, err)
	})
}

func (b *Box) typed(text string) {
	b.text = text
	b.read(b.Options)
}

func (b *Box) read(o solver.Options) { b.Preview = paste.Read(b.text, o, b.Options.Kind == nil) }

// View returns the field and the file picker, what was read, and the other ways to read it.
func (b *Box) View(label string) app.UI {
	facts := b.Facts()
	if len(b.Entries) == 1 && !b.Aimless {
		p := b.Entries[0].Puzzle
		facts = words.Join(facts, words.New("paste.aim", "aim", faces.Of(p).Explain(p.Board()).Aim))
	}
	return ui.Div("stack pastebox",
		ui.TextBox("pasted", label, "1 1 0\n0 0 1\n0 1 0", b.typed),
		ui.Div("row", ui.FilePicker(say.Text("paste.choose-file"), b.TakeFile)),
		app.Div().ID("reading").Role("status").TabIndex(-1).Body(
			ui.Text("verdict", say.Sentences(say.Message(b.Verdict), say.InputProblem(b.Problem))).DataSet("wrong", b.Problem != nil),
			ui.Text("soft small", say.Message(facts)),
		),
		ui.Div("readings", ui.Each(b.Choices, func(_ int, c paste.Choice) app.UI {
			return ui.Once(b.tile(say.Message(c.Name), c.First, func() {
				b.read(c.Options)
				b.host.After(func() { dom.Focus("#reading") }) // the button may be gone
			}))
		})...),
	)
}

// tile returns a button, with a small picture if it has a puzzle.
func (b *Box) tile(name string, p puzzle.Puzzle, run func()) app.HTMLButton {
	if p == nil {
		return ui.Button(name, run)
	}
	return ui.Button("", run).Body(app.Raw(b.Thumbnail(p)), app.Span().Text(name))
}

func (b *Box) scene(p puzzle.Puzzle) face.Scene {
	return faces.Of(p).Draw(face.State{Board: p.Board(), On: b.on})
}

// Thumbnail draws one of several puzzles.
func (b *Box) Thumbnail(p puzzle.Puzzle) string { return faces.Of(p).Thumbnail(b.scene(p)) }

// Picture draws the one puzzle that was found.
func (b *Box) Picture(p puzzle.Puzzle) app.UI {
	return app.Raw(faces.Of(p).Picture(b.scene(p), say.Text("paste.picture")))
}

// Name returns what an entry is called in a list.
func Name(index int, e solver.Entry) string {
	return cmp.Or(e.Name, say.Text("paste.numbered", "number", index+1))
}
