package statistics

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// figures are all that the tables show.
type figures struct {
	anyDaily dailies
	records  []record // one for each face
}

// A record is what a player has done in one game.
type record struct {
	face *face.Face
	stats.Record
	dailies            dailies
	levels, won, stars int // of the journey
}

type dailies struct{ streak, best, won int }

func figuresOf(store *save.Store, games []game.Summary, today time.Time) figures {
	dailiesOf := func(kind string) dailies {
		results := daily.ResultsOf(games, kind)
		return dailies{results.Streak(today), results.BestStreak(), results.Wins()}
	}
	all := figures{anyDaily: dailiesOf(daily.AnyKind)}
	for _, f := range faces.All() {
		journey := shelf.New(store).Journey(f.Kind)
		won, stars := journey.Progress()
		all.records = append(all.records, record{f, stats.Of(store, f.Kind.Name), dailiesOf(f.Kind.Name), journey.Len(), won, stars})
	}
	return all
}

// view leaves out whatever would be all zeros.
func (f figures) view() app.UI {
	solved, travelled := f.where(func(r record) bool { return r.Solved > 0 }), f.where(func(r record) bool { return r.won > 0 })
	if len(solved)+len(travelled)+f.anyDaily.won == 0 {
		return ui.Text("card blank soft", say.Text("statistics.nothing-yet"))
	}
	return ui.Div("stack",
		ui.Div("records totals", ui.When(f.anyDaily.won > 0, f.dailiesView()), ui.When(len(travelled) > 0, journeysView(travelled))),
		ui.Div("records", ui.Each(solved, func(_ int, r record) app.UI { return r.timesView() })...),
		ui.Text("soft small", say.Text("statistics.what-counts", "few", stats.Few, "recent", stats.Recent)),
	)
}

func (f figures) where(keep func(record) bool) []record {
	return slices.DeleteFunc(slices.Clone(f.records), func(r record) bool { return !keep(r) })
}

func (f figures) dailiesView() app.UI {
	streak := say.Text("statistics.no-streak")
	if f.anyDaily.streak > 0 {
		streak = say.Streak(f.anyDaily.streak)
	}
	row := func(name string, d dailies) app.HTMLTr {
		return tableRow(app.Text(name), number(d.streak), number(d.best), number(d.won))
	}
	played := f.where(func(r record) bool { return r.dailies.won > 0 })
	rows := ui.Each(played, func(_ int, r record) app.UI { return row(r.face.Title(), r.dailies).DataSet("kind", r.face.Kind.Name) })
	return ui.Div("card",
		table(say.Text("statistics.dailies"), []string{"game", "streak", "best-streak", "days-won"}, append(rows, row(say.Text("statistics.any-game"), f.anyDaily))),
		app.P().Class("sum").Body(app.B().Text(streak), ui.Link(say.Text("statistics.calendar"), route.Calendar{})),
	)
}

func journeysView(records []record) app.UI {
	rows := ui.Each(records, func(_ int, r record) app.UI {
		most := shelf.MaxStars * r.levels
		stars := ui.Div("gathered", app.Progress().Max(most).Value(r.stars).Aria("hidden", true), outOf(r.stars, most))
		return tableRow(app.Text(r.face.Title()), outOf(r.won, r.levels), stars).DataSet("kind", r.face.Kind.Name)
	})
	return ui.Div("card", table(say.Text("statistics.journeys"), []string{"game", "levels", "stars"}, rows))
}

func (r record) timesView() app.UI {
	columns := []string{"board", "solved", "best-time", "usual-time", "trend"}
	rows := ui.Each(r.Rows, func(_ int, row stats.Row) app.UI {
		class := app.Span().Body(app.B().Text(say.DifficultyTitle(row.Level)), app.Text(" "), app.Small().Text(say.Size(row.Size)))
		return tableRow(class, number(row.Solved), clock(row.Times.Best()), clock(row.Times.Usual()), app.Raw(trend(row.Times.Latest())))
	})
	if len(rows) == 0 {
		columns, rows = nil, []app.UI{app.Tr().Body(app.Td().Class("soft none").Text(say.Text("statistics.no-times")))}
	}
	var atPar string
	if r.face.Kind.Goal == puzzle.Fewest { // in the other games, every win is as good as can be
		atPar = say.Text("statistics.at-par", "n", r.AtPar)
	}
	sum := say.Facts(say.Text("statistics.solved", "n", r.Solved), atPar, say.Text("statistics.with-help", "n", r.Helped))
	return ui.Div("card times", table(r.face.Title(), columns, rows), ui.Text("sum soft", sum)).DataSet("kind", r.face.Kind.Name)
}

// table takes the codes of its columns' headings.
func table(caption string, columns []string, rows []app.UI) app.UI {
	headings := ui.Each(columns, func(_ int, name string) app.UI {
		return app.Th().Scope("col").Text(say.Text("statistics.column-" + name))
	})
	return app.Table().Body(
		app.Caption().Text(caption),
		ui.When(len(headings) > 0, app.THead().Body(app.Tr().Body(headings...))),
		app.TBody().Body(rows...),
	)
}

func tableRow(heading app.UI, cells ...app.UI) app.HTMLTr {
	data := ui.Each(cells, func(_ int, cell app.UI) app.UI { return app.Td().Body(cell) })
	return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Body(heading)}, data...)...)
}

func number(n int) app.UI { return app.Text(say.Number(n)) }

func outOf(n, most int) app.UI { return app.Text(say.Text("statistics.out-of", "n", n, "most", most)) }

// clock shows a dash for no time.
func clock(d time.Duration) app.UI {
	if d == 0 {
		return app.Text("–")
	}
	return app.Text(say.Clock(d))
}
