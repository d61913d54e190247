package puzzle

import (
	"math/rand/v2"
	"slices"

	"crosswise/solver/words"
)

// A Level says how hard a puzzle is.
type Level string

// The levels.
const (
	Unrated Level = ""
	Easy    Level = "easy"
	Medium  Level = "medium"
	Hard    Level = "hard"
	// Fiendish is above Hard. Unlike the others, a small board cannot have it.
	Fiendish Level = "fiendish"
)

// AllLevels returns every level but Unrated, easiest first.
func AllLevels() []Level { return []Level{Easy, Medium, Hard, Fiendish} }

// A Spec stands for one generated puzzle.
type Spec struct {
	Size  Size
	Level Level
	Seed  uint64
	// Contest asks instead for a test input within the limits of the contest
	// problem. Level is then ignored, and a zero Size is drawn from the seed.
	Contest bool
	// Rules name a variant, as in a Board.
	Rules string
}

// Rand returns the random numbers that the puzzle is made from.
func (s Spec) Rand() *rand.Rand {
	stream := uint64(s.Size.Rows)<<32 | uint64(s.Size.Cols)<<16
	if !s.Contest && s.Level != Unrated {
		stream |= uint64(s.Level[0])
	}
	return rand.New(rand.NewPCG(s.Seed, stream))
}

// Validate checks that a kind can generate the Spec's rules, level and size. It
// does not apply to a Spec for a contest.
func (s Spec) Validate(k *Kind) error {
	variant, err := k.Variant(s.Rules)
	if err != nil {
		return err
	}
	if !slices.Contains(AllLevels(), s.Level) {
		return words.Error("puzzle.unknown-level", "level", s.Level)
	}
	least, most := k.Smallest, k.Largest
	if variant.Preset != (Size{}) {
		least, most = 1, MaxSide
	}
	if min(s.Size.Rows, s.Size.Cols) < least || max(s.Size.Rows, s.Size.Cols) > most {
		return words.Error("puzzle.generated-size", "game", k.Title, "least", least, "most", most, "size", s.Size)
	}
	return variant.Outline.Shape.Check(s.Size)
}
