package input

import (
	"testing"
	"time"
)

func TestShortcutsWorkOnAnyLayout(t *testing.T) {
	for name, c := range map[string]struct {
		key  Key
		want string
	}{
		"U":                     {Key{Key: "u", Code: "KeyU", OnBoard: true}, "u"},
		"U off the board":       {Key{Key: "u", Code: "KeyU"}, ""},
		"Cyrillic U":            {Key{Key: "г", Code: "KeyU", OnBoard: true}, "u"},
		"Cyrillic Ctrl+Z":       {Key{Key: "я", Code: "KeyZ", Control: true}, "u"},
		"Greek Ctrl+Shift+Z":    {Key{Key: "Ζ", Code: "KeyZ", Control: true, Shift: true}, "y"},
		"German Ctrl+Z":         {Key{Key: "z", Code: "KeyY", Control: true}, "u"},
		"Dvorak Ctrl+semicolon": {Key{Key: ";", Code: "KeyZ", Control: true}, ""},
		"French 2":              {Key{Key: "é", Code: "Digit2", OnBoard: true}, "2"},
		"Cyrillic ?":            {Key{Key: "?", Code: "Digit7", Shift: true, OnBoard: true}, "?"},
		"Arabic H":              {Key{Key: "ا", Code: "KeyH", OnBoard: true}, "h"},
		"Arabic Shift+T":        {Key{Key: "لإ", Code: "KeyT", Shift: true, OnBoard: true}, "t"},
		"Arabic Ctrl+Z":         {Key{Key: "ئ", Code: "KeyZ", Control: true}, "u"},
		"Arabic ?":              {Key{Key: "؟", Code: "Slash", Shift: true, OnBoard: true}, "?"},
		"Persian keypad 2":      {Key{Key: "۲", Code: "Numpad2", OnBoard: true}, "2"},
		"Ctrl+R":                {Key{Key: "r", Code: "KeyR", Control: true, OnBoard: true}, ""},
		"Alt+U":                 {Key{Key: "u", Code: "KeyU", Alt: true, OnBoard: true}, ""},
		"Escape":                {Key{Key: "Escape", Code: "Escape"}, "escape"},
	} {
		if got := c.key.Shortcut(); got != c.want {
			t.Errorf("%s is %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyAQuickTapOnWhatIsGoneIsStray(t *testing.T) {
	first, again := Tap{100, 100, time.Minute}, Tap{105, 97, time.Minute + 200*time.Millisecond}
	var taps Taps
	name := "Why?"
	nameAt := func(Tap) string { return name }
	taps.Clicked(first, name)
	if taps.Stray(again, nameAt) {
		t.Error("a button that stays cannot be tapped twice")
	}
	taps.Replaced()
	if !taps.Stray(again, nameAt) {
		t.Error("the second tap lands on the next screen")
	}
	if taps.Stray(Tap{200, 100, again.At}, nameAt) || taps.Stray(Tap{100, 100, first.At + time.Second}, nameAt) {
		t.Error("a tap elsewhere, or later, is dropped")
	}
	taps.Moved(again)
	if !taps.Stray(again, nameAt) {
		t.Error("a shaky hand makes a double tap count twice")
	}
	taps.Moved(Tap{X: 200, Y: 100})
	if taps.Stray(again, nameAt) {
		t.Error("a pointer that went away and came back is ignored")
	}
	taps.Replaced()
	taps.Clicked(again, name)
	if taps.Stray(again, nameAt) {
		t.Error("an earlier change counts against a later click")
	}
	name = "Next step"
	if !taps.Stray(again, nameAt) {
		t.Error("the second tap lands on the button that took the first one's place")
	}
}

func TestANumberIsReadInAnyScript(t *testing.T) {
	for typed, want := range map[string]int{"12": 12, " ١٢ ": 12, "\u200f۴۵": 45, "１０": 10, "१2": 12, "1 2": 0, "x": 0, "": 0} {
		if got := Number(typed); got != want {
			t.Errorf("%q is %d, want %d", typed, got, want)
		}
	}
}

func TestOnlyABoardsRowsLoseTheirOwnDigits(t *testing.T) {
	if got := Unmirrored("name: لغز ٣\n١ ٠ ٠\n٠ ١ ١"); got != "name: لغز ٣\n1 0 0\n0 1 1" {
		t.Errorf("got %q", got)
	}
}

func TestAStepperCountsADoubleTapOnceAndEveryTapOfARun(t *testing.T) {
	for gap, stray := range map[time.Duration]bool{150 * time.Millisecond: true, 300 * time.Millisecond: false} {
		var taps Taps
		taps.Clicked(Tap{100, 100, time.Minute}, "Next step")
		taps.Stepped()
		if got := taps.Stray(Tap{100, 100, time.Minute + gap}, func(Tap) string { return "Next step" }); got != stray {
			t.Errorf("a tap after %v is stray: %t", gap, got)
		}
	}
}
