package save

import (
	"strings"
	"time"
)

// A Result is another player's, which was opened or pasted.
type Result struct {
	Fragment string    `json:"fragment"`
	Opened   time.Time `json:"opened"`
}

// resultsOf begins the names of the results of the puzzle with an ID.
func resultsOf(id string) string { return results.name(hash(id) + "-") }

// Results returns the fragments of a puzzle's results, in no order.
func (s *Store) Results(id string) (fragments []string) {
	prefix := resultsOf(id)
	for name, records := range s.named {
		if strings.HasPrefix(name, prefix) {
			fragments = append(fragments, records[0].value.(*Result).Fragment)
		}
	}
	return fragments
}

// PutResult keeps a result with its puzzle, and reports whether it is new.
func (s *Store) PutResult(id string, r Result) bool {
	name := resultsOf(id) + hash(r.Fragment)
	if s.latest(name) != nil {
		return false
	}
	s.put(nil, name, &r)
	return true
}

// DeleteResult removes a result, and returns what brings it back.
func (s *Store) DeleteResult(id, fragment string) (undo func()) {
	return s.discard(s.named[resultsOf(id)+hash(fragment)]...)
}
