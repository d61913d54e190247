package dom

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Browser is a kind of browser with a habit that no feature test reveals.
type Browser int

// The browsers.
const (
	Other Browser = iota
	// Firefox asks the player before it promises to keep data, and never vibrates.
	Firefox
	// These two delete a site's data after seven days without a visit, unless it
	// is installed. Every browser on an iPhone or an iPad counts as MobileSafari.
	MobileSafari
	MacSafari
)

func navigator() app.Value { return app.Window().Get("navigator") }

// ThisBrowser returns the kind of browser that the page is in.
func ThisBrowser() Browser {
	return identify(navigator().Get("userAgent").String(), navigator().Get("maxTouchPoints").Truthy())
}

func identify(agent string, touch bool) Browser {
	says := func(word string) bool { return strings.Contains(agent, word) }
	iPadAsMac := says("Macintosh") && touch // No Mac has a touch screen.
	switch {
	case says("iPhone") || says("iPad") || iPadAsMac:
		return MobileSafari
	case says("Firefox/"):
		return Firefox
	case says("Macintosh") && !says("Chrome/"):
		return MacSafari
	}
	return Other
}

// OnHomeScreen reports whether Safari runs the page as an installed app.
func OnHomeScreen() bool { return navigator().Get("standalone").Truthy() }

// Handheld reports whether the device is worked by a finger, and so is unlikely to have keys.
func Handheld() bool {
	return app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// CanVibrate reports whether the device is likely to vibrate when asked.
// Desktops and Firefox have the method too, and do nothing.
func CanVibrate() bool {
	return navigator().Get("vibrate").Truthy() && Handheld() && ThisBrowser() != Firefox
}

// Vibrate runs the device's motor for a moment, where there is one.
func Vibrate(d time.Duration) {
	if navigator().Get("vibrate").Truthy() {
		navigator().Call("vibrate", d.Milliseconds())
	}
}
