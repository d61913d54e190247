// Package words spells the numbers in messages.
package words

import "strconv"

// Count returns a number with its noun, as in "1 pair" and "2 presses".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case noun[len(noun)-1] == 's':
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
