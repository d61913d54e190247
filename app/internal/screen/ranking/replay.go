package ranking

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// A replay is the dialog that shows a result move by move.
type replay struct {
	host  ui.Host // the dialog's own
	row   results.Row
	steps []puzzle.Move
	on    []string // the switches that the board is drawn with
	foot  func() app.UI

	done    int // of the steps
	running bool
	next    scope.Alarm
}

// toggle pauses the replay or plays it, at its end from the start.
func (p *replay) toggle() {
	p.running = !p.running && len(p.steps) > 0
	if p.running && p.done == len(p.steps) {
		p.done = 0
	}
	p.wait()
}

// wait sets the time of the next step. A long replay goes faster.
func (p *replay) wait() {
	const slowest, fastest, whole = 700 * time.Millisecond, 100 * time.Millisecond, 20 * time.Second
	if !p.running {
		return
	}
	pace := min(max(whole/time.Duration(len(p.steps)), fastest), slowest)
	p.next.Set(p.host, pace, func() {
		p.host.Do(func() {
			if p.running {
				p.done++
				p.running = p.done < len(p.steps)
				p.wait()
			}
		})
	})
}

// step returns the button that pauses, and goes one move back or on.
func (p *replay) step(name, icon string, by int) app.UI {
	to := p.done + by
	step := ui.Action{Name: name, Off: to < 0 || to > len(p.steps), Run: func() { p.done, p.running = to, false }}
	return ui.Repeatable(step.IconOnly(icon))
}

func (p *replay) Title() string {
	return say.Text("results.replay", "mine", p.row.Mine, "name", nameOf(p.row))
}

func (p *replay) View() app.UI {
	f := faces.Of(p.row.Puzzle)
	position, presses := p.row.After(p.done)
	scene := f.Draw(face.State{Board: p.row.Puzzle.Board(), Position: position, Moves: presses, On: p.on})
	count := say.Text("results.before-moves", "n", len(p.steps))
	var last []puzzle.Cell
	if p.done > 0 {
		cell := p.steps[p.done-1].Cell
		last = []puzzle.Cell{cell}
		count = say.Text("results.move", "n", p.done, "all", len(p.steps), "cell", cell)
	}
	toggle := ui.Action{Name: say.Text("results.toggle", "running", p.running, "ended", p.done == len(p.steps)), Run: p.toggle}
	return ui.Div("stack replay",
		ui.Div("stage", &board.Board{
			ID: "replay", Label: say.Text("results.board"), Size: scene.Size, Layout: scene.Layout,
			Look: scene.Marking(face.Ring, face.Among(last)).Look, Show: last,
		}),
		ui.Text("count", count).Aria("live", "polite").Aria("busy", p.running),
		ui.When(len(p.row.Moves) < len(p.steps), ui.Text("soft small", say.Text("results.answer-only"))),
		ui.Div("choices",
			p.step(say.Text("results.previous-move"), "previous", -1),
			toggle.Button().Class("primary"),
			p.step(say.Text("results.next-move"), "next", +1),
		),
		p.foot(),
	).DataSet("kind", f.Kind.Name)
}
