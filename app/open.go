package app

import (
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// opener is the screen that reads a pasted puzzle.
type opener struct {
	*shell
	link    solver.Link    // if the text is a puzzle
	picture string         // of that
	kinds   []*puzzle.Kind // if it could be several
	problem string
}

func (s *shell) newOpener() *opener {
	o := &opener{shell: s}
	o.paste(s.pasted)
	return o
}

func (*opener) heading() (string, *face.Face) { return "Open a puzzle", nil }

func (o *opener) paste(text string) {
	o.fill("#pasted", text)
	o.read(text, nil)
}

func (o *opener) read(text string, kind *puzzle.Kind) {
	*o = opener{shell: o.shell}
	if o.pasted = text; strings.TrimSpace(text) == "" {
		return
	}
	link, err := solver.Read(strings.NewReader(text), kind, game.MaxSide)
	if unsure, ok := errors.AsType[*solver.AmbiguousError](err); ok {
		o.kinds = unsure.Kinds
	} else if err != nil {
		o.problem = inputProblem(err)
	} else {
		f, b := face.Of(link.Puzzle), link.Puzzle.Board()
		o.link, o.picture = link, f.Picture(b.Grid.Size, f.Blank(b), "The puzzle as it was read")
	}
}

func (o *opener) takeFile(file app.Value) {
	o.readFile(file, o.paste, func(problem string) { *o = opener{shell: o.shell, problem: problem} })
}

// inputProblem words an error of the readers for the page.
func inputProblem(err error) string {
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge || errors.Is(err, dom.ErrTooLarge) {
		return fmt.Sprintf("%s The command line, crosswise solve, takes boards of up to %d a side.", sentence(err), puzzle.MaxSide)
	}
	return sentence(err)
}

func (o *opener) view() app.UI {
	status, next := o.problem, nothing()
	if p := o.link.Puzzle; p != nil {
		f := face.Of(p)
		status = "Found a " + f.Title + " puzzle, " + sizeText(p.Board().Grid.Size) + "."
		next = div("found",
			app.Raw(o.picture),
			div("stack",
				link("Play", o.link.Fragment()).Class("button primary"),
				button("Edit", func() { o.edit(f, p.Board()) }),
				link("Check an answer", "check/"+game.ID(p)).Class("button"),
			),
		).DataSet("kind", f.Kind.Name)
	} else if o.kinds != nil {
		status = "Which puzzle is this?"
		next = div("choices", each(o.kinds, func(_ int, kind *puzzle.Kind) app.UI {
			return button(face.Named(kind.Name).Title, func() {
				o.read(o.pasted, kind)
				dom.Focus("#pasted")
			})
		})...)
	}
	return app.Main().Class("page narrow").Body(
		title("Open a puzzle"),
		text("lead", "Paste a contest input, a Crosswise link or a Flip game ID, or drop a file here."),
		textBox("pasted", "Puzzle", "3 3\noox\nooo\noxx", func(text string) { o.read(text, nil) }),
		div("row", filePicker("Choose a file", o.takeFile)),
		text("verdict", status).Role("status").DataSet("wrong", o.problem != ""),
		next,
	)
}
