package words

import "crosswise/solver/puzzle"

// Unreadable tells of saved records that cannot be read.
func Unreadable(n int) string {
	return puzzle.Quantity(n, "saved item") + " could not be read. Nothing unreadable is ever overwritten, and an export includes it."
}
