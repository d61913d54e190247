// Package web holds the hand-written assets: the page's frame, its styles and
// icons, and the JavaScript that has to run before Go or outside it.
package web

import "embed"

// Files holds the assets as written. Package static/assemble makes a site of them.
//
//go:embed index.html manifest.webmanifest css/*.css *.js *.svg *.png
var Files embed.FS
