package main

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

// puzzleName is the first argument of every command.
type puzzleName struct {
	Puzzle string `arg:"" enum:"${puzzles}" help:"One of ${puzzles}."`
}

func (n puzzleName) kind() *puzzle.Kind { return solver.Lookup(n.Puzzle) }

// read returns the puzzle in a file. Where no such file exists, the name may be
// the puzzle itself, as a link or a Flip game ID.
func (n puzzleName) read(c console, file string) (solver.Link, error) {
	read := func(r io.Reader) (solver.Link, error) { return solver.Read(r, n.kind(), puzzle.MaxSide) }
	if _, err := os.Stat(file); err != nil && isLiteral(file) {
		return read(strings.NewReader(file))
	}
	return readFile(c, file, read)
}

// isLiteral tells a link or a Flip game ID from a mistyped file name, so that
// each gets the error that it needs.
func isLiteral(arg string) bool {
	if arg == standardInput {
		return false
	}
	for _, kind := range solver.Kinds() {
		if regexp.MustCompile(`(^\W*|#)` + kind.Name + `/\d+/`).MatchString(arg) {
			return true
		}
	}
	return regexp.MustCompile(`://|^\d+x\d+[cr]?[:#]`).MatchString(arg)
}

// readFile reads a file or standard input, and names it in any error.
func readFile[T any](c console, file string, read func(io.Reader) (T, error)) (result T, err error) {
	name, r := "standard input", c.in
	if file != standardInput {
		f, err := os.Open(file)
		if err != nil {
			return result, err
		}
		defer f.Close()
		name, r = file, f
	}
	if result, err = read(r); err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}
