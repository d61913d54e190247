package dom

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Guard disarms the things that crash go-app. It must run before go-app
// starts.
func Guard() {
	mendAddress()

	// go-app sweeps localStorage at the start and every minute. An empty
	// stand-in does where it is blocked.
	// The property throws with cookies blocked, and is null with storage turned off.
	if Try(func() { Global("localStorage").Get("length") }) != nil {
		replaceGlobal("localStorage", map[string]any{})
	}
	// It opens a channel if the browser has the type, and Firefox has it but
	// throws while cookies are blocked.
	if Try(func() { Global("BroadcastChannel").New("").Call("close") }) != nil {
		replaceGlobal("BroadcastChannel", nil)
	}
}

func replaceGlobal(name string, value any) {
	app.Window().Get("Object").Call("defineProperty", app.Window(), name, map[string]any{"value": value})
}

// mendAddress escapes the percent signs of a fragment that url.Parse refuses.
func mendAddress() {
	hash := app.Window().Get("location").Get("hash").String()
	if _, err := url.Parse(hash); err != nil {
		app.Window().Get("history").Call("replaceState", nil, "", strings.ReplaceAll(hash, "%", "%25"))
	}
}
