package dom

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Try is try.
func Try(f func()) error { return try(f) }

// Global is global.
func Global(name string) app.Value { return global(name) }

// Await is await.
func Await(start func() app.Value, done func(app.Value, error)) { await(start, done) }
