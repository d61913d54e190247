// Package prefs names the settings that a device keeps, and gives each its
// type and its default.
package prefs

import (
	"slices"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// Prefs is a view of a store.
type Prefs struct{ store *save.Store }

// Of returns the settings in a store.
func Of(store *save.Store) Prefs { return Prefs{store} }

// A Pref is one setting.
type Pref[T any] struct {
	store    *save.Store
	name     string
	fallback T
}

// Get returns the setting.
func (p Pref[T]) Get() T { return save.Setting(p.store, p.name, p.fallback) }

// Set saves the setting.
func (p Pref[T]) Set(value T) { p.store.PutSetting(p.name, value) }

// A Theme is a choice of colours.
type Theme string

// The themes.
const (
	Automatic Theme = "automatic"
	Light     Theme = "light"
	Dark      Theme = "dark"
)

// Theme is the choice of colours.
func (p Prefs) Theme() Pref[Theme] { return Pref[Theme]{p.store, "theme", Automatic} }

// Language is a language's tag, or "" for the browser's.
func (p Prefs) Language() Pref[string] { return Pref[string]{p.store, "language", ""} }

// Vibration says that moves and wins are felt.
func (p Prefs) Vibration() Pref[bool] { return Pref[bool]{p.store, "vibration", false} }

// Sound says that moves and wins are heard.
func (p Prefs) Sound() Pref[bool] { return Pref[bool]{p.store, "sound", true} }

// HideClock says that the time is counted but not shown.
func (p Prefs) HideClock() Pref[bool] { return Pref[bool]{p.store, "hideClock", false} }

// Name is what the player last signed something with.
func (p Prefs) Name() Pref[string] { return Pref[string]{p.store, "name", ""} }

// On returns the keys of the faces' switches that are on.
func (p Prefs) On() []string { return save.Setting[[]string](p.store, "switches", nil) }

// Flip turns a switch on or off.
func (p Prefs) Flip(key string) {
	on := slices.Clone(p.On())
	if i := slices.Index(on, key); i >= 0 {
		on = slices.Delete(on, i, i+1)
	} else {
		on = append(on, key)
	}
	p.store.PutSetting("switches", on)
}

// An Order is what the player asks of a new puzzle.
type Order struct {
	Rows  int          `json:"rows"`
	Cols  int          `json:"cols"`
	Level puzzle.Level `json:"level"`
	Rules string       `json:"rules,omitzero"`
	// Open asks for a blank board with Count pieces to place.
	Open  bool `json:"open,omitzero"`
	Count int  `json:"count,omitzero"`
}

// Size returns the size that is asked for.
func (o Order) Size() puzzle.Size { return puzzle.Size{Rows: o.Rows, Cols: o.Cols} }

// Spec returns the puzzle that a seed makes of the order.
func (o Order) Spec(seed uint64) puzzle.Spec {
	return puzzle.Spec{Size: o.Size(), Level: o.Level, Rules: o.Rules, Seed: seed}
}

// FirstOrder is what a new player gets.
func FirstOrder(f *face.Face) Order {
	return Order{Rows: f.Side, Cols: f.Side, Level: puzzle.Easy, Count: 2 * f.Side}
}

// Order is the last choice in New.
func (p Prefs) Order(f *face.Face) Pref[Order] {
	return Pref[Order]{p.store, "new/" + f.Kind.Name, FirstOrder(f)}
}

// Trail implements play.Trails.
func (p Prefs) Trail(kind string) play.Trail {
	return save.Setting(p.store, "trail/"+kind, play.Trail{})
}

// PutTrail implements play.Trails.
func (p Prefs) PutTrail(kind string, t play.Trail) { p.store.PutSetting("trail/"+kind, t) }

func (p Prefs) primers() Pref[[]string] { return Pref[[]string]{p.store, "primers", nil} }

// HasRead implements play.Primers.
func (p Prefs) HasRead(key string) bool { return slices.Contains(p.primers().Get(), key) }

// MarkRead implements play.Primers.
func (p Prefs) MarkRead(key string) {
	if read := p.primers().Get(); !slices.Contains(read, key) {
		p.primers().Set(append(read, key))
	}
}
