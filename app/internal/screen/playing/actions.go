package playing

import (
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// action returns an action that sends an event, and then says that it did.
func (s *screen) action(name string, on bool, event func(), done string) ui.Action {
	return ui.Action{Name: name, Off: !on, Run: func() {
		s.send(event)
		if done != "" {
			s.announce(done)
		}
	}}
}

func (s *screen) undo() ui.Action { return s.travel("Undo", s.now.CanUndo, s.session.Undo, "Undone") }
func (s *screen) redo() ui.Action { return s.travel("Redo", s.now.CanRedo, s.session.Redo, "Redone") }

// travel returns an action that goes along the history, which may lead to
// another game.
func (s *screen) travel(name string, on bool, event func() (link string), done string) ui.Action {
	return ui.Action{Name: name, Off: !on, Run: func() {
		var link string
		s.send(func() { link = event() })
		if link != "" {
			s.Host.Visit(route.Shared{Link: link})
			return
		}
		s.sight.point(sample(s.now.Changed))
		if cells := s.now.Changed; len(cells) == 1 {
			s.announce(done + " at " + cells[0].String() + ".")
		} else {
			s.announce(done + ".")
		}
	}}
}

func (s *screen) restart() ui.Action {
	return s.action("Restart", s.now.CanRestart, s.session.Restart, "Restarted. Undo brings your moves back.")
}

// try begins a trial, or ends one and keeps its moves.
func (s *screen) try() ui.Action {
	if s.now.Trying {
		return s.keep()
	}
	return s.action("Try it out", !s.now.Won, s.session.Try, "")
}

func (s *screen) keep() ui.Action { return s.endTrial("Keep them", s.session.Keep, "Kept.") }

func (s *screen) takeBack() ui.Action {
	return s.endTrial("Take them back", s.session.TakeBack, "Taken back.")
}

func (s *screen) endTrial(name string, event func(), done string) ui.Action {
	return s.action(name, s.now.Trying, leaving("#try", event), done)
}

func (s *screen) hint() ui.Action { return s.action("Hint", !s.now.Won, s.session.Hint, "") }

func (s *screen) followHint() ui.Action {
	done := ""
	if s.now.Hint != nil {
		done = say.Message(s.now.Hint.Action)
	}
	return s.action("Do it for me", true, leaving("#hint", s.session.FollowHint), done)
}

func (s *screen) dismissHint() ui.Action {
	return s.action("Dismiss", s.now.Hint != nil, leaving("#hint", s.session.DismissHint), "")
}

func (s *screen) solve() ui.Action { return s.action("Solve", true, s.session.Solve, "") }

func (s *screen) stop() ui.Action {
	return s.action("Stop", true, leaving("#solve", s.session.Stop), "")
}

// leaving returns an event whose button goes away. If that has the focus, it
// hands it to one that stays.
func leaving(heir string, event func()) func() {
	return func() {
		if dom.Find(".offers:focus-within").Truthy() {
			dom.Focus(heir)
		}
		event()
	}
}

func (s *screen) answerOffer(name string, take bool) ui.Action {
	return s.action(name, true, leaving("h1", func() {
		s.session.AnswerOffer(take)
		s.Host.Rename(s.route())
	}), "")
}

func (s *screen) newGame() ui.Action {
	return ui.Action{Name: "New", Run: s.openChooser}
}

func (s *screen) share() ui.Action {
	return ui.Action{Name: "Share", Run: func() {
		subject := s.subject()
		if !s.now.AtStart {
			subject.Position = s.now.Position
		}
		share.Puzzle(s.Host, subject)
	}}
}

func (s *screen) shareResult() ui.Action {
	return ui.Action{Name: "Share result", Run: func() {
		subject := s.subject()
		subject.Message = s.resultCard()
		share.Puzzle(s.Host, subject)
	}}
}

func (s *screen) subject() share.Subject {
	return share.Subject{Name: s.title(), Link: s.now.Link, Best: func() puzzle.Result { return s.now.Best }}
}

func (s *screen) Head() ui.Head {
	id := s.now.Summary.ID
	return ui.Head{
		Title: s.title(), Subtitle: s.subtitle(), Kind: s.face.Kind.Name, Back: s.back(),
		Help: func() { s.Host.Open(s.newRules()) },
		Menu: append([]ui.Action{s.visit("Edit this board", route.Copy{Link: id}), s.visit("Check an answer", route.Check{Link: id})}, s.countActions()...),
	}
}

func (s *screen) title() string {
	switch link := s.now.Link; {
	case s.place.Name != "":
		return s.place.Name
	case link.Date != "":
		return "Daily " + s.face.Title()
	case link.Title != "":
		return link.Title
	}
	return s.face.Title()
}

func (s *screen) subtitle() string {
	link, pack := s.now.Link, s.place.Pack
	if s.place.Number > 0 {
		return say.Facts(say.Capital(say.Level(s.place.Number)), faces.Traits(link.Puzzle), pack.Title)
	}
	return say.Facts(say.By(link.Author), faces.Shape(link.Puzzle), string(link.Level),
		say.Day(link.Date, dom.Today()), say.Solutions(s.now.Best))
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
