package lightsout

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/rules"
	"crosswise/app/internal/widget/solutions"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
)

// answer is the end: the presses to tick off, or the ways out of having none.
type answer struct {
	*flow
	found   *replica.Answer
	photo   *photoView
	report  solutions.Report
	proving bool // the proof of no solution is shown
	plain   bool // the board is shown in place of its photo
}

func newAnswer(f *flow) *answer {
	a := &answer{flow: f, photo: newPhotoView(f)}
	a.found = f.copy.Solve(f.host.Jobs(), func(best puzzle.Result) { a.report.Follow(f.copy.Puzzle(), best) })
	return a
}

func (a *answer) head() ui.Head {
	head := ui.Head{Title: say.Text("lightsout.answer-title"), Subtitle: say.Message(bunsface.Aim(a.copy.Rules(), a.copy.On())), Back: a.address(route.StepAim)}
	if !a.found.Best.Grid.IsZero() {
		head.Subtitle = say.Text("lightsout.left", "n", a.found.Left())
	}
	if a.report.HasPatterns() {
		head.Menu = []ui.Action{{Name: say.Text("solutions.open"), Run: func() { a.report.Show(1) }}}
	}
	return head
}

func (a *answer) rules() face.Rules { return bunsface.Explain(a.copy.Puzzle().Board(), a.copy.On()) }

func (a *answer) scene() face.Scene {
	switch {
	case a.report.Showing():
		return a.found.Marking(a.report.Pattern())
	case a.proving:
		return a.found.Proof()
	}
	return a.found.Scene()
}

// tick also brings the next line of the list into view.
func (a *answer) tick(c puzzle.Cell) {
	if !a.report.Showing() {
		a.found.Tick(c)
		a.host.After(func() { dom.Reveal(`.ticks [aria-checked="false"]`) })
	}
}

func (a *answer) View() ui.Layout {
	photo, _ := a.copy.Photo()
	onPhoto := photo != nil && a.copy.Rules().Outline().Switches == "" // which have no place in it
	page := ui.BoardPage{
		Class:   "lights-out answer",
		Board:   a.board(a.scene, func(c puzzle.Cell, _ bool) { a.tick(c) }),
		Message: a.message(), Offers: a.offers(),
		Aside: []app.UI{app.H2().Text(say.Text("lightsout.rules")), rules.Aside(bunsface.Face, a.rules(), a.copy.On())},
		Actions: []app.UI{
			ui.Action{Name: say.Text("lightsout.edit"), Run: func() { a.visit(route.StepBoard) }}.IconButton("size"),
			a.action(say.Text("lightsout.untick"), !slices.ContainsFunc(a.found.Items(), isTicked), a.found.Untick).IconButton("restart"),
			ui.When(onPhoto, ui.Action{Name: say.Text("lightsout.show", "picture", a.plain), Run: func() { a.plain = !a.plain }}.IconButton("photo")),
			ui.Action{Name: say.Text("lightsout.play"), Run: func() { a.host.Visit(route.Shared{Link: game.ID(a.copy.Puzzle())}) }}.IconButton("next"),
		},
	}
	explaining := a.proving || a.report.Showing()
	if onPhoto && !a.plain && !explaining {
		page.Board = a.photo.marking(a.found.Marks(), func(c puzzle.Cell) { a.touch(a.scene, c, func() { a.tick(c) }) })
	}
	return page
}

func isTicked(item replica.Item) bool { return item.Ticked }

func (a *answer) message() []app.UI {
	if a.report.Showing() {
		return []app.UI{ui.Status("", a.report.Text())}
	}
	heading, detail, advice := a.found.Status()
	status := ui.Status(say.Message(heading), say.Message(detail))
	if a.proving {
		restyled := ui.When(a.copy.Look != replica.Lamps, ui.Text("soft small", say.Text("lightsout.proof-in-lamps")))
		return []app.UI{status, restyled, ui.Text("", say.Message(a.found.Best.Reason))}
	}
	others := ui.Each(a.found.Others, func(_ int, c replica.Choice) app.UI {
		return ui.Once(ui.Button(say.Message(c.Name), func() {
			a.copy.Choose(c)
			a.host.Redirect(a.address(route.StepSolve))
		}))
	})
	return []app.UI{status, ui.Text("", say.Message(advice)).Aria("live", "polite"), ui.Div("others", others...), a.list(), ui.Text("soft", a.report.Count())}
}

// list draws the part of a long list that has the next press.
func (a *answer) list() app.UI {
	const part = 120
	items := a.found.Items()
	first := max(0, slices.IndexFunc(items, func(item replica.Item) bool { return !item.Ticked })) / part * part
	lines := ui.Each(items[first:min(first+part, len(items))], func(_ int, item replica.Item) app.UI {
		tick := ui.Button(say.Message(a.found.Name(item)), func() { a.do(func() { a.found.Tick(item.Cell) }) })
		return tick.Role("checkbox").Aria("checked", item.Ticked)
	})
	return ui.When(len(lines) > 0, ui.Group("ticks", say.Text("lightsout.list"), lines...))
}

func (a *answer) offers() []app.UI {
	switch {
	case a.report.Showing():
		return a.report.Offers()
	case a.found.Running():
		return []app.UI{ui.Working(say.Text("check.solving"), a.found.Last.Done, a.found.Stop)}
	case !job.Proven(a.found.Best):
		return []app.UI{ui.Button(say.Text("lightsout.solve"), a.found.Resume)}
	case !a.found.Best.Reason.IsZero():
		return []app.UI{ui.Toggle(say.Text("lightsout.why"), a.proving, func() { a.proving = !a.proving })}
	}
	return nil
}
