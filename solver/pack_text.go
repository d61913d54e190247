package solver

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// Text returns the pack as a file for [ReadPack]: "key: value" lines and boards.
func (p Pack) Text() string {
	var text strings.Builder
	write := func(key, value string) {
		line := key + ": " + oneLine(value, MaxNote)
		switch {
		case line == key+": ":
		case strings.TrimRight(line, emptyFields) != line:
			text.WriteString(`"` + strings.ReplaceAll(line, `"`, `""`) + "\"\n")
		default:
			text.WriteString(line + "\n")
		}
	}
	write("title", p.Title)
	write("author", p.Author)
	var kind *puzzle.Kind
	for _, e := range p.Entries {
		if e.Puzzle == nil {
			continue
		}
		if text.Len() > 0 {
			text.WriteString("\n")
		}
		write("chapter", e.Chapter)
		// Some key stands above every board, to part it from the one before.
		if e.Puzzle.Kind() != kind || oneLine(e.Name, MaxName) == "" {
			kind = e.Puzzle.Kind()
			write("puzzle", kind.Name)
		}
		write("name", e.Name)
		write("note", e.Note)
		if slices.Contains(puzzle.AllLevels(), e.Level) {
			write("level", string(e.Level))
		}
		if e.Par > 0 {
			write("par", strconv.Itoa(e.Par))
		}
		text.WriteString(Input(e.Puzzle))
	}
	return text.String()
}

// ReadPack reads a pack's text, in which a board may be anything that [Read]
// takes, or the link to a pack. Boards are of the given kind until the text
// names another; if that is nil, each decides for itself. Errors are as for
// Read. One that wraps [ErrEmptyPack] comes with the title and the author.
func ReadPack(r io.Reader, kind *puzzle.Kind, maxSide int) (Pack, error) {
	text := newReader(r, "", Options{Kind: kind, MaxSide: maxSide})
	reading, err := readPack(text.All(), text.Options)
	return reading.Pack, text.firstError(err)
}

// readPack leaves the options' Rules to its caller.
func readPack(text []byte, o Options) (Reading, error) {
	o.Rules, o.Each = "", true
	r := packReader{Options: o, given: map[string]int{}}
	if err := r.read(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))); err != nil {
		return Reading{}, err
	}
	reading := Reading{Pack: r.pack, Packed: true, Doubts: r.doubts}
	if len(r.pack.Entries) == 0 {
		return reading, inputError(ErrEmptyPack)
	}
	return reading, nil
}

// A packReader gathers keys until a board follows them.
type packReader struct {
	Options // for the next boards
	pack    Pack
	total   tally
	doubts  []Doubt
	keyed   bool // the text has had a key

	next  Entry
	rules string
	given map[string]int // the line of each key since the last board
}

// lineError places an error on a line, unless it is nil.
func lineError(line int, cause error) error {
	if cause == nil {
		return nil
	}
	err := inputError(cause)
	err.Line, err.Column = line, 1
	return err
}

func (r *packReader) read(text string) error {
	number, offset := 0, 0
	boardLine, boardOffset := 1, 0 // where the lines since the last key begin
	for line := range strings.Lines(text) {
		number++
		if _, _, isKey := cutKey(line); isKey || IsLink(line) {
			if err := r.addBoards(text[boardOffset:offset], boardLine); err != nil {
				return err
			}
			if err := r.addLine(line, number); err != nil {
				return err
			}
			boardLine, boardOffset = number+1, offset+len(line)
		}
		offset += len(line)
	}
	if err := r.addBoards(text[boardOffset:], boardLine); err != nil {
		return err
	}
	for _, key := range entryKeys {
		if line, ok := r.given[key]; ok {
			return lineError(line, fmt.Errorf("no board follows this %q line; a puzzle's keys go above its board", key+":"))
		}
	}
	return nil
}

