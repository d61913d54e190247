package main

import (
	"cmp"
	"context"
	"io"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
)

type packCommand struct {
	Files []string `arg:"" name:"file" default:"-" sep:"none" help:"files"`
	linkFlags
	Text bool `help:"text"`
	readingFlags
}

func (packCommand) Help() string {
	return help.Examples(`
	crosswise pack one.txt two.txt --title 'Rainy day' --author Ada
	crosswise generate buns --count 12 | crosswise pack
	crosswise pack --text LINK > pack.txt`)
}

func (cmd packCommand) run(_ context.Context, c console) error {
	site, err := cmd.site()
	if err != nil {
		return err
	}
	pack := solver.Pack{Title: cmd.Title, Author: cmd.Author}
	for _, file := range cmd.Files {
		more, err := cmd.interpret(c, solver.Options{Each: true}, file)
		if err != nil {
			return err
		}
		pack.Title, pack.Author = cmp.Or(pack.Title, more.Title), cmp.Or(pack.Author, more.Author)
		pack.NoHelp = pack.NoHelp || more.NoHelp
		for _, e := range more.Entries {
			e.Name = cmp.Or(e.Name, e.Title)
			pack.Entries = append(pack.Entries, e)
		}
		if err := pack.Validate(); err != nil {
			return err
		}
	}
	if cmd.Text {
		_, err = io.WriteString(c.out, pack.Text())
		return err
	}
	fragment, err := pack.Fragment()
	if err != nil {
		return err
	}
	for _, e := range pack.Entries {
		if warnIfTooLarge(c, e.Puzzle) {
			break
		}
	}
	return printLink(c, site, fragment)
}
