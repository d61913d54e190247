// Package input decides what the page's keys and taps mean, before any screen
// hears of them.
package input

import (
	"strings"
	"unicode/utf8"

	"crosswise/solver/words"
)

// A Key is a key going down, as a KeyboardEvent has it.
type Key struct {
	Key, Code           string
	Control, Shift, Alt bool
	// OnBoard says that the focus is on the board.
	OnBoard bool
}

// Shortcut returns the name that a ui.Keyed screen knows the key by, or "".
// Letters and digits count only on the board, so that speech input cannot set
// them off.
func (k Key) Shortcut() string {
	name := k.name()
	redoes := name == "y" || name == "z" && k.Shift
	switch {
	case k.Alt:
	case k.Control && redoes:
		return "y"
	case k.Control && name == "z":
		return "u"
	case !k.Control && (k.OnBoard || name == "escape"):
		return name
	}
	return ""
}

// name goes by what the key types where that is Latin, as on a Dvorak or a
// German keyboard, and else by where the key lies.
func (k Key) name() string {
	typesOtherScript := utf8.RuneCountInString(k.Key) < len(k.Key)
	if letter, ok := strings.CutPrefix(k.Code, "Key"); ok && typesOtherScript {
		return strings.ToLower(letter)
	}
	if digit, ok := strings.CutPrefix(k.Code, "Digit"); ok && !k.Shift {
		return digit
	}
	if k.Key == "؟" {
		return "?"
	}
	return strings.ToLower(words.LatinDigits(k.Key))
}
