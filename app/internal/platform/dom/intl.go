package dom

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/memo"
	"crosswise/solver/words"
)

type options = map[string]any

var dateOptions = map[words.DateStyle]options{
	words.DayMonth:        {"timeZone": "UTC", "day": "numeric", "month": "long"},
	words.WeekdayDayMonth: {"timeZone": "UTC", "weekday": "long", "day": "numeric", "month": "long"},
	words.DayMonthYear:    {"timeZone": "UTC", "day": "numeric", "month": "long", "year": "numeric"},
	words.MonthYear:       {"timeZone": "UTC", "month": "long", "year": "numeric"},
	words.Weekday:         {"timeZone": "UTC", "weekday": "long"},
	words.ShortWeekday:    {"timeZone": "UTC", "weekday": "short"},
}

// Intl takes a locale's plurals, numbers, lists and dates from Intl. Each
// formatter is made when it is first needed. A move asks for the same few
// numbers again and again, so those answers are kept too.
func Intl(locale words.Locale) words.Language {
	tag := locale.Tag
	if locale == words.English.Locale {
		tag = "en-GB" // as the catalogue is
	}
	tag += "-u-ca-gregory-nu-latn" // The dailies have one calendar, and the boards one set of digits.
	intl := func(name string, o options) app.Value { return app.Window().Get("Intl").Get(name).New(tag, o) }
	plain := memo.Func(func(name string) app.Value { return intl(name, options{}) })
	lists := memo.Func(func(either bool) app.Value {
		return intl("ListFormat", options{"type": map[bool]string{false: "conjunction", true: "disjunction"}[either]})
	})
	dates := memo.Func(func(style words.DateStyle) app.Value { return intl("DateTimeFormat", dateOptions[style]) })
	return words.Language{
		Locale: locale, Translate: words.English.Translate,
		Plural: memo.Func(func(n int) string { return plain("PluralRules").Call("select", n).String() }),
		Number: memo.Func(func(n int) string {
			if 0 <= n && n < 1000 { // which no locale groups, and the first NumberFormat is slow to make
				return strconv.Itoa(n)
			}
			return plain("NumberFormat").Call("format", n).String()
		}),
		List: func(texts []string, either bool) string {
			array := app.Window().Get("Array").New()
			for _, text := range texts {
				array.Call("push", text)
			}
			return lists(either).Call("format", array).String()
		},
		Date: func(t time.Time, style words.DateStyle) string {
			day := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
			return dates(style).Call("format", day.UnixMilli()).String()
		},
	}
}
