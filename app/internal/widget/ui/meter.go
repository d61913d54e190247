package ui

import (
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
)

// Counter returns a face's figure for a BoardPage, below its meter if it has one.
func Counter(f face.Figure) app.UI {
	if f.Meter == (face.Meter{}) {
		return Div("figure", app.B().Text(f.Value), app.Text(" "), app.Span().Text(f.Caption)).DataSet("long", isLong(f.Value))
	}
	meter := Div("meter", Each(pips(f.Meter), func(_ int, full bool) app.UI { return app.I().DataSet("full", full) })...)
	return Div("figure gauge", meter, app.Span().Text(f.Caption), app.Text(" "), app.B().Text(f.Value)).DataSet("over", f.Meter.Over())
}

// pips says which of a meter's pips are full. Each stands for one, unless that
// would be too many to draw. The last is full only when nothing is left.
func pips(m face.Meter) []bool {
	const most = 20
	all := make([]bool, min(m.Allowed, most))
	for i := range all {
		all[i] = (i+1)*m.Allowed <= m.Used*len(all)
	}
	return all
}

// isLong goes by digits, so that a figure has the same size in every language.
func isLong(value string) bool {
	const most = 4 // as in "99 / 99"
	digits := 0
	for _, r := range value {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > most
}
