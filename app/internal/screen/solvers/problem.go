package solvers

import (
	"context"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A sample is a contest input, with the solver's output for it.
type sample struct{ input, output string }

func sampleOf(f *face.Face) sample {
	p, err := f.Kind.New(f.Method.Problem.Sample)
	if err != nil {
		panic(err)
	}
	var output strings.Builder
	_ = solver.WriteOutput(&output, p, p.Solve(context.Background(), nil)) // a Builder takes all
	return sample{solver.Input(p), output.String()}
}

func problem(p face.Problem, s sample) app.UI {
	text := func(caption, text string) app.UI {
		return app.Figure().Body(app.FigCaption().Text(caption), app.Pre().Text(text))
	}
	return ui.Div("contest",
		ui.Div("statement",
			app.H3().Text(say.Text("solvers.problem")),
			ui.Text("", say.Message(p.Task)),
			ui.Text("", say.Message(p.Format)),
			ui.Text("soft small", say.Message(p.Source)),
		),
		ui.Div("sample", text(say.Text("solvers.input"), s.input), text(say.Text("solvers.output"), s.output)),
	)
}
