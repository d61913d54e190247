package save

import (
	"maps"
	"slices"
)

// Memory is a Disk that never fails and is never late.
type Memory map[string]string

// Write implements Disk.
func (m Memory) Write(texts map[string]string, done func(error)) {
	for key, text := range texts {
		if text == "" {
			delete(m, key)
		} else {
			m[key] = text
		}
	}
	done(nil)
}

// Read implements Disk.
func (m Memory) Read(_ func(string) bool, done func(map[string]string, error)) {
	done(maps.Clone(m), nil)
}

// Scan implements Disk.
func (m Memory) Scan(spans []Span, done func([]map[string]string, error)) {
	keys, found := slices.Sorted(maps.Keys(m)), make([]map[string]string, len(spans))
	for i, span := range spans {
		found[i] = map[string]string{}
		for _, key := range keys {
			within := span.From <= key && (span.To == "" || key < span.To)
			if within && (span.Limit == 0 || len(found[i]) < span.Limit) {
				found[i][key] = m[key]
			}
		}
	}
	done(found, nil)
}
