package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
)

// batch is the number of cards that are drawn or left out together. The style
// sheet gives an empty batch the height of a full one.
const batch = 12

// Shelf returns a list of any length, of which only the cards near the viewport
// are drawn. Each must be a [Card].
func Shelf(count int, card func(i int) app.UI) app.UI { return &shelf{Count: count, Card: card} }

// Card returns an item of a Shelf: a picture, a link that covers it, a line of
// details, and buttons.
func Card(picture string, name app.HTMLA, details string, buttons ...app.UI) app.HTMLLi {
	return app.Li().Class("card").Body(
		app.Raw(picture),
		app.Div().Body(name.Class("cover"), Text("soft small", details)),
		Div("row", buttons...),
	)
}

type shelf struct {
	app.Compo
	Count int
	Card  func(int) app.UI

	first, last int // the batches in view
	life        *scope.Scope
}

func (s *shelf) OnMount(ctx app.Context) {
	s.life = dom.ScopeOf(ctx)
	for _, event := range []string{"scroll", "resize"} {
		Listen(s.life, app.Window(), event, func(app.Value) { s.measure() })
	}
	s.measure()
}

func (s *shelf) OnDismount() { s.life.End() }

func (s *shelf) measure() {
	if s.Count <= batch {
		return
	}
	top := s.JSValue().Call("getBoundingClientRect").Get("top").Float()
	height := max(1, s.JSValue().Get("firstElementChild").Get("offsetHeight").Float())
	first, last := max(0, int(-top/height)), max(0, int((app.Window().Get("innerHeight").Float()-top)/height))
	if first != s.first || last != s.last {
		s.life.Do(func() { s.first, s.last = first, last })
	}
}

func (s *shelf) Render() app.UI {
	batches := make([]app.UI, (s.Count+batch-1)/batch)
	first := min(s.first, len(batches)-1) // the list may have shrunk since it was measured
	for b := range batches {
		var cards []app.UI
		// One more on each side gives Tab somewhere to go.
		if first-1 <= b && b <= s.last+1 {
			for i := b * batch; i < min(s.Count, (b+1)*batch); i++ {
				cards = append(cards, s.Card(i))
			}
		}
		batches[b] = app.Ul().Body(cards...)
	}
	return Div("shelf", batches...)
}
