package faces

import (
	"slices"
	"testing"
	"time"

	"crosswise/app/internal/core/sound"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func TestVoicesAreShortAndEachGameHasItsOwn(t *testing.T) {
	var heard []sound.Voice
	for _, f := range All() {
		voices := []sound.Voice{f.Voices.Move, f.Voices.Undo, f.Voices.Win}
		if scores := f.Draw(f.Sample).Score > 0; scores {
			voices = append(voices, f.Voices.Gain)
		}
		for _, voice := range voices {
			if len(voice) == 0 || slices.ContainsFunc(heard, func(v sound.Voice) bool { return slices.Equal(v, voice) }) {
				t.Errorf("%s has a voice that is missing or not its own: %v", f.Title(), voice)
			}
			heard = append(heard, voice)
			for _, n := range voice {
				if n.Level <= 0 || n.Level > 1 || n.Length < 20*time.Millisecond || n.At+n.Length > 1500*time.Millisecond {
					t.Errorf("%s has the note %+v", f.Title(), n)
				}
			}
		}
	}
}

func TestPairsAndHitsAreGains(t *testing.T) {
	for _, c := range []struct {
		kind, board, position string
		gains                 bool
	}{
		{"rooks", "W..", "W.B", true},
		{"rooks", "W..", "W.W", false},
		{"towers", "Tn", "2n", true},
		{"towers", "Tn", "1n", false},
		{"buns", "oo", "*.", false},
	} {
		f, board := Named(c.kind), puzzle.Board{Grid: puzzle.MustGrid(c.board)}
		was := sound.Standing{Score: f.Blank(board).Score}
		now := sound.Standing{Steps: 1, Score: f.Draw(face.State{Board: board, Position: puzzle.MustGrid(c.position)}).Score}
		want := f.Voices.Move
		if c.gains {
			want = f.Voices.Gain
		}
		if got := f.Voices.Between(was, now); !slices.Equal(got, want) {
			t.Errorf("%s at %s: got %v, want %v", c.kind, c.position, got, want)
		}
	}
}
