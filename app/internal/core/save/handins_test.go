package save

import (
	"slices"
	"testing"
	"time"
)

func TestAHandInIsKeptOnceAndTravelsInAnExport(t *testing.T) {
	const link = "buns/3/hand-in/uQW5h/oabf7a88e/tV2FybS11cA/ilwiJwgM/ff6f7f74"
	data, disk := fixture(t, "v3-hand-ins.json")
	imported := InMemory()
	mustImport(t, imported, data, Report{HandIns: 1})
	for _, s := range []*Store{imported, open(disk)} {
		s.AddHandIns(time.Now(), link, link)
		undo := s.DeleteHandIns(link)
		gone := s.HandIns()
		undo()
		if got := s.HandIns(); gone != nil || !slices.Equal(got, []string{link}) {
			t.Errorf("deleted, the hand-ins are %q, and brought back, %q", gone, got)
		}
		mustImport(t, InMemory(), s.Export(), Report{HandIns: 1})
	}
}
