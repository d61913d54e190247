package help

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// The catalogue's own test takes every cli.help-… as used, since it cannot see tags.
func TestEveryHelpMessageHasItsTag(t *testing.T) {
	find := func(files, pattern string) (names []string) {
		paths, _ := filepath.Glob(files)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
				names = append(names, string(match[1]))
			}
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	tags := find("../../*/*.go", `help:"([^"]*)"`)
	messages := find("../../../solver/words/catalogue/en/cli.json", `"help-([^"]*)":`)
	messages = slices.DeleteFunc(messages, func(name string) bool { return name == "help" }) // kong's own flag
	if len(tags) == 0 || !slices.Equal(tags, messages) {
		t.Errorf("the tags are %q, and the messages %q", tags, messages)
	}
}
