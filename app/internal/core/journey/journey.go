// Package journey holds the built-in pack of each game: sixty levels in six
// chapters. The boards are in GAME.txt, as the programs under
// cmd/internal/journey chose them. The words are in the catalogue's area
// journey-GAME, under the number of their level, which counts from 1.
package journey

import (
	"bytes"
	"embed"
	"strconv"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const chapterLength = 10

//go:embed *.txt
var files embed.FS

// Boards reads the levels of a game's journey, without their words.
func Boards(kind *puzzle.Kind) solver.Pack {
	text, err := files.ReadFile(kind.Name + ".txt")
	if err != nil {
		panic(err)
	}
	read, err := solver.Interpret(bytes.NewReader(text), solver.Options{Each: true})
	if err != nil {
		panic(err)
	}
	return read.Pack
}

// FormerID returns the game ID of another board that a level had in a release,
// or "". A win on that board still counts for the level.
func FormerID(kind *puzzle.Kind, level int) string { return formerIDs[kind.Name][level] }

var formerIDs = map[string]map[int]string{
	"towers": {2: "towers/1/3x5/waJZABIAI/b02d02e4", 31: "towers/1/4x4/wZBDAADBZ/6bba977b"},
}

// Title returns the title of a game's journey.
func Title(kind *puzzle.Kind) words.Message { return message(kind, "title") }

// Name returns a level's name.
func Name(kind *puzzle.Kind, level int) words.Message {
	return message(kind, "level-"+strconv.Itoa(level))
}

// Chapter returns the heading of the chapter that begins at a level, if one does.
func Chapter(kind *puzzle.Kind, level int) words.Message {
	if level%chapterLength != 1 {
		return words.Message{}
	}
	return message(kind, "chapter-"+strconv.Itoa(level/chapterLength+1))
}

// Lesson returns what a level teaches. It is zero for a level that is no lesson.
func Lesson(kind *puzzle.Kind, level int) words.Message {
	if m := message(kind, "lesson-"+strconv.Itoa(level)); words.Has(m.Key) {
		return m
	}
	return words.Message{}
}

func message(kind *puzzle.Kind, name string) words.Message {
	return words.New("journey-" + kind.Name + "." + name)
}
