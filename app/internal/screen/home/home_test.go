package home

import (
	"reflect"
	"testing"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func TestDrawingChangesNothing(t *testing.T) {
	store := save.InMemory()
	journey := shelf.New(store).Journey(buns.Kind())
	link, _ := journey.Copy().Fragment()
	store.PutPack(save.Pack{Fragment: link})
	for i := range few + 1 {
		g := game.New(journey.At(i).Link)
		g.Move(puzzle.Move{Mark: buns.Pressed})
		store.PutGame(g)
	}
	drawn, untouched := &screen{store: store, shelf: shelf.New(store), showAll: true}, &screen{store: store, shelf: shelf.New(store), showAll: true}
	drawn.Sync()
	untouched.Sync()
	drawn.todayView()
	drawn.inProgressView()
	for i := range few + 1 {
		drawn.attemptView(drawn.inProgress[i])
	}
	if !reflect.DeepEqual(drawn, untouched) {
		t.Error("the screen has changed")
	}
}
