//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"crosswise/cmd/internal/manysaves"
)

const manyGames = 10_000

func savesJobs() []job {
	return []job{
		{"Importing 10,000 games, until they are on the disk, in Chromium", func(t *trial) row {
			url := t.serve()
			first := t.visit(url + "#statistics")
			old := t.importTime(first, t.veteran())
			_, export := first.Download(func() { first.Click("button", "Export") })
			took := t.importTime(t.visit(url+"#statistics"), export)
			return row{
				ours: timeText(took), against: "from a version 1 export: " + timeText(old),
				targets: []target{within(max(took, old), 5*time.Second)},
			}
		}},
		{"Starting the home page with 10,000 games, in Chromium", func(t *trial) row {
			url := t.serve()
			page := t.visit(url)
			empty := page.startTime()
			page.Open(url + "#statistics")
			t.importTime(page, t.veteran())
			page.Open(url + "#")
			full := page.startTime()
			slower := ratio(full, empty)
			return row{timeText(full), "no games: " + timeText(empty), slower.String() + " time", []target{atMost(slower, 2)}}
		}},
	}
}

func (t *trial) veteran() []byte {
	export, err := manysaves.Export(manyGames, time.Now())
	t.must(err)
	return export
}

// appears is a promise of the page's time at the first frame that has an
// element whose text matches a pattern.
const appears = `new Promise((resolve) => {
	const look = () => [...document.querySelectorAll(%q)].some((e) => /%s/.test(e.textContent))
		? requestAnimationFrame(() => resolve(performance.now())) : setTimeout(look, 5);
	look();
})`

// importTime returns the time from choosing a file to the page's "Imported".
func (t *trial) importTime(page tab, export []byte) time.Duration {
	dir, err := os.MkdirTemp("", "crosswise-bench-")
	t.must(err)
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "export.json")
	t.must(os.WriteFile(path, export, 0o600))

	patient := page.Rod.Timeout(5 * time.Minute)
	picker, err := patient.Element("input[type=file]")
	t.must(err)
	began := page.Eval("performance.now()").Num()
	t.must(picker.SetFiles([]string{path}))
	ended, err := patient.Eval("() => " + fmt.Sprintf(appears, "[role=status]", "Imported 10,?000"))
	t.must(err)
	return milliseconds(ended.Value.Num() - began)
}

// startTime returns the median time from a reload to the home page's games.
func (p tab) startTime() time.Duration {
	p.BeforeLoad("globalThis.home ??= " + fmt.Sprintf(appears, `a[href="#statistics"]`, "."))
	times := make([]time.Duration, 7)
	for i := range times {
		p.Reload()
		times[i] = milliseconds(p.Eval("home").Num())
	}
	return median(times)
}
