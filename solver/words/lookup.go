package words

import (
	"strings"
	"sync"

	"crosswise/solver/words/catalogue"
)

// An area is decoded, and a message parsed, when it is first needed, since the
// page starts with few of them.
var loaded = struct {
	sync.Mutex
	areas    map[string]map[string]string
	patterns map[string]pattern
}{areas: map[string]map[string]string{}, patterns: map[string]pattern{}}

// Has reports whether the catalogue has a key, for a family with gaps.
func Has(key string) bool { return english(key) != "" }

func english(key string) (source string) {
	loaded.Lock()
	defer loaded.Unlock()
	area, name, _ := strings.Cut(key, ".")
	if loaded.areas[area] == nil {
		loaded.areas[area] = must(catalogue.English(area))
	}
	return loaded.areas[area][name]
}

func parsed(source string) pattern {
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.patterns[source] == nil {
		loaded.patterns[source] = must(parse(source))
	}
	return loaded.patterns[source]
}

// must is for the catalogue, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
