package rooks

import (
	"time"

	"crosswise/app/internal/core/sound"
)

const ms = time.Millisecond

// A rook knocks on the board, and a pair rings as two notes.
var voices = sound.Voices{
	Move: sound.Voice{{Pitch: 7, Slide: -5, Length: 90 * ms, Level: 0.9, Woody: true}, {Pitch: 26, Length: 30 * ms, Level: 0.25}},
	Gain: append(sound.Chime(60*ms, 19, 24), sound.Note{Pitch: 7, Slide: -5, Length: 90 * ms, Level: 0.7, Woody: true}),
	Undo: sound.Voice{{Pitch: 12, Slide: -7, Length: 160 * ms, Level: 0.55}},
	Win:  sound.Chime(110*ms, 12, 16, 19, 24, 28),
}
