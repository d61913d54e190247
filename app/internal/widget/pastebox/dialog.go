package pastebox

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/paste"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/words"
)

// A Dialog is a Box over a screen. The screen keeps it, so that its text outlasts it.
type Dialog struct {
	Box
	// Heading, Label and Action name the dialog, its field and its button.
	Heading, Label, Action words.Message
	// Use takes what was pasted. An error keeps the dialog open.
	Use func(solver.Pack) error
	// Overflow is set if Use takes only one puzzle, of the kind in the Options. It is the
	// box of the screen Open, which is handed a text that holds too many to pick from.
	Overflow *Box
}

// Open shows the dialog. It reads the text again, since the Options may have changed.
func (d *Dialog) Open(screen ui.Host, on []string) {
	d.Show(screen.Open(d), on)
	d.read(d.Options)
}

// Title implements ui.Dialog.
func (d *Dialog) Title() string { return say.Message(d.Heading) }

// View implements ui.Dialog.
func (d *Dialog) View() app.UI {
	usable := len(d.Entries) > 0 && (d.Overflow == nil || len(d.Entries) == 1 && d.fits(d.Entries[0]))
	return ui.Form(
		ui.Div("stack", d.Box.View(say.Message(d.Label)), d.found(usable)),
		ui.Action{Name: say.Message(d.Action), Off: !usable, Run: func() { d.use(d.Pack) }}.Button().Class("primary"),
	)
}

func (d *Dialog) fits(e solver.Entry) bool { return e.Puzzle.Kind() == d.Options.Kind }

// found shows the puzzles: as pictures if they can be used as they are, and else to pick from.
func (d *Dialog) found(usable bool) app.UI {
	const mostShown = 24
	var shown []app.UI
	for i, e := range d.Entries[:min(len(d.Entries), mostShown)] {
		if usable {
			shown = append(shown, app.Raw(d.Thumbnail(e.Puzzle)))
		} else if d.fits(e) {
			shown = append(shown, d.tile(Name(i, e), e.Puzzle, func() { d.use(solver.Pack{Entries: []solver.Entry{e}}) }))
		}
	}
	switch {
	case d.Place != nil:
		return ui.Place(d.host, say.Text("paste.go"), d.Place)
	case usable:
		return ui.Div("previews", shown...)
	case len(shown) < len(d.Entries):
		all := ui.Link(say.Text("paste.see-all"), route.Open).Class("button")
		shown = append(shown, ui.On(all, "click", func(app.Context, app.Event) { d.Overflow.typed(d.text) }))
	}
	return ui.Div("readings", shown...)
}

func (d *Dialog) use(pack solver.Pack) {
	if err := d.Use(pack); err != nil {
		d.Preview = paste.Preview{Problem: err}
		return
	}
	d.host.Close()
}
