package solver_test

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"math/rand/v2"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
)

// functions are all that the public packages export, but for Must…. Methods need
// no list: they are found on the values that the calls take and return.
var functions = []any{
	solver.CheckText, solver.GridAnswer, solver.Input, solver.Interpret, solver.IsLink, solver.IsPackLink,
	solver.Judge, solver.JudgeSoFar, solver.Kinds, solver.Lookup, solver.MayHold, solver.NoSolutionAnswer,
	solver.ParseLink, solver.ParsePack, solver.Read, solver.ReadAnswer, solver.ReadPack, solver.ValueAnswer,
	solver.WriteOutput,
	puzzle.AllLevels, puzzle.Allows, puzzle.Fits, puzzle.Legal, puzzle.Levels, puzzle.NewGrid, puzzle.NewPlan,
	puzzle.Press, puzzle.Presses, puzzle.Quantity, puzzle.Start, puzzle.Wins,
	towers.Cannons, towers.GraphOf, towers.Hits, towers.Kind, towers.MakeUnique, towers.New, towers.Point, towers.Shots,
	towers.Unpoint,
	rooks.Allowance, rooks.BudgetOf, rooks.Kind, rooks.New, rooks.Pairs, rooks.Rate,
	buns.After, buns.Chase, buns.Cross, buns.IsRuleWords, buns.Kind, buns.MakeSolvable, buns.Named, buns.New,
	buns.ParseRules, buns.RulesOf, buns.SolutionsOf,
}

func nameOf(function any) string {
	return path.Base(runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name())
}

func TestTheSweepKnowsEveryFunction(t *testing.T) {
	for _, dir := range []string{".", "puzzle", "towers", "rooks", "buns"} {
		files, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		if len(files) == 0 {
			t.Fatalf("%s has no source", dir)
		}
		for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for _, decl := range file.Decls {
				f, ok := decl.(*ast.FuncDecl)
				if !ok || f.Recv != nil || !f.Name.IsExported() || strings.HasPrefix(f.Name.Name, "Must") {
					continue
				}
				want := file.Name.Name + "." + f.Name.Name
				if !slices.ContainsFunc(functions, func(f any) bool { return nameOf(f) == want }) {
					t.Errorf("add %s to functions in zero_test.go", want)
				}
			}
		}
	}
}

// A sweep makes calls with arguments that are right, zero or of the wrong size.
type sweep struct {
	*testing.T
	rng     *rand.Rand
	samples []any
	seen    map[reflect.Type]int // how many values of each type had their methods called
	failed  map[string]bool
	byType  map[reflect.Type][]any
}

func TestNoExportedCallPanics(t *testing.T) {
	s := sweep{t, rand.New(rand.NewPCG(9, 9)), []any{
		-1, 1, 2, 3, 99, byte('o'), byte('*'), byte('T'), byte('W'), byte('1'), byte(255), true,
		"ox", "T.n", "W.#", "wrap states=3", "aim=10/01", "1/2/2027", openRooksLink, puzzle.Easy, puzzle.Level("x"),
		puzzle.Solved, puzzle.Unsolvable, puzzle.BestFound, towers.Direction(1), towers.Direction(9),
		puzzle.Size{Rows: 3, Cols: 3}, puzzle.Size{Rows: 2, Cols: 3},
		puzzle.MustGrid("o"), puzzle.MustGrid("***/***/***/***"), puzzle.MustGrid("??/??"), puzzle.MustGrid("12/34"),
		puzzle.Grid{Size: puzzle.Size{Rows: 3, Cols: 3}}, puzzle.Grid{Cells: []byte("TW*o")},
		puzzle.Grid{Size: puzzle.Size{Rows: -1, Cols: -2}, Cells: []byte("..")},
	}, map[reflect.Type]int{}, map[string]bool{}, map[reflect.Type][]any{}}
	for _, text := range []string{smallTowers, "1 3\nTTT", smallRooks, "2 3 3\nW.#\n...", smallBuns, stuckBuns} {
		s.addPuzzle(mustRead(t, "", text))
	}
	s.addPuzzle(mustVariant(t, "01/2-", "wrap states=3"))
	s.addPuzzle(mustVariant(t, "ox/xx", "aim=10/01"))

	for _, v := range slices.Concat(s.samples, []any{
		solver.InputError{}, solver.AmbiguousError{}, solver.SizeError{}, solver.Entry{}, puzzle.Fault{}, puzzle.Kind{},
	}) {
		s.methods(reflect.ValueOf(v))
	}
	for _, kind := range solver.Kinds() {
		s.call(kind.Name+" New", reflect.ValueOf(kind.New))
		s.call(kind.Name+" Generate", reflect.ValueOf(kind.Generate))
	}
	for _, f := range functions {
		s.call(nameOf(f), reflect.ValueOf(f))
	}
}

