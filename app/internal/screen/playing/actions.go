package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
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
	if s.now.Link.Date == "" || len(s.now.Summary.Wins) > 0 || shown || solve.Off {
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
		subject := s.subject()
		if !s.now.AtStart || len(s.now.Crossed) > 0 {
			subject.Position, subject.Crosses = s.now.Position, s.now.Crossed
		}
		share.Puzzle(s.Host, subject)
	}}
}

func (s *screen) subject() share.Subject {
	return share.Subject{Name: s.title(), Link: s.now.Link, Best: func() puzzle.Result { return s.now.Best }}
}

// Paper is what the browser's own Print gives: the puzzle as it was set.
func (s *screen) Paper() string { return paper.Single(s.now.Link, s.title(), s.now.Best) }

func (s *screen) Head() ui.Head {
	head := ui.Head{Title: s.title(), Subtitle: s.subtitle(), Kind: s.face.Kind.Name, Back: s.back(), Bare: s.inFirstLesson(), Menu: s.menu()}
	if !head.Bare {
		head.Help = s.help
	}
	return head
}

func (s *screen) help() { s.Host.Open(rulesCard{s}) }

// menu begins with all that has no button on the screen.
func (s *screen) menu() (actions []ui.Action) {
	if s.inFirstLesson() {
		actions = append(actions, ui.Action{Name: say.Text("shell.help"), Run: s.help}, s.redo(), s.restart(say.Text("playing.restart")))
	}
	if s.isChallenge() {
		actions = append(actions, s.solve(), s.newGame(), s.share())
	}
	if s.hidesSome() {
		actions = append(actions, ui.Action{Name: say.Text("playing.all-tools"), Run: func() { s.send(func() { s.allTools = true }) }})
	}
	if s.rival != nil || !s.inJourney() {
		actions = append(actions, s.seeResults())
	}
	id := s.now.Summary.ID
	if !s.now.Link.NoHelp { // Each of these leads to a solution.
		actions = append(actions, s.visit(say.Text("playing.edit"), route.Copy{Link: id}), s.visit(say.Text("playing.check"), route.Check{Link: id}))
	}
	if s.face.CountSolutions != nil { // A count gives no solution away, so it is not help.
		actions = append(actions, s.action(say.Text("playing.count"), true, func() {
			s.session.DismissHint()
			s.counted = true
		}, ""))
	}
	return actions
}

func (s *screen) title() string {
	switch link := s.now.Link; {
	case s.place.Name() != "":
		return s.place.Name()
	case link.Date != "":
		return say.Text("playing.daily", "game", s.face.Kind.Title)
	case link.Title != "":
		return link.Title
	}
	return s.face.Title()
}

func (s *screen) subtitle() string {
	link := s.now.Link
	if s.racing() {
		return s.timeToBeat()
	}
	if s.place.Number > 0 {
		return say.Facts(say.Text("playing.level", "n", s.place.Number), faces.Traits(link.Puzzle), s.place.Pack.Title())
	}
	if day, err := daily.ParseDate(link.Date); err == nil {
		facts := say.Facts(say.DailyNumber(daily.Number(day)), say.Difficulty(link.Level))
		if day.Equal(dom.Today()) {
			return facts
		}
		return say.Facts(facts, say.Day(link.Date, dom.Today()))
	}
	return say.Facts(say.By(link.Author), faces.Shape(link.Puzzle), say.Difficulty(link.Level), say.Solutions(s.now.Best))
}

// back leads to the levels of the game's pack, if it has one.
func (s *screen) back() route.Route {
	switch pack := s.place.Pack; {
	case s.place.Number == 0:
		return nil
	case pack.Journey != nil:
		return route.Journey{Kind: pack.Journey}
	default:
		return route.Shared{Link: pack.Fragment}
	}
}
