package puzzle

import "strconv"

// Quantity returns a number with a noun, such as a Kind's Unit: "1 pair",
// "2 presses".
func Quantity(n int, noun string) string {
	switch {
	case noun == "":
		return strconv.Itoa(n)
	case n == 1:
	case noun[len(noun)-1] == 's':
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
