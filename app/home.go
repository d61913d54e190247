package app

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver/puzzle"
)

const (
	headline = "Three small puzzles, no end of boards"
	tagline  = "Fair puzzles, true pars, and hints that say why. It all runs on your device."
)

// home is the screen that offers the three games and those in progress.
type home struct {
	*shell
	showAll bool
	shelved string // the ID of the game last put away
}

func (*home) heading() (string, *face.Face) { return "", nil }

func (h *home) view() app.UI {
	games := h.store.Games()
	return app.Main().Class("page").Body(
		title(headline),
		text("lead", tagline),
		app.Ul().Class("games").Body(each(face.All(), func(_ int, f *face.Face) app.UI { return h.card(f, games) })...),
		h.inProgress(games),
		h.unreadableNotice(),
		div("foot",
			link("Create a puzzle", "create"), link("Open a puzzle", "open"),
			link("Statistics", "statistics"), link("How the solvers work", "solvers"),
			installButton(),
		),
		text("soft small", offlineText()).Role("status"),
	)
}

func samplePicture(f *face.Face, description string) string {
	return f.Picture(f.Sample.Board.Grid.Size, f.Draw(f.Sample.Board, f.Sample.Position), description)
}

func (h *home) card(f *face.Face, games []*game.Game) app.UI {
	today, learn := "Daily", "Learn"
	if dailyWon(games, f) {
		today += " ✓"
	}
	if h.nextLesson(f) == len(f.Course) {
		learn += " ✓"
	}
	return app.Li().Class("card game").DataSet("kind", f.Kind.Name).Body(
		app.Raw(samplePicture(f, "")),
		app.Div().Body(
			app.H2().Body(link(f.Title, f.Kind.Name).Class("cover")),
			text("", f.Aim),
			streakBadge(daily.ResultsOf(h.store.Summaries(), f.Kind.Name).Streak(dom.Today())),
			div("row",
				link(today, "daily/"+f.Kind.Name).Class("button").Aria("label", today+" "+f.Title),
				link(learn, "learn/"+f.Kind.Name).Class("button").Aria("label", learn+" "+f.Title),
			),
		),
	)
}

func streakText(days int) string { return fmt.Sprintf("%d-day streak", days) }

func streakBadge(days int) app.UI { return when(days > 0, text("streak", streakText(days))) }

func (h *home) inProgress(games []*game.Game) app.UI {
	const few = 6
	games = slices.DeleteFunc(slices.Clone(games), func(g *game.Game) bool { return !g.InProgress() })
	more := len(games) > few && !h.showAll
	if more {
		games = games[:few]
	}
	return when(len(games) > 0 || h.shelved != "", app.Section().Body(
		app.H2().Text("In progress"),
		app.Ul().Class("shelf").Body(each(games, func(_ int, g *game.Game) app.UI {
			f, board := face.Of(g.Puzzle()), g.Puzzle().Board()
			name := gameTitle(g)
			return shelfItem(f.Picture(board.Grid.Size, f.Draw(board, g.Position()), ""),
				link(name, g.Fragment()).Aria("label", "Continue "+name),
				facts(sizeText(board.Grid.Size), string(g.Link().Level), g.Link().Date),
				button("×", func() { h.shelve(g.ID(), true) }).Aria("label", "Put away "+name))
		})...),
		div("row",
			when(more, button("Show all", func() { h.showAll = true })),
			when(h.shelved != "", button("Bring it back", func() { h.shelve(h.shelved, false) }).ID("bring-back")),
		),
	))
}

func shelfItem(picture string, name app.HTMLA, details string, remove app.HTMLButton) app.UI {
	return app.Li().Class("card").Body(
		app.Raw(picture),
		app.Div().Body(name.Class("cover"), text("soft small", details)),
		remove.Class("plain"),
	)
}

// shelve takes a game off the list, or puts it back. The save stays either way.
func (h *home) shelve(id string, away bool) {
	if g, _ := h.store.Game(id); g != nil {
		g.Shelved = away
		h.store.PutGame(g)
	}
	h.shelved = ""
	if away {
		h.shelved = id
	}
	h.after(func() { dom.Focus("h1"); dom.Focus("#bring-back") })
}

func (s *shell) unreadableNotice() app.UI {
	n := s.store.Unreadable()
	return when(n > 0, text("card callout", puzzle.Quantity(n, "saved item")+
		" could not be read. Nothing unreadable is ever overwritten, and an export includes it."))
}
