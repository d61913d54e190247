package buns

import (
	"time"

	"crosswise/app/internal/core/sound"
)

const ms = time.Millisecond

// A press pops like a bubble. No press is a gain: fewer donuts may be no nearer to a win.
var voices = sound.Voices{
	Move: sound.Voice{{Pitch: 5, Slide: 12, Length: 110 * ms, Level: 0.8}, {Pitch: 12, Slide: 12, At: 45 * ms, Length: 90 * ms, Level: 0.35}},
	Undo: sound.Voice{{Pitch: 17, Slide: -12, Length: 150 * ms, Level: 0.55}},
	Win:  sound.Chime(110*ms, 17, 21, 19, 24, 29),
}
