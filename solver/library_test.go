//go:build !js

package solver_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheLibraryPageShowsOnlyExamples(t *testing.T) {
	text := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	examples := strings.ReplaceAll(text("example_test.go")+text("puzzle/example_test.go"), "\n\t", "\n")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(text("../docs/library.md"), -1)
	if len(blocks) == 0 {
		t.Error("the page has no Go")
	}
	for _, block := range blocks {
		if code := block[1]; !strings.Contains(code, "// Output:") || !strings.Contains(examples, "() {\n"+code+"}\n") {
			t.Errorf("this is not the body of an Example with an output:\n%s", code)
		}
	}
}
