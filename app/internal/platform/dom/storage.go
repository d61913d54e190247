package dom

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Storage holds notes for the next page that loads. It is written at once,
// even by a page that is leaving. Where it is blocked or full, notes are dropped.
type Storage string

// The storages.
const (
	ThisTab  Storage = "sessionStorage"
	EveryTab Storage = "localStorage"
)

// Put keeps a note under a key.
func (s Storage) Put(key string, note map[string]string) {
	text, _ := json.Marshal(note) // which cannot fail on strings
	_ = Try(func() { Global(string(s)).Call("setItem", key, string(text)) })
}

// Take removes the notes whose keys have a prefix, and returns them.
func (s Storage) Take(prefix string) (notes []map[string]string) {
	_ = Try(func() {
		storage := Global(string(s))
		keys := app.Window().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			key := keys.Index(i).String()
			if !strings.HasPrefix(key, prefix) {
				continue
			}
			var note map[string]string
			if json.Unmarshal([]byte(storage.Call("getItem", key).String()), &note) == nil {
				notes = append(notes, note)
			}
			storage.Call("removeItem", key)
		}
	})
	return notes
}
