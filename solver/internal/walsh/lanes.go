package walsh

import "math/bits"

// lanes is a way to pack several counters into a word.
//
// A word stands for the sum of its counters, each shifted to its lane, modulo
// 2⁶⁴. Words add and subtract as their counters do, whatever the lanes borrow
// from each other on the way: only the final counters must fit their lanes.
type lanes struct {
	bits  int       // there are 1<<bits lanes
	width int       // of this many bits each
	flags uint64    // the top bit of every lane
	signs [4]uint64 // by the low bits of a signature: its vote of 1, in every lane
}

// lanesFor returns the narrowest lanes for scores of up to some magnitude.
func lanesFor(magnitude int) lanes {
	l := lanes{bits: 2, width: 16}
	if 2*magnitude+1 >= 1<<(l.width-1) { // a score less the one wanted must fit below the flag
		l = lanes{bits: 1, width: 32}
	}
	for lane := range 1 << l.bits {
		for signature := range l.signs {
			l.signs[signature] += sign(uint32(signature&lane)) << (lane * l.width)
		}
	}
	l.flags = l.signs[0] << (l.width - 1)
	return l
}

// sign returns 1 if x has an even number of bits set, and otherwise -1.
func sign(x uint32) uint64 { return 1 - 2*uint64(bits.OnesCount32(x)&1) }

// spread adds each term to the word that its middle bits choose, with the
// signs that its other bits give it in the table that starts at first.
func (l *lanes) spread(table []uint64, terms []Term, first uint32) {
	shift, mask := l.bits&3, uint32(len(table)-1)
	for _, t := range terms {
		table[t.Signature>>shift&mask] += uint64(t.Vote) * sign(t.Signature&first) * l.signs[t.Signature&3]
	}
}

// bias returns the word which, added to a word of scores, sets the flags of
// just those that reach the one wanted.
func (l *lanes) bias(wanted int) uint64 { return l.flags - uint64(wanted)*l.signs[0] }

// read returns the lane of a flag in a biased word, and by how much its score
// exceeds the one wanted.
func (l *lanes) read(word uint64, flag int) (lane, excess int) {
	lane = flag / l.width
	return lane, int(word >> (lane * l.width) & (1<<(l.width-1) - 1))
}
