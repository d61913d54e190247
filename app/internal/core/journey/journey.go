// Package journey holds the built-in pack of each game: sixty levels in six
// chapters. The boards are in GAME.txt, as the programs under
// cmd/internal/journey chose them: a line for each level, with its link and its
// par. The words are in the catalogue's area journey-GAME, under the number of
// their level, which counts from 1.
package journey

import (
	"embed"
	"iter"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const chapterLength = 10

//go:embed *.txt
var files embed.FS

// IDs returns the game ID of each level. It reads no board, since every start
// asks whether its game is a level.
func IDs(kind *puzzle.Kind) (ids []string) {
	for line := range lines(kind) {
		id, _, _ := strings.Cut(line, " ")
		ids = append(ids, id)
	}
	return ids
}

// Boards reads the levels of a game's journey, without their words.
func Boards(kind *puzzle.Kind) (pack solver.Pack) {
	for line := range lines(kind) {
		id, par, _ := strings.Cut(strings.TrimSpace(line), " ")
		pack.Entries = append(pack.Entries, solver.Entry{Link: must(solver.ParseLink(id, solver.PageSide)), Par: must(strconv.Atoi(par))})
	}
	return pack
}

func lines(kind *puzzle.Kind) iter.Seq[string] {
	return strings.Lines(string(must(files.ReadFile(kind.Name + ".txt"))))
}

// must is for the files, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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
