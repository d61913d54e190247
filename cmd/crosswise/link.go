package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// localSite is where the server listens unless it is told otherwise.
const localSite = "http://127.0.0.1:8080/"

type linkCommand struct {
	puzzleName
	File string `arg:"" default:"-" help:"puzzle-file"`
	linkFlags
	readingFlags
}

func (linkCommand) Help() string {
	return help.Examples(`
	crosswise link towers map.txt --title 'The keep' --author Ada
	echo 5 6 27 | crosswise link rooks --base https://example.org/games/`)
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
	Title  string `placeholder:"T" help:"title"`
	Author string `placeholder:"A" help:"author"`
	siteFlag
}

// site checks the flags, and returns the address that a fragment is added to.
func (f linkFlags) site() (url.URL, error) {
	site, err := f.base()
	return site, cmp.Or(err, solver.Link{Title: f.Title, Author: f.Author}.Validate())
}

// siteFlag says where a printed link leads.
type siteFlag struct {
	Base string `default:"${site}" placeholder:"URL" help:"site"`
}

func (f siteFlag) base() (url.URL, error) {
	site, err := url.Parse(f.Base)
	if err != nil || site.Scheme == "" || site.Host == "" {
		return url.URL{}, words.Error("cli.bad-site", "text", f.Base)
	}
	site.Path = cmp.Or(site.Path, "/")
	return *site, nil
}

func warnIfTooLarge(c console, p puzzle.Puzzle) (warned bool) {
	size := p.Board().Grid.Size
	if max(size.Rows, size.Cols) <= solver.PageSide {
		return false
	}
	c.note(words.New("cli.too-large-for-page", "size", size, "most", solver.PageSide))
	return true
}

func printLink(c console, site url.URL, fragment string) error {
	site.Fragment = fragment
	address := site.String()
	if len(address) > solver.ChatLimit {
		c.note(words.New("cli.too-long-for-chat", "n", len(address), "most", solver.ChatLimit))
	}
	_, err := fmt.Fprintln(c.out, address)
	return err
}
