package dom

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
)

// Change runs a change where go-app allows one, and redraws a component.
func Change(ctx app.Context, change func()) {
	ctx.Dispatch(func(ctx app.Context) {
		change()
		RedrawNow(ctx)
	})
}

// RedrawNow has go-app draw what is due before the browser goes on. Left to
// itself it would wait for a timer, and a tap that came first would meet
// buttons that are about to move, or whose screen has gone.
func RedrawNow(ctx app.Context) {
	engine := ctx.Dispatcher().(app.ClientDispatcher)
	engine.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { engine.Consume() }})
}

// AfterRedraw calls f once the next redraw is in the document, unless that has
// removed the element or the component.
func AfterRedraw(ctx app.Context, f func()) { ctx.Defer(func(app.Context) { f() }) }

// AfterPaint calls f some time after the browser has painted its next frame. It redraws nothing.
func AfterPaint(owner scope.Owner, wait time.Duration, f func()) {
	var beforePaint app.Func
	beforePaint = Callback(func(app.Value) {
		beforePaint.Release()
		owner.Later(wait, f)
	})
	app.Window().Call("requestAnimationFrame", beforePaint)
}

// OnceInSight calls f after the first frame that has had an element on the screen.
func OnceInSight(owner scope.Owner, element app.Value, f func()) {
	var observer app.Value
	changed := Callback(func(entries app.Value) {
		if entries.Index(entries.Length() - 1).Get("isIntersecting").Bool() {
			observer.Call("disconnect")
			owner.Do(f)
		}
	})
	observer = app.Window().Get("IntersectionObserver").New(changed)
	observer.Call("observe", element)
	owner.OnEnd(func() {
		observer.Call("takeRecords") // which disconnecting leaves to be delivered
		observer.Call("disconnect")
		changed.Release()
	})
}

// ScopeOf returns a scope for a component, which must end it in OnDismount. Its
// changes redraw nothing but that component.
func ScopeOf(ctx app.Context) *scope.Scope {
	return scope.New(func(change func()) { Change(ctx, change) })
}
