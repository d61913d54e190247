package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// pattern is the third step, for a game that is won by a pattern.
type pattern struct{ *flow }

func (p pattern) head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.pattern-title"), Subtitle: stepOf(3), Back: p.address(route.StepAim)}
}

func (p pattern) View() ui.Layout {
	solve := ui.Button(say.Text("lightsout.solve"), func() {
		p.copy.AimAtPattern()
		p.visit(route.StepSolve)
	})
	return ui.BoardPage{
		Class: "lights-out", Board: p.board(p.copy.Pattern, p.copy.TapPattern),
		Message: []app.UI{ui.Text("ask", say.Text("lightsout.how-to-draw"))},
		Offers:  []app.UI{solve.Class("primary")},
	}
}
