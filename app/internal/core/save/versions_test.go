package save

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/solver/puzzle"
)

// fixture returns an export made by the page, and the disk that it was made of.
func fixture(t *testing.T, name string) ([]byte, Memory) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	var a archive
	if err != nil || json.Unmarshal(data, &a) != nil {
		t.Fatal(name, err)
	}
	return data, a.Records
}

func describe(s *Store) (lines []string) {
	for _, summary := range s.Summaries() {
		g, _ := s.Game(summary.ID)
		lines = append(lines, fmt.Sprintf("%v moves=%d redo=%v helped=%v won=%v par=%v previous=%v shelved=%v",
			g.Position(), g.Moves(), g.CanRedo(), g.Helped, len(g.Wins) > 0, len(g.Wins) > 0 && g.Wins[0].AtPar, g.Previous != "", g.Shelved))
	}
	return lines
}

func TestVersion1StillOpens(t *testing.T) {
	data, disk := fixture(t, "v1.json")
	imported := InMemory()
	mustImport(t, imported, data, Report{Games: 4, Drafts: 1, Settings: 2})
	updated := open(disk)
	mustImport(t, updated, data, Report{})

	for _, s := range []*Store{imported, updated, open(disk)} {
		want := []string{
			"../.. moves=0 redo=false helped=false won=false par=false previous=true shelved=false",
			"WB./.#. moves=1 redo=true helped=true won=false par=false previous=false shelved=false",
			">n./..3 moves=1 redo=false helped=false won=false par=false previous=false shelved=true",
			".../.*./... moves=1 redo=false helped=false won=true par=true previous=false shelved=false",
		}
		if got := describe(s); !slices.Equal(got, want) || s.Unreadable() != 0 {
			t.Fatalf("got\n%s", strings.Join(got, "\n"))
		}
		if daily := s.Summaries()[3]; daily.Level != puzzle.Easy || daily.Wins.OfDaily(daily.Date)[0].Day != "2026-12-25" || daily.Wins[0].Time != 2248699904 {
			t.Errorf("got the daily %+v", daily)
		}
		d := s.Draft(s.Drafts()[0])
		if d.Name != "First <draft>" || d.Board().Grid.String() != "WB./.#." || d.Board().Count != 3 || !Setting(s, "hideClock", false) {
			t.Errorf("got the draft %q, %v", d.Name, d.Board())
		}
	}
}

// A tab of the first version writes whole records under bare names, as it sees them.
func TestATabOfVersion1CanStayOpen(t *testing.T) {
	_, old := fixture(t, "v1.json")
	const gameKey, draftKey = "game/towers/1/2x3/wZAG/f5b31d4e", "draft/31j53ijt8rxp"
	disk := maps.Clone(old)
	s := open(disk)
	g, _ := s.Game(strings.TrimPrefix(gameKey, "game/"))
	g.Restart()
	g.Played = day(1)
	s.PutGame(g)
	for _, name := range []string{"Second", "Third"} {
		disk[gameKey], disk[draftKey] = old[gameKey], strings.Replace(old[draftKey], "First", name, 1)
		s.Sync()
	}
	if found, _ := s.Game(g.ID()); !found.AtStart() || found.Depth() != 4 || !slices.Equal(draftNames(s), []string{"Third <draft>"}) {
		t.Errorf("got %s", s.Export())
	}
}

// A tab of the second version cannot read what this one writes, and so leaves it alone.
func TestATabOfVersion2CanStayOpen(t *testing.T) {
	_, old := fixture(t, "v2.json")
	disk := maps.Clone(old)
	s := open(disk)
	if !maps.Equal(disk, old) {
		t.Fatalf("a start takes games from the other tab: %v", disk)
	}
	const id = "buns/1/5x5/wjH6jg/3af2fca7"
	g, _ := s.Game(id)
	wins := g.Wins
	s.DeleteSteps(id)
	later := strings.Replace(old["game/"+id+"@7241024c1a721f62"], "\n12 ", "\n11 ", 1) // its Undo
	disk[keyOf("game/"+id, later)] = later
	s.Sync()
	if found, _ := s.Game(id); found.Depth() != 11 || !slices.Equal(found.Wins, wins) || len(disk) != len(old) {
		t.Errorf("got %s", s.Export())
	}
}

