//go:build unix

package e2e

import (
	"testing"
)

// One visit in each of the other engines, as starting them is slow.
func TestWebKitAndFirefoxLoadWinResumeGoBackAndWorkOffline(t *testing.T) {
	t.Parallel()
	for engine, open := range map[string]func(*testing.T) player{
		"WebKit":  inWebKit,
		"Firefox": func(t *testing.T) player { return inFirefox(t, nil) },
	} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			s, p := startServer(t), open(t)
			link := func(kind string) string { return cli(t, samples[kind], "link", kind, "--base", s.URL) }
			p.Open(s.URL)
			waitOffline(p.Page)
			p.Find("link", like("Buns")).Wait()

			p.openBoard(link("buns"))
			p.tap(0, 4)
			moved := p.cells()
			p.Reload()
			p.wantCells(moved)

			p.Open(link("towers"))
			p.Find("grid", like("^Towers")).Wait()
			p.win()
			p.Back()
			p.wantCells(moved)

			must(t, s.Stop())
			p.Reload()
			p.wantCells(moved)
			p.Open(link("rooks"))
			p.Find("grid", like("^Rooks")).Wait()
			p.press("Solve")
			p.status("Solution")
		})
	}
}

func TestFirefoxPlaysOnWithoutStorage(t *testing.T) {
	t.Parallel()
	const rejectAll = 2
	for name, value := range map[string]any{"network.cookie.cookieBehavior": rejectAll, "dom.storage.enabled": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := inFirefox(t, map[string]any{name: value})
			p.openBoard(linkTo(t, "buns", samples["buns"]))
			p.press("Hint") // which takes a worker
			p.Find("region", "Hint").Wait()
			p.win()
		})
	}
}
