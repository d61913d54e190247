package save

import "time"

// A handIn is one that the player has pasted or opened, as a teacher.
type handIn struct {
	Fragment string    `json:"fragment"`
	Received time.Time `json:"received"`
}

func handInName(fragment string) string { return handIns.name(hash(fragment)) }

// HandIns returns the link of each hand-in, the last received first.
func (s *Store) HandIns() (fragments []string) {
	for _, r := range s.all(handIns) {
		fragments = append(fragments, r.value.(*handIn).Fragment)
	}
	return fragments
}

// AddHandIns saves those of some links that are not here yet, in one write.
func (s *Store) AddHandIns(now time.Time, fragments ...string) {
	for _, fragment := range fragments {
		if name := handInName(fragment); s.latest(name) == nil {
			s.add(newRecord(name, &handIn{fragment, now.UTC()}))
		}
	}
	s.flush()
}

// DeleteHandIns removes some hand-ins, and returns what brings them back.
func (s *Store) DeleteHandIns(fragments ...string) (undo func()) {
	var records []*record
	for _, fragment := range fragments {
		records = append(records, s.named[handInName(fragment)]...)
	}
	return s.discard(records...)
}
