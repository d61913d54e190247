package save

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"strings"
	"time"
	"weak"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
)

// version is that of the format of records and of exports.
const version = 3

// A sort is what a record holds. A record's name is its sort and an ID.
type sort string

const (
	games      sort = "game/"
	drafts     sort = "draft/"
	packs      sort = "pack/"
	packDrafts sort = "packdraft/"
	results    sort = "result/"
	settings   sort = "setting/"
	handIns    sort = "handin/"
)

func (s sort) name(id string) string { return string(s) + id }

func sortOf(name string) sort { return sort(name[:strings.IndexByte(name, '/')+1]) }

// A record is a text under a key, with what has been read from it.
type record struct {
	key, name, text string
	unreadable      bool
	old             bool      // it is of the first version
	at              time.Time // when it was last played, edited, opened or set
	summary         *game.Summary
	value           any // nil for a game, which is replayed when it is needed
	// edits is a draft's lineage as it is stored. run names the run that its next
	// edit goes on with, and is set only where this page has made the record.
	edits lineage
	run   string
	// copies are the callers' games that stem from this record. They only serve to recognise one.
	copies []weak.Pointer[game.Game]
}

func (r *record) sort() sort { return sortOf(r.name) }

func (r *record) id() string { return r.name[len(r.sort()):] }

// onlySeen reports whether the record is of a game that holds nothing but its clock.
func (r *record) onlySeen() bool { return r.summary != nil && r.summary.OnlySeen }

const hashLength = 16

func hash(text string) string {
	h := fnv.New64a()
	h.Write([]byte(text))
	return hex.EncodeToString(h.Sum(nil))
}

func keyOf(name, text string) string { return name + "@" + hash(text) }

// nameOf returns the name in a key, and whether the key holds a hash. One of
// the first version holds none, and may end in plus signs.
func nameOf(key string) (name string, hashed bool) {
	if at := len(key) - hashLength - 1; at >= 0 && key[at] == '@' {
		return key[:at], true
	}
	return strings.TrimRight(key, "+"), false
}

type envelope[T any] struct {
	Version int     `json:"version"`
	Data    T       `json:"data"`
	Edits   lineage `json:"edits,omitempty"`
}

// newRecord returns the record of a value that is stored under a name.
func newRecord(name string, value any) *record {
	r := &record{name: name}
	if g, ok := value.(*game.Game); ok {
		r.text = g.Text()
		r.unreadable = r.readSummary() != nil
	} else {
		r.text, r.value, r.at = string(mustMarshal(envelope[any]{Version: version, Data: value})), value, changedAt(value)
	}
	r.key = keyOf(name, r.text)
	return r
}

func changedAt(value any) time.Time {
	switch v := value.(type) {
	case *draft.Draft:
		return v.Edited
	case *handIn:
		return v.Received
	case *Pack:
		return v.Opened
	case *Result:
		return v.Opened
	case *PackDraft:
		return v.Edited
	}
	return value.(*setting).Set
}

// parse reads a record, but of a game no more than its summary.
func parse(key, text string) *record {
	r := &record{key: key, text: text}
	r.name, _ = nameOf(key)
	var err error
	switch r.sort() {
	case games:
		r.old = strings.HasPrefix(text, "{") // only the first version has JSON for a game
		if !r.old {                          // an old one is read when mergeGames converts it
			err = r.readSummary()
		}
	case handIns:
		err = readJSON[handIn](r)
	case drafts:
		err = readJSON[draft.Draft](r)
	case packs:
		err = readJSON[Pack](r)
	case packDrafts:
		err = readJSON[PackDraft](r)
	case results:
		err = readJSON[Result](r)
	case settings:
		err = r.readSetting()
	default:
		err = errVersion
	}
	r.unreadable = err != nil
	return r
}

var errVersion = errors.New("the record is of no known version")

// unwrap reads the envelope of a text.
func unwrap[T any](text string) (e envelope[*T], err error) {
	if err := json.Unmarshal([]byte(text), &e); err != nil {
		return e, err
	}
	if e.Version < 1 || e.Version > version || e.Data == nil {
		return e, errVersion
	}
	return e, nil
}

func (r *record) readSummary() error {
	summary, err := game.ReadSummary(r.id(), r.text)
	r.summary, r.at = &summary, summary.Played
	return err
}

// readJSON reads a record whose data is a T.
func readJSON[T any](r *record) error {
	e, err := unwrap[T](r.text)
	if err != nil {
		return err
	}
	r.value, r.old, r.at, r.edits = e.Data, e.Version == 1, changedAt(e.Data), e.Edits
	// JSON reads time zones, such as +24:00, that do not exist and that it will not write.
	_, err = r.at.MarshalText()
	return err
}

func mustMarshal(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("save: a %T cannot be stored: %v", v, err))
	}
	return data
}
