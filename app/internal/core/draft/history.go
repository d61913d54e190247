package draft

import (
	"errors"
	"slices"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A draft is saved at every change, so it is saved with only the nearest steps:
// savedSteps each way, and savedBytes in all. The bytes suffice for a step that
// rewrites the canvas, the target and the rules of the largest board.
const (
	savedSteps = 50
	savedBytes = 200_000
)

// A state is a Sheet as text, in which form it cannot change.
type state struct {
	Window
	Count  int    `json:"count,omitzero"`
	Rules  string `json:"rules,omitzero"`
	Canvas string `json:"canvas"`
	Target string `json:"target,omitzero"`
}

func stateOf(s Sheet) state {
	return state{s.Window, s.Count, s.Rules, s.Canvas.String(), s.Target.String()}
}

// sheet is for a state that is valid.
func (s state) sheet() Sheet {
	return Sheet{s.Window, s.Count, s.Rules, puzzle.MustGrid(s.Canvas), puzzle.MustGrid(s.Target)}
}

func (s state) validate(kind *puzzle.Kind) error {
	variant, err := kind.Variant(s.Rules)
	if err != nil {
		return err
	}
	var canvas, target puzzle.Grid
	if err := errors.Join(canvas.UnmarshalText([]byte(s.Canvas)), target.UnmarshalText([]byte(s.Target))); err != nil {
		return err
	}
	// The window touches an edge of the canvas, or else growing would run off it.
	fits := func(before, shown, side int) bool {
		return 1 <= shown && shown <= side && side <= solver.PageSide && (before == 0 || before == side-shown)
	}
	switch {
	case !fits(s.Top, s.Rows, canvas.Rows) || !fits(s.Left, s.Cols, canvas.Cols):
		return errors.New("the draft's size is out of range")
	case target.IsZero():
		return canvas.Validate(variant.Symbols)
	case target.Size != canvas.Size:
		return errors.New("the draft's target differs in size from its canvas")
	}
	return errors.Join(canvas.Validate(variant.Symbols), target.Validate(variant.Symbols))
}

// A step leads from one state to another. It holds the other's numbers, and
// only what differs of its texts.
type step struct {
	Window
	Count  int   `json:"count,omitzero"`
	Rules  patch `json:"rules,omitempty"`
	Canvas patch `json:"canvas,omitempty"`
	Target patch `json:"target,omitempty"`
}

func stepBetween(from, to state) step {
	return step{to.Window, to.Count, diff(from.Rules, to.Rules), diff(from.Canvas, to.Canvas), diff(from.Target, to.Target)}
}

// from returns where the step leads from a state, and whether it fits that state.
func (s step) from(old state) (state, bool) {
	rules, okRules := s.Rules.apply(old.Rules)
	canvas, okCanvas := s.Canvas.apply(old.Canvas)
	target, okTarget := s.Target.apply(old.Target)
	return state{s.Window, s.Count, rules, canvas, target}, okRules && okCanvas && okTarget
}

// steps lead on from a state, the nearest first. Drafts share them, so they are
// never changed in place.
type steps []step

func (s steps) with(nearest step) steps { return slices.Concat(steps{nearest}, s) }

// nearest returns the steps to save in some bytes, and the bytes that are left.
func (s steps) nearest(room int) (_ steps, left int) {
	for i, next := range s {
		size := next.Rules.bytes() + next.Canvas.bytes() + next.Target.bytes()
		if i == savedSteps || size > room {
			return s[:i], room
		}
		room -= size
	}
	return s, room
}

// A patch turns one text into another, by splices in rising order.
type patch []splice

// A splice puts a text in the place of Cut bytes of the old one, from At on.
type splice struct {
	At  int    `json:"at"`
	Cut int    `json:"cut"`
	Put string `json:"put"`
}

// spliceBytes is the most that JSON adds to a splice's text.
const spliceBytes = len(`{"at":99999,"cut":99999,"put":""},`)

func diff(from, to string) (p patch) {
	if len(from) != len(to) {
		return patch{spliceBetween(from, to)}
	}
	for i := range len(to) {
		last := len(p) - 1
		switch {
		case from[i] == to[i]:
		case last >= 0 && i-p[last].At-p[last].Cut < spliceBytes: // cheaper than another splice
			p[last].Cut, p[last].Put = i+1-p[last].At, to[p[last].At:i+1]
		default:
			p = append(p, splice{i, 1, to[i : i+1]})
		}
	}
	for i := range p {
		p[i].Put = strings.Clone(p[i].Put) // or each step would keep a whole canvas in memory
	}
	return p
}

// spliceBetween replaces all but what two texts begin with alike.
func spliceBetween(from, to string) splice {
	at := 0
	for at < min(len(from), len(to)) && from[at] == to[at] {
		at++
	}
	return splice{at, len(from) - at, strings.Clone(to[at:])}
}

// apply returns the patched text, and whether the splices lie within the old one.
func (p patch) apply(old string) (string, bool) {
	var text strings.Builder
	done := 0
	for _, s := range p {
		if s.At < done || s.Cut < 0 || s.Cut > len(old)-s.At {
			return "", false
		}
		text.WriteString(old[done:s.At])
		text.WriteString(s.Put)
		done = s.At + s.Cut
	}
	text.WriteString(old[done:])
	return text.String(), true
}

func (p patch) bytes() (n int) {
	for _, s := range p {
		n += spliceBytes + len(s.Put)
	}
	return n
}
