// Package ranking is the screen that ranks all who have won a puzzle and replays
// their moves, and the way in for a result's link.
package ranking

import (
	"cmp"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

type table struct {
	host  ui.Host
	store *save.Store
	link  solver.Link
	id    string
	inbox *results.Inbox // of the last text that was pasted, if any
	bin   ui.Bin

	// Sync works these out from the store.
	rows []results.Row
	mine *results.Row
}

// New returns the table of a puzzle's results.
func New(host ui.Host, store *save.Store, link solver.Link) ui.Screen {
	return newTable(host, store, link)
}

func newTable(host ui.Host, store *save.Store, link solver.Link) *table {
	s := &table{host: host, store: store, link: link, id: game.ID(link.Puzzle)}
	s.Sync()
	return s
}

func newInbox(host ui.Host, store *save.Store) *results.Inbox {
	return &results.Inbox{Store: store, Jobs: host.Jobs(), Now: time.Now, Player: prefs.Of(store).Name().Get()}
}

func (s *table) Sync() {
	s.rows, s.mine = results.Table(s.store, s.id), nil
	if i := slices.IndexFunc(s.rows, func(r results.Row) bool { return r.Mine }); i >= 0 {
		s.mine = &s.rows[i]
	}
}

func titleOf(link solver.Link) string {
	f := faces.Of(link.Puzzle)
	if link.Date != "" {
		return say.Text("playing.daily", "game", f.Kind.Title)
	}
	return cmp.Or(link.Title, f.Title())
}

func (s *table) Head() ui.Head {
	return ui.Head{Title: titleOf(s.link), Subtitle: say.Text("results.title"), Kind: s.link.Puzzle.Kind().Name, Back: route.Play(s.link)}
}

func (s *table) View() ui.Layout {
	f := faces.Of(s.link.Puzzle)
	note := say.Text("results.nobody-else")
	if hasOthers := slices.ContainsFunc(s.rows, func(r results.Row) bool { return !r.Mine }); hasOthers {
		note = say.Text("results.senders-word")
	}
	return ui.Column("narrow results",
		app.Raw(f.Thumbnail(f.Draw(face.State{Board: s.link.Puzzle.Board(), On: prefs.Of(s.store).On()}))),
		ui.When(len(s.rows) > 0, app.Ol().Class("card ranking").Aria("label", say.Text("results.title")).Body(ui.Each(s.rows, s.rowView)...)),
		ui.Text("soft small", note),
		s.report(),
		s.mainAction(),
		ui.Button(say.Text("results.paste"), s.askForText),
		s.bin.View(s.host),
	)
}

func (s *table) mainAction() app.UI {
	if s.mine == nil || s.mine.Answer.IsZero() {
		return ui.Link(say.Text("results.play"), route.Play(s.link)).Class("button primary")
	}
	mine := s.mine.Result
	message := say.Facts(say.Text("site.name"), titleOf(s.link)) + "\n" + say.Facts(say.Text("win.solved-in", "time", say.Clock(mine.Time)), award.Help(mine.Help))
	win := share.Win{Host: s.host, Name: prefs.Of(s.store).Name(), Tell: func() (solver.Result, string) { return mine, message }}
	return ui.Div("stack", ui.Button(say.Text("win.share-result"), win.Send).Class("primary"), win.NameOffer())
}

func nameOf(r results.Row) string {
	if r.Mine {
		return say.Text("results.you")
	}
	return award.Player(r.Player)
}

func (s *table) rowView(_ int, r results.Row) app.UI {
	details := award.Help(r.Help)
	if _, presses := r.After(len(r.Steps())); presses > 0 {
		details = say.Facts(details, say.Text("results.presses", "n", presses))
	}
	withheld := s.link.NoHelp && s.mine == nil // by the setter
	watch := ui.Glyph(say.Text("results.watch", "mine", r.Mine, "name", nameOf(r)), "play", func() { s.askToWatch(r) })
	return app.Li().DataSet("mine", r.Mine).Body(
		app.B().Class("rank").Text(say.Number(r.Rank)),
		ui.Div("who", app.Bdi().Text(nameOf(r)), ui.Text("soft small", details)),
		app.B().Class("time").Text(say.Clock(r.Time)),
		ui.When(!r.Answer.IsZero() && !withheld, watch),
	)
}

// askToWatch asks first if the replay would give away a puzzle that is still to win.
func (s *table) askToWatch(r results.Row) {
	if s.mine != nil {
		s.watch(r)
		return
	}
	s.host.Open(ui.NewDialog(say.Text("results.spoil-title"), func() app.UI {
		return ui.Div("stack", ui.Text("", say.Text("results.spoil")), ui.Div("choices",
			ui.Place(s.host, say.Text("results.play-first"), route.Play(s.link)).Class("primary"),
			ui.Button(say.Text("results.watch-anyway"), func() { s.watch(r) }),
		), s.removal(r))
	}))
}

func (s *table) watch(r results.Row) {
	results.Watch(s.store, s.link, time.Now())
	p := &replay{row: r, steps: r.Steps(), on: prefs.Of(s.store).On(), foot: func() app.UI { return s.removal(r) }}
	p.host = s.host.Open(p)
	p.toggle()
}

// removal is the button that takes another player's row off the table.
func (s *table) removal(r results.Row) app.UI {
	return ui.When(!r.Mine, ui.Button(say.Text("results.remove"), func() {
		undo := results.Remove(s.store, r)
		s.Sync()
		s.host.Close()
		s.bin.Put(s.host, say.Text("results.removed", "name", nameOf(r)), func() {
			undo()
			s.Sync()
		})
	}).Class("quiet"))
}
