// Crosswise solves, checks, generates and links the puzzles Towers, Rooks and
// Buns. Run "crosswise --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"crosswise/solver"
)

// version is set by the linker.
var version = "dev"

// An exitStatus is an error too, for a command that has said all it has to say.
type exitStatus int

const (
	exitAnswer   exitStatus = 0
	exitWrong    exitStatus = 1
	exitBadInput exitStatus = 2
	exitUnproven exitStatus = 3
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

const description = `Solve, check, generate and share three grid puzzles: Towers, Rooks and Buns (Lights Out).`

const examples = `
Examples:
  echo 5 6 27 | crosswise solve rooks
  crosswise generate towers --size 10x10 --level hard | crosswise link towers
  crosswise check buns input.txt answer.txt

Exit status: 0 for an answer, 1 for a wrong answer to check, 2 for bad input
or usage, 3 if time ran out.
`

type commandLine struct {
	Solve    solveCommand    `cmd:"" help:"Print the answer to a puzzle."`
	Check    checkCommand    `cmd:"" help:"Judge an answer, and say what is wrong with it."`
	Generate generateCommand `cmd:"" help:"Print a new puzzle."`
	Link     linkCommand     `cmd:"" help:"Print a link that opens a puzzle in the browser."`
	Pack     packCommand     `cmd:"" help:"Print one link for several puzzles."`
	Stress   stressCommand   `cmd:"" help:"Find the smallest contest input that your program fails on."`

	Version kong.VersionFlag `help:"Print the version."`
}

// A command's error stands for bad input, unless it is an exitStatus.
type command interface {
	run(context.Context, console) error
}

// A console is the three standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// note writes a line to standard error.
func (c console) note(format string, args ...any) {
	fmt.Fprintf(c.err, "crosswise: "+format+"\n", args...)
}

func main() {
	os.Exit(int(run(context.Background(), os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr})))
}

func run(ctx context.Context, args []string, c console) exitStatus {
	var names []string
	for _, kind := range solver.Kinds() {
		names = append(names, kind.Name)
	}
	answered := false // by --help or --version, after which kong would exit
	parser := kong.Must(new(commandLine),
		kong.Name("crosswise"),
		kong.Description(description),
		kong.Vars{"site": localSite, "version": "crosswise " + version, "puzzles": strings.Join(names, ", ")},
		kong.Writers(c.out, c.err),
		kong.Help(help),
		kong.Exit(func(int) { answered = true }),
	)
	parsed, err := parser.Parse(args)
	if answered {
		return exitAnswer
	}
	if err != nil {
		c.note("%v\nRun \"crosswise --help\" for usage.", err)
		return exitBadInput
	}
	err = parsed.Selected().Target.Addr().Interface().(command).run(ctx, c)
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	if err != nil {
		c.note("%v", err)
		return exitBadInput
	}
	return exitAnswer
}

// help ends the main page of help with examples. Each command has its own.
func help(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil || ctx.Selected() != nil {
		return err
	}
	_, err := io.WriteString(ctx.Stdout, examples)
	return err
}
