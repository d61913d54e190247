// Package draft keeps a puzzle that is being set, which need not be a valid
// puzzle yet. A [Draft] is a named [Sheet] with the steps that led to it. It
// knows nothing of what the symbols mean: package setter makes the changes.
package draft

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Draft shares nothing that can change, so a copy of one is a draft of its own.
type Draft struct {
	Name   string
	Edited time.Time

	kind       *puzzle.Kind
	now        state
	undo, redo steps
}

// New returns a draft that begins as a board. It keeps only the cells, since the
// rules say what switches there are.
func New(name string, kind *puzzle.Kind, b puzzle.Board) *Draft {
	if variant, err := kind.Variant(b.Rules); err == nil {
		b.Grid = variant.Outline.Cells(b.Grid)
	}
	return &Draft{Name: name, kind: kind, now: stateOf(SheetOf(b))}
}

// Title returns the name, or what stands for none.
func (d *Draft) Title() string { return cmp.Or(strings.TrimSpace(d.Name), say.Text("editor.untitled")) }

// Kind returns the game that the draft is for.
func (d *Draft) Kind() *puzzle.Kind { return d.kind }

// Sheet returns a copy of the draft as it stands.
func (d *Draft) Sheet() Sheet { return d.now.sheet() }

// Board returns a copy of the part that is on show.
func (d *Draft) Board() puzzle.Board { return d.Sheet().Board() }

// Same reports whether two drafts differ at most in when they were edited, and
// by which steps.
func (d *Draft) Same(other *Draft) bool {
	return d.Name == other.Name && d.kind == other.kind && d.now == other.now
}

// Fingerprint returns a text that is equal for drafts that are the Same.
func (d *Draft) Fingerprint() string { return fmt.Sprintf("%q %s %v", d.Name, d.kind.Name, d.now) }

// Step changes the draft to a sheet, as a new step of its history.
func (d *Draft) Step(s Sheet) {
	next := stateOf(s)
	d.now, d.undo, d.redo = next, d.undo.with(stepBetween(next, d.now)), nil
}

// Amend changes the draft to a sheet, as part of the step that Step has just made.
func (d *Draft) Amend(s Sheet) {
	d.now, _ = d.undo[0].from(d.now)
	d.undo = d.undo[1:]
	d.Step(s)
}

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to do again.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.undo, d.redo = d.walk(d.undo, d.redo) }

// Redo does the next step again, if there is one.
func (d *Draft) Redo() { d.redo, d.undo = d.walk(d.redo, d.undo) }

// walk takes the nearest of the steps ahead, and adds the way back to those
// behind. Saved steps are checked only here, so that a long list of drafts opens
// quickly. A damaged one ends the history, and the draft stays as it is.
func (d *Draft) walk(ahead, behind steps) (_, _ steps) {
	if len(ahead) == 0 {
		return nil, behind
	}
	next, ok := ahead[0].from(d.now)
	if !ok || next.validate(d.kind) != nil {
		return nil, behind
	}
	back := stepBetween(next, d.now)
	d.now = next
	return ahead[1:], behind.with(back)
}

// saved is a draft as it is stored. Versions 1 and 2 of the saves have no top,
// left, target or steps, and mean what those mean when they are zero.
type saved struct {
	Name   string    `json:"name"`
	Kind   string    `json:"kind"`
	Edited time.Time `json:"edited"`
	state
	Undo steps `json:"undo,omitempty"`
	Redo steps `json:"redo,omitempty"`
}

// MarshalJSON encodes the draft with its recent history.
func (d *Draft) MarshalJSON() ([]byte, error) {
	undo, room := d.undo.nearest(savedBytes)
	redo, _ := d.redo.nearest(room)
	return json.Marshal(saved{d.Name, d.kind.Name, d.Edited, d.now, undo, redo})
}

// UnmarshalJSON is the inverse of MarshalJSON.
func (d *Draft) UnmarshalJSON(data []byte) error {
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	kind := solver.Lookup(s.Kind)
	if kind == nil {
		return fmt.Errorf("there is no puzzle called %q", s.Kind)
	}
	if utf8.RuneCountInString(s.Name) > solver.MaxName {
		return errors.New("the draft's name is too long")
	}
	if err := s.validate(kind); err != nil {
		return err
	}
	*d = Draft{s.Name, s.Edited, kind, s.state, s.Undo, s.Redo}
	return nil
}
