// Package statistics is the screen of the player's record and saved data.
package statistics

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

type screen struct {
	host  ui.Host
	store *save.Store

	records []record // one for each face
	games   []game.Summary
	drafts  int
	// mayBeCleared says that the browser does not promise to keep the store.
	mayBeCleared bool
	outcome      words.Message // of the last import or deletion
	failed       bool
	listing      bool // the saved games are on show
	bin          ui.Bin
}

// A record is what a player has done in one game.
type record struct {
	face         *face.Face
	rows         []stats.Row
	streak, best int
}

// New returns the screen.
func New(host ui.Host, store *save.Store) ui.Screen {
	s := &screen{host: host, store: store}
	s.Sync()
	ui.OnNewDay(host, s.Sync)
	return s
}

func (*screen) Head() ui.Head { return ui.Head{Title: say.Text("statistics.title")} }

func (s *screen) Sync() {
	s.records, s.games, s.drafts = nil, s.store.Summaries(), len(s.store.Drafts())
	for _, f := range faces.All() {
		results := daily.ResultsOf(s.games, f.Kind.Name)
		s.records = append(s.records, record{f, stats.Table(s.store, f.Kind.Name), results.Streak(dom.Today()), results.BestStreak()})
	}
	disk.Lasting(s.host, func(promised bool) { s.mayBeCleared = !promised })
}

func (s *screen) View() ui.Layout {
	return ui.Column("statistics",
		ui.Text("soft", say.Text("statistics.what-counts")),
		ui.Div("records", ui.Each(s.records, func(_ int, r record) app.UI { return r.view() })...),
		ui.Div("row", ui.Link(say.Text("statistics.calendar"), route.Calendar{}).Class("button")),
		s.dataView(),
		ui.When(s.listing, s.gamesView()),
		s.bin.View(s.host),
	)
}

func (r record) view() app.UI {
	columns := []string{"board", "solved", "best-time", "at-par", "with-help"}
	headings := ui.Each(columns, func(_ int, name string) app.UI {
		return app.Th().Scope("col").Text(say.Text("statistics.column-" + name))
	})
	rows := ui.Each(r.rows, r.row)
	if len(rows) == 0 {
		rows = append(rows, app.Tr().Body(app.Td().ColSpan(len(headings)).Class("soft none").Text(say.Text("statistics.no-wins"))))
	}
	streak := ""
	if r.streak > 0 {
		streak = say.Streak(r.streak)
	}
	return ui.Div("card",
		app.Table().Body(app.Caption().Text(r.face.Title()), app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...)),
		ui.When(r.best > 0, ui.Text("streak", say.Facts(streak, say.Text("statistics.best-streak", "days", r.best)))),
	).DataSet("kind", r.face.Kind.Name)
}

func (r record) row(_ int, row stats.Row) app.UI {
	best, atPar := "–", "–"
	if row.Solved > 0 && row.Size != (puzzle.Size{}) { // boards of many sizes have no best time
		best = say.Clock(row.Best)
	}
	if r.face.Kind.Goal != puzzle.Any {
		atPar = say.Number(row.AtPar)
	}
	return app.Tr().Body(
		app.Th().Scope("row").Body(classView(row.Class)...),
		app.Td().Text(say.Number(row.Solved)), app.Td().Text(best), app.Td().Text(atPar), app.Td().Text(say.Number(row.Helped)),
	)
}

func classView(c stats.Class) []app.UI {
	name := say.DifficultyTitle(c.Level)
	switch c.Group {
	case stats.Journey:
		return []app.UI{app.Span().Text(say.Text("statistics.journey"))}
	case stats.Packs:
		return []app.UI{app.Span().Text(say.Text("statistics.packs"))}
	case stats.Other:
		name = say.Text("statistics.other")
	}
	return []app.UI{app.Span().Text(say.Size(c.Size)), app.Text(" " + name)}
}
