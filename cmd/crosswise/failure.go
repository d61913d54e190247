package main

import (
	"fmt"
	"io"
	"net/url"
	"strings"
	"unicode"

	"crosswise/cmd/crosswise/internal/stress"
	"crosswise/solver"
	"crosswise/solver/words"
)

func reportFailure(c console, site url.URL, report stress.Report) error {
	f := report.Smallest
	if _, err := io.WriteString(c.out, solver.Input(f.Puzzle)); err != nil {
		return err
	}
	c.note(words.New("cli.failure", "fault", f.Fault, "reason", f.Reason))
	quote(c, words.New("cli.it-printed"), f.Output, false)
	quote(c, words.New("cli.its-errors"), f.Errors, true)
	var right strings.Builder
	if err := solver.WriteOutput(&right, f.Puzzle, f.Best); err != nil {
		return err
	}
	quote(c, words.New("cli.right-answer"), right.String(), false)

	story := words.New("cli.first-failure", "number", report.Passed+1)
	if first := report.First; first != f {
		story = words.Join(story, words.New("cli.shrunk", "size", first.Puzzle.Board().Grid.Size, "fault", first.Fault))
	}
	if !report.Shrunk {
		story = words.Join(story, words.New("cli.shrinking-cut"))
	}
	fmt.Fprintln(c.err, story)
	fmt.Fprintln(c.err, invitation(site, f))
	return exitWrong
}

// invitation leads to Check with a wrong answer, or to the board if there is no
// answer to look at.
func invitation(site url.URL, f *stress.Failure) words.Message {
	address := func(fragment string) string {
		site.Fragment = fragment
		return site.String()
	}
	board := solver.Link{Puzzle: f.Puzzle}.Fragment()
	// This is room for any answer with spaces in it, but not for a flood of notes.
	longest := 1000 + 2*len(f.Puzzle.Board().Grid.Cells)
	switch {
	case f.Fault != stress.WrongAnswer || strings.TrimSpace(f.Output) == "":
		return words.New("cli.see-board", "address", address(board))
	case len(f.Output) > longest:
		return words.New("stress.paste-answer", "address", address("check/"+board))
	}
	return words.New("stress.see-answer", "address", address("check/"+solver.Submission{Puzzle: f.Puzzle, Text: f.Output}.Fragment()))
}

// quote writes a screenful of a text to standard error, from its start or its
// end, without the characters that would command a terminal.
func quote(c console, heading words.Message, text string, fromEnd bool) {
	const height, width = 12, 110
	if strings.TrimSpace(text) == "" {
		return
	}
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	if extra := len(lines) - height; extra > 0 && fromEnd {
		lines = append([]string{"…"}, lines[extra:]...)
	} else if extra > 0 {
		lines = append(lines[:height], "…")
	}
	fmt.Fprintln(c.err, heading)
	for _, line := range lines {
		shown := []rune(strings.Map(printable, strings.TrimSuffix(line, "\r")))
		if len(shown) > width {
			shown = append(shown[:width], '…')
		}
		fmt.Fprintf(c.err, "  %s\n", string(shown))
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}
