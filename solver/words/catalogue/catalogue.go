// Package catalogue holds the files of package words. It is a package of its own
// so that a change of wording compiles nothing else again.
package catalogue

import "embed"

// Files are the English messages, as en/AREA.json.
//
//go:embed en
var Files embed.FS
