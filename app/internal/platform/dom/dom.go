// Package dom wraps the browser interfaces that go-app does not. Whatever
// takes a scope.Owner calls back inside its Do. Other callbacks run on the
// browser's event loop: they must not block, nor change the page.
package dom

import (
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Find returns the first element that a selector matches, or a false value.
func Find(selector string) app.Value { return Document().Call("querySelector", selector) }

// Focus gives the focus to the element that a selector matches, if any.
func Focus(selector string) {
	if element := Find(selector); element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// Reveal scrolls no further than it must to show the element that a selector matches, if any.
func Reveal(selector string) {
	if element := Find(selector); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// WatchHidden tells f whether the page is hidden: at once, and at each change.
func WatchHidden(owner scope.Owner, f func(hidden bool)) {
	f(Document().Get("hidden").Bool())
	owner.OnEnd(Listen(Document(), "visibilitychange", func(app.Value) {
		hidden := Document().Get("hidden").Bool()
		owner.Do(func() { f(hidden) })
	}))
}

// TimeOf returns when the hardware saw an event, however late a busy page gets it.
func TimeOf(event app.Value) time.Duration {
	return time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
}

// Callback returns a JavaScript function that calls f with its first argument.
func Callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// Listen calls f for each event of a type on a target, until stop is called.
// Unlike a handler of go-app's, it redraws nothing.
func Listen(target app.Value, event string, f func(app.Value)) (stop func()) {
	return listen(target, event, f, false)
}

// Intercept is Listen for an event on its way down, before its target has it.
func Intercept(target app.Value, event string, f func(app.Value)) (stop func()) {
	return listen(target, event, f, true)
}

func listen(target app.Value, event string, f func(app.Value), capture bool) (stop func()) {
	callback, options := Callback(f), map[string]any{"passive": false, "capture": capture}
	target.Call("addEventListener", event, callback, options)
	return func() {
		target.Call("removeEventListener", event, callback, options)
		callback.Release()
	}
}

// Try turns what a JavaScript call throws into an error.
func Try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	f()
	return nil
}

// Global reads a property of the window whose getter may throw. A throwing Get
// would end the program, but a throwing Call is a panic that Try catches.
func Global(name string) app.Value {
	return app.Window().Get("Reflect").Call("get", app.Window(), name)
}

// Await calls done when the promise that start returns has settled. An error
// reads as the name of the exception, such as "AbortError".
func Await(owner scope.Owner, start func() app.Value, done func(app.Value, error)) {
	var resolved, rejected app.Func
	finish := func(v app.Value, err error) {
		resolved.Release()
		rejected.Release()
		owner.Do(func() { done(v, err) })
	}
	resolved = Callback(func(v app.Value) { finish(v, nil) })
	rejected = Callback(func(v app.Value) { finish(nil, errors.New(v.Get("name").String())) })
	if err := Try(func() { start().Call("then", resolved, rejected) }); err != nil {
		finish(nil, err)
	}
}
