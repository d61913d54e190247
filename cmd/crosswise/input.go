package main

import (
	"errors"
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

// A rulesFlag names a variant.
type rulesFlag struct {
	Rules string `placeholder:"WORDS" help:"The Buns variant, such as 'aim=1 reach=diagonal wrap states=3'."`
}

// readingFlags say what a text leaves unsaid.
type readingFlags struct {
	rulesFlag
	Lit  string   `placeholder:"SYMBOL" help:"Which of a Buns text's two symbols is lit, a donut."`
	Size sizeFlag `placeholder:"RxC" help:"Rows and columns, for a text that does not state them."`
}

// read returns the one puzzle in a file.
func (f readingFlags) read(c console, kind *puzzle.Kind, file string) (solver.Link, error) {
	reading, err := f.interpret(c, solver.Options{Kind: kind}, file)
	if err != nil {
		return solver.Link{}, err
	}
	return reading.Entries[0].Link, nil
}

// readEach returns all the puzzles in a file.
func (f readingFlags) readEach(c console, kind *puzzle.Kind, file string) (solver.Reading, error) {
	return f.interpret(c, solver.Options{Kind: kind, Each: true}, file)
}

// interpret reads a file, and notes what is doubtful. Where no such file exists,
// the name may be the puzzle itself, as a link or a Flip game ID.
func (f readingFlags) interpret(c console, o solver.Options, file string) (solver.Reading, error) {
	o.Rules, o.Lit, o.Size = f.Rules, f.Lit, puzzle.Size(f.Size)
	read := func(r io.Reader) (solver.Reading, error) {
		reading, err := solver.Interpret(r, o)
		for _, doubt := range reading.Doubts {
			c.note("note: %s%s", doubt.Message, advice("; to read it otherwise, use ", doubt.Try))
		}
		if doubt, ok := errors.AsType[*solver.Doubt](err); ok {
			err = fmt.Errorf("%w%s", err, advice("; try ", doubt.Try))
		} else if errors.Is(err, solver.ErrPackLink) {
			err = fmt.Errorf("%w%s", err, advice("; try ", solver.Options{Each: true}))
		}
		return reading, err
	}
	if _, err := os.Stat(file); err != nil && isLiteral(file) {
		return read(strings.NewReader(file))
	}
	return readFile(c, file, read)
}

// advice spells some options as flags, after a lead. It is empty if they are.
func advice(lead string, o solver.Options) string {
	var flags []string
	if o.Each {
		flags = append(flags, "solve --each")
	}
	if o.Size != (puzzle.Size{}) {
		flags = append(flags, fmt.Sprintf("--size %dx%d", o.Size.Rows, o.Size.Cols))
	}
	if o.Rules != "" {
		flags = append(flags, "--rules "+shellWord(o.Rules))
	}
	if o.Lit != "" {
		flags = append(flags, "--lit "+shellWord(o.Lit))
	}
	if flags == nil {
		return ""
	}
	return lead + strings.Join(flags, " ")
}

var plainWord = regexp.MustCompile(`^[\w=/.-]+$`)

// shellWord quotes a word if a shell would not pass it on as it is.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

var addressOrFlipID = regexp.MustCompile(`://|(^|[\s\x60])\d+x\d+[cr]?([:#]|%3[Aa]|%23)`)

// isLiteral tells a link or a Flip game ID from a mistyped file name, so that
// each gets the error that it needs.
func isLiteral(arg string) bool { return solver.IsLink(arg) || addressOrFlipID.MatchString(arg) }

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
	result, err = read(r)
	if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}
