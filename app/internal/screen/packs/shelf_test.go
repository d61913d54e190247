package packs

import (
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/save"
	"crosswise/solver"
)

func TestADraftThatTakesOverAnIDShowsItsOwnTitle(t *testing.T) {
	here, there := save.InMemory(), save.InMemory()
	here.PutPackDraft("id", save.PackDraft{}, save.PackDraft{Text: solver.Pack{Title: "Later"}.Text(), Edited: time.Unix(2, 0)})
	there.PutPackDraft("id", save.PackDraft{}, save.PackDraft{Text: solver.Pack{Title: "Earlier"}.Text(), Edited: time.Unix(1, 0)})
	here.Import(there.Export(), func(save.Report, error) {})

	s := Shelf(Services{Store: here}).(*list)
	for _, want := range []string{"Later", "Earlier"} {
		if card := app.HTMLString(s.draftView("id")); !strings.Contains(card, want) {
			t.Errorf("got %s, want the card of %s", card, want)
		}
		here.DeletePackDraft("id")
	}
}
