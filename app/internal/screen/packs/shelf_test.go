package packs

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/solver"
)

func TestADraftThatTakesOverAnIDShowsItsOwnTitle(t *testing.T) {
	here, there := save.InMemory(), save.InMemory()
	here.PutPackDraft("id", save.PackDraft{}, save.PackDraft{Text: solver.Pack{Title: "Later"}.Text(), Edited: time.Unix(2, 0)})
	there.PutPackDraft("id", save.PackDraft{}, save.PackDraft{Text: solver.Pack{Title: "Earlier"}.Text(), Edited: time.Unix(1, 0)})
	here.Import(there.Export(), func(save.Report, error) {})

	s := Shelf(Services{Store: here, Shelf: shelf.New(here)}).(*list)
	for _, want := range []string{"Later", "Earlier"} {
		if card := app.HTMLString(s.draftView(s.drafts[0])); !strings.Contains(card, want) {
			t.Errorf("got %s, want the card of %s", card, want)
		}
		here.DeletePackDraft("id")
		s.Sync()
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	store := save.InMemory()
	pack := shelf.New(store).Journey(solver.Kinds()[0]).Copy()
	link, _ := pack.Fragment()
	store.PutPack(save.Pack{Fragment: link})
	store.PutPackDraft("id", save.PackDraft{}, save.PackDraft{Text: solver.Pack{Title: "Mine"}.Text()})
	open := func() *list { return Shelf(Services{Store: store, Shelf: shelf.New(store)}).(*list) }
	drawn, untouched := open(), open()
	drawn.View()
	drawn.openedView(drawn.opened[0])
	drawn.draftView(drawn.drafts[0])
	if !reflect.DeepEqual(drawn, untouched) {
		t.Error("the screen has changed")
	}
}
