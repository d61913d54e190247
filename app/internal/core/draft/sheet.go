package draft

import (
	"bytes"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Sheet is one state of a draft. The board is a window on a canvas, so that a
// smaller size hides cells and loses none. Its methods change no grid in place.
type Sheet struct {
	Window
	Count int
	// Rules are those of the board in the window.
	Rules string
	// Canvas holds the cells, on show or not. Target is zero, or holds for each
	// of them the symbol that it must end as, also where the canvas has a hole.
	Canvas, Target puzzle.Grid
}

// A Window is the part of a canvas that is on show.
type Window struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// Top and Left count the rows and columns that a turn has put before it.
	Top  int `json:"top,omitzero"`
	Left int `json:"left,omitzero"`
}

// Size returns that of the cells on show.
func (w Window) Size() puzzle.Size { return puzzle.Size{Rows: w.Rows, Cols: w.Cols} }

// Cut returns what the window shows of a grid.
func (w Window) Cut(whole puzzle.Grid) puzzle.Grid {
	part := puzzle.NewGrid(w.Size(), 0)
	for row := range w.Rows {
		copy(part.Row(row), whole.Row(w.Top + row)[w.Left:])
	}
	return part
}

// Paste returns a grid with a part, of the window's size, in the window.
func (w Window) Paste(whole, part puzzle.Grid) puzzle.Grid {
	whole = whole.Clone()
	for row := range w.Rows {
		copy(whole.Row(w.Top + row)[w.Left:], part.Row(row))
	}
	return whole
}

func windowOn(g puzzle.Grid) Window { return Window{Rows: g.Rows, Cols: g.Cols} }

// SheetOf returns the sheet that holds a board and hides nothing.
func SheetOf(b puzzle.Board) Sheet {
	return Sheet{Window: windowOn(b.Grid), Count: b.Count, Rules: b.Rules, Canvas: b.Grid}
}

// Board returns the part that is on show.
func (s Sheet) Board() puzzle.Board {
	return puzzle.Board{Grid: s.Cut(s.Canvas), Count: s.Count, Rules: s.Rules}
}

// Equal reports whether two sheets hold the same, on show and hidden.
func (s Sheet) Equal(other Sheet) bool { return stateOf(s) == stateOf(other) }

// Map returns the sheet with the canvas and any target put through a function.
func (s Sheet) Map(f func(puzzle.Grid) puzzle.Grid) Sheet {
	s.Canvas = f(s.Canvas)
	if !s.Target.IsZero() {
		s.Target = f(s.Target)
	}
	return s
}

// Cropped is Map for only the cells on show. The hidden ones are lost.
func (s Sheet) Cropped(f func(puzzle.Grid) puzzle.Grid) Sheet {
	s = s.Map(s.Cut).Map(f)
	s.Window = windowOn(s.Canvas)
	return s
}

// CheckSize refuses a size that no board on the page can have.
func CheckSize(size puzzle.Size) error {
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > solver.PageSide {
		return words.Error("editor.size-range", "most", solver.PageSide)
	}
	return nil
}

// Resized returns the sheet with a window of another size. The window moves the
// side that has hidden cells beyond it, and otherwise its right or its bottom.
func (s Sheet) Resized(size puzzle.Size, blank byte) (Sheet, error) {
	if err := CheckSize(size); err != nil {
		return s, err
	}
	if s.Top > 0 {
		s.Top = max(0, s.Top+s.Rows-size.Rows)
	}
	if s.Left > 0 {
		s.Left = max(0, s.Left+s.Cols-size.Cols)
	}
	s.Rows, s.Cols = size.Rows, size.Cols
	empty := puzzle.NewGrid(puzzle.Size{Rows: max(s.Rows, s.Canvas.Rows), Cols: max(s.Cols, s.Canvas.Cols)}, blank)
	return s.Map(func(g puzzle.Grid) puzzle.Grid { return windowOn(g).Paste(empty, g) }), nil
}

// Turned returns the sheet after a turn or a mirroring, which takes the hidden
// cells along. If they are all blank it drops them, so that the board goes on
// growing to the right and downward.
func (s Sheet) Turned(turn func(puzzle.Grid) puzzle.Grid, blank byte) Sheet {
	if !s.hides(s.Canvas, blank) && !s.hides(s.Target, blank) {
		s = s.Cropped(puzzle.Grid.Clone)
	}
	const inside = 1
	marked := turn(s.Paste(puzzle.NewGrid(s.Canvas.Size, 0), puzzle.NewGrid(s.Size(), inside)))
	first, last := marked.Cell(bytes.IndexByte(marked.Cells, inside)), marked.Cell(bytes.LastIndexByte(marked.Cells, inside))
	s.Window = Window{Rows: last.Row - first.Row + 1, Cols: last.Col - first.Col + 1, Top: first.Row, Left: first.Col}
	return s.Map(turn)
}

// hides reports whether a grid has anything but blanks outside the window.
func (w Window) hides(g puzzle.Grid, blank byte) bool {
	return !g.IsZero() && w.Paste(g, puzzle.NewGrid(w.Size(), blank)).Count(blank) < len(g.Cells)
}
