package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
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
		for _, suffix := range []string{".br", ".gz"} {
			var err error
			if entry := made[key{name + suffix, comment}]; entry != nil {
				err = archive.Copy(entry)
			} else {
				err = compress(archive, &zip.FileHeader{Name: name + suffix, Comment: comment, Method: zip.Store}, files[name], quality)
			}
			if err != nil {
				return nil, fmt.Errorf("packing %s: %w", name, err)
			}
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// compress adds an entry, in the coding that its name ends in.
func compress(archive *zip.Writer, header *zip.FileHeader, data []byte, quality int) error {
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	var w io.WriteCloser
	if path.Ext(header.Name) == ".br" {
		// The largest window that the format allows spans all the WebAssembly.
		w = brotli.NewWriterOptions(entry, brotli.WriterOptions{Quality: quality, LGWin: 24})
	} else {
		w, err = gzip.NewWriterLevel(entry, min(quality, gzip.BestCompression))
	}
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return errors.Join(err, w.Close())
}
