package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Summary is what lists and statistics need of a game. It is stored with
// the game, so it can be had without reading the board or replaying a step.
type Summary struct {
	ID, Fragment string
	Kind         string // the name of the puzzle's Kind
	Size         puzzle.Size
	Level        puzzle.Level
	Date, Title  string
	Variant      bool // the puzzle has other rules than its Kind's classic ones
	InProgress   bool
	// OnlySeen says that the game holds nothing but the time for which it was looked at.
	OnlySeen bool
	Notes
}

// Summary sums up the game as it stands.
func (g *Game) Summary() Summary {
	board := g.Puzzle().Board()
	return Summary{
		ID: g.id, Fragment: g.fragment, Kind: g.Puzzle().Kind().Name, Size: board.Grid.Size,
		Level: g.link.Level, Date: g.link.Date, Title: strings.Join(strings.Fields(g.link.Title), " "),
		Variant:    board.Rules != "",
		InProgress: g.InProgress(), OnlySeen: !g.Touched(), Notes: g.Notes,
	}
}

// A summary is stored as one line of these fields, with tabs between them.
// Every one is read at each start, and JSON would take several times as long.
const (
	fragmentField = iota // empty if it is the ID
	kindField
	rowsField
	colsField
	levelField
	dateField
	titleField
	flagsField
	elapsedField // in nanoseconds
	playedField  // in milliseconds since 1970
	firstWinField
	winsField // with spaces between
	previousField
	fieldCount
)

// flagLetters stand for what flags returns.
const flagLetters = "vihson"

func (s *Summary) flags() [len(flagLetters)]*bool {
	return [...]*bool{&s.Variant, &s.InProgress, &s.Helped, &s.Shelved, &s.OnlySeen, &s.Unsolvable}
}

func (s Summary) line() string {
	var f [fieldCount]string
	if s.Fragment != s.ID {
		f[fragmentField] = s.Fragment
	}
	f[kindField], f[rowsField], f[colsField] = s.Kind, strconv.Itoa(s.Size.Rows), strconv.Itoa(s.Size.Cols)
	f[levelField], f[dateField], f[titleField], f[previousField] = string(s.Level), s.Date, s.Title, s.Previous
	f[elapsedField], f[playedField] = strconv.FormatInt(int64(s.Elapsed), 10), strconv.FormatInt(s.Played.UnixMilli(), 10)
	for i, set := range s.flags() {
		if *set {
			f[flagsField] += flagLetters[i : i+1]
		}
	}
	wins := make([]string, len(s.Wins))
	for i, w := range s.Wins {
		wins[i] = w.word()
	}
	f[firstWinField], f[winsField] = strconv.Itoa(s.FirstWin), strings.Join(wins, " ")
	return strings.Join(f[:], "\t")
}

func (w Win) word() string {
	flags := ""
	if w.AtPar {
		flags += "p"
	}
	if w.InPack {
		flags += "k"
	}
	return fmt.Sprintf("%d,%d,%d,%d,%s,%s,%s,%d", w.Number, int64(w.Time), w.Moves, w.Help, flags, w.Day, w.Daily, w.path)
}

// fields are a summary that is being read.
type fields struct {
	text    [max(fieldCount, fieldCountV2)]string
	v2      bool
	damaged bool
}

func splitSummary(text string) (f fields) {
	line, _, hasHistory := strings.Cut(text, "\n")
	f.v2 = strings.HasPrefix(line, markV2)
	mark, count := markV3, fieldCount
	if f.v2 {
		mark, count = markV2, fieldCountV2
	}
	line, known := strings.CutPrefix(line, mark)
	f.damaged = !hasHistory || !known
	f.split(line, "\t", f.text[:count])
	return f
}

// split cuts a text into so many parts.
func (f *fields) split(text, separator string, parts []string) {
	more := true
	for i := range parts {
		f.damaged = f.damaged || !more
		parts[i], text, more = strings.Cut(text, separator)
	}
}

func (f *fields) number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	f.damaged = f.damaged || err != nil
	return n
}

func (f *fields) flag(letter byte) bool { return strings.IndexByte(f.text[flagsField], letter) >= 0 }

// ReadSummary reads the summary in a text that [Read] takes.
func ReadSummary(id, text string) (Summary, error) {
	f := splitSummary(text)
	return f.summary(id)
}

func (f *fields) summary(id string) (Summary, error) {
	s := Summary{
		ID: id, Fragment: cmp.Or(f.text[fragmentField], id), Kind: f.text[kindField],
		Size:  puzzle.Size{Rows: int(f.number(f.text[rowsField])), Cols: int(f.number(f.text[colsField]))},
		Level: puzzle.Level(f.text[levelField]), Date: f.text[dateField], Title: f.text[titleField],
	}
	s.Elapsed, s.Played = time.Duration(f.number(f.text[elapsedField])), time.UnixMilli(f.number(f.text[playedField])).UTC()
	for i, set := range s.flags() {
		*set = f.flag(flagLetters[i])
	}
	if f.v2 {
		f.readNotesV2(&s.Notes)
	} else {
		f.readNotes(&s.Notes)
	}
	if f.damaged || !s.plausible() {
		return Summary{}, errDamaged
	}
	return s, nil
}

func (f *fields) readNotes(n *Notes) {
	n.FirstWin, n.Previous = int(f.number(f.text[firstWinField])), f.text[previousField]
	for word := range strings.FieldsSeq(f.text[winsField]) {
		var p [8]string
		f.split(word, ",", p[:])
		n.Wins = append(n.Wins, Win{
			Number: int(f.number(p[0])), Time: time.Duration(f.number(p[1])), Moves: int(f.number(p[2])), Help: Help(f.number(p[3])),
			AtPar:    strings.Contains(p[4], "p"),
			Occasion: Occasion{InPack: strings.Contains(p[4], "k"), Day: p[5], Daily: p[6]},
			path:     uint32(f.number(p[7])),
		})
	}
}

// plausible reports whether play can lead to the summary.
func (s *Summary) plausible() bool {
	knownLevel := s.Level == puzzle.Unrated || slices.Contains(puzzle.AllLevels(), s.Level)
	// The date of a daily that is won is checked with the notes, and parsing is slow.
	possibleDate := s.Date == "" || len(s.Wins.OfDaily(s.Date)) > 0 || isDate(s.Date)
	shortTitle := len(s.Title) <= utf8.UTFMax*solver.MaxName
	return solver.Lookup(s.Kind) != nil && knownLevel && possibleDate && shortTitle && s.Notes.plausible()
}

func (n *Notes) plausible() bool {
	possibleWins := slices.IsSortedFunc(n.Wins, Win.compare) && !slices.ContainsFunc(n.Wins, Win.impossible)
	possibleRound := isClock(n.Elapsed) && 0 <= n.FirstWin && n.FirstWin <= n.Wins.next()
	return possibleWins && possibleRound && !strings.ContainsAny(n.Previous, "\t\n")
}

func (w Win) impossible() bool {
	undated := w.Day == "" && w.Daily == ""
	dated := isDate(w.Day) && (w.Daily == "" || w.Daily == w.Day || isDate(w.Daily))
	counted := 0 <= w.Number && w.Number < never && w.Moves >= 0 && isClock(w.Time)
	return !undated && !dated || !counted || w.Help < NoHelp || w.Help > WithHelp
}

func isClock(d time.Duration) bool {
	const century = 100 * 365 * 24 * time.Hour
	return 0 <= d && d < century
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
