// Package award draws what a win earns, alike wherever it is shown.
package award

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// Stars draws so many stars, and the outlines of the rest.
func Stars(earned int) app.HTMLSpan {
	stars := make([]app.UI, shelf.MaxStars)
	for i := range stars {
		stars[i] = app.I().DataSet("earned", i < earned).Body(ui.Icon("star"))
	}
	return app.Span().Class("stars").Role("img").Aria("label", say.Text("win.stars", "n", earned, "most", shelf.MaxStars)).Body(stars...)
}

// Keepsake returns the picture that a won puzzle is remembered by. Position is
// the winning one, or zero if the game has moved on.
func Keepsake(p puzzle.Puzzle, position puzzle.Grid) string {
	f := faces.Of(p)
	if f.Keepsake != nil {
		return f.Thumbnail(f.Keepsake(p.Board()))
	}
	return f.Thumbnail(f.Draw(face.State{Board: p.Board(), Position: position}))
}

// KeepsakeOf returns the Keepsake of a saved game that has a win.
func KeepsakeOf(g *game.Game) string {
	if g.InProgress() {
		return Keepsake(g.Puzzle(), puzzle.Grid{})
	}
	return Keepsake(g.Puzzle(), g.Position())
}

// Pace says how a win's time compares with earlier ones, if it can be compared.
// It subtracts whole seconds, since those are what clocks and statistics show.
func Pace(took time.Duration, pace stats.Pace) string {
	const minute = 60
	gain := int(pace.Usual.Seconds()) - int(took.Seconds())
	seconds := max(gain, -gain)
	switch {
	case pace.Best:
		return say.Text("win.personal-best", "known", pace.Usual > 0, "usual", say.Clock(pace.Usual))
	case pace.Usual == 0:
		return ""
	case gain == 0:
		return say.Text("win.usual")
	case seconds < minute:
		return say.Text("win.seconds-from-usual", "n", seconds, "faster", gain > 0)
	}
	return say.Text("win.time-from-usual", "time", say.Clock(time.Duration(seconds)*time.Second), "faster", gain > 0)
}

// Confetti falls over the whole page, once. It is kept for endings.
func Confetti() app.UI { return pieces("confetti", 24) }

// Sparks fly once from the middle of their parent.
func Sparks() app.UI { return pieces("sparks", 12) }

// pieces come in twelve waves, like the cells of a won board.
func pieces(class string, n int) app.UI {
	all := make([]app.UI, n)
	for i := range all {
		all[i] = app.I().DataSet("wave", (i+1)%12)
	}
	return ui.Div(class, all...).Aria("hidden", true)
}
