// Package link carries puzzles, packs and results in the fragment of an address.
// docs/links.md has the format.
package link

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"crosswise/solver/internal/delta"
	"crosswise/solver/internal/kinds"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Link is a puzzle with what may be shared along with it.
type Link struct {
	Puzzle puzzle.Puzzle

	// The rest is optional. Fragment leaves out what is not as described.

	Position puzzle.Grid   // one that [puzzle.Fits] the puzzle
	Crosses  []puzzle.Cell // pencilled on the Position, in cells that take a mark
	Level    puzzle.Level
	Date     string // that of a daily puzzle, as "2006-01-02"
	// Title and Author are one line each, and are cut to [MaxName] characters.
	Title, Author string
	// NoHelp asks the page to offer no hint and no solution. It locks nothing.
	NoHelp bool
}

// A fragment is NAME/VERSION/PART…/CHECK, and docs/links.md lists the parts.
// Each version is fixed for good, and a link takes the first that can say it.
//
// CHECK is eight hexadecimal digits. No other part can begin with eight, so a
// link that is cut anywhere lacks its check for certain, not just very likely.
const (
	firstVersion  = 1
	secondVersion = 2
	thirdVersion  = 3
	latestVersion = thirdVersion
)

var errDamagedLink = words.Error("link.damaged")

// Validate says why the title or the author would not travel whole.
func (l Link) Validate() error {
	return cmp.Or(CheckText("title", l.Title, MaxName), CheckText("author", l.Author, MaxName))
}

// Fragment returns the part of the link's URL after the '#'. Equal
// links have equal fragments, in every release.
func (l Link) Fragment() string {
	var p parts
	version := p.addLink(l)
	return p.seal(l.Puzzle.Kind(), version)
}

// addLink returns the first version that can say what it has added.
func (p *parts) addLink(l Link) (version int) {
	spelling := p.addBoard(l.Puzzle)
	crossed := false
	if puzzle.Fits(l.Puzzle, l.Position) {
		p.add(positionPart + delta.Encode(puzzle.Start(l.Puzzle).Cells, l.Position.Cells, spelling.Marks))
		crossed = p.addCrosses(l.Puzzle, l.Crosses)
	}
	p.addLevel(l.Level)
	if isDate(l.Date) {
		p.add(l.Date)
	}
	unsigned := len(*p)
	p.addText(titlePart, l.Title, MaxName)
	p.addText(authorPart, l.Author, MaxName)

	if l.NoHelp {
		p.add(noHelpPart)
	}
	if crossed || l.NoHelp {
		return thirdVersion
	}
	signed := len(*p) > unsigned
	if signed || l.Level == puzzle.Fiendish || spelling != classic(l.Puzzle.Kind()) {
		return max(secondVersion, spelling.LinkVersion)
	}
	return firstVersion
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// Parse reads a whole URL, or a fragment with or without its '#'. It ignores
// punctuation before the link, and whatever follows it from the first character
// that a link cannot hold. It spends no memory on a size before admit has let
// it pass. Of a result or a submission it returns the puzzle, unsolved.
func Parse(address string, admit func(puzzle.Size) error) (Link, error) {
	fragment := fragmentOf(address)
	kind, p, err := unseal(fragment)
	if err != nil {
		return Link{}, err
	}
	switch p.next() {
	case packPart:
		return Link{}, words.Error("link.is-pack")
	case handInPart:
		return Link{}, words.Error("link.is-hand-in")
	case resultPart:
		r, err := parseResult(fragment, admit)
		return r.Link, err
	case submissionPart:
		s, err := parseSubmission(fragment, admit)
		return Link{Puzzle: s.Puzzle}, err
	}
	l, err := p.takeLink(kind, admit)
	if err != nil {
		return Link{}, err
	}
	// Only one spelling is valid, so the parts need not be taken strictly.
	if l.Fragment() != fragment {
		return Link{}, errDamagedLink
	}
	return l, nil
}

// takeLink is the inverse of addLink.
func (p *parts) takeLink(kind *puzzle.Kind, admit func(puzzle.Size) error) (l Link, err error) {
	var spelling puzzle.Variant
	l.Puzzle, spelling, err = p.takeBoard(kind, admit)
	if err != nil {
		return Link{}, err
	}
	if word, ok := p.take(positionPart); ok {
		l.Position = puzzle.Start(l.Puzzle)
		if !delta.Decode(l.Position.Cells, word, spelling.Marks) || !puzzle.Fits(l.Puzzle, l.Position) {
			return Link{}, words.Error("link.position")
		}
	}
	l.Crosses = p.takeCrosses(l.Puzzle)
	l.Level = p.takeLevel()
	if isDate(p.next()) {
		l.Date, _ = p.take("")
	}
	l.Title, l.Author = p.takeText(titlePart), p.takeText(authorPart)
	_, l.NoHelp = p.take(noHelpPart)
	return l, nil
}

// seal returns the fragment that holds the parts.
func (p *parts) seal(kind *puzzle.Kind, version int) string {
	body := strings.Join(slices.Concat([]string{kind.Name, strconv.Itoa(version)}, *p), "/")
	return body + "/" + checkValue(body)
}

// unseal is the inverse of seal.
func unseal(fragment string) (*puzzle.Kind, parts, error) {
	const mostParts = 20 * MaxPuzzles // more than any pack has
	p := strings.SplitN(fragment, "/", mostParts)
	if len(p) < 2 {
		return nil, nil, words.Error("link.empty")
	}
	kind := kinds.Named(p[0])
	if kind == nil {
		return nil, nil, words.Error("link.unknown-game")
	}
	// The version comes before the check, which a later format may do otherwise.
	if version, _ := strconv.Atoi(p[1]); version > latestVersion {
		return nil, nil, words.Error("link.newer")
	}
	end := strings.LastIndexByte(fragment, '/')
	if len(p) < 5 || fragment[end+1:] != checkValue(fragment[:end]) {
		return nil, nil, errDamagedLink
	}
	return kind, p[2 : len(p)-1], nil
}

func checkValue(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }
