package main

import (
	"context"
	"fmt"
	"net/url"

	"crosswise/solver"
)

const (
	chatLimit = 2000 // characters, past which chat programs cut a link
)

type linkCommand struct {
	puzzleName
	readingFlags
	File string `arg:"" default:"-" help:"The puzzle's file, or a link; standard input if missing or -."`
	Base string `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"The address of the Crosswise site (${default})."`
}

func (linkCommand) Help() string {
	return `Examples:

	crosswise link towers map.txt
	echo 5 6 27 | crosswise link rooks --base https://example.org/games/`
}

func (cmd linkCommand) run(_ context.Context, c console) error {
	site, err := url.Parse(cmd.Base)
	if err != nil || site.Scheme == "" || site.Host == "" {
		return fmt.Errorf("--base is a whole address, such as https://example.org/games/, not %q", cmd.Base)
	}
	link, err := cmd.read(c, cmd.kind(), cmd.File)
	if err != nil {
		return err
	}
	if site.Path == "" {
		site.Path = "/"
	}
	site.Fragment = link.Fragment()
	address := site.String()

	if size := link.Puzzle.Board().Grid.Size; max(size.Rows, size.Cols) > solver.PageSide {
		c.note("warning: the board is %v, and the page opens at most %d a side; only the command line reads this link", size, solver.PageSide)
	}
	if len(address) > chatLimit {
		c.note("warning: the link has %d characters, and chat programs may cut it at %d; send the file instead", len(address), chatLimit)
	}
	_, err = fmt.Fprintln(c.out, address)
	return err
}
