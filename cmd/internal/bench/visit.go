//go:build linux

package main

import (
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
)

func visitJobs() []job {
	return []job{
		{"A first visit, with Brotli", func(t *trial) row {
			sent := t.firstVisit("br")
			return row{ours: sent.String() + " moved", targets: []target{atMost(sent, 5*megabyte/2)}}
		}},
		{"A first visit, with gzip", func(t *trial) row { return row{ours: t.firstVisit("gzip").String() + " moved"} }},
	}
}

// firstVisit counts what is sent to a new profile until the page can work
// offline. A proxy does the counting, as it sees the service worker's requests too.
func (t *trial) firstVisit(coding string) size {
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
