package solver

import (
	"iter"

	"crosswise/solver/internal/link"
)

type (
	// A Result is a win of a [Link]'s puzzle: its Player, Time, Help, Answer and
	// Moves. It travels as its Fragment, which [ParseLink] reads as the puzzle.
	Result = link.Result
	// A HandIn is how one Player did on the Levels of a Pack. It travels as its Fragment.
	HandIn = link.HandIn
	// An Attempt is the Stage, Time and Help of one level in a hand-in.
	Attempt = link.Attempt
	// A PackID is equal for packs that have the same puzzles in the same order.
	PackID = link.PackID
	// A Stage says how far a player got with a puzzle.
	Stage = link.Stage
	// Help says how much help a player took.
	Help = link.Help
)

// The stages, from the first.
const (
	NotBegun = link.NotBegun
	Begun    = link.Begun
	Won      = link.Won
	WonAtPar = link.WonAtPar
)

// The amounts of help, from the least.
const (
	NoHelp            = link.NoHelp
	HelpBeforeRestart = link.HelpBeforeRestart
	WithHelp          = link.WithHelp
)

// MaxPlayer is the most characters of a player's name.
const MaxPlayer = link.MaxPlayer

// ErrNoWin says that the answer in a result does not win its puzzle.
var ErrNoWin = link.ErrNoWin

// ParseResult is [ParseLink] for the link to a result. It refuses an answer that
// breaks a rule. Where only the best answer wins, ask puzzle.Wins as well.
func ParseResult(address string, maxSide int) (Result, error) {
	return link.ParseResult(address, upTo(maxSide))
}

// ParseHandIn is [ParseLink] for a hand-in. Beside an error it returns the
// Player alone, if the link was cut after the name.
func ParseHandIn(address string) (HandIn, error) { return link.ParseHandIn(address) }

// IsResultLink reports whether an address was meant as a link to a result.
func IsResultLink(address string) bool { return link.IsResult(address) }

// IsHandInLink reports whether an address was meant as a hand-in.
func IsHandInLink(address string) bool { return link.IsHandIn(address) }

// FindLinks yields the fragment of every link in a text, such as a chat, whole
// or damaged, after the number of its line, which counts from 1.
func FindLinks(text string) iter.Seq2[int, string] { return link.Find(text) }
