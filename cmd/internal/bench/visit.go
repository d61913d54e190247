//go:build linux

package main

import (
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"time"

	"crosswise/cmd/internal/manysaves"
)

// firstVisit counts what is sent to a new profile until the page can work
// offline. A proxy does the counting, as it sees the service worker's requests too.
func firstVisit(coding string) func(*trial) row {
	return func(t *trial) row {
		server, err := url.Parse(t.serve())
		t.must(err)
		proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(server)
			r.Out.Header.Set("Accept-Encoding", coding)
		}})
		listener := &countingListener{Listener: proxy.Listener}
		proxy.Listener = listener
		proxy.Start()
		t.Cleanup(proxy.Close)

		t.visit(proxy.URL)
		return row{ours: size(listener.sent.Load()).String() + " moved"}
	}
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

func returnVisit(t *trial) row { return row{ours: timeText(t.visit(t.serve()).startTime())} }

func returnWithManyGames(t *trial) row {
	site := t.serve()
	page := t.visit(site)
	empty := page.startTime()

	export, err := manysaves.Export(10_000, time.Now())
	t.must(err)
	page.Open(site + "#statistics")
	patient := page.Rod.Timeout(5 * time.Minute)
	picker, err := patient.Element("input[type=file]")
	t.must(err)
	t.must(picker.SetFiles([]string{t.save("export.json", string(export))}))
	_, err = patient.ElementR("[role=status]", "Imported 10,?000")
	t.must(err)

	page.Open(site + "#")
	full := page.startTime()
	return row{timeText(full), "no games: " + timeText(empty), ratio(full, empty) + " time"}
}

// homeShown is a promise of the page's time at the home page's first frame.
const homeShown = `new Promise((resolve) => {
	const look = () => document.querySelector('a[href="#statistics"]')
		? requestAnimationFrame(() => resolve(performance.now())) : setTimeout(look, 5);
	look();
})`

// startTime returns the median time from a reload to the home page's games.
func (p tab) startTime() time.Duration {
	p.BeforeLoad("globalThis.home ??= " + homeShown)
	times := make([]time.Duration, 7)
	for i := range times {
		p.Reload()
		times[i] = milliseconds(p.Eval("home").Num())
	}
	return median(times)
}
