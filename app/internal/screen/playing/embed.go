package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// embedded is a game in a frame on another site: the board, its counters, a
// few lines of text and a row of small buttons. None leads to another screen.
type embedded struct{ game *screen }

// Embed returns the screen for a frame, or one that says why the link holds no
// puzzle. The services must not be the player's own, since it turns their sound off.
func Embed(services Services, fragment string) ui.Screen {
	link, err := solver.ParseLink(fragment, solver.PageSide)
	if err != nil {
		return emptyFrame{fragment, err}
	}
	services.Host, services.Linked = staying{services.Host}, true
	services.Prefs.Sound().Set(false)
	return embedded{New(services, link).(*screen)}
}

// staying keeps the address as it is, so that a reload shows the frame again.
type staying struct{ ui.Host }

func (staying) Rename(route.Route) {}

func (e embedded) Head() ui.Head { return ui.Head{Title: e.game.title(), Kind: e.game.face.Kind.Name} }

func (e embedded) Shortcuts() map[string]ui.Action {
	s := e.game
	return map[string]ui.Action{"u": s.undo(), "y": s.redo(), "r": s.restart(""), "h": s.hint(""), "s": s.solve(), "escape": s.dismissHint()}
}

func (e embedded) View() ui.Layout {
	s := e.game
	page := ui.BoardPage{
		Class:   "embed",
		Figures: ui.Each(s.figures(), func(_ int, f face.Figure) app.UI { return ui.Counter(f) }),
		Board:   s.board(), Message: e.message(), Inset: ui.Inset(s.face, s.drawing.scene), Mood: s.mood(),
		Actions: []app.UI{
			ui.Repeatable(s.undo().IconOnly("undo")),
			s.restart(say.Text("playing.restart")).IconOnly("restart"),
			ui.When(!s.now.Link.NoHelp, ui.Once(s.hint(say.Text("playing.hint")).IconOnly("hint"))),
			ui.When(!s.now.Link.NoHelp, s.solve().IconOnly("solve")),
			wayOut(s.now.Summary.Fragment),
		},
	}
	if h := s.now.Hint; h != nil && len(h.Moves) > 0 {
		page.Offers = []app.UI{s.action(say.Text("playing.follow-hint"), true, s.session.FollowHint, say.Message(h.Action)).Button()}
	} else if s.now.Searching {
		page.Offers = []app.UI{ui.Button(say.Text("ui.stop"), func() { s.send(s.session.Stop) })}
	}
	return page
}

// message is the news, or else the aim. A win has no stars here, where nothing is kept.
func (e embedded) message() []app.UI {
	s := e.game
	heading, status := s.status()
	if s.now.Victory != nil {
		heading, status = s.solvedIn(false), s.score()
	}
	advice := ""
	if hint := s.now.Hint; hint != nil {
		text, _ := hint.Step()
		advice = say.Message(text)
	} else if heading+status == "" {
		advice = say.Message(s.rules().Aim)
	}
	return []app.UI{ui.Status(heading, status), ui.When(advice != "", ui.Text("", advice))}
}

// wayOut opens a link in the whole site, in a tab of its own.
func wayOut(fragment string) app.UI {
	return app.A().Class("button").Href(dom.Address(fragment)).Target("_blank").Text(say.Text("class.open-in-site"))
}

// emptyFrame is a frame whose link is broken, or is not a puzzle's.
type emptyFrame struct {
	fragment string
	err      error
}

func (emptyFrame) Head() ui.Head { return ui.Head{Title: say.Text("shell.broken-link")} }

func (f emptyFrame) View() ui.Layout {
	return ui.Column("empty-frame", ui.Text("lead", say.Error(f.err)).Role("status"), wayOut(f.fragment))
}
