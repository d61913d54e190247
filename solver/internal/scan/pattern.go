package scan

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled when it is first needed.
// Most starts of the page, and of its workers, read no text.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
