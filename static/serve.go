package static

import (
	"bytes"
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// contentTypes stands in for mime.TypeByExtension, whose answers vary with the host.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// Handler serves the site below base, a path that begins and ends with a slash.
func (b *Bundle) Handler(base string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", Policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// To a page in a sandboxed frame, even its own files are another origin's.
		w.Header().Set("Access-Control-Allow-Origin", "*")

		name, below := strings.CutPrefix(r.URL.Path, base)
		name = cmp.Or(name, "index.html")
		f, found := b.files[name]
		switch {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		case below && found:
			f.serve(w, r, name)
		case !below && (r.URL.Path == "/" || r.URL.Path+"/" == base):
			// The page's relative URLs need the final slash.
			http.Redirect(w, r, base, http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	})
}

func (f file) serve(w http.ResponseWriter, r *http.Request, name string) {
	var body []byte
	var coding string
	switch {
	case accepts(r, "br"):
		body, coding = f.brotli, "br"
	case accepts(r, "gzip"):
		body, coding = f.gzip, "gzip"
	default:
		var err error
		body, err = f.plain()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
	}

	h := w.Header()
	h.Set("Content-Type", contentTypes[path.Ext(name)])
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", fmt.Sprintf(`"%s%s"`, f.digest, coding))
	h.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, Assets) {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(coded{w, coding}, r, name, time.Time{}, bytes.NewReader(body))
}

// coded names the body's coding at the last moment. ServeContent would send no
// Content-Length if it knew of one.
type coded struct {
	http.ResponseWriter
	coding string
}

func (c coded) WriteHeader(status int) {
	if sendsFile := status == http.StatusOK || status == http.StatusPartialContent; sendsFile && c.coding != "" {
		c.Header().Set("Content-Encoding", c.coding)
	}
	c.ResponseWriter.WriteHeader(status)
}

// accepts reports whether the request names the coding with a weight above zero.
func accepts(r *http.Request, coding string) bool {
	for item := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		if name, params, err := mime.ParseMediaType(item); err == nil && name == coding {
			weight, err := strconv.ParseFloat(cmp.Or(params["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}
