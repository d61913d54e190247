//go:build linux

package main

import (
	"fmt"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
	"crosswise/cmd/internal/manysaves"
	"crosswise/solver"
)

// A sight is an address in the site, and what must be on the screen there.
type sight struct{ fragment, selector string }

var (
	homePage  = sight{"", `a[href="#statistics"]`}
	itsStreak = sight{"", ".today a.week"}
	aBoard    = sight{solver.Link{Puzzle: randomBuns(square(7)).Puzzle}.Fragment(), "[role=gridcell]"}
	// A build whose loading screen has no rules first shows them with the board.
	itsRules = sight{aBoard.fragment, ".coming .demos, " + aBoard.selector}
)

// timeTo opens a sight in a blank tab, and returns the time until its first frame is drawn.
func timeTo(s sight, site string, p *browser.Page) time.Duration {
	defer p.Close()
	p.BeforeLoad(fmt.Sprintf("%s; globalThis.seen = probes.sight(%q)", probes, s.selector))
	p.Open(site + "#" + s.fragment)
	return milliseconds(p.Eval("seen").Num())
}

// firstVisit counts what is sent to a new profile until the page can work offline.
func firstVisit(coding, language string) func(*trial) row {
	return func(t *trial) row {
		var sent []size
		for _, b := range builds() {
			sent = append(sent, t.bytesSent(b, coding, language))
		}
		return beside(sent, func(i int) string { return sent[i].String() })
	}
}

// bytesSent has a proxy do the counting, as that sees the service worker's requests too.
func (t *trial) bytesSent(b build, coding, language string) size {
	t = &trial{name: t.name}
	defer t.end()
	server, err := url.Parse(t.serve(b))
	t.must(err)
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(server)
		r.Out.Header.Set("Accept-Encoding", coding)
	}})
	listener := &countingListener{Listener: proxy.Listener}
	proxy.Listener = listener
	proxy.Start()
	t.Cleanup(proxy.Close)

	t.open(t.launch(language), proxy.URL)
	return size(listener.sent.Load())
}

// A countingListener counts the bytes written to all its connections.
type countingListener struct {
	net.Listener
	sent atomic.Int64
}

func (l *countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return countingConn{conn, &l.sent}, err
}

type countingConn struct {
	net.Conn
	sent *atomic.Int64
}

func (c countingConn) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.Conn.Write(data)
}

// onSlowLine times a first visit on a line of 1.6 Mbit/s and 150 ms.
func onSlowLine(s sight, language string) func(*trial, build) stopwatch {
	return func(t *trial, b build) stopwatch {
		site := t.serve(b)
		return func() time.Duration {
			chromium := t.launch(language)
			defer chromium.Kill()
			p := chromium.NewPage(t)
			t.must(proto.NetworkEmulateNetworkConditions{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}.Call(p.Rod))
			return timeTo(s, site, p)
		}
	}
}

// A past is what a profile has done once its first visit had loaded.
type past func(t *trial, site string, p tab)

func nothing(*trial, string, tab) {}

// dailies opens each of the day's puzzles. Making them runs enough code for
// Chromium to keep what it has compiled, if the page lets it.
func dailies(_ *trial, site string, p tab) {
	for _, kind := range solver.Kinds() {
		p.Open(site + "#daily/" + kind.Name)
		p.Wait(fmt.Sprintf(`location.hash.startsWith("#%s/")`, kind.Name))
	}
	time.Sleep(5 * time.Second)
}

// returnVisit times a new tab of a profile with a past, with the page's thread slowed so many times.
func returnVisit(s sight, since past, slowed float64) func(*trial, build) stopwatch {
	return func(t *trial, b build) stopwatch {
		site, chromium := t.serve(b), t.launch("en")
		first := t.open(chromium, site)
		since(t, site, first)
		first.Close()
		return func() time.Duration {
			p := chromium.NewPage(t)
			t.must(proto.EmulationSetCPUThrottlingRate{Rate: slowed}.Call(p.Rod))
			return timeTo(s, site, p)
		}
	}
}

// manyGames imports 10,000 won dailies.
func manyGames(t *trial, site string, p tab) {
	export, err := manysaves.Export(10_000, time.Now())
	t.must(err)
	p.Open(site + "#statistics")
	patient := p.Rod.Timeout(5 * time.Minute)
	picker, err := patient.Element("input[type=file]")
	t.must(err)
	t.must(picker.SetFiles([]string{t.save("export.json", string(export))}))
	_, err = patient.ElementR("[role=status]", "Imported")
	t.must(err)
}

// withManyGames sets a return visit with 10,000 games beside one with three.
// Both profiles have then run enough for Chromium to keep their compiled code.
func withManyGames(s sight) func(*trial) row {
	return func(t *trial) row {
		var full, light []stopwatch
		for _, b := range builds() {
			full, light = append(full, returnVisit(s, manyGames, 1)(t, b)), append(light, returnVisit(s, dailies, 1)(t, b))
		}
		times := takeTurns(15, append(full, light...))
		many, few := times[:len(full)], times[len(full):]
		return beside(many, func(i int) string {
			return fmt.Sprintf("%s, %s its %s with three", timeText(many[i]), ratio(many[i], few[i]), timeText(few[i]))
		})
	}
}
