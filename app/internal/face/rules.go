package face

import (
	"html"
	"slices"
	"strings"

	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Rules say what a puzzle asks.
type Rules struct {
	// Aim says it in a line.
	Aim words.Message
	// Demos show it. Classic rules have three, as the style sheet expects.
	Demos []Demo
	// Notes are what no demo shows, such as the rules of a variant.
	Notes []words.Message
}

// A Demo shows one rule on a small board, which is played twice: Right wins,
// and Wrong does not. Each has one or two gestures.
type Demo struct {
	Caption words.Message
	Board   puzzle.Board
	// Played are the moves that have been made before it begins.
	Played       []Gesture
	Right, Wrong []Gesture
}

// Positions returns where a demo begins, and where each of some gestures leads.
func (f *Face) Positions(p puzzle.Puzzle, played, gestures []Gesture) []puzzle.Grid {
	positions := []puzzle.Grid{puzzle.Start(p)}
	for i, g := range slices.Concat(played, gestures) {
		positions = append(positions, f.after(p, positions[i], g))
	}
	return positions[len(played):]
}

// Demos returns a list of animations, drawn with some switches on. It is plain
// markup, which needs the page's sprites and style sheet, but no script.
func (f *Face) Demos(demos []Demo, on []string) string {
	var list strings.Builder
	for _, d := range demos {
		p, err := f.Kind.New(d.Board)
		if err != nil {
			panic(err)
		}
		pictures := func(gestures []Gesture) (all []string) {
			for _, position := range f.Positions(p, d.Played, gestures) {
				all = append(all, f.Picture(f.Draw(State{Board: d.Board, Position: position, On: on}), ""))
			}
			return all
		}
		scene := f.Blank(d.Board)
		list.WriteString(`<li><div class="takes">`)
		if _, presses := p.(puzzle.Presser); presses { // A won board keeps no trace of them, so a still needs the start.
			list.WriteString(`<div class="start">` + pictures(nil)[0] + `</div>`)
		}
		list.WriteString(take(true, scene, d.Right, pictures(d.Right)) + take(false, scene, d.Wrong, pictures(d.Wrong)))
		list.WriteString(`</div><p>` + html.EscapeString(say.Message(d.Caption)) + `</p></li>`)
	}
	return `<ul class="demos" data-kind="` + f.Kind.Name + `">` + list.String() + `</ul>`
}

// take returns one side of a demo: the first picture, a step for each gesture
// with the picture that it leads to, and the verdict.
func take(right bool, scene Scene, gestures []Gesture, pictures []string) string {
	steps, verdict := pictures[0], "wrong"
	if right {
		verdict = "right"
	}
	for i, g := range gestures {
		steps += `<div class="step">` + pictures[i+1] + g.Finger(scene) + `</div>`
	}
	label := html.EscapeString(say.Text("face.take", "right", right))
	return `<div class="take" role="img" aria-label="` + label + `">` + steps + `<span class="badge">` + Icon(verdict) + `</span></div>`
}
