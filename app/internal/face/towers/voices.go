package towers

import (
	"time"

	"crosswise/app/internal/core/sound"
)

const ms = time.Millisecond

// A tower clicks round, and a hit is a thud with a bright note after it.
var voices = sound.Voices{
	Move: sound.Voice{{Pitch: 9, Length: 45 * ms, Level: 0.6, Woody: true}, {Pitch: 14, At: 40 * ms, Length: 60 * ms, Level: 0.6, Woody: true}},
	Gain: sound.Voice{{Pitch: 2, Slide: -12, Length: 160 * ms, Level: 1, Woody: true}, {Pitch: 21, At: 70 * ms, Length: 380 * ms, Level: 0.55}},
	Undo: sound.Voice{{Pitch: 14, Slide: -7, Length: 160 * ms, Level: 0.55}},
	Win:  sound.Chime(110*ms, 9, 14, 18, 21, 26),
}
