package ui

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// go-app keeps a component for the next list in its place, scrolled as it was.
func TestAListThatShrinksWhileScrolledStillDrawsItsCards(t *testing.T) {
	s := &shelf{Count: 3, Card: func(int) app.UI { return app.Li() }, first: 5, last: 6}
	if markup := app.HTMLString(s.Render()); strings.Count(markup, "<li") != s.Count {
		t.Errorf("got %s", markup)
	}
}
