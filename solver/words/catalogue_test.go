//go:build !js

package words

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	goparser "go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/words/catalogue"
)

// takeKeys are the functions whose arguments are a key, names and values.
var takeKeys = []string{"crosswise/solver/words.New", "crosswise/solver/words.Error", "crosswise/app/internal/say.Text"}

// A call is a use of the catalogue in the source.
type call struct {
	place string
	// key is all of it, or the constant prefix of a family such as "level." + name.
	key    string
	family bool
	args   map[string]types.Type
}

func (c call) uses(key string) bool {
	base, _, _ := strings.Cut(key, "@")
	return base == c.key || c.family && strings.HasPrefix(base, c.key)
}

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	messages := must(catalogue.Messages("en"))
	used := map[string]bool{}
	for _, c := range calls(t) {
		var matched bool
		wanted := map[string]string{}
		for key, source := range messages {
			if c.uses(key) {
				used[key], matched = true, matched || !strings.Contains(key, "@")
				must(parse(source)).listArguments(wanted)
			}
		}
		if got, want := slices.Sorted(maps.Keys(c.args)), slices.Sorted(maps.Keys(wanted)); !matched {
			t.Errorf("%s: the catalogue has no %q", c.place, c.key)
		} else if !slices.Equal(got, want) {
			t.Errorf("%s: %s takes %v, not %v", c.place, c.key, want, got)
		}
		for name, given := range c.args {
			if !suits(given, wanted[name]) {
				t.Errorf("%s: %s cannot take a %v as {%s %s}", c.place, c.key, given, name, wanted[name])
			}
		}
	}
	for key := range messages {
		if !used[key] {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestPlainLightsHasNoPastries(t *testing.T) {
	pastry := regexp.MustCompile(`\b([Dd]onuts?|[Bb]un|buns)\b`)
	// These name the game as commands spell it, or offer the choice itself.
	exempt := regexp.MustCompile(`^cli\.|\.plain-lights$`)
	messages := must(catalogue.Messages("en"))
	for key, source := range messages {
		_, hasLights := messages[key+"@lights"]
		if word := pastry.FindString(source); word != "" && !hasLights && !exempt.MatchString(key) {
			t.Errorf("%s says %q, and has no wording for plain lights", key, word)
		}
	}
}

func TestNoKeyStandsTwice(t *testing.T) {
	for _, name := range must(filepath.Glob("catalogue/*/*.json")) {
		file, messages := must(os.ReadFile(name)), map[string]string{}
		if err := json.Unmarshal(file, &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if lines := bytes.Count(file, []byte("\n  \"")); lines != len(messages) {
			t.Errorf("%s has %d messages on %d lines", name, len(messages), lines)
		}
	}
}

// listArguments notes each argument's format.
func (p pattern) listArguments(formats map[string]string) {
	for _, piece := range p {
		if piece.arg != "" && formats[piece.arg] == "" {
			formats[piece.arg] = piece.format
		}
		for _, inner := range piece.cases {
			inner.listArguments(formats)
		}
	}
}

func suits(given types.Type, format string) bool {
	var info types.BasicInfo
	if basic, ok := given.Underlying().(*types.Basic); ok {
		info = basic.Info()
	}
	has := func(method string) bool { return types.NewMethodSet(given).Lookup(nil, method) != nil }
	if has("Words") || has("Error") || given.String() == "crosswise/solver/words.Message" {
		return format == ""
	}
	if format == "plural" || format == "number" {
		return info&types.IsInteger != 0
	}
	return info&(types.IsInteger|types.IsString|types.IsBoolean) != 0
}

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
}

// calls type-checks the packages that can reach the catalogue.
func calls(t *testing.T) (all []call) {
	list := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,Imports", "crosswise/...")
	list.Stderr = os.Stderr
	packages := map[string]listedPackage{}
	for listing := json.NewDecoder(bytes.NewReader(must(list.Output()))); listing.More(); {
		var p listedPackage
		if err := listing.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	positions := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(packages[path].Export)
	})}
	for path, p := range packages {
		speaks := slices.ContainsFunc(takeKeys, func(function string) bool {
			home, _, _ := strings.Cut(function, ".")
			return path == home || slices.Contains(p.Imports, home)
		})
		if !speaks {
			continue
		}
		var sources []*ast.File
		for _, name := range p.GoFiles {
			sources = append(sources, must(goparser.ParseFile(positions, filepath.Join(p.Dir, name), nil, 0)))
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		must(config.Check(path, positions, sources, info))
		for _, source := range sources {
			ast.Inspect(source, func(node ast.Node) bool {
				if function, ok := node.(*ast.FuncDecl); ok {
					return !slices.Contains(takeKeys, path+"."+function.Name.Name) // these pass their arguments on
				}
				if expression, ok := node.(*ast.CallExpr); ok && takesKey(expression.Fun, info) {
					all = append(all, readCall(t, expression, info, positions.Position(node.Pos()).String()))
				}
				return true
			})
		}
	}
	return all
}

func takesKey(function ast.Expr, info *types.Info) bool {
	if selector, ok := function.(*ast.SelectorExpr); ok {
		function = selector.Sel
	}
	name, _ := function.(*ast.Ident)
	called, ok := info.Uses[name].(*types.Func)
	return ok && slices.Contains(takeKeys, called.FullName())
}

func readCall(t *testing.T, expression *ast.CallExpr, info *types.Info, place string) call {
	text := func(e ast.Expr) string {
		value := info.Types[e].Value
		if value == nil || value.Kind() != constant.String {
			t.Fatalf("%s: keys and names must be constants", place)
		}
		return constant.StringVal(value)
	}
	c, key := call{place: place, args: map[string]types.Type{}}, expression.Args[0]
	for sum, ok := key.(*ast.BinaryExpr); ok && info.Types[key].Value == nil; sum, ok = key.(*ast.BinaryExpr) {
		key, c.family = sum.X, true
	}
	c.key = text(key)
	for pair := range slices.Chunk(expression.Args[1:], 2) {
		if len(pair) < 2 {
			t.Fatalf("%s: a name has no value", place)
		}
		c.args[text(pair[0])] = info.TypeOf(pair[1])
	}
	return c
}
