package play

import (
	"slices"
	"testing"

	"crosswise/solver/puzzle"
)

func TestALinksCrossesComeWithItsPosition(t *testing.T) {
	w, link := newWorld(), linkTo(t, "rooks", "W../...", 3)
	bare := link
	link.Position = puzzle.Start(link.Puzzle)
	for i, crosses := range [][]puzzle.Cell{{{Col: 1}, {Row: 1}}, {{Col: 2}, {Row: 1}}} {
		link.Crosses = crosses
		s := w.open(link)
		offered := s.Snapshot().Offered
		s.AnswerOffer(true)
		if saved := w.open(bare).Snapshot().Crossed; offered != (i > 0) || !slices.Equal(saved, crosses) || w.open(link).Snapshot().Offered {
			t.Errorf("link %d: offered %v, and saved %v", i, offered, saved)
		}
	}
}
