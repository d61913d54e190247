package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"html"
	"io"

	"github.com/andybalholm/brotli"
)

// Integrity returns a file's digest as the service worker lists it, in the form
// that Subresource Integrity takes.
func Integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// SetAddress tells the bundle the site's public URL, which ends in a slash. The
// page then names its preview picture in full, as the Open Graph protocol asks.
func (b *Bundle) SetAddress(address string) error {
	const picture = `<meta property="og:image" content="`
	before, after, err := b.replace("index.html", picture, picture+html.EscapeString(address))
	if err != nil {
		return err
	}
	// The service worker would refuse to keep a page with another digest.
	_, _, err = b.replace("service-worker.js", Integrity(before), Integrity(after))
	return err
}

// replace changes some text in a file, and returns the file as it was and as it is.
func (b *Bundle) replace(name, old, with string) (before, after []byte, err error) {
	before, err = b.files[name].plain()
	if err != nil {
		return nil, nil, err
	}
	after = bytes.Replace(before, []byte(old), []byte(with), 1)
	var br, gz bytes.Buffer
	for _, w := range []io.WriteCloser{brotli.NewWriterLevel(&br, brotli.BestCompression), gzip.NewWriter(&gz)} {
		_, failed := w.Write(after)
		err = errors.Join(err, failed, w.Close())
	}
	b.files[name] = newFile(br.Bytes(), gz.Bytes())
	return before, after, err
}
