package save

import "time"

// A Pack is one that the player has opened.
type Pack struct {
	Fragment string    `json:"fragment"`
	Opened   time.Time `json:"opened"`
	// Draft names the pack draft that this is a preview of, if it is one.
	Draft string `json:"draft,omitzero"`
}

// packName is short, though a pack's link may be very long.
func packName(fragment string) string { return packs.name(hash(fragment)) }

// Packs returns the shelf of packs, the last opened first.
func (s *Store) Packs() []Pack {
	var shelf []Pack
	for _, r := range s.all(packs) {
		shelf = append(shelf, *r.value.(*Pack))
	}
	return shelf
}

// PutPack puts a pack on the shelf.
func (s *Store) PutPack(p Pack) {
	name := packName(p.Fragment)
	if held := s.latest(name); held != nil {
		p.Draft = held.value.(*Pack).Draft
	}
	s.put(s.named[name], name, &p)
}

// PreviewPack puts a pack draft on the shelf as it now stands, in the place of
// its earlier preview. A pack that was on the shelf already is no preview, and so
// stays when the draft moves on.
func (s *Store) PreviewPack(draftID, fragment string, now time.Time) {
	name := s.nameFor(packDrafts, draftID)
	for _, r := range s.all(packs) {
		if p := r.value.(*Pack); p.Draft == name && p.Fragment != fragment {
			s.remove(r)
		}
	}
	s.PutPack(Pack{fragment, now, name})
}

// DeletePack takes a pack off the shelf, and returns what brings it back.
func (s *Store) DeletePack(fragment string) (undo func()) {
	return s.discard(s.named[packName(fragment)]...)
}

// A PackDraft is a pack that is being put together.
type PackDraft struct {
	Text   string    `json:"text"`
	Edited time.Time `json:"edited"`
}

// PackDrafts returns the IDs of the pack drafts, the last edited first.
func (s *Store) PackDrafts() []string { return s.ids(packDrafts) }

// PackDraft returns the pack draft with an ID, if there is one.
func (s *Store) PackDraft(id string) (PackDraft, bool) {
	for _, r := range s.withID(packDrafts, id) {
		return *r.value.(*PackDraft), true
	}
	return PackDraft{}, false
}

// PackDraftForked reports whether a pack draft has a copy that was edited apart from it.
func (s *Store) PackDraftForked(id string) bool { return s.forked(packDrafts, id) }

// PutPackDraft saves a pack draft in the place of what it was, which is zero for
// a new one. It returns the ID that the draft has from now on.
func (s *Store) PutPackDraft(id string, was, d PackDraft) string {
	return s.revise(packDrafts, id, &d, func(r *record) bool { return r.value.(*PackDraft).Text == was.Text })
}

// DeletePackDraft removes a pack draft, and returns what brings it back.
func (s *Store) DeletePackDraft(id string) (undo func()) {
	return s.discard(s.withID(packDrafts, id)...)
}
