package quarters

import "math/bits"

// A scorer weighs one key at a time, against 64 terms at once.
type scorer struct {
	words   []*word
	filling map[int]*word // by weight
}

// A word is up to 64 terms whose votes have one magnitude, each in one bit.
type word struct {
	weight, terms int
	// A key is eight nibbles. The sum of their entries has a bit set for each
	// term that votes against the key.
	nibbles [8][16]uint64
}

func (s *scorer) add(signature uint32, vote int) {
	weight := max(vote, -vote)
	w := s.filling[weight]
	if w == nil || w.terms == 64 {
		if s.filling == nil {
			s.filling = map[int]*word{}
		}
		w = &word{weight: weight}
		s.words, s.filling[weight] = append(s.words, w), w
	}
	bit := uint64(1) << w.terms
	w.terms++
	if vote < 0 {
		w.nibbles[0][0] |= bit
	}
	for ; signature != 0; signature &= signature - 1 {
		b := bits.TrailingZeros32(signature)
		w.nibbles[b/4][1<<(b%4)] |= bit
	}
}

// finish fills in the entries of the nibbles with several bits. Until then, the
// very first entry holds the terms with negative votes.
func (s *scorer) finish() {
	for _, w := range s.words {
		negative := w.nibbles[0][0]
		w.nibbles[0][0] = 0
		for i := range w.nibbles {
			entries := &w.nibbles[i]
			for n := range entries {
				entries[n] = entries[n&-n] ^ entries[n&(n-1)]
			}
		}
		for n := range w.nibbles[0] {
			w.nibbles[0][n] ^= negative
		}
	}
}

// against returns the weight of the votes against a key.
func (s *scorer) against(key uint32) (weight int) {
	a, b, c, d := key&15, key>>4&15, key>>8&15, key>>12&15
	e, f, g, h := key>>16&15, key>>20&15, key>>24&15, key>>28
	for _, w := range s.words {
		n := &w.nibbles
		weight += w.weight * bits.OnesCount64(n[0][a]^n[1][b]^n[2][c]^n[3][d]^n[4][e]^n[5][f]^n[6][g]^n[7][h])
	}
	return weight
}