// addLine reads a key or a link.
func (r *packReader) addLine(line string, number int) (err error) {
	switch key, value, isKey := cutKey(line); {
	case isKey:
		err = r.set(key, value, number)
	case IsPackLink(line):
		err = r.addPack(line)
	default:
		return r.addBoards(line, number)
	}
	return lineError(number, err)
}

var entryKeys = []string{"chapter", "puzzle", "name", "note", "level", "par", "rules"}

// emptyFields are what a spreadsheet pads a short row with.
const emptyFields = ",;\t"

// cutKey splits a "key: value" line, which a spreadsheet may have quoted.
func cutKey(line string) (key, value string, ok bool) {
	line = strings.TrimSpace(strings.TrimRight(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), emptyFields))
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		line = strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
	}
	colon := strings.IndexAny(line, ":：")
	if colon < 0 {
		return "", "", false
	}
	_, width := utf8.DecodeRuneInString(line[colon:])
	key, value = strings.ToLower(strings.TrimSpace(line[:colon])), strings.TrimPrefix(line[colon+width:], ",")
	return key, strings.TrimSpace(value), key == "title" || key == "author" || slices.Contains(entryKeys, key)
}

// isPackLine reports whether a line makes a text a pack's. A rules line does
// not, since one puzzle has it too.
func isPackLine(line string) bool {
	key, _, ok := cutKey(line)
	return ok && key != "rules" || IsPackLink(line)
}

func (r *packReader) set(key, value string, line int) (err error) {
	if first, twice := r.given[key]; twice && key != "note" {
		return fmt.Errorf("%q is on line %d already, with no board in between", key+":", first)
	}
	r.given[key], r.keyed = line, true
	text := func(field *string, limit int) error {
		if *field != "" && key != "note" {
			return fmt.Errorf("a pack has one %s; a puzzle has a \"name:\" and a \"note:\"", key)
		}
		whole := strings.TrimSpace(*field + " " + value)
		*field = oneLine(whole, limit)
		return CheckText(key, whole, limit)
	}
	switch key {
	case "title":
		return text(&r.pack.Title, MaxName)
	case "author":
		return text(&r.pack.Author, MaxName)
	case "chapter":
		return text(&r.next.Chapter, MaxName)
	case "name":
		return text(&r.next.Name, MaxName)
	case "note":
		return text(&r.next.Note, MaxNote)
	case "puzzle":
		r.Kind = Lookup(strings.ToLower(value))
		if r.Kind == nil {
			return fmt.Errorf("the puzzle is towers, rooks or buns, not %.40q; a puzzle's own name goes after \"name:\"", value)
		}
	case "level":
		r.next.Level = puzzle.Level(strings.ToLower(value))
		if value != "" && !slices.Contains(puzzle.AllLevels(), r.next.Level) {
			return fmt.Errorf("the level is easy, medium, hard or fiendish, not %.40q", value)
		}
	case "par":
		r.next.Par, err = strconv.Atoi(value)
		if err != nil || r.next.Par < 0 {
			return fmt.Errorf("par is a whole number, not %.40q", value)
		}
	case "rules":
		r.rules = value
		_, err = buns.ParseRules(value)
	}
	return err
}

var errStrayLine = errors.New(`this line is neither a key nor part of a board; a line of text begins with "name:" or "note:"`)

