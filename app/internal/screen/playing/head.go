package playing

import (
	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// This file has what the bar above a game shows.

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
