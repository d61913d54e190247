package app

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each wall keeps some packages from importing some others, even by way of a third.
func TestImportsHoldTheWalls(t *testing.T) {
	const browser = `go-app|^syscall/js$`
	walls := []struct{ packages, mayNotReach string }{
		{`^crosswise/solver`, browser + `|^crosswise/app`},
		{`/internal/(play|game|save|jobs|draft|setter|shelf|stats|daily|paste|packdraft|paper|face.*)$|/app/job$`, browser},
		{`/internal/screen/`, `^crosswise/app$|/internal/screen/(?:[^d]|d[^e])`}, // any screen may end in a dead end
		{`/internal/face/`, `/internal/face(/|s$)`},
	}
	// These reach the puzzles through the lists in solver and faces, but name none.
	generic := regexp.MustCompile(`/internal/(play|draft|setter|packdraft|rulesform|quiet|screen/(editor|drafts|builder))$`)
	particular := regexp.MustCompile(`(solver|face)/(towers|rooks|buns)`)
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "./...", "../solver/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	guarded := map[int]bool{}
	for line := range strings.Lines(string(out)) {
		parts := strings.Split(strings.TrimSpace(line), "|")
		name, imports, reached := parts[0], parts[1], strings.Fields(parts[2])
		if generic.MatchString(name) && particular.MatchString(imports) {
			t.Errorf("%s imports %s", name, particular.FindString(imports))
		}
		for i, wall := range walls {
			if !regexp.MustCompile(wall.packages).MatchString(name) {
				continue
			}
			guarded[i] = true
			forbidden := regexp.MustCompile(wall.mayNotReach)
			for _, other := range reached {
				if forbidden.MatchString(other) {
					t.Errorf("%s reaches %s", name, other)
				}
			}
		}
	}
	if len(guarded) != len(walls) {
		t.Errorf("only the walls %v guard a package", guarded)
	}
}

// A goroutine would outlive the scope of its screen, and no linter can forbid one.
func TestThePageStartsNoGoroutine(t *testing.T) {
	starts := regexp.MustCompile(`(?m)^\s*go \w.*`)
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		if line := starts.Find(source); line != nil {
			t.Errorf("%s: %s", path, line)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
