package dom

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Today returns the player's local date, at midnight UTC.
func Today() time.Time { return DayOf(time.Now()) }

// DayOf returns the player's local date at a moment, at midnight UTC. It asks
// the browser, because Go's time.Local is the one offset that held when the
// page started, and knows no summer time.
func DayOf(t time.Time) time.Time {
	date := app.Window().Get("Date").New(t.UnixMilli())
	return time.Date(date.Call("getFullYear").Int(), time.Month(date.Call("getMonth").Int()+1),
		date.Call("getDate").Int(), 0, 0, 0, 0, time.UTC)
}

// ClockOf returns what the player's clock shows at a moment.
func ClockOf(t time.Time) (hour, minute int) {
	date := app.Window().Get("Date").New(t.UnixMilli())
	return date.Call("getHours").Int(), date.Call("getMinutes").Int()
}

// FirstWeekday returns the day that begins the week in the browser's own locale,
// whichever language the page speaks. It is Monday if the browser cannot tell.
func FirstWeekday() time.Weekday {
	first := time.Monday
	_ = Try(func() { // a malformed tag throws
		locale := app.Window().Get("Intl").Get("Locale").New(navigator().Get("language"))
		week := locale.Get("weekInfo") // before Chrome 130 and Safari 17
		if locale.Get("getWeekInfo").Truthy() {
			week = locale.Call("getWeekInfo")
		}
		if week.Truthy() {
			first = time.Weekday(week.Get("firstDay").Int() % 7) // its Sunday is 7
		}
	})
	return first
}
