package app

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/board"
	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver/puzzle"
)

func (p *play) view() app.UI {
	f, g := p.face, p.game
	details := facts(sizeText(p.size()), string(g.Link().Level), solutions(p.whole.result), g.Link().Date)
	aim, lesson := f.Aim, f.Lesson(g.Puzzle().Board())
	if lesson >= 0 {
		details, aim = fmt.Sprintf("%s, lesson %d of %d", f.Title, lesson+1, len(f.Course)), f.Course[lesson].Text
	}
	return app.Main().Class("table").DataSet("lesson", lesson >= 0).Body(
		div("intro",
			title(gameTitle(g)),
			button("?", func() { p.openDialog(rules{p.shell, f}) }).Class("round").Aria("label", "How to play").Title("How to play"),
			text("soft details", details),
			text("aim", aim),
			p.offerView(),
			when(p.lost, text("card callout", "An earlier save of this puzzle could not be read. It is kept as it is, and this game is saved beside it.").Role("alert")),
		),
		p.boardView(),
		div("panel",
			p.toolsView(),
			div("figures", append(each(p.figures(), func(_ int, figure face.Figure) app.UI {
				return div("figure", app.B().Text(figure.Value), app.Text(" "), app.Span().Text(figure.Caption))
			}), p.clockView())...),
			div("outcome",
				app.P().Role("status").Text(p.status()),
				p.progressView(),
				p.winView(lesson),
			).DataSet("won", p.celebrating()),
			p.hintView(),
		),
		div("actions",
			p.undo().button(), p.redo().button(), p.hintAction().button().ID("hint").Class("primary double"),
			p.restart().button(), button("New", p.choose), p.solveAction().button().ID("solve"),
			button("Share", func() { p.share(p.sharing()) }),
		),
	)
}

func (p *play) boardView() app.UI {
	b := &board.Board{
		ID: p.game.ID(), Label: p.face.Title, Size: p.size(),
		Touch: p.touch, Shifted: p.shifted, Reach: p.face.Reach,
		Fresh: p.fresh, Back: p.back, Won: p.celebrating(),
	}
	scene := p.scene
	switch {
	case p.hint != nil:
		scene, b.Show = p.hintScene(), p.hint.cells()
	case p.refuted: // the proof speaks of the board as it was set
		scene, b.Show = p.face.Blank(p.game.Puzzle().Board()).Marking(face.Flag, p.whole.inProof), p.whole.proof
	}
	if p.marking() {
		scene = scene.Marking(face.Press, func(c puzzle.Cell) bool { return p.plan.Answer().At(c) != p.seen.At(c) })
	}
	b.Look = scene.Look
	return b
}

func (p *play) toolsView() app.UI {
	tools := p.face.Tools
	if len(tools) == 1 {
		return nothing()
	}
	return group("tools", "What a tap does", each(tools, func(i int, tool face.Tool) app.UI {
		return iconToggle(tool.Name, tool.Sprites, i == p.tool, func() { p.tool = i })
	})...)
}

func (p *play) offerView() app.UI {
	return when(!p.offered.IsZero(), div("card callout",
		text("", "This link has a position, and you have one of your own here. Using the link’s counts as help.").Role("alert"),
		div("row",
			button("Keep mine", func() { p.answerOffer(false) }),
			button("Use the link’s", func() { p.answerOffer(true) }),
		),
	))
}

// celebrating reports whether the player, and not Solve, has won.
func (p *play) celebrating() bool { return p.won && p.game.Last() != game.Revealed }

func (p *play) status() string {
	switch {
	case p.asked:
		return "Solving…"
	case p.celebrating() && p.note == "":
		return "Solved! " + capital(p.resultText(!p.clockHidden())) + "."
	}
	return cmp.Or(p.note, p.solutionText(), p.scene.Advice(p.whole.result), p.face.Tools[p.tool].Help)
}

// resultText sums up a win, and gives nothing of the solution away.
func (p *play) resultText(timed bool) string {
	g, best, unit := p.game, p.whole.result, p.face.Kind.Unit
	var parts []string
	switch goal := p.face.Kind.Goal; {
	case goal == puzzle.Any:
		parts = append(parts, "not one got away")
	case goal == puzzle.Most:
		parts = append(parts, puzzle.Quantity(best.Value, unit), "the most possible")
	case g.AtPar(best):
		parts = append(parts, puzzle.Quantity(g.Moves(), unit), "the fewest possible")
	case best.Status == puzzle.Solved:
		parts = append(parts, puzzle.Quantity(g.Moves(), unit), fmt.Sprintf("%d over par", g.Moves()-best.Value))
	default:
		parts = append(parts, puzzle.Quantity(g.Moves(), unit))
	}
	if timed && g.Win != nil {
		parts = append(parts, "in "+clockText(g.Elapsed))
	}
	if g.Revealing() || g.Helped && (g.Win == nil || g.Win.Helped) {
		parts = append(parts, "with help")
	}
	return strings.Join(parts, ", ")
}

func (p *play) progressView() app.UI {
	s := p.awaited()
	if s == nil {
		return nothing()
	}
	return div("working", progress("Solving", s.done), button("Stop", p.stop))
}

func (p *play) winView(lesson int) app.UI {
	if !p.won {
		return nothing()
	}
	next := button("Next puzzle", p.another)
	switch {
	case lesson == len(p.face.Course)-1:
		next = button("Play "+p.face.Title, func() { p.visit(p.face.Kind.Name) })
	case lesson >= 0:
		next = button("Next lesson", func() { p.visit(lessonLink(p.face, lesson+1).Fragment()) })
	}
	if !p.celebrating() {
		return div("row", next)
	}
	return div("row",
		next.Class("primary"),
		when(p.game.Link().Date != "", button("Share result", func() { p.share(p.boasting()) })),
		app.Raw(`<div class="confetti" aria-hidden="true">`+strings.Repeat("<i></i>", 24)+`</div>`),
		p.streakView(),
	)
}

func (p *play) streak() int {
	return daily.ResultsOf(p.store.Summaries(), p.face.Kind.Name).Streak(dom.Today())
}

func (p *play) streakView() app.UI {
	if p.game.Link().Date == "" {
		return nothing()
	}
	return streakBadge(p.streak())
}

func (p *play) sharing() subject {
	s := subject{name: gameTitle(p.game), link: p.game.Link(), search: &p.whole}
	if !p.game.AtStart() {
		s.position = p.seen
	}
	return s
}

// boasting is sharing with a result in place of the position.
func (p *play) boasting() subject {
	s := p.sharing()
	s.position = puzzle.Grid{}
	s.message = fmt.Sprintf("Crosswise %s, %s: solved! %s.", s.name, s.link.Date, capital(p.resultText(true)))
	if days := p.streak(); days > 0 {
		s.message += " " + streakText(days) + "."
	}
	return s
}

func (p *play) sheet() string { return p.printed(p.sharing()) }
