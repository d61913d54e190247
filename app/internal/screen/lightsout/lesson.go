package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// lesson is the second step, for a game whose presses must be taught one by one.
type lesson struct{ *flow }

func (l lesson) head() ui.Head {
	now := l.copy.Lesson()
	which := say.Text("lightsout.lesson-cell", "number", now.Number, "of", now.Of)
	if now.Switch {
		which = say.Text("lightsout.at-switch", "letter", now.Name)
	}
	return ui.Head{Title: say.Text("lightsout.teach-title"), Subtitle: say.Facts(stepOf(2), which), Back: l.address(route.StepPress)}
}

func (l lesson) Shortcuts() map[string]ui.Action { return map[string]ui.Action{"u": l.undo()} }

func (l lesson) undo() ui.Action {
	return l.action(say.Text("editor.undo"), !l.copy.CanUndoLesson(), l.copy.Undo)
}

func (l lesson) finish() {
	finished := l.copy.Finish()
	if finished {
		l.visit(route.StepAim)
	}
}

func (l lesson) next() {
	if now := l.copy.Lesson(); now.Number == now.Of {
		l.finish()
		return
	}
	l.do(l.copy.Next)
	l.host.Speak(l.head().Subtitle)
}

func (l lesson) View() ui.Layout {
	now, states := l.copy.Lesson(), l.copy.Rules().States()
	ask := say.Text("lightsout.how-to-teach-cell")
	next := ui.Action{Name: say.Text("lightsout.next-cell", "last", now.Number == now.Of), Off: len(now.Changes) == 0, Run: l.next}
	other := ui.Action{Name: say.Text("lightsout.unpressable"), Off: len(now.Changes) > 0, Run: l.next}
	if now.Switch {
		ask, next.Name = say.Text("lightsout.how-to-teach-switch", "letter", now.Name, "number", now.Number), say.Text("lightsout.next-switch")
		other = ui.Action{Name: say.Text("lightsout.last-switch"), Run: l.finish}
	}
	board := l.board(l.copy.LessonScene, l.copy.Changed)
	board.Show = now.Shown()
	if wires := l.copy.LessonWires(); wires != "" {
		board.Over = app.Raw(wires)
	}
	return ui.BoardPage{
		Class: "lights-out", Board: board,
		Message: []app.UI{
			ui.Status("", l.problem()),
			ui.Text("ask", ask),
			ui.When(l.problem() == "", ui.Text("soft", say.Text("lightsout.teach-help", "states", states))),
		},
		Offers: []app.UI{ui.Once(next.Button()).Class("primary"), ui.Once(other.Button())},
		Actions: []app.UI{
			l.undo().IconButton("undo"),
			l.action(say.Text("lightsout.start-again"), false, func() { l.copy.Teach(now.Switch) }).IconButton("restart"),
		},
	}
}
