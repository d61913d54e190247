package app

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/save"
	"crosswise/app/internal/stats"
	"crosswise/solver/puzzle"
)

// statistics is the screen of the player's record and saved data.
type statistics struct {
	*shell
	outcome string
	failed  bool
}

func (*statistics) heading() (string, *face.Face) { return "Statistics", nil }

func (s *statistics) view() app.UI {
	return app.Main().Class("page").Body(
		title("Statistics"),
		text("lead", "A puzzle counts once. Games won after a hint or Solve count apart."),
		div("records", each(face.All(), func(_ int, f *face.Face) app.UI { return record(f, s.store) })...),
		app.H2().Text("Saved data"),
		text("soft", "Games, drafts and settings stay on this device. Export them to keep a copy or to move them; an import adds to what is here."),
		s.unreadableNotice(),
		div("row", button("Export", s.export), filePicker("Import", s.takeFile)),
		text("verdict", s.outcome).Role("status").DataSet("wrong", s.failed),
	)
}

func record(f *face.Face, games *save.Store) app.UI {
	rows := each(stats.Table(games, f.Kind.Name), func(_ int, tally stats.Row) app.UI {
		level := tally.Level
		best, atPar := "–", "–"
		if tally.Solved > 0 {
			best = clockText(tally.Best)
		}
		if f.Kind.Goal != puzzle.Any {
			atPar = strconv.Itoa(tally.AtPar)
		}
		return app.Tr().Body(
			app.Th().Scope("row").Text(cmp.Or(capital(string(level)), "Other")),
			app.Td().Text(tally.Solved), app.Td().Text(best), app.Td().Text(atPar), app.Td().Text(tally.Helped),
		)
	})
	return div("card",
		app.Table().Body(
			app.Caption().Text(f.Title),
			app.THead().Body(app.Tr().Body(each([]string{"Level", "Solved", "Best time", "At par", "With help"},
				func(_ int, name string) app.UI { return app.Th().Scope("col").Text(name) })...)),
			app.TBody().Body(rows...),
		),
		streakBadge(daily.ResultsOf(games.Summaries(), f.Kind.Name).Streak(dom.Today())),
	).DataSet("kind", f.Kind.Name)
}

func (s *shell) export() {
	dom.Download("crosswise-"+daily.Date(dom.Today())+".json", "application/json", string(s.store.Export()))
}

func (s *statistics) takeFile(file app.Value) {
	dom.ReadFile(file, save.MaxImport, func(data []byte, err error) {
		s.do(func() {
			news := 0
			if err == nil {
				news, err = s.store.Import(data)
			}
			switch s.failed = err != nil; {
			case s.failed:
				s.outcome = sentence(err)
			case news == 0:
				s.outcome = "Everything in that file is here already."
			default:
				s.outcome = "Imported " + puzzle.Quantity(news, "item") + "."
			}
		})
	})
}
