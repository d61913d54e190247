package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/andybalholm/brotli"
)

// pack writes the archive that static.Open reads. Brotli at its best is slow,
// so each entry's comment says what it was made from, and an entry of the
// previous archive with the same name and comment is copied.
func pack(files map[string][]byte, quality int, previous []byte) ([]byte, error) {
	type key struct{ name, comment string }
	made := map[key]*zip.File{}
	if old, err := zip.NewReader(bytes.NewReader(previous), int64(len(previous))); err == nil {
		for _, entry := range old.File {
			made[key{entry.Name, entry.Comment}] = entry
		}
	}

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		comment := fmt.Sprintf("%s at quality %d", hash(files[name]), quality)
		for _, coding := range codings {
			var err error
			if entry := made[key{name + coding.suffix, comment}]; entry != nil {
				err = archive.Copy(entry)
			} else {
				header := &zip.FileHeader{Name: name + coding.suffix, Comment: comment, Method: zip.Store}
				err = coding.add(archive, header, files[name], quality)
			}
			if err != nil {
				return nil, fmt.Errorf("packing %s: %w", name, err)
			}
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

type coding struct {
	suffix string
	writer func(w io.Writer, quality int) (io.WriteCloser, error)
}

var codings = []coding{
	{".br", func(w io.Writer, quality int) (io.WriteCloser, error) {
		// The largest window that the format allows spans all the WebAssembly.
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24}), nil
	}},
	{".gz", func(w io.Writer, quality int) (io.WriteCloser, error) {
		return gzip.NewWriterLevel(w, min(quality, gzip.BestCompression))
	}},
}

func (c coding) add(archive *zip.Writer, header *zip.FileHeader, data []byte, quality int) error {
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	w, err := c.writer(entry, quality)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return errors.Join(err, w.Close())
}
