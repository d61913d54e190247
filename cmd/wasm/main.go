// Wasm is the WebAssembly program. One file is both the page and the worker
// that solves, so there is one download and one version.
package main

import "crosswise/app"

func main() { app.Run() }
