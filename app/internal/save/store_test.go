package save

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/draft"
	"crosswise/app/internal/game"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

type memory map[string]string

func (m memory) Put(key, text string) {
	if m[key] = text; text == "" {
		delete(m, key)
	}
}

// open returns a store as the next visit would find it.
func (m memory) open() *Store {
	s := New(m)
	for key, text := range m {
		s.Load(key, text)
	}
	return s
}

// played returns a game of Buns with some cells of the top row pressed, on a
// day of January 2027.
func played(t *testing.T, day int, cols ...int) *game.Game {
	t.Helper()
	link, err := solver.Read(strings.NewReader("3 3\noox\nooo\noxx"), buns.Kind(), game.MaxSide)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(link)
	g.Played = time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC)
	for _, col := range cols {
		g.Move(puzzle.Move{Cell: puzzle.Cell{Col: col}, Mark: buns.Pressed})
	}
	return g
}

func wantPosition(t *testing.T, s *Store, id, want string) *game.Game {
	t.Helper()
	g, _ := s.Game(id)
	if g == nil || g.Position().String() != want {
		t.Fatalf("got %+v, want the position %s", g, want)
	}
	return g
}

func mustImport(t *testing.T, s *Store, data []byte, want int) {
	t.Helper()
	if news, err := s.Import(data); news != want || err != nil {
		t.Fatalf("Import = %d, %v; want %d", news, err, want)
	}
}

func TestUnreadableRecordsAreKept(t *testing.T) {
	g := played(t, 1, 0)
	key := gamePrefix + g.ID()
	for _, text := range []string{"{", "null", `{"version":1}`, `{"version":1,"data":{"link":"x"}}`, `{"version":2,"data":{"link":"` + g.ID() + `"}}`} {
		disk := memory{key: text}
		s := disk.open()
		if found, lost := s.Game(g.ID()); found != nil || !lost || len(s.Games()) != 0 {
			t.Fatalf("%s was read", text)
		}
		s.PutGame(g)
		s.PutGame(g)
		if s = disk.open(); disk[key] != text || len(disk) != 2 || s.Unreadable() != 1 || len(s.Games()) != 1 {
			t.Fatalf("the disk holds %v", disk)
		}
		wantPosition(t, s, g.ID(), "*../.../...")

		other := memory{}
		mustImport(t, other.open(), s.Export(), 2)
		mustImport(t, other.open(), s.Export(), 0)
		if !maps.Equal(other, disk) {
			t.Errorf("the export gave %v, want %v", other, disk)
		}
	}
}

func TestImportLosesNothing(t *testing.T) {
	fill := func(g *game.Game, name string) *Store {
		s := memory{}.open()
		s.PutGame(g)
		s.PutDraft("a", draft.New(name, buns.Kind(), g.Puzzle().Board()))
		s.PutSetting("name", name)
		return s
	}
	id := played(t, 1).ID()
	older, newer := fill(played(t, 1, 0), "older"), fill(played(t, 2, 1, 2), "newer")
	fromOlder, fromNewer := older.Export(), newer.Export()

	mustImport(t, newer, fromOlder, 1)
	wantPosition(t, newer, id, ".**/.../...")

	mustImport(t, older, fromNewer, 2)
	mustImport(t, older, fromNewer, 0)
	g := wantPosition(t, older, id, ".**/.../...")
	g.Undo()
	wantPosition(t, older, id, "*../.../...")
	if g.Helped || len(older.Drafts()) != 2 || Setting(older, "name", "") != "older" {
		t.Errorf("helped %v, drafts %v", g.Helped, older.Drafts())
	}

	glanced := fill(played(t, 3), "older")
	mustImport(t, glanced, fromOlder, 1)
	wantPosition(t, glanced, id, "*../.../...")
}

func TestImportRefusesOtherFiles(t *testing.T) {
	for text, want := range map[string]string{
		"": "not an export", "3 3": "not an export", "{}": "not an export", `{"crosswise":2,"records":[]}`: "newer",
	} {
		if _, err := (memory{}).open().Import([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// The fixture is an export made by the page. It must open, whole, for good.
func TestVersion1StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := memory{}.open()
	mustImport(t, s, data, 7)
	games := s.Games()
	if s.Unreadable() != 0 || len(games) != 4 {
		t.Fatalf("%d unreadable, %d games", s.Unreadable(), len(games))
	}
	var got []string
	for _, g := range games {
		got = append(got, fmt.Sprintf("%v moves=%d redo=%v helped=%v won=%v par=%v previous=%v shelved=%v",
			g.Position(), g.Moves(), g.CanRedo(), g.Helped, g.Win != nil, g.Win != nil && g.Win.AtPar, g.Previous != "", g.Shelved))
	}
	want := []string{
		"../.. moves=0 redo=false helped=false won=false par=false previous=true shelved=false",
		"WB./.#. moves=1 redo=true helped=true won=false par=false previous=false shelved=false",
		">n./..3 moves=1 redo=false helped=false won=false par=false previous=false shelved=true",
		".../.*./... moves=1 redo=false helped=false won=true par=true previous=false shelved=false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if daily := games[3]; daily.Link().Level != puzzle.Easy || daily.Dailies[daily.Link().Date] != "2026-12-25" {
		t.Errorf("got the daily %s, won %v", daily.Fragment(), daily.Dailies)
	}
	d := s.Draft(s.Drafts()[0])
	if d.Name != "First <draft>" || d.Board().Grid.String() != "WB./.#." || d.Board().Count != 3 || !Setting(s, "hideClock", false) {
		t.Errorf("got the draft %q, %v", d.Name, d.Board())
	}

}
