// Package sound describes short sounds as data, and chooses the one for an
// event. Faces write them, and platform/audio plays them.
package sound

import (
	"math"
	"time"
)

// A Voice is a few notes that make one sound.
type Voice []Note

// A Note is struck, and then dies away.
type Note struct {
	// Pitch counts semitones from middle C. Over its length, the note slides
	// by Slide more.
	Pitch, Slide float64
	At, Length   time.Duration
	Level        float64 // at most 1, which is still quiet
	// Woody gives it faint overtones. Otherwise it is a pure tone.
	Woody bool
}

// Hertz returns the frequency of a pitch.
func Hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-9)/12) }

// Chime returns bell-like notes, one soon after another. The last rings longest.
func Chime(gap time.Duration, pitches ...float64) Voice {
	voice := make(Voice, len(pitches))
	for i, pitch := range pitches {
		voice[i] = Note{Pitch: pitch, At: time.Duration(i) * gap, Length: 4 * gap, Level: 0.6}
	}
	voice[len(voice)-1].Length *= 2
	return voice
}

// Voices are the sounds of one game.
type Voices struct {
	Move Voice
	// Gain is for a move that raises the score, as by a pair or a hit.
	Gain      Voice
	Undo, Win Voice
}

// A Standing is as much of a game as decides its sounds.
type Standing struct {
	Steps int // that are done, and can be undone
	Score int
	Won   bool // by the player
}

// Between returns the voice for going from one standing to the next, or none
// if no step was done or undone.
func (v Voices) Between(was, now Standing) Voice {
	switch {
	case now.Steps < was.Steps:
		return v.Undo
	case now.Steps == was.Steps:
		return nil
	case now.Won && !was.Won:
		return v.Win
	case now.Score > was.Score:
		return v.Gain
	}
	return v.Move
}
