// Package static delivers the finished site, over HTTP or as a folder of files.
//
// The site comes as an archive written by static/assemble: a zip file that
// holds each file twice, as NAME.br and NAME.gz. All its URLs are relative, so
// the same bytes work below any path. Assembling is a program of its own so
// that the server does not link the app.
package static

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"
)

// Policy is the site's Content-Security-Policy. The page starts its workers and
// draws its exports from blobs.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
	"style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// Assets is the folder of the files that are named after their content, and so
// never change.
const Assets = "assets/"

// A Bundle is one version of the site.
type Bundle struct {
	files map[string]file
}

type file struct {
	digest       string
	brotli, gzip []byte
	plain        func() ([]byte, error) // unpacked on demand, as browsers never ask for it
}

// Open reads a bundle from its archive.
func Open(archive []byte) (*Bundle, error) {
	entries, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, fmt.Errorf("reading the bundle: %w", err)
	}
	b := &Bundle{files: map[string]file{}}
	for _, entry := range entries.File {
		if name, ok := strings.CutSuffix(entry.Name, ".gz"); ok {
			b.files[name], err = readFile(entries, name)
			if err != nil {
				return nil, fmt.Errorf("reading the bundle: %w", err)
			}
		}
	}
	return b, nil
}

func readFile(archive fs.FS, name string) (file, error) {
	brotli, brotliErr := fs.ReadFile(archive, name+".br")
	gzipped, gzipErr := fs.ReadFile(archive, name+".gz")
	return newFile(brotli, gzipped), errors.Join(brotliErr, gzipErr)
}

func newFile(brotli, gzipped []byte) file {
	f := file{digest: fmt.Sprintf("%.8x", sha256.Sum256(gzipped)), brotli: brotli, gzip: gzipped}
	f.plain = sync.OnceValues(func() ([]byte, error) {
		r, err := gzip.NewReader(bytes.NewReader(f.gzip))
		if err != nil {
			return nil, err
		}
		return io.ReadAll(r)
	})
	return f
}
