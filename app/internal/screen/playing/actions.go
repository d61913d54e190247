package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// action returns an action that sends an event. A screen reader then hears done, if any.
func (s *screen) action(name string, on bool, event func(), done string) ui.Action {
	return ui.Action{Name: name, Off: !on, Run: func() {
		s.send(event)
		if done != "" {
			s.announce(done)
		}
	}}
}

func (s *screen) undo() ui.Action {
	return ui.Action{Name: say.Text("playing.undo"), Off: !s.now.CanUndo, Run: func() { s.travel(s.session.Undo, say.Text("playing.undone")) }}
}

func (s *screen) redo() ui.Action {
	return ui.Action{Name: say.Text("playing.redo"), Off: !s.now.CanRedo, Run: func() { s.travel(s.session.Redo, say.Text("playing.redone")) }}
}

// travel sends an event that goes along the history, which may lead to another game.
func (s *screen) travel(event func() (link string), done string) {
	var link string
	s.send(func() { link = event() })
	if link != "" {
		s.Host.Visit(route.Shared{Link: link})
		return
	}
	if s.now.UndoEnded { // which the status says
		return
	}
	s.drawing.bringIntoView(firstIfMany(s.now.Changed))
	if cells := s.now.Changed; len(cells) == 1 {
		done = say.Sentences(done, s.describe(cells[0]))
	}
	s.announce(done)
}

func (s *screen) restart(name string) ui.Action {
	return s.action(name, s.now.CanRestart, s.session.Restart, say.Text("playing.restarted"))
}

// try begins a trial, or ends one and keeps its moves.
func (s *screen) try() ui.Action {
	if s.now.Trying {
		return s.keep(say.Text("playing.try"))
	}
	return s.action(say.Text("playing.try"), !s.now.Won, s.session.Try, "")
}

func (s *screen) keep(name string) ui.Action {
	return s.action(name, s.now.Trying, passingFocus("#try", s.session.Keep), say.Text("playing.kept"))
}

func (s *screen) takeBack() ui.Action {
	return s.action(say.Text("playing.take-back"), s.now.Trying, passingFocus("#try", s.session.TakeBack), say.Text("playing.taken-back"))
}

func (s *screen) hint(name string) ui.Action {
	return s.action(name, !s.now.Won && !s.now.Link.NoHelp, s.session.Hint, "")
}

func (s *screen) dismissHint() ui.Action {
	return s.action(say.Text("ui.dismiss"), s.now.Hint != nil, passingFocus("#hint", s.session.DismissHint), "")
}

// solve asks first if it would give away a daily that is still to win.
func (s *screen) solve() ui.Action {
	solve := s.action(say.Text("playing.solve"), !s.now.Link.NoHelp, s.session.Solve, "")
	shown := s.now.Revealed || s.now.Solve != play.Idle
	dailyToWin := s.now.Link.Date != "" && len(s.now.Summary.Wins) == 0
	if !dailyToWin || shown || solve.Off {
		return solve
	}
	return ui.Action{Name: solve.Name, Run: func() { s.askToSpoil(solve.Run) }}
}

func (s *screen) askToSpoil(solve func()) {
	s.Host.Open(ui.NewDialog(say.Text("playing.spoil-title"), func() app.UI {
		return ui.Div("stack", ui.Text("", say.Text("playing.spoil")), ui.Div("choices",
			ui.Button(say.Text("playing.spoil-no"), s.Host.Close).Class("primary"),
			ui.Button(say.Text("playing.spoil-yes"), func() {
				s.Host.Close()
				solve()
			}),
		))
	}))
}

// passingFocus is for an event that ends a hint or a trial. The focus goes back
// to the button that began it, since other offers may take this one's place.
func passingFocus(selector string, event func()) func() {
	return func() {
		if dom.Find(".offers:focus-within").Truthy() {
			dom.Focus(selector)
		}
		event()
	}
}

func (s *screen) answerOffer(name string, take bool) ui.Action {
	return s.action(name, true, func() {
		s.session.AnswerOffer(take)
		s.Host.Rename(s.route())
	}, "")
}

func (s *screen) newGame() ui.Action {
	return ui.Action{Name: say.Text("playing.new"), Run: s.openChooser}
}

func (s *screen) visit(name string, to route.Route) ui.Action {
	return ui.Action{Name: name, Run: func() { s.Host.Visit(to) }}
}

func (s *screen) share() ui.Action {
	return ui.Action{Name: say.Text("playing.share"), Run: func() {
		subject := share.Subject{Name: s.title(), Link: s.now.Link, Best: func() puzzle.Result { return s.now.Best }}
		if !s.now.AtStart || len(s.now.Crossed) > 0 {
			subject.Position, subject.Crosses = s.now.Position, s.now.Crossed
		}
		share.Puzzle(s.Host, subject)
	}}
}

// Paper is what the browser's own Print gives: the puzzle as it was set.
func (s *screen) Paper() string { return paper.Single(s.now.Link, s.title(), s.now.Best) }
