package dom

import (
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	database = "crosswise"
	table    = "records"
	// patience is how long the start waits for a database that does not answer.
	patience = 5 * time.Second
)

// Why a Disk cannot save.
var (
	errBlocked = errors.New("storage is blocked")
	ErrFull    = errors.New("storage is full")
)

// A Disk keeps records in IndexedDB, and shares each write with the other
// tabs. localStorage would be simpler, but Chromium writes it out many seconds
// late, so a killed browser loses the last moves.
type Disk struct {
	// OnRecord gets each record found by Open, then those of other tabs.
	// The text of a removed record is empty.
	OnRecord func(key, text string)
	// OnHealth is told how opening and each write ended.
	OnHealth func(error)

	db, tabs app.Value
	unsaved  map[string]string // not yet on the disk, so each write takes them along
}

// Open reads every record. It blocks, so no callback may call it.
func (d *Disk) Open() {
	d.unsaved = map[string]string{}
	heard := map[string]bool{} // newer than what the reading finds
	d.tabs = app.Window().Get("BroadcastChannel").New(database)
	Listen(d.tabs, "message", func(e app.Value) {
		key, text := e.Get("data").Get("key").String(), e.Get("data").Get("text").String()
		heard[key] = true
		delete(d.unsaved, key)
		d.OnRecord(key, text)
	})

	err := try(func() {
		opening := global("indexedDB").Call("open", database, 1)
		// This outlasts our patience, or a slow start would leave no table for good.
		Listen(opening, "upgradeneeded", func(app.Value) { opening.Get("result").Call("createObjectStore", table) })
		db := result(opening)
		records := db.Call("transaction", table).Call("objectStore", table)
		listing, reading := records.Call("getAllKeys"), records.Call("getAll")
		texts, keys := result(reading), listing.Get("result") // requests end in order
		for i := range keys.Length() {
			if key := keys.Index(i).String(); !heard[key] {
				d.OnRecord(key, texts.Index(i).String())
			}
		}
		d.db = db
	})
	if err != nil {
		d.OnHealth(errBlocked)
	}
}

// result waits for a request, and panics as JavaScript would throw.
func result(request app.Value) app.Value {
	ended := make(chan bool, 1)
	defer Listen(request, "success", func(app.Value) { ended <- true })()
	defer Listen(request, "error", func(app.Value) { ended <- false })()
	select {
	case ok := <-ended:
		if ok {
			return request.Get("result")
		}
	case <-time.After(patience):
	}
	panic(errBlocked)
}

// Put stores a record, or removes it if the text is empty.
func (d *Disk) Put(key, text string) {
	if d.db == nil {
		return // having read nothing, this tab must not overrule the others
	}
	d.tabs.Call("postMessage", map[string]any{"key": key, "text": text})
	d.unsaved[key] = text
	if err := try(func() { d.commit(maps.Clone(d.unsaved)) }); err != nil {
		d.OnHealth(trouble(err.Error()))
	}
}

func (d *Disk) commit(batch map[string]string) {
	transaction := d.db.Call("transaction", table, "readwrite")
	records := transaction.Call("objectStore", table)
	for key, text := range batch {
		if text == "" {
			records.Call("delete", key)
		} else {
			records.Call("put", text, key)
		}
	}
	var ended app.Func
	ended = Callback(func(e app.Value) {
		ended.Release()
		if e.Get("type").String() == "abort" {
			d.OnHealth(trouble(app.Window().Call("String", transaction.Get("error")).String()))
			return
		}
		maps.DeleteFunc(d.unsaved, func(key, text string) bool {
			saved, ok := batch[key]
			return ok && saved == text
		})
		d.OnHealth(nil)
	})
	transaction.Set("oncomplete", ended)
	transaction.Set("onabort", ended)
	transaction.Call("commit") // now, in case the page is closing
}

// trouble names the cause of an exception.
func trouble(exception string) error {
	if strings.Contains(strings.ToLower(exception), "quota") {
		return ErrFull
	}
	return errBlocked
}
