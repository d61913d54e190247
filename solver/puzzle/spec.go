package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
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

// Levels returns the levels that every preset can have, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// AllLevels returns every rated level, easiest first.
func AllLevels() []Level { return append(Levels(), Fiendish) }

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

// Validate says why a Spec that is not for a contest names no level, or
// rules or a size outside those that a kind generates.
func (s Spec) Validate(k *Kind) error {
	if _, err := k.Variant(s.Rules); err != nil {
		return err
	}
	if !slices.Contains(AllLevels(), s.Level) {
		return fmt.Errorf("the level is easy, medium, hard or fiendish, not %q", s.Level)
	}
	if min(s.Size.Rows, s.Size.Cols) < k.Smallest || max(s.Size.Rows, s.Size.Cols) > k.Largest {
		return fmt.Errorf("%s puzzles are made with %d to %d rows and columns, not %v",
			k.Name, k.Smallest, k.Largest, s.Size)
	}
	return nil
}
