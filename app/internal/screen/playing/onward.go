package playing

import (
	"math/rand/v2"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// wayOn leads from a solved board: through a pack, through a day's dailies, or to a new puzzle.
func (s *screen) wayOn() ui.Action {
	if s.Record.Loading() { // The way depends on what else is won.
		return ui.Action{Name: say.Text("site.loading"), Off: true}
	}
	if s.place.Number > 0 {
		return s.nextLevel()
	}
	if action, ok := s.nextDaily(); ok {
		return action
	}
	return ui.Action{Name: say.Text("win.next-puzzle"), Run: s.another}
}

// nextLevel leads to the first level that is not won. The win that finishes a
// chapter or a pack leads to its ending first, which heads the list of levels.
func (s *screen) nextLevel() ui.Action {
	pack := s.place.Pack
	next, left := pack.Next()
	_, chapterWon := pack.JustFinished()
	switch firstWin := !s.wonBefore && s.place.Won(); {
	case firstWin && !left:
		return s.visit(say.Text("win.finish-pack", "journey", pack.Journey != nil), s.back())
	case firstWin && chapterWon:
		return s.visit(say.Text("win.finish-chapter"), s.back())
	case !left:
		return s.visit(say.Text("win.all-levels"), s.back())
	case next.Number == s.place.Number: // Solve has solved it
		return s.restart(say.Text("win.your-turn"))
	}
	name := say.Text("win.next-level")
	if next.Number != s.place.Number+1 {
		name = say.Text("win.next-numbered", "n", next.Number)
	}
	return ui.Action{Name: name, Run: func() {
		next.Reopen(s.Env.Now())
		s.Host.Visit(route.Play(next.Link))
	}}
}

// nextDaily leads to another of the day's puzzles, or once all are won, to the day's ending.
func (s *screen) nextDaily() (ui.Action, bool) {
	date := s.now.Link.Date
	day, err := daily.ParseDate(date)
	if err != nil {
		return ui.Action{}, false
	}
	games := s.Record.Summaries()
	for _, f := range faces.All() {
		if f != s.face && !daily.ResultsOf(games, f.Kind.Name).On(day).Won() {
			return s.visit(say.Text("win.next-daily", "game", f.Kind.Title), route.Daily{Kind: f.Kind, Date: date}), true
		}
	}
	return s.visit(say.Text("win.see-day"), route.Day{Date: date}), true
}

// another starts a puzzle like the one just won, if one can be made.
func (s *screen) another() {
	link := s.now.Link
	size := puzzle.OutlineOf(link.Puzzle).WithoutSwitches(s.now.Position).Size
	spec := prefs.Order{Rows: size.Rows, Cols: size.Cols, Level: link.Level, Rules: s.face.RulesLike(link.Puzzle)}.Spec(rand.Uint64())
	if spec.Validate(s.face.Kind) != nil {
		s.openChooser()
		return
	}
	s.next.Generate(s.Env.Jobs, s.face.Kind, spec, func(link solver.Link, err error) {
		s.problem = err
		if err == nil {
			s.replace(link)
		}
	})
}

// replace goes on to a new game, from which Undo leads back to this one.
func (s *screen) replace(link solver.Link) {
	var next string
	s.send(func() { next = s.session.New(link) })
	if next != "" {
		s.Host.Visit(route.Shared{Link: next})
	}
}
