package game

import (
	"cmp"
	"errors"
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
	Notes
}

// Summary sums up the game as it stands.
func (g *Game) Summary() Summary {
	board := g.Puzzle().Board()
	return Summary{
		ID: g.id, Fragment: g.fragment, Kind: g.Puzzle().Kind().Name, Size: board.Grid.Size,
		Level: g.link.Level, Date: g.link.Date, Title: strings.Join(strings.Fields(g.link.Title), " "),
		Variant:    board.Rules != "",
		InProgress: g.InProgress(), Notes: g.Notes,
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
	winTimeField // in nanoseconds
	winMovesField
	dailiesField // DATE=DAY, with commas between
	previousField
	fieldCount
)

// flagLetters stand for what flags returns.
const flagLetters = "wvihasHUPO"

func flags(won *bool, s *Summary, w *Win) [len(flagLetters)]*bool {
	return [...]*bool{won, &s.Variant, &s.InProgress, &s.Helped, &s.Afresh, &s.Shelved, &w.Helped, &w.Unaided, &w.AtPar, &w.OwnPar}
}

func (s Summary) line() string {
	var f [fieldCount]string
	if s.Fragment != s.ID {
		f[fragmentField] = s.Fragment
	}
	f[kindField], f[rowsField], f[colsField] = s.Kind, strconv.Itoa(s.Size.Rows), strconv.Itoa(s.Size.Cols)
	f[levelField], f[dateField], f[titleField], f[previousField] = string(s.Level), s.Date, s.Title, s.Previous
	f[elapsedField], f[playedField] = strconv.FormatInt(int64(s.Elapsed), 10), strconv.FormatInt(s.Played.UnixMilli(), 10)

	won, win := s.Win != nil, cmp.Or(s.Win, new(Win))
	f[winTimeField], f[winMovesField] = strconv.FormatInt(int64(win.Time), 10), strconv.Itoa(win.Moves)
	for i, set := range flags(&won, &s, win) {
		if *set {
			f[flagsField] += flagLetters[i : i+1]
		}
	}
	var dailies []string
	for _, d := range s.Dailies {
		dailies = append(dailies, d.Date+"="+d.WonOn)
	}
	f[dailiesField] = strings.Join(dailies, ",")
	return strings.Join(f[:], "\t")
}

var errSummary = errors.New("the game's summary is damaged")

// ReadSummary reads the summary in what [Game.Text] wrote for an ID.
func ReadSummary(id, text string) (Summary, error) {
	var f [fieldCount]string
	line, _, more := strings.Cut(text, "\n")
	for i := range f {
		if !more {
			return Summary{}, errSummary
		}
		f[i], line, more = strings.Cut(line, "\t")
	}
	damaged := false
	number := func(field int) int64 {
		n, err := strconv.ParseInt(f[field], 10, 64)
		damaged = damaged || err != nil
		return n
	}
	s := Summary{
		ID: id, Fragment: cmp.Or(f[fragmentField], id), Kind: f[kindField],
		Size:  puzzle.Size{Rows: int(number(rowsField)), Cols: int(number(colsField))},
		Level: puzzle.Level(f[levelField]), Date: f[dateField], Title: f[titleField],
		Notes: Notes{
			Elapsed: time.Duration(number(elapsedField)), Played: time.UnixMilli(number(playedField)).UTC(),
			Previous: f[previousField],
		},
	}
	won, win := false, Win{Time: time.Duration(number(winTimeField)), Moves: int(number(winMovesField))}
	for i, set := range flags(&won, &s, &win) {
		*set = strings.IndexByte(f[flagsField], flagLetters[i]) >= 0
	}
	if won {
		s.Win = new(win)
	}
	if f[dailiesField] != "" {
		for daily := range strings.SplitSeq(f[dailiesField], ",") {
			date, day, _ := strings.Cut(daily, "=")
			s.wonDaily(date, day)
		}
	}
	if damaged || !s.plausible() {
		return Summary{}, errSummary
	}
	return s, nil
}

// plausible reports whether play can lead to the summary.
func (s *Summary) plausible() bool {
	knownLevel := s.Level == puzzle.Unrated || slices.Contains(puzzle.AllLevels(), s.Level)
	// The date of a daily that is won is checked with the notes, and parsing is slow.
	possibleDate := s.Date == "" || s.Dailies.WonOn(s.Date) != "" || isDate(s.Date)
	shortTitle := len(s.Title) <= utf8.UTFMax*solver.MaxName
	return solver.Lookup(s.Kind) != nil && knownLevel && possibleDate && shortTitle && s.Notes.plausible()
}

func (n *Notes) plausible() bool {
	const century = 100 * 365 * 24 * time.Hour
	possible := func(d time.Duration) bool { return 0 <= d && d < century }
	for _, d := range n.Dailies {
		if !isDate(d.Date) || d.WonOn != d.Date && !isDate(d.WonOn) {
			return false
		}
	}
	possibleWin := n.Win == nil || possible(n.Win.Time) && n.Win.Moves >= 0
	return possible(n.Elapsed) && possibleWin && !strings.ContainsAny(n.Previous, "\t\n")
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
