// Package draft keeps a puzzle that is being set. A draft need not be a valid
// puzzle yet, and it remembers the cells that a resize has cut off.
package draft

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// sheet is one state of a draft. Its canvas is at least Rows×Cols, and is
// never changed once another state has followed.
type sheet struct {
	Rows   int         `json:"rows"`
	Cols   int         `json:"cols"`
	Count  int         `json:"count,omitzero"`
	Rules  string      `json:"rules,omitzero"`
	Canvas puzzle.Grid `json:"canvas"`
}

func sheetOf(b puzzle.Board) sheet {
	return sheet{b.Grid.Rows, b.Grid.Cols, b.Count, b.Rules, b.Grid.Clone()}
}

// A Draft is a named board with an undo history, which is not saved.
type Draft struct {
	Name   string
	Edited time.Time

	kind   *puzzle.Kind
	sheets []sheet
	at     int
}

// New returns a draft that begins as a board.
func New(name string, kind *puzzle.Kind, b puzzle.Board) *Draft {
	return &Draft{Name: name, kind: kind, sheets: []sheet{sheetOf(b)}}
}

// Title returns the name, or what stands for none.
func (d *Draft) Title() string { return cmp.Or(strings.TrimSpace(d.Name), "Untitled") }

// Kind returns the game that the draft is for.
func (d *Draft) Kind() *puzzle.Kind { return d.kind }

// Blank returns the symbol of an empty cell under the draft's rules.
func (d *Draft) Blank() byte {
	variant, _ := d.kind.Variant(d.sheets[d.at].Rules)
	return cmp.Or(variant.Symbols, d.kind.Symbols)[0]
}

// Board returns a copy of the part of the canvas that is in use.
func (d *Draft) Board() puzzle.Board {
	s := d.sheets[d.at]
	return puzzle.Board{Grid: d.fit(s.Canvas, puzzle.Size{Rows: s.Rows, Cols: s.Cols}), Count: s.Count, Rules: s.Rules}
}

// fit returns a copy of a grid that is cut or padded to a size.
func (d *Draft) fit(g puzzle.Grid, size puzzle.Size) puzzle.Grid {
	fitted := puzzle.NewGrid(size, d.Blank())
	for row := range min(g.Rows, size.Rows) {
		copy(fitted.Row(row), g.Row(row))
	}
	return fitted
}

// Begin opens a new step of the undo history, which Paint and SetRules add to.
func (d *Draft) Begin() {
	s := d.sheets[d.at]
	s.Canvas = s.Canvas.Clone()
	d.push(s)
}

func (d *Draft) push(s sheet) {
	d.at++
	d.sheets = append(d.sheets[:d.at], s)
}

// Paint puts a symbol in a cell of the board, as part of the last step.
func (d *Draft) Paint(c puzzle.Cell, symbol byte) { d.sheets[d.at].Canvas.Set(c, symbol) }

// SetRules changes the rules to others with the same symbols, as part of the last step.
func (d *Draft) SetRules(rules string) { d.sheets[d.at].Rules = rules }

// Replace puts another board in the place of the whole canvas, as a step of its own.
func (d *Draft) Replace(b puzzle.Board) { d.push(sheetOf(b)) }

// Resize changes the board's size, as a step of its own.
func (d *Draft) Resize(size puzzle.Size) error {
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > solver.PageSide {
		return fmt.Errorf("a board here has 1 to %d rows and columns", solver.PageSide)
	}
	d.Begin()
	s := &d.sheets[d.at]
	s.Rows, s.Cols = size.Rows, size.Cols
	s.Canvas = d.fit(s.Canvas, puzzle.Size{Rows: max(s.Rows, s.Canvas.Rows), Cols: max(s.Cols, s.Canvas.Cols)})
	return nil
}

// SetCount changes the number of pieces to place, as a step of its own.
func (d *Draft) SetCount(n int) {
	d.Begin()
	d.sheets[d.at].Count = n
}

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return d.at > 0 }

// CanRedo reports whether there is a step to do again.
func (d *Draft) CanRedo() bool { return d.at < len(d.sheets)-1 }

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.at = max(d.at-1, 0) }

// Redo does the next step again, if there is one.
func (d *Draft) Redo() { d.at = min(d.at+1, len(d.sheets)-1) }

// saved is a draft as it is stored.
type saved struct {
	Name   string    `json:"name"`
	Kind   string    `json:"kind"`
	Edited time.Time `json:"edited"`
	sheet
}

// MarshalJSON encodes the draft as it stands.
func (d *Draft) MarshalJSON() ([]byte, error) {
	return json.Marshal(saved{d.Name, d.kind.Name, d.Edited, d.sheets[d.at]})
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
	variant, err := kind.Variant(s.Rules)
	if err != nil {
		return err
	}
	if err := s.Canvas.Validate(variant.Symbols); err != nil {
		return err
	}
	if !s.Canvas.Contains(puzzle.Cell{Row: s.Rows - 1, Col: s.Cols - 1}) || max(s.Canvas.Rows, s.Canvas.Cols) > solver.PageSide {
		return errors.New("the draft's size is out of range")
	}
	*d = Draft{Name: s.Name, Edited: s.Edited, kind: kind, sheets: []sheet{s.sheet}}
	return nil
}