// addBoards reads the lines between two keys, which begin at a line of the text.
func (r *packReader) addBoards(text string, line int) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if p, ok := r.asWritten(text); ok {
		return lineError(line, r.addAll([]Entry{{Link: Link{Puzzle: p}}}))
	}
	block := newReader(strings.NewReader(text), "", r.Options)
	if block.First().Empty() {
		return nil
	}
	first, _ := block.Place(block.First().Start)
	first += line - 1
	if block.isPackText() { // a key behind stray marks, which would lead back here
		return lineError(first, errStrayLine)
	}
	if r.rules != "" {
		text, line = "rules: "+r.rules+"\n"+text, line-1
	}
	reading, err := interpret(strings.NewReader(text), r.Options)
	switch fault, _ := errors.AsType[*InputError](err); {
	case errors.Is(err, errNoGrid) && !r.keyed:
		return nil // the words of a message around a link
	case errors.Is(err, errNoGrid):
		return lineError(first, errStrayLine)
	case fault != nil && fault.Line > 0:
		fault.Line += line - 1
		return err
	case err != nil:
		return lineError(first, err)
	}
	// Words above a board name it, unless they may be a key gone wrong.
	if name := r.titleOf(block, reading); name != "" {
		if r.next.Name != "" || r.next.Note != "" {
			return lineError(first, errStrayLine)
		}
		r.next.Name = oneLine(name, MaxName)
	}
	for _, doubt := range reading.Doubts {
		r.doubts = append(r.doubts, Doubt{fmt.Sprintf("at line %d, %s", first, doubt.Message), doubt.Try})
	}
	return lineError(first, r.addAll(reading.Entries))
}

// asWritten reads a board that stands exactly as [Input] writes it. The page
// reads three journeys as it starts, and weighing each notation for each of
// their boards would be most of its work.
func (r *packReader) asWritten(text string) (puzzle.Puzzle, bool) {
	sizeLine, rows, _ := strings.Cut(strings.TrimRight(text, "\n"), "\n")
	var board puzzle.Board
	onlyKindIsGiven := r.Kind != nil && r.Kind.New != nil && r.Lit == "" && r.Size == puzzle.Size{}
	if !onlyKindIsGiven || board.Grid.UnmarshalText([]byte(strings.ReplaceAll(rows, "\n", "/"))) != nil || checkSize(board.Grid.Size, r.MaxSide) != nil {
		return nil, false
	}
	board.Rules = r.rules
	board.Count, _ = strconv.Atoi(strings.TrimPrefix(sizeLine, fmt.Sprintf("%d %d ", board.Grid.Rows, board.Grid.Cols)))
	p, err := r.Kind.New(board)
	if err != nil {
		return nil, false
	}
	rulesLine, same := strings.CutSuffix(Input(p), sizeLine+"\n"+rows+"\n")
	return p, same && (rulesLine == "") == (r.rules == "")
}

// titleOf returns a block's first line if that is words, and the block reads the
// same without it.
func (r *packReader) titleOf(block *reader, whole Reading) string {
	line, o := block.First(), r.Options
	if line.Fenced || !isWord(line.Text) {
		return ""
	}
	o.Rules = r.rules
	rest, err := interpret(bytes.NewReader(block.All()[line.End():]), o)
	if err != nil || len(rest.Entries) != len(whole.Entries) || Input(rest.Entries[0].Puzzle) != Input(whole.Entries[0].Puzzle) {
		return ""
	}
	return string(line.Text)
}

func (r *packReader) addPack(line string) error {
	pack, err := parsePackFragment(fragmentOf(line), r.MaxSide)
	if err != nil {
		return err
	}
	r.pack.Title, r.pack.Author = cmp.Or(r.pack.Title, pack.Title), cmp.Or(r.pack.Author, pack.Author)
	return r.addAll(pack.Entries)
}

func (r *packReader) addAll(entries []Entry) error {
	for _, e := range entries {
		if err := r.add(e); err != nil {
			return err
		}
	}
	return nil
}

// add ends an entry. The keys above it outrank what it says of itself.
func (r *packReader) add(e Entry) error {
	if err := r.total.add(e.Puzzle.Board().Grid.Size); err != nil {
		return err
	}
	r.pack.Entries = append(r.pack.Entries, Entry{
		Link:    Link{Puzzle: e.Puzzle, Level: cmp.Or(r.next.Level, e.Level)},
		Chapter: cmp.Or(r.next.Chapter, e.Chapter),
		Name:    cmp.Or(r.next.Name, e.Name, e.Title),
		Note:    cmp.Or(r.next.Note, e.Note),
		Par:     r.next.Par,
	})
	r.next, r.rules = Entry{}, ""
	clear(r.given)
	return nil
}
