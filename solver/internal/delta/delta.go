// Package delta writes cells as a short word of URL-safe characters.
//
// Cells are written as changes to a base that both sides know, such as a blank
// board. A cell's step is the distance from its base symbol to its own, going
// round the list of symbols, so an unchanged cell has step 0. The word lists
// either every step or only the runs of changes, whichever is shorter. Links
// are made of these words, so not one bit of the encoding may ever change.
package delta

import (
	"math/bits"
	"strings"
)

// The first character of a word says how the bits after it are laid out.
const (
	whole = "w" // every cell's step
	runs  = "r" // for each run of one step: the cells skipped, the step, the length
)

// Encode returns the word that turns base into cells. They have the same
// length, and hold nothing but the two or more symbols.
func Encode(base, cells []byte, symbols string) string {
	index := indexes(symbols)
	steps := make([]byte, len(cells))
	for i := range steps {
		step := index[cells[i]] - index[base[i]]
		if step < 0 {
			step += len(symbols)
		}
		steps[i] = byte(step)
	}

	width := bitsFor(len(symbols))
	wholeLength := (len(steps)*width + digitBits - 1) / digitBits
	if word := encodeRuns(steps, len(symbols), wholeLength); len(word) < wholeLength {
		return runs + word
	}
	var w writer
	for _, step := range steps {
		w.write(int(step), width)
	}
	return whole + w.finish()
}

// encodeRuns gives up once the word has reached a limit.
func encodeRuns(steps []byte, symbols, limit int) string {
	var w writer
	for start, written := 0, 0; start < len(steps) && len(w.digits) < limit; {
		step, end := steps[start], start+1
		for end < len(steps) && steps[end] == step {
			end++
		}
		if step != 0 {
			w.writeGamma(start - written + 1)
			w.write(int(step)-1, bitsFor(symbols-1))
			w.writeGamma(end - start)
			written = end
		}
		start = end
	}
	return w.finish()
}

// Decode changes cells from the base into what a word stands for, and reports
// whether it could. It also takes some words that Encode would not write.
func Decode(cells []byte, word, symbols string) bool {
	if word == "" || strings.Trim(word[1:], digits) != "" {
		return false
	}
	index := indexes(symbols)
	advance := func(i, step int) { cells[i] = symbols[(index[cells[i]]+step)%len(symbols)] }
	r := reader{digits: word[1:]}
	switch word[:1] {
	case whole:
		for i := range cells {
			advance(i, r.read(bitsFor(len(symbols))))
		}
		return !r.overrun
	case runs:
		for end := 0; ; {
			skip := r.readGamma() - 1
			if skip < 0 {
				return true // only padding was left
			}
			step := r.read(bitsFor(len(symbols)-1)) + 1
			start := end + skip
			end = start + r.readGamma()
			if r.overrun || end > len(cells) {
				return false
			}
			for i := start; i < end; i++ {
				advance(i, step)
			}
		}
	}
	return false
}

// bitsFor returns the number of bits that tell n values apart.
func bitsFor(n int) int { return bits.Len(uint(n - 1)) }

// indexes maps each character of s to its place.
func indexes(s string) (index [256]int) {
	for i := range len(s) {
		index[s[i]] = i
	}
	return index
}
