// Crosswise-server delivers the Crosswise site, or writes it to a folder. It has
// no API and keeps no state: the games run in the browser.
package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"crosswise/static"
)

// version is set by the Makefile.
var version = "devel"

//go:embed bundle
var embedded embed.FS

const description = `Serves Crosswise, or writes it to a folder for any file server.

Examples:

	crosswise-server --addr :8080
	crosswise-server --export /var/www/games --base /games/`

type command struct {
	Addr    string           `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Listen here (${default}). Port 0 picks a free one."`
	Base    basePath         `default:"/" placeholder:"/PATH/" help:"The site's path below the domain's root."`
	Export  *string          `placeholder:"DIR" help:"Write the site into this folder and exit."`
	Version kong.VersionFlag `help:"Print the version and exit."`
}

func main() {
	var c command
	parser := kong.Must(&c, kong.Name("crosswise-server"), kong.Description(description),
		kong.Vars{"version": "crosswise-server " + version})
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		parser.Errorf("%s", err)
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	parser.FatalIfErrorf(c.run(ctx, embedded, os.Stdout))
}

func (c *command) run(ctx context.Context, files fs.FS, out io.Writer) error {
	archive, err := fs.ReadFile(files, "bundle/site.zip")
	if err != nil {
		return errors.New(`this server was built without its WebAssembly: run "make build" in the source folder, and use bin/crosswise-server`)
	}
	bundle, err := static.Open(archive)
	if err != nil {
		return err
	}
	if c.Export == nil {
		return serve(ctx, bundle, c.Addr, string(c.Base), out)
	}
	if *c.Export == "" {
		return errors.New("--export needs a folder")
	}
	if err := bundle.Export(*c.Export); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote Crosswise to %s. Serve that folder as %s\n", *c.Export, c.Base)
	return nil
}

// A basePath begins and ends with a slash, and needs no escaping in a URL.
type basePath string

var basePattern = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*/$`)

// UnmarshalText reads a path, with or without its final slash.
func (b *basePath) UnmarshalText(text []byte) error {
	path := strings.TrimSuffix(string(text), "/") + "/"
	if !basePattern.MatchString(path) {
		return fmt.Errorf("%q is not a path like /games/, made of letters, digits and - _ . ~", text)
	}
	*b = basePath(path)
	return nil
}
