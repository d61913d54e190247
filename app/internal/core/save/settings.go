package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"crosswise/solver/puzzle"
)

type setting struct {
	Value json.RawMessage `json:"value"`
	Set   time.Time       `json:"set"`
}

// Setting returns a setting, or the fallback if there is none of that type.
func Setting[T any](s *Store, name string, fallback T) T {
	var value T
	if r := s.latest(settings.name(name)); r == nil || json.Unmarshal(r.value.(*setting).Value, &value) != nil {
		return fallback
	}
	return value
}

// PutSetting saves a setting.
func (s *Store) PutSetting(name string, value any) {
	name, data := settings.name(name), mustMarshal(value)
	if r := s.latest(name); r != nil && bytes.Equal(r.value.(*setting).Value, data) {
		return
	}
	s.put(s.named[name], name, &setting{data, time.Now().UTC()})
}

// readSetting reads a setting, which in the first version is its bare value.
func (r *record) readSetting() error {
	e, err := unwrap[json.RawMessage](r.text)
	switch {
	case err != nil:
	case e.Version == 1:
		r.value, r.old = &setting{Value: *e.Data}, true
	default:
		err = readJSON[setting](r)
	}
	if err != nil || !strings.HasPrefix(r.id(), "new/") {
		return err
	}
	// New repeats the last choice without asking, so its level must exist.
	var choice struct{ Level puzzle.Level }
	if err := json.Unmarshal(r.value.(*setting).Value, &choice); err != nil {
		return err
	}
	if choice.Level != puzzle.Unrated && !slices.Contains(puzzle.AllLevels(), choice.Level) {
		return fmt.Errorf("there is no level %q", choice.Level)
	}
	return nil
}
