package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// localSite is where the server listens unless it is told otherwise.
const localSite = "http://127.0.0.1:8080/"

type linkCommand struct {
	puzzleName
	File string `arg:"" default:"-" help:"The puzzle's file, or a link; standard input if missing or -."`
	linkFlags
	readingFlags
}

func (linkCommand) Help() string {
	return `Examples:

	crosswise link towers map.txt --title 'The keep' --author Ada
	echo 5 6 27 | crosswise link rooks --base https://example.org/games/`
}

func (cmd linkCommand) run(_ context.Context, c console) error {
	site, err := cmd.site()
	if err != nil {
		return err
	}
	link, err := cmd.read(c, cmd.kind(), cmd.File)
	if err != nil {
		return err
	}
	link.Title, link.Author = cmp.Or(cmd.Title, link.Title), cmp.Or(cmd.Author, link.Author)
	warnIfTooLarge(c, link.Puzzle)
	return printLink(c, site, link.Fragment())
}

// linkFlags are those of the commands that print a link.
type linkFlags struct {
	Title  string `placeholder:"T" help:"A title, which travels in the link."`
	Author string `placeholder:"A" help:"Who set it."`
	Base   string `default:"${site}" placeholder:"URL" help:"The address of the Crosswise site (${default})."`
}

// site checks the flags, and returns the address that a fragment is added to.
func (f linkFlags) site() (url.URL, error) {
	site, err := url.Parse(f.Base)
	if err != nil || site.Scheme == "" || site.Host == "" {
		return url.URL{}, fmt.Errorf("--base is a whole address, such as https://example.org/games/, not %q", f.Base)
	}
	site.Path = cmp.Or(site.Path, "/")
	return *site, solver.Link{Title: f.Title, Author: f.Author}.Validate()
}

func warnIfTooLarge(c console, p puzzle.Puzzle) (warned bool) {
	size := p.Board().Grid.Size
	if max(size.Rows, size.Cols) <= solver.PageSide {
		return false
	}
	c.note("warning: the board is %v, and the page opens at most %d a side; only the command line reads this link", size, solver.PageSide)
	return true
}

func printLink(c console, site url.URL, fragment string) error {
	site.Fragment = fragment
	address := site.String()
	if len(address) > solver.ChatLimit {
		c.note("warning: the link has %d characters, and chat programs may cut it at %d; send the file instead", len(address), solver.ChatLimit)
	}
	_, err := fmt.Fprintln(c.out, address)
	return err
}
