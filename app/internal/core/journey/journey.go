// Package journey holds the built-in pack of each game: sixty named levels in
// six chapters. A level with a note is a lesson, and the note is what it
// teaches. The programs under cmd/internal/journey chose the levels, and this
// package's test proves what the files claim.
package journey

import (
	"bytes"
	"embed"
	"fmt"
	"sync"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

//go:embed *.txt
var files embed.FS

// Of returns the journey of a kind, which callers must not change.
func Of(kind *puzzle.Kind) solver.Pack { return all()[kind] }

// Earlier returns the boards that some lessons have had in a release, under the
// lessons' names. A win on one still counts for its lesson.
func Earlier() []solver.Entry { return mustRead("earlier").Entries }

var all = sync.OnceValue(func() map[*puzzle.Kind]solver.Pack {
	journeys := map[*puzzle.Kind]solver.Pack{}
	for _, kind := range solver.Kinds() {
		journeys[kind] = mustRead(kind.Name)
	}
	return journeys
})

func mustRead(name string) solver.Pack {
	text, err := files.ReadFile(name + ".txt")
	if err != nil {
		panic(err)
	}
	pack, err := solver.Interpret(bytes.NewReader(text), solver.Options{Each: true})
	if err != nil {
		panic(fmt.Sprintf("journey: %s.txt: %v", name, err))
	}
	return pack.Pack
}
