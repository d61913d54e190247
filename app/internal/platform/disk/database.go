package disk

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/save"
	"crosswise/app/internal/platform/dom"
)

// The database has one version for good: a tab of the first release never
// closes its connection, so it would block an upgrade.
const (
	name    = "crosswise"
	version = 1
	table   = "records"
)

// A database is a save.Disk. It connects when it is needed, and again whenever
// the browser has closed the connection, as iOS does in the background.
type database struct {
	// ended is told how each request ended.
	ended func(wrote bool, err error)
	watch watchdog

	connection app.Value // nil if there is none
	waiting    []func(error)
	reading    app.Value // the transaction of the last read, or nil
}

// connect calls use, in the order of the calls, once connecting has ended.
func (d *database) connect(use func(error)) {
	d.waiting = append(d.waiting, use)
	if len(d.waiting) > 1 {
		return
	}
	end := func(err error) {
		waiting := d.waiting
		d.waiting = nil
		for _, use := range waiting {
			use(err)
		}
	}
	err := dom.Try(func() {
		opening := dom.Global("indexedDB").Call("open", name, version)
		stop := dom.Listen(opening, "upgradeneeded", func(app.Value) { opening.Get("result").Call("createObjectStore", table) })
		either(opening, "success", "error", func(ok bool) {
			stop()
			if !ok {
				end(trouble(exception(opening)))
				return
			}
			connection := opening.Get("result")
			connection.Set("onversionchange", connection.Get("close").Call("bind", connection))
			d.connection = connection
			end(nil)
		})
	})
	if err != nil {
		end(save.ErrBlocked)
	}
}

// transact makes requests in a transaction. A closed connection refuses to
// begin one, and then it is begun on a new connection.
func (d *database) transact(mode string, request func(transaction, records app.Value), done func(error)) {
	d.watch.asked()
	finish := func(err error) {
		d.watch.answered()
		done(err)
		d.ended(mode == "readwrite", err)
	}
	begin := func() error {
		return dom.Try(func() {
			// Unless it is strict, a write is complete before it has reached the disk.
			transaction := d.connection.Call("transaction", table, mode, map[string]any{"durability": "strict"})
			thrown := dom.Try(func() { request(transaction, transaction.Call("objectStore", table)) })
			if thrown != nil {
				transaction.Call("abort")
			}
			// WebKit may complete a transaction though one of its requests has failed.
			stop := dom.Listen(transaction, "error", func(e app.Value) { thrown = errors.New(exception(e.Get("target"))) })
			either(transaction, "complete", "abort", func(ok bool) {
				stop()
				if ok && thrown == nil {
					finish(nil)
					return
				}
				d.disconnect()
				finish(trouble(fmt.Sprint(thrown, exception(transaction))))
			})
		})
	}
	if d.connection != nil {
		if err := begin(); err == nil {
			return
		}
	}
	d.disconnect()
	d.connect(func(err error) {
		if err != nil {
			finish(err)
		} else if err := begin(); err != nil {
			finish(save.ErrBlocked)
		}
	})
}

// disconnect lets the transactions that are under way end.
func (d *database) disconnect() {
	if d.connection != nil {
		d.connection.Call("close")
		d.connection = nil
	}
}

// Write implements save.Disk.
func (d *database) Write(texts map[string]string, done func(error)) {
	d.transact("readwrite", func(transaction, records app.Value) {
		for key, text := range texts {
			if text == "" {
				records.Call("delete", key)
			} else {
				records.Call("put", text, key)
			}
		}
		// At once: a page that closes would lose it, and one that WebKit freezes
		// would keep every other tab waiting.
		transaction.Call("commit")
	}, done)
}

// Read implements save.Disk. It asks for each run of unknown keys at once, which
// after another tab's move is a key or two.
func (d *database) Read(known func(string) bool, done func(map[string]string, error)) {
	var keys []string
	runs := map[int]app.Value{} // by the index of their first key
	d.transact("readonly", func(transaction, records app.Value) {
		d.reading = transaction
		listing := records.Call("getAllKeys")
		either(listing, "success", "error", func(ok bool) {
			if !ok {
				return // and the transaction aborts
			}
			keys = stringsOf(listing.Get("result"))
			for i := 0; i < len(keys); i++ {
				first := i
				for i < len(keys) && !known(keys[i]) {
					i++
				}
				if i > first {
					from := app.Window().Get("IDBKeyRange").Call("lowerBound", listing.Get("result").Index(first))
					runs[first] = records.Call("getAll", from, i-first)
				}
			}
		})
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		found := make([]string, len(keys))
		for first, run := range runs {
			copy(found[first:], stringsOf(run.Get("result")))
		}
		done(byKey(keys, found), nil)
	})
}

// Scan implements save.Disk.
func (d *database) Scan(spans []save.Span, done func([]map[string]string, error)) {
	keys, texts := make([]app.Value, len(spans)), make([]app.Value, len(spans))
	d.transact("readonly", func(transaction, records app.Value) {
		d.reading = transaction
		for i, span := range spans {
			// To IndexedDB too, a count of 0 is no limit.
			keys[i], texts[i] = records.Call("getAllKeys", keyRange(span), span.Limit), records.Call("getAll", keyRange(span), span.Limit)
		}
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		found := make([]map[string]string, len(spans))
		for i := range found {
			found[i] = byKey(stringsOf(keys[i].Get("result")), stringsOf(texts[i].Get("result")))
		}
		done(found, nil)
	})
}

func keyRange(span save.Span) app.Value {
	ranges := app.Window().Get("IDBKeyRange")
	if span.To == "" {
		return ranges.Call("lowerBound", span.From)
	}
	return ranges.Call("bound", span.From, span.To, false, true)
}

func byKey(keys, texts []string) map[string]string {
	found := make(map[string]string, len(keys))
	for i, key := range keys {
		found[key] = texts[i]
	}
	return found
}

// abandonRead makes a read that is under way fail.
func (d *database) abandonRead() {
	if d.reading != nil {
		_ = dom.Try(func() { d.reading.Call("abort") }) // which throws if it has ended
	}
}

// stringsOf copies an array in one call, not in one for each element.
func stringsOf(array app.Value) []string {
	if array.Length() == 0 {
		return nil
	}
	separator := "\x00" + strconv.FormatUint(rand.Uint64(), 36) // which no element holds
	return strings.Split(array.Call("join", separator).String(), separator)
}

// either calls done when the first of two events has come, with whether it was
// the good one.
func either(target app.Value, good, bad string, done func(ok bool)) {
	var stopGood, stopBad func()
	end := func(event app.Value) {
		stopGood()
		stopBad()
		done(event.Get("type").String() == good)
	}
	stopGood, stopBad = dom.Listen(target, good, end), dom.Listen(target, bad, end)
}

// exception describes why a request or a transaction has failed.
func exception(failed app.Value) string {
	return app.Window().Call("String", failed.Get("error")).String()
}

// trouble names the cause of an exception.
func trouble(exception string) error {
	if strings.Contains(strings.ToLower(exception), "quota") {
		return save.ErrFull
	}
	return save.ErrBlocked
}
