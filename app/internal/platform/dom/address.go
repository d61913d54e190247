package dom

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Fragment returns the address's fragment, without the "#".
func Fragment() string {
	return strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
}

// Address returns the site's address with a fragment, and without the query
// that a referrer may have added.
func Address(fragment string) string {
	location := app.Window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + fragment
}

// SetFragment changes the address, with a new entry in the history or without,
// and reports whether the browser has taken it. Within ten seconds, WebKit throws
// after 100 changes, and Chromium drops those past 200 without a word. Marked
// stays with the entry, for [EntryMarked].
func SetFragment(fragment string, newEntry, marked bool) (taken bool) {
	method := "replaceState"
	if newEntry {
		method = "pushState"
	}
	location := app.Window().Get("location")
	wanted := app.Window().Get("URL").New("#"+fragment, location.Get("href")).Get("href").String()
	err := Try(func() { app.Window().Get("history").Call(method, marked, "", wanted) })
	return err == nil && location.Get("href").String() == wanted
}

// EntryMarked reports whether SetFragment has marked the present entry of the
// history. A mark outlasts Back and a reload, and no link carries it.
func EntryMarked() bool { return app.Window().Get("history").Get("state").Truthy() }