func (s *sweep) addPuzzle(p puzzle.Puzzle) {
	start, best := puzzle.Start(p), p.Solve(s.Context(), nil)
	torn := puzzle.Grid{Size: start.Size, Cells: start.Cells[1:]}
	s.samples = append(s.samples, p, p.Kind(), p.Board(), p.Board().Grid, start, torn, best, best.Grid, puzzle.NewPlan(p))
}

// methods calls every method of a value, and of the zero value of its type.
func (s *sweep) methods(v reflect.Value) {
	for v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	const valuesOfAType = 40
	if !v.IsValid() || !strings.HasPrefix(v.Type().PkgPath(), "crosswise/") || s.seen[v.Type()] >= valuesOfAType {
		return
	}
	if s.seen[v.Type()]++; s.seen[v.Type()] == 1 && token.IsExported(v.Type().Name()) {
		s.methods(reflect.Zero(v.Type()))
		for range valuesOfAType / 2 {
			s.methods(s.value(v.Type()))
		}
	}
	receiver := reflect.New(v.Type())
	receiver.Elem().Set(v)
	for method, bound := range receiver.Methods() {
		s.call(v.Type().String()+"."+method.Name, bound)
	}
}

func (s *sweep) call(name string, f reflect.Value) {
	tries := min(1+60*f.Type().NumIn()*f.Type().NumIn(), 300)
	for try := 0; try < tries && !s.failed[name]; try++ {
		var args []reflect.Value
		for in := range f.Type().Ins() {
			args = append(args, s.value(in))
		}
		for _, result := range s.try(name, f, args) {
			s.methods(result)
		}
	}
}

func (s *sweep) try(name string, f reflect.Value, args []reflect.Value) []reflect.Value {
	defer func() {
		if fault := recover(); fault != nil {
			s.failed[name] = true
			var shown []string
			for _, arg := range args {
				shown = append(shown, fmt.Sprintf("%#v", arg))
			}
			s.Errorf("%s panics: %v\n\twith %.600s", name, fault, strings.Join(shown, ", "))
		}
	}()
	if f.Type().IsVariadic() {
		return f.CallSlice(args)
	}
	return f.Call(args)
}

// value draws a zero value, a sample, or a struct or slice that is made of such.
func (s *sweep) value(of reflect.Type) reflect.Value {
	v := reflect.New(of).Elem()
	var fitting []any
	switch of {
	case reflect.TypeFor[context.Context](): // by Go's convention, never nil
		return reflect.ValueOf(s.Context())
	case reflect.TypeFor[io.Reader]():
		fitting = []any{strings.NewReader(""), strings.NewReader(smallBuns), strings.NewReader("name: a\n" + smallRooks)}
	case reflect.TypeFor[io.Writer]():
		fitting = []any{io.Discard}
	default:
		fitting = s.fitting(of)
	}
	switch draw := s.rng.IntN(6); {
	case draw == 0:
	case draw > 2 && len(fitting) > 0:
		v.Set(reflect.ValueOf(fitting[s.rng.IntN(len(fitting))]))
	case of.Kind() == reflect.Struct:
		for field, place := range v.Fields() {
			if field.IsExported() {
				place.Set(s.value(field.Type))
			}
		}
	case of.Kind() == reflect.Slice:
		for range draw {
			v.Set(reflect.Append(v, s.value(of.Elem())))
		}
	case draw == 1 && of == reflect.TypeFor[*puzzle.Kind]():
		v.Set(reflect.ValueOf(new(puzzle.Kind)))
	case len(fitting) > 0:
		v.Set(reflect.ValueOf(fitting[s.rng.IntN(len(fitting))]))
	}
	return v
}

// fitting returns the samples that a variable of some type can hold.
func (s *sweep) fitting(of reflect.Type) []any {
	if _, known := s.byType[of]; !known {
		s.byType[of] = slices.DeleteFunc(slices.Clone(s.samples), func(sample any) bool { return !reflect.TypeOf(sample).AssignableTo(of) })
	}
	return s.byType[of]
}
