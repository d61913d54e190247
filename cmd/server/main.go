// Crosswise-server delivers the Crosswise site, or writes it to a folder. It has
// no API and keeps no state: the games run in the browser.
package main

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"crosswise/cmd/internal/help"
	"crosswise/solver/words"
	"crosswise/static"
)

// version is set by the Makefile.
var version = "devel"

//go:embed bundle
var embedded embed.FS

const examples = `
	crosswise-server --addr :8080
	crosswise-server --export /var/www/games --base /games/`

type command struct {
	Addr    string           `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"addr"`
	Base    basePath         `default:"/" placeholder:"/PATH/" help:"base"`
	URL     siteURL          `placeholder:"URL" help:"url"`
	Export  *string          `placeholder:"DIR" help:"export"`
	Version kong.VersionFlag `help:"version"`
}

func main() {
	var c command
	description := words.New("cli.about-server").String() + "\n\n" + help.Examples(examples)
	parser := help.Parser(&c, kong.Name("crosswise-server"), kong.Description(description),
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
		return words.Error("cli.no-bundle")
	}
	bundle, err := static.Open(archive)
	if err != nil {
		return err
	}
	if c.URL != "" {
		if err := bundle.SetAddress(string(c.URL)); err != nil {
			return err
		}
	}
	if c.Export == nil {
		return serve(ctx, bundle, c.Addr, string(c.Base), out)
	}
	if *c.Export == "" {
		return words.Error("cli.no-folder")
	}
	if err := bundle.Export(*c.Export); err != nil {
		return err
	}
	fmt.Fprintln(out, words.New("cli.exported", "folder", *c.Export, "path", c.Base))
	return nil
}

// A basePath begins and ends with a slash, and needs no escaping in a URL.
type basePath string

var basePattern = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*/$`)

// UnmarshalText reads a path, with or without its final slash.
func (b *basePath) UnmarshalText(text []byte) error {
	path := strings.TrimSuffix(string(text), "/") + "/"
	if !basePattern.MatchString(path) {
		return words.Error("cli.bad-path", "text", string(text))
	}
	*b = basePath(path)
	return nil
}

// A siteURL is where the public finds the site. It ends with a slash.
type siteURL string

// UnmarshalText reads a URL, with or without its final slash.
func (s *siteURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	onTheWeb := err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != ""
	if !onTheWeb || u.User != nil || strings.ContainsAny(string(text), "?#") {
		return words.Error("cli.bad-url", "text", string(text))
	}
	*s = siteURL(strings.TrimSuffix(u.String(), "/") + "/")
	return nil
}
