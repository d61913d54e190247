package link

import (
	"fmt"
	"strings"
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Stage says how far a player got with a puzzle. Links store the values.
type Stage int

// The stages, from the first.
const (
	NotBegun Stage = iota
	Begun
	Won
	WonAtPar
)

// An Attempt is how a player did on one puzzle.
type Attempt struct {
	Stage Stage
	Time  time.Duration // travels as whole seconds
	Help  Help
}

// An attempt travels as one number, with two bits for its stage, two for its
// help, and above them its seconds.
const (
	helpShift, timeShift = 2, 4
	twoBits              = 1<<2 - 1
	longestTime          = 1000 * 24 * time.Hour
)

func (a Attempt) number() int {
	seconds := int(min(max(a.Time, 0), longestTime) / time.Second)
	return seconds<<timeShift | int(min(a.Help, WithHelp)&twoBits)<<helpShift | int(a.Stage&twoBits)
}

func (p *parts) takeAttempts(limit int) (attempts []Attempt) {
	for _, n := range p.takeNumbers(scorePart, limit) {
		attempts = append(attempts, Attempt{Stage(n & twoBits), time.Duration(n>>timeShift) * time.Second, Help(n >> helpShift & twoBits)})
	}
	return attempts
}

// A PackID is equal for packs that have the same puzzles in the same order,
// whatever their titles and notes say.
type PackID struct {
	kind   *puzzle.Kind // of the first puzzle
	levels int
	check  string // of all the boards
}

// String returns the ID in characters that an address can hold.
func (id PackID) String() string { return fmt.Sprintf("%s-%d-%s", id.kind.Name, id.levels, id.check) }

// ID returns what a hand-in knows the pack by. The pack must not be empty.
func (p Pack) ID() PackID {
	var all parts
	for _, e := range p.Entries {
		all.add(e.Puzzle.Kind().Name)
		all.addBoard(e.Puzzle)
	}
	return PackID{p.Entries[0].Puzzle.Kind(), len(p.Entries), checkValue(strings.Join(all, "/"))}
}

// A HandIn is one player's word on how they did in a pack.
type HandIn struct {
	Player string
	Pack   PackID
	// Title is the pack's, so that one who does not have the pack can be told which it is.
	Title  string
	Levels []Attempt // one for each of the pack's puzzles
}

// Fragment returns the part of the hand-in's URL after the '#'.
func (h HandIn) Fragment() string {
	p := parts{handInPart}
	p.addText(playerPart, h.Player, MaxPlayer)
	p.add(packIDPart + h.Pack.check)
	p.addText(titlePart, h.Title, MaxName)
	numbers := make([]int, len(h.Levels))
	for i, a := range h.Levels {
		numbers[i] = a.number()
	}
	p.addNumbers(scorePart, numbers...)
	return p.seal(h.Pack.kind, thirdVersion)
}

// ParseHandIn reads a hand-in, as [Parse] does the link to a puzzle. Beside an
// error it returns the Player alone, if the link was cut after the name.
func ParseHandIn(address string) (HandIn, error) {
	fragment := fragmentOf(address)
	kind, p, err := unseal(fragment)
	if err != nil {
		return HandIn{Player: playerOfDamaged(fragment)}, err
	}
	if _, ok := p.take(handInPart); !ok {
		return HandIn{}, words.Error("link.no-hand-in")
	}
	h := HandIn{Player: p.takeText(playerPart)}
	check, _ := p.take(packIDPart)
	h.Title, h.Levels = p.takeText(titlePart), p.takeAttempts(MaxPuzzles)
	h.Pack = PackID{kind, len(h.Levels), check}
	if len(h.Levels) == 0 || h.Fragment() != fragment {
		return HandIn{}, errDamagedLink
	}
	return h, nil
}

func playerOfDamaged(fragment string) string {
	const namePart = 3 // after the game, the version and handInPart
	p := parts(strings.SplitN(fragment, "/", namePart+2))
	if len(p) < namePart+2 || p[namePart-1] != handInPart {
		return ""
	}
	p = p[namePart:]
	return OneLine(p.takeText(playerPart), MaxPlayer)
}
