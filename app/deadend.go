package app

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/solver"
)

// deadEnd is the screen for an address that leads nowhere.
type deadEnd struct{ problem, cause string }

func brokenLink(err error) screen {
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge {
		return deadEnd{"This puzzle is too large for the page", inputProblem(err)}
	}
	return deadEnd{"This link is broken", sentence(err)}
}

func (d deadEnd) heading() (string, *face.Face) { return d.problem, nil }

func (d deadEnd) view() app.UI {
	return app.Main().Class("page narrow").Body(
		title(d.problem),
		text("lead", d.cause).Role("status"),
		div("row", link("Choose a game", "").Class("button primary"), link("Paste a puzzle", "open").Class("button")),
	)
}
