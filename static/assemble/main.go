// Assemble makes the archive that package static delivers, from the app's
// WebAssembly and the assets in package web. The Makefile runs it.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"crosswise/static/slim"
	"crosswise/web"
)

type command struct {
	Wasm     []byte `required:"" type:"filecontent" help:"The compiled cmd/wasm."`
	WasmExec []byte `required:"" type:"filecontent" help:"The wasm_exec.js of the toolchain that compiled it."`
	Quality  int    `default:"11" enum:"1,2,3,4,5,6,7,8,9,10,11" help:"How hard to compress."`
	Archive  string `arg:"" help:"The archive to write or bring up to date."`
}

func main() {
	ctx := kong.Parse(&command{})
	ctx.FatalIfErrorf(ctx.Run())
}

func (c *command) Run() error {
	wasm, err := slim.Module(c.Wasm)
	if err != nil { // as it may with a newer Go, which must still build a site
		fmt.Fprintf(os.Stderr, "The WebAssembly keeps its full size: %v.\n", err)
		wasm = c.Wasm
	}
	files, err := assemble(sources{web: web.Files, wasm: wasm, wasmExec: c.WasmExec})
	if err != nil {
		return err
	}
	previous, _ := os.ReadFile(c.Archive) // It only saves time.
	archive, err := pack(files, c.Quality, previous)
	if err != nil {
		return err
	}
	// An interrupted build must not leave half an archive for the server to embed.
	if err := os.WriteFile(c.Archive+".new", archive, 0o644); err != nil {
		return err
	}
	return os.Rename(c.Archive+".new", c.Archive)
}
