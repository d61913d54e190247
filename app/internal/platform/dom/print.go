package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
)

// Print opens the browser's print dialog in a moment. The browser asks for the
// paper from within print, which must therefore not be called from Go.
func Print(owner scope.Owner) {
	timer := app.Window().Call("setTimeout", app.Window().Get("print"))
	owner.OnEnd(func() { app.Window().Call("clearTimeout", timer) })
}
