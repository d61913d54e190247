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

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/words"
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

const examples = `
  echo 5 6 27 | crosswise solve rooks
  crosswise generate towers --size 10x10 --level hard | crosswise link towers
  crosswise check buns input.txt answer.txt`

type commandLine struct {
	Solve    solveCommand    `cmd:"" help:"solve"`
	Check    checkCommand    `cmd:"" help:"check"`
	Generate generateCommand `cmd:"" help:"generate"`
	Link     linkCommand     `cmd:"" help:"link"`
	Pack     packCommand     `cmd:"" help:"pack"`
	Scan     scanCommand     `cmd:"" help:"scan"`
	Stress   stressCommand   `cmd:"" help:"stress"`

	Version kong.VersionFlag `help:"version"`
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
func (c console) note(m words.Message) { fmt.Fprintln(c.err, "crosswise:", m) }

// refuse is note for bad input.
func (c console) refuse(err error) exitStatus {
	fmt.Fprintln(c.err, "crosswise:", err)
	return exitBadInput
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
	parser := help.Parser(new(commandLine),
		kong.Name("crosswise"),
		kong.Description(words.New("cli.about").String()),
		kong.Vars{"site": localSite, "version": "crosswise " + version, "puzzles": strings.Join(names, ", ")},
		kong.Writers(c.out, c.err),
		kong.Help(printHelp),
		kong.Exit(func(int) { answered = true }),
	)
	parsed, err := parser.Parse(args)
	if answered {
		return exitAnswer
	}
	if err != nil {
		return c.refuse(words.Error("cli.bad-usage", "problem", err.Error()))
	}
	err = parsed.Selected().Target.Addr().Interface().(command).run(ctx, c)
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	if err != nil {
		return c.refuse(err)
	}
	return exitAnswer
}

// printHelp ends the main page of help with examples. Each command has its own.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	err := kong.DefaultHelpPrinter(options, ctx)
	if err != nil || ctx.Selected() != nil {
		return err
	}
	_, err = fmt.Fprintf(ctx.Stdout, "\n%s\n\n%s\n", help.Examples(examples), words.New("cli.exit-status"))
	return err
}
