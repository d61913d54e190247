package solver

import (
	"crosswise/solver/internal/link"
	"crosswise/solver/puzzle"
)

type (
	// A Link is a Puzzle with what may be shared along with it: a Position, Level,
	// Date, Title, Author and NoHelp. Its Fragment is the part of its URL after the '#'.
	Link = link.Link
	// A Pack is a Title, an Author and Entries. It travels as its Text, or as one
	// link's Fragment.
	Pack = link.Pack
	// An Entry is a [Link] in a pack, with its Chapter, Name, Note and Par.
	Entry = link.Entry
)

// The limits of what is shared.
const (
	PageSide   = 256  // rows or columns of a board that the page opens
	ChatLimit  = 2000 // characters of a link, past which chat programs cut it
	MaxPuzzles = link.MaxPuzzles
	MaxName    = link.MaxName // characters of a title, an author, a chapter or a name
	MaxNote    = link.MaxNote
)

// ParseLink reads the link to a puzzle, as a whole URL or as its fragment. It
// ignores punctuation around the link.
func ParseLink(address string, maxSide int) (Link, error) {
	return link.Parse(address, upTo(maxSide))
}

// ParsePack is [ParseLink] for the link to a pack.
func ParsePack(address string, maxSide int) (Pack, error) {
	return link.ParsePack(address, upTo(maxSide))
}

func upTo(maxSide int) func(puzzle.Size) error {
	return func(size puzzle.Size) error { return link.CheckSize(size, maxSide) }
}

// IsPackLink reports whether an address was meant as a link to a pack.
func IsPackLink(address string) bool { return link.IsPack(address) }

// MayHold tells from two fragments whether a pack can have a puzzle, at far less
// cost than reading the pack.
func MayHold(pack, puzzle string) bool { return link.MayHold(pack, puzzle) }
