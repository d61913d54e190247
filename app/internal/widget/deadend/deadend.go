// Package deadend is the screen for an address that leads nowhere.
package deadend

import (
	"errors"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A Screen says what is wrong, and why.
type Screen struct{ Problem, Cause string }

// BrokenLink returns the screen for a link that cannot be read.
func BrokenLink(err error) Screen {
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge {
		return Screen{say.Text("shell.too-large"), say.InputProblem(err)}
	}
	return Screen{say.Text("shell.broken-link"), say.Error(err)}
}

// Head implements ui.Screen.
func (s Screen) Head() ui.Head { return ui.Head{Title: s.Problem} }

// View implements ui.Screen.
func (s Screen) View() ui.Layout {
	return ui.Column("narrow",
		ui.Text("lead", s.Cause).Role("status"),
		ui.Div("row", ui.Link(say.Text("shell.choose-game"), route.Home).Class("button primary"), ui.Link(say.Text("shell.paste-puzzle"), route.Open).Class("button")),
	)
}
