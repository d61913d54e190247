package main

import (
	"errors"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

// puzzleName is the first argument of the commands that are about one game.
type puzzleName struct {
	Puzzle string `arg:"" enum:"${puzzles}" help:"puzzle"`
}

func (n puzzleName) kind() *puzzle.Kind { return solver.Lookup(n.Puzzle) }

// A rulesFlag names a variant.
type rulesFlag struct {
	Rules string `placeholder:"WORDS" help:"rules"`
}

// readingFlags say what a text leaves unsaid.
type readingFlags struct {
	rulesFlag
	Lit  string   `placeholder:"SYMBOL" help:"lit"`
	Hole string   `placeholder:"SYMBOL" help:"hole"`
	Size sizeFlag `placeholder:"RxC" help:"size"`
}

// read returns the one puzzle in a file.
func (f readingFlags) read(c console, kind *puzzle.Kind, file string) (solver.Link, error) {
	reading, err := f.interpret(c, solver.Options{Kind: kind}, file)
	if err != nil {
		return solver.Link{}, err
	}
	return reading.Entries[0].Link, nil
}

// interpret reads a file. Where no such file exists, the name may be the puzzle
// itself, as a link or a Flip game ID.
func (f readingFlags) interpret(c console, o solver.Options, file string) (solver.Reading, error) {
	o.Rules, o.Lit, o.Hole, o.Size = f.Rules, f.Lit, f.Hole, puzzle.Size(f.Size)
	read := func(r io.Reader) (solver.Reading, error) {
		reading, err := solver.Interpret(r, o)
		if !reading.Note.IsZero() {
			c.note(reading.Note)
		}
		if ambiguous, ok := errors.AsType[*solver.AmbiguousError](err); ok {
			lines := []string{err.Error()}
			for _, choice := range ambiguous.Choices {
				lines = append(lines, advice(choice.Name, o, choice.Options).String())
			}
			err = errors.New(strings.Join(lines, "\n  "))
		}
		return reading, err
	}
	if _, err := os.Stat(file); err != nil && literal.MatchString(file) {
		return read(strings.NewReader(file))
	}
	return readFile(c, file, read)
}

// advice says how to come from the given options to those of a choice.
func advice(name words.Message, given, wanted solver.Options) words.Message {
	if wanted.Kind != given.Kind && wanted.Kind != nil { // only pack leaves the game open
		return words.New("cli.choose-game", "choice", name, "game", wanted.Kind.Name)
	}
	var flags []string
	if wanted.Each != given.Each {
		flags = append(flags, "solve --each")
	}
	if wanted.Size != given.Size {
		flags = append(flags, "--size "+strconv.Itoa(wanted.Size.Rows)+"x"+strconv.Itoa(wanted.Size.Cols))
	}
	for _, flag := range [][3]string{{"--rules", given.Rules, wanted.Rules}, {"--lit", given.Lit, wanted.Lit}, {"--hole", given.Hole, wanted.Hole}} {
		if flag[1] != flag[2] {
			flags = append(flags, flag[0]+" "+shellWord(flag[2]))
		}
	}
	return words.New("cli.choose-flags", "choice", name, "flags", strings.Join(flags, " "))
}

var plainWord = regexp.MustCompile(`^[\w=/.+-]+$`)

// shellWord quotes a word if a shell would not pass it on as it is.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// literal tells a link or a Flip game ID from a mistyped file name, so that each
// gets the error that it needs.
var literal = regexp.MustCompile(`://|(^|[^\w/])(check/)?[a-z]+/\d+/(\d+x|pack|result|hand-in|answer)|(^|[\s\x60])\d+x\d+[cr]?([:#]|%3[Aa]|%23)`)

// readFile reads a file or standard input, and names it in any error.
func readFile[T any](c console, file string, read func(io.Reader) (T, error)) (result T, err error) {
	name, r := words.New("cli.standard-input").String(), c.in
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
		return result, words.Error("cli.in-file", "file", name, "problem", err.Error())
	}
	return result, nil
}
