package app

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The folders show the walls: the packages in one may not import what follows it.
func TestImportsHoldTheWalls(t *testing.T) {
	const browser, onePuzzle = `go-app|^syscall/js$|/(platform|widget|screen)/`, `/(solver|face)/(towers|rooks|buns)`
	walls := map[string]string{
		`/solver($|/)`: browser + `|/app($|/)`,
		`/solver($|/(puzzle|words|internal/(read|scan|link)))|/app/job$`: onePuzzle,
		`/(core|face)($|/)|/app/job$|/say$`:                              browser,
		`/app$|/(core|widget|platform)/|/say$|/face$`:                    onePuzzle,
		`/(face|solver)/(towers|rooks|buns)$`:                            `/face/(towers|rooks|buns|faces)$`,
		`/screen/`:                                                       `/screen/`,
		`/platform/`:                                                     `/widget/`,
		`/(widget|platform)/`:                                            `/screen/`,
	}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...", "../solver/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for folder, forbidden := range walls {
		packages := regexp.MustCompile(`(?m)^.*$`).FindAllString(strings.TrimSpace(string(out)), -1)
		packages = slices.DeleteFunc(packages, func(line string) bool { return !regexp.MustCompile(folder).MatchString(strings.Fields(line)[0]) })
		if len(packages) == 0 {
			t.Errorf("no package is in %s", folder)
		}
		for _, line := range packages {
			name, imports, _ := strings.Cut(line, " ")
			for _, other := range slices.DeleteFunc(strings.Fields(imports), func(s string) bool { return !regexp.MustCompile(forbidden).MatchString(s) }) {
				t.Errorf("%s imports %s", name, other)
			}
		}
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
