package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
)

// Copy puts text on the clipboard. The browser may refuse.
func Copy(owner scope.Owner, text string, done func(error)) {
	Await(owner, func() app.Value { return navigator().Get("clipboard").Call("writeText", text) },
		func(_ app.Value, err error) { done(err) })
}

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return navigator().Get("share").Truthy() }

// Share opens the system's share sheet. Closing it unused is no error.
func Share(owner scope.Owner, text, address string, done func(error)) {
	Await(owner, func() app.Value { return navigator().Call("share", map[string]any{"text": text, "url": address}) },
		func(_ app.Value, err error) {
			if err != nil && err.Error() == "AbortError" {
				err = nil
			}
			done(err)
		})
}
