package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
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

// OneLine returns a text as links and packs hold it: valid UTF-8 with no line
// breaks or control characters, and at most limit characters long.
func OneLine(text string, limit int) string {
	line := make([]rune, 0, min(len(text), limit))
	for _, r := range strings.TrimSpace(text) {
		if len(line) == limit {
			break
		}
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			r = ' '
		}
		line = append(line, r)
	}
	return strings.TrimSpace(string(line))
}

// CheckText says why a text would not travel whole. What it is, such as "title",
// is named by its key in a pack's file.
func CheckText(what, text string, limit int) error {
	switch n := utf8.RuneCountInString(text); {
	case !utf8.ValidString(text):
		return words.Error("read.encoding")
	case n > limit:
		return words.Error("link.too-long", "what", what, "length", n, "limit", limit)
	}
	return nil
}