func TestVersion2StillOpens(t *testing.T) {
	data, disk := fixture(t, "v2.json")
	imported := InMemory()
	mustImport(t, imported, data, Report{Games: 2, Drafts: 1, Packs: 1})
	for _, s := range []*Store{imported, open(disk)} {
		want := []string{
			"...*./*.**./...*./.***./***.* moves=12 redo=false helped=false won=true par=true previous=false shelved=false",
			"WWW#/..../.#.. moves=2 redo=true helped=false won=false par=false previous=false shelved=false",
		}
		if got := describe(s); !slices.Equal(got, want) || s.Unreadable() != 0 {
			t.Fatalf("got\n%s", strings.Join(got, "\n"))
		}
		rooks, _ := s.Game(s.Summaries()[1].ID)
		rooks.Redo()
		if !slices.Contains(rooks.Supposed(), puzzle.Cell{Col: 2}) || slices.Contains(rooks.Supposed(), puzzle.Cell{Col: 1}) || !slices.Contains(rooks.Crossed(), puzzle.Cell{Row: 1}) {
			t.Errorf("got %q", rooks.Text())
		}
		b := s.Draft(s.Drafts()[0]).Board()
		if b.Grid.String() != "110/10-" || b.Rules != "states=3" || len(s.Packs()) != 1 || s.Summaries()[0].Wins.OfDaily("2026-12-25")[0].Day != "2026-12-25" {
			t.Errorf("got %s", s.Export())
		}
	}
}

func TestVersion3StillOpens(t *testing.T) {
	data, disk := fixture(t, "v3.json")
	imported := InMemory()
	mustImport(t, imported, data, Report{Games: 5, Drafts: 1, Results: 1})
	for _, s := range []*Store{imported, open(disk)} {
		var got []string
		for _, summary := range s.Summaries() {
			g, _ := s.Game(summary.ID)
			got = append(got, fmt.Sprintf("%s depth=%d unaided=%v", summary.Kind, g.Depth(), g.Unaided()))
			for _, w := range g.Wins {
				got = append(got, fmt.Sprintf("  %v moves=%d help=%d par=%v %v", w.Time.Round(time.Second), w.Moves, w.Help, w.AtPar, w.Occasion))
			}
		}
		want := []string{
			"rooks depth=1 unaided=false",
			"towers depth=0 unaided=true",
			"  1s moves=4 help=0 par=false {2026-12-29  true}",
			"  2s moves=4 help=2 par=false {2026-12-29  true}",
			"towers depth=3 unaided=true",
			"  1s moves=3 help=0 par=false {2026-12-29  true}",
			"rooks depth=9 unaided=true",
			"  2s moves=8 help=1 par=true {2026-12-29 2026-12-29 false}",
			"buns depth=9 unaided=true",
			"  6s moves=5 help=0 par=false {2026-12-29 2026-12-29 false}",
			"  9s moves=3 help=0 par=true {2026-12-29 2026-12-29 false}",
		}
		if !slices.Equal(got, want) || s.Unreadable() != 0 {
			t.Fatalf("got\n%s", strings.Join(got, "\n"))
		}
		if got := s.Results("buns/1/3x3/w3g/0c132845"); !slices.Equal(got, []string{"buns/3/result/uQW5h/ihgY/mARYZ/3x3/w3g/a0f8eb26"}) {
			t.Errorf("the results are %q", got)
		}
		rooks, _ := s.Game(s.Summaries()[0].ID)
		rooks.Redo()
		if !rooks.Unaided() {
			t.Errorf("the Restart does not end the help, in %q", rooks.Text())
		}

		d := s.Draft(s.Drafts()[0])
		d.Redo()
		for _, want := range []string{"oox aim=011", "xox aim=011", "xox aim=110", "xoxo aim=1100"} {
			if b := d.Board(); b.Grid.String()+" "+b.Rules != want {
				t.Errorf("the draft is %v, want %s", b, want)
			}
			d.Undo()
		}
	}
}
