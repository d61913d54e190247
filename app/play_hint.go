package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/work"
	"crosswise/solver/puzzle"
)

// hintTimeout is as long as a player should wait. Past it, a hint follows the
// best known answer.
const hintTimeout = 3 * time.Second

// advice is a hint on show.
type advice struct {
	puzzle.Hint
	walked int // the number of steps shown
}

func (a *advice) text() string {
	if a.walked > 0 {
		return a.Steps[a.walked-1].Text
	}
	return a.Reason
}

func (a *advice) cells() []puzzle.Cell {
	if a.walked > 0 {
		return a.Steps[a.walked-1].Cells
	}
	return a.Cells
}

// hintAction asks for a hint, and takes one that is on show a stage further.
func (p *play) hintAction() action {
	a := action{name: "Hint", run: p.askHint, off: p.won}
	switch {
	case p.hint == nil:
	case p.hint.walked < len(p.hint.Steps):
		a.run = p.nextStep
	case len(p.hint.Moves) > 0:
		a.run = p.followHint
	}
	return a
}

func (p *play) askHint() {
	if p.errand.Running() {
		return
	}
	request := work.About(p.game.Puzzle(), work.Hint, hintTimeout)
	request.Position, request.Guide = p.seen, p.guide
	if p.planFromWhole(); p.plan.Known() {
		request.Guide = puzzle.Guide{Answer: p.plan.Answer(), Bound: p.whole.result.Bound}
	}
	p.asked, p.refuted, p.note = false, false, "Thinking…"
	p.errand = p.workers.Start(request, func(r work.Reply) {
		if r.Error != "" {
			p.note = sentence(errors.New(r.Error))
			return
		}
		p.note, p.hint, p.guide = "", &advice{Hint: r.Hint}, r.Hint.Guide
		if p.face.ByPresses() {
			p.plan.Offer(r.Hint.Guide.Answer, p.seen)
		}
		p.game.Helped = true
		p.store.PutGame(p.game)
		p.speakHint()
	})
}

func (p *play) nextStep() {
	if p.hint != nil && p.hint.walked < len(p.hint.Steps) {
		p.hint.walked++
		p.speakHint()
	}
}

// speakHint also names the first few ringed cells, which cannot be heard.
func (p *play) speakHint() {
	const few = 4
	said, cells := p.hint.text(), p.hint.cells()
	for _, c := range cells[:min(few, len(cells))] {
		said += " Ringed: " + c.String() + "."
	}
	p.speak(said)
	p.scrollTo(".hint")
}

func (p *play) followHint() {
	hint := p.hint
	p.dismissHint()
	if hint != nil && p.game.Move(hint.Moves...) {
		p.back = false
		p.stepped()
		p.announce(hint.Action)
	}
}

func (p *play) dismissHint() {
	if dom.Find(".hint:focus-within").Truthy() {
		dom.Focus("#hint")
	}
	p.hint = nil
}

// hintScene returns the position with what the hint supposes and speaks of.
func (p *play) hintScene() face.Scene {
	scene := p.scene
	if p.hint.walked > 0 {
		position := p.seen.Clone()
		for _, step := range p.hint.Steps[:p.hint.walked] {
			for _, move := range step.Moves {
				position.Set(move.Cell, move.Mark)
			}
		}
		scene = p.face.Draw(p.game.Puzzle().Board(), position).
			Marking(face.Supposed, func(c puzzle.Cell) bool { return position.At(c) != p.seen.At(c) })
	}
	return scene.Marking(face.Ring, face.Among(p.hint.cells()))
}

func (p *play) hintView() app.UI {
	h := p.hint
	if h == nil {
		return nothing()
	}
	heading, next := "Hint", "Do it for me"
	switch {
	case h.walked > 0:
		heading = fmt.Sprintf("Step %d of %d", h.walked, len(h.Steps))
	case h.Wrong:
		heading = "Something is off"
	case p.face.Kind.Goal == puzzle.Any && len(h.Moves) > 0 && !p.game.AtStart():
		heading = "Right so far"
	}
	if h.walked < len(h.Steps) {
		next = "Next step"
	}
	return app.Section().Class("card callout hint").Aria("label", "Hint").DataSet("wrong", h.Wrong).Body(
		app.H2().Text(heading),
		text("", h.text()),
		div("row",
			when(len(h.Moves) > 0, button(next, p.hintAction().run).Class("quiet")),
			when(len(h.Moves) > 0 && h.walked < len(h.Steps), button("Do it for me", p.followHint).Class("quiet")),
		),
		button("×", p.dismissHint).Class("plain close").Aria("label", "Dismiss"),
	)
}
