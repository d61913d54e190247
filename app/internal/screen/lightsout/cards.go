package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// This file has the steps that are one question, answered by a tap on a picture.

func card(name string, run func(), pictures ...face.Scene) app.HTMLButton {
	drawn := ui.Each(pictures, func(_ int, s face.Scene) app.UI { return app.Raw(bunsface.Face.Thumbnail(s)) })
	return ui.Once(ui.Button("", run)).Body(ui.Div("pictures", drawn...), app.Span().Text(name))
}

// option is a card with no picture of a board, and a line of help.
func option(name, help, sprites string, run func()) app.HTMLButton {
	return ui.Once(ui.Button("", run)).Class("option").Body(ui.Icon(sprites), app.Span().Body(app.B().Text(name), app.Text(" "), app.Small().Text(help)))
}

// choose returns the cards of some choices, which lead to a step. Marked shows the one that the copy has.
func (f *flow) choose(choices []replica.Choice, marked bool, next route.Step) app.UI {
	return ui.Div("cards", ui.Each(choices, func(_ int, c replica.Choice) app.UI {
		return card(say.Message(c.Name), func() {
			f.copy.Choose(c)
			f.onward(next)
		}, c.Pictures...).Aria("current", c.Held && marked)
	})...)
}

// onward goes to a step, unless the last change was refused.
func (f *flow) onward(step route.Step) {
	if f.copy.Refusal() == nil {
		f.visit(step)
	}
}

func (f *flow) alert() app.UI { return ui.Text("problem", f.problem()).Role("alert") }

// kinds is the start: what does the game look like?
type kinds struct{ *flow }

func (kinds) head() ui.Head { return ui.Head{Title: say.Text("lightsout.title")} }

func (k kinds) View() ui.Layout {
	cards := ui.Each(replica.Kinds(), func(_ int, kind replica.Kind) app.UI {
		return card(say.Message(kind.Name), func() {
			k.copy.Start(kind)
			k.visit(route.StepBoard)
		}, kind.Scene())
	})
	return ui.Column("narrow asking",
		app.H2().Text(say.Text("lightsout.kinds")),
		k.alert(),
		ui.Div("cards", append(cards, ui.PicturePicker(say.Text("lightsout.from-picture"), "photo", k.TakeFile))...),
		ui.Text("soft small", k.pictureHelp()).Role("status"),
		ui.Action{Name: say.Text("lightsout.paste"), Run: k.openPaste}.IconButton("paste").Class("option"),
	)
}

func (k kinds) pictureHelp() string {
	if k.reading() {
		return say.Text("lightsout.reading")
	}
	return say.Text("lightsout.picture-help")
}

// presses is the second step.
type presses struct{ *flow }

func (p presses) head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.press-title"), Subtitle: stepOf(2), Back: p.address(route.StepBoard)}
}

func (p presses) View() ui.Layout {
	teach := func(switches bool) func() {
		return func() {
			p.copy.Teach(switches)
			p.onward(route.StepTeach)
		}
	}
	rules := p.copy.Rules()
	return ui.Column("narrow asking",
		ui.Text("", say.Sentences(say.Message(p.note), say.Text("lightsout.press-help"))),
		p.alert(),
		p.choose(p.copy.Presses(), rules.Wired() || rules.Wraps() || rules.Reach() != buns.ReachCross, route.StepAim),
		option(say.Text("lightsout.teach-cells"), say.Text("lightsout.teach-cells-help"), "teach", teach(false)),
		option(say.Text("lightsout.teach-switches"), say.Text("lightsout.teach-switches-help"), "handle", teach(true)),
		ui.When(rules.Outline().Shape != puzzle.Hexagon,
			option(say.Text("lightsout.own-shape"), say.Text("lightsout.own-shape-help"), "reach", p.drawShape).Aria("haspopup", "dialog")),
	)
}

func (p presses) drawShape() {
	form := &bunsface.Form{Lights: true}
	change := func(change face.Change) { p.do(func() { p.copy.ChangePress(change) }) }
	p.host.Open(ui.NewDialog(say.Text("lightsout.own-shape"), func() app.UI {
		next := ui.Button(say.Text("lightsout.next"), func() {
			change(func(v face.Variant) face.Variant { return v }) // what the form shows, in place of any wires
			p.onward(route.StepAim)
		})
		return ui.Form(rulesform.Sections(bunsface.Face, form.Press(p.copy.PressVariant())[:1], change), p.alert(), next.Class("primary"))
	}))
}

// aims is the third step. Only a tap here leads to the answer, so no aim is assumed.
type aims struct{ *flow }

func (a aims) head() ui.Head {
	return ui.Head{Title: say.Text("lightsout.aim-title"), Subtitle: stepOf(3), Back: a.address(route.StepPress)}
}

func (a aims) View() ui.Layout {
	rules := a.copy.Rules()
	return ui.Column("narrow asking",
		ui.Text("", say.Text("lightsout.aim-help")),
		a.choose(a.copy.Aims(), rules.Aim() != "0", route.StepSolve),
		option(say.Text("lightsout.aim-pattern"), say.Text("lightsout.aim-pattern-help"), "pattern", func() {
			a.copy.AimAtPattern()
			a.visit(route.StepPattern)
		}).Aria("current", !rules.Picture().IsZero()),
	)
}
