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
	kind, board := p.Kind(), p.Board()
	size := fmt.Sprintf("%d %d", board.Grid.Rows, board.Grid.Cols)
	// Only below a rules line is '-' a hole for certain.
	if board.Rules != "" || !inKindSymbols(p) {
		size = "rules: " + cmp.Or(board.Rules, kind.Classic) + "\n" + size
	}
	if kind.Counted {
		size += " " + strconv.Itoa(board.Count)
		if board.Grid.Count(kind.Symbols[0]) == len(board.Grid.Cells) {
			return size + "\n"
		}
	}
	return size + "\n" + strings.Join(board.Grid.Lines(), "\n") + "\n"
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
