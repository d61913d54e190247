package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
)

// Input returns a puzzle as the input of its contest problem, below a line with
// its rules if it has any.
func Input(p puzzle.Puzzle) string {
	kind, board, outline := p.Kind(), p.Board(), puzzle.OutlineOf(p)
	cells := outline.WithoutSwitches(board.Grid)
	var lines []string
	// Only below a rules line is '-' a hole for certain.
	if board.Rules != "" || !inKindSymbols(p) {
		lines = append(lines, "rules: "+cmp.Or(board.Rules, kind.Classic))
	}
	switch {
	case kind.Counted:
		lines = append(lines, fmt.Sprint(cells.Rows, cells.Cols, board.Count))
	case !outline.Shape.Ragged():
		lines = append(lines, fmt.Sprint(cells.Rows, cells.Cols))
	}
	if isOpen := kind.Counted && cells.Count(kind.Symbols[0]) == len(cells.Cells); !isOpen {
		lines = append(lines, puzzle.Outline{Shape: outline.Shape}.Lines(cells)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Padding is what a spreadsheet fills a short line with.
const Padding = ",;\t"

// Text returns the pack as a file: "key: value" lines and boards.
func (p Pack) Text() string {
	var text strings.Builder
	write := func(key, value string) {
		line := key + ": " + OneLine(value, MaxNote)
		switch {
		case line == key+": ":
		case strings.TrimRight(line, Padding) != line:
			text.WriteString(`"` + strings.ReplaceAll(line, `"`, `""`) + "\"\n")
		default:
			text.WriteString(line + "\n")
		}
	}
	write("title", p.Title)
	write("author", p.Author)
	if p.NoHelp {
		write("help", "off")
	}
	var kind *puzzle.Kind
	for _, e := range p.Entries {
		if text.Len() > 0 {
			text.WriteString("\n")
		}
		write("chapter", e.Chapter)
		// Some key stands above every board, to part it from the one before.
		if e.Puzzle.Kind() != kind || OneLine(e.Name, MaxName) == "" {
			kind = e.Puzzle.Kind()
			write("puzzle", kind.Name)
		}
		write("name", e.Name)
		write("note", e.Note)
		if slices.Contains(puzzle.AllLevels(), e.Level) {
			write("level", string(e.Level))
		}
		if e.Par > 0 {
			write("par", strconv.Itoa(e.Par))
		}
		text.WriteString(Input(e.Puzzle))
	}
	return text.String()
}
