package sound

import (
	"math"
	"slices"
	"testing"
)

func TestEachEventHasItsVoice(t *testing.T) {
	v := Voices{Move: Voice{{Pitch: 1}}, Gain: Voice{{Pitch: 2}}, Undo: Voice{{Pitch: 3}}, Win: Voice{{Pitch: 4}}}
	was := Standing{Steps: 5, Score: 2}
	for event, c := range map[string]struct {
		now  Standing
		want Voice
	}{
		"a move":                {Standing{Steps: 6, Score: 2}, v.Move},
		"a move that loses":     {Standing{Steps: 6, Score: 1}, v.Move},
		"a move that gains":     {Standing{Steps: 6, Score: 4}, v.Gain},
		"a move that wins":      {Standing{Steps: 6, Score: 4, Won: true}, v.Win},
		"Undo":                  {Standing{Steps: 4, Score: 1}, v.Undo},
		"Undo that gains":       {Standing{Steps: 4, Score: 4, Won: true}, v.Undo},
		"a hint, or a bad move": {was, nil},
	} {
		if got := v.Between(was, c.now); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", event, got, c.want)
		}
	}
}

func TestPitches(t *testing.T) {
	for pitch, want := range map[float64]float64{0: 261.63, 9: 440, 21: 880} {
		if got := Hertz(pitch); math.Abs(got-want) > 0.01 {
			t.Errorf("pitch %v is %v Hz, want %v", pitch, got, want)
		}
	}
}
