package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"crosswise/app/internal/draft"
	"crosswise/app/internal/game"
)

// MaxImport is the size in bytes of the largest export that is read.
const MaxImport = 64 << 20

// An archive is an export. Records stay text, so unreadable ones travel too.
type archive struct {
	Version int               `json:"crosswise"`
	Records map[string]string `json:"records"`
}

// Export returns every record, as a JSON file.
func (s *Store) Export() []byte {
	a := archive{version, map[string]string{}}
	for key, r := range s.records {
		a.Records[key] = r.text
	}
	return mustMarshal(a)
}

// Import adds the records of an export and counts those that brought news.
// It loses nothing that is here, and importing a file twice changes nothing.
func (s *Store) Import(data []byte) (int, error) {
	var a archive
	switch err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &a); {
	case a.Version > version:
		return 0, errors.New("this file is from a newer Crosswise: update, then import it again")
	case err != nil || a.Version < 1 || a.Records == nil:
		return 0, errors.New("this file is not an export from Crosswise")
	}
	news := 0
	for _, key := range slices.Sorted(maps.Keys(a.Records)) {
		if a.Records[key] != "" && s.merge(key, &record{text: a.Records[key]}) {
			news++
		}
	}
	return news, nil
}

// merge takes in one imported record, and reports whether that changed anything.
func (s *Store) merge(key string, r *record) bool {
	theirs := r.read(key)
	if theirs == nil {
		for key = name(key); s.records[key] != nil; key += "+" {
			if s.records[key].text == r.text {
				return false
			}
		}
		s.write(key, r)
		return true
	}

	key, ours := s.find(name(key))
	if ours == nil {
		s.write(key, r)
		return true
	}
	if s.records[key].text == r.text {
		return false
	}
	switch ours := ours.(type) {
	case *game.Game:
		before := s.records[key].text
		ours.Merge(theirs.(*game.Game))
		s.PutGame(ours)
		return s.records[key].text != before
	case *draft.Draft: // both are kept
		return s.merge(fmt.Sprintf("%s-%08x", name(key), crc32.ChecksumIEEE([]byte(r.text))), r)
	}
	return false
}
