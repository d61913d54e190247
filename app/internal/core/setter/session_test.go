package setter

import (
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/job/jobtest"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A bench is a session whose rests and jobs wait for the test.
type bench struct {
	*Session
	t    *testing.T
	disk save.Memory
	jobs jobtest.Queue
}

func (b *bench) store() *save.Store {
	s := save.Open(b.disk, func(f func()) { f() }, func() {})
	s.Sync()
	return s
}

func edit(t *testing.T, kind, rows string, count int, rules string) *bench {
	b := &bench{t: t, disk: save.Memory{}}
	env := Env{Store: b.store(), Jobs: &b.jobs, Rest: b.jobs.Later}
	env.Drafts = env.Store
	id := Begin(env.Store, solver.Lookup(kind), puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count, Rules: rules})
	b.Session = Open(env, id, func() {})
	return b
}

func (b *bench) want(rows, report string) {
	b.t.Helper()
	b.jobs.Drain()
	if b.Board().Grid.String() != rows || !strings.Contains(b.told(), report) {
		b.t.Fatalf("got %v, %q; want %s, %q", b.Board().Grid, b.told(), rows, report)
	}
}

func (b *bench) told() string { return words.Join(b.Report().Heading, b.Report().Detail).String() }

func at(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

func TestAStrokeIsOneStepAndOneJob(t *testing.T) {
	b := edit(t, "buns", "xxx", 0, "")
	for col := range 3 {
		b.Paint(at(0, col), 'o', col == 0)
	}
	b.want("ooo", "Solvable in 1 press. That is the fewest possible.")
	if b.jobs.Started != 1 {
		t.Errorf("it took %d jobs", b.jobs.Started)
	}
	b.Paint(at(0, 0), 'o', true)
	b.Paint(at(0, 1), 'o', false)
	b.want("xxo", "Solvable in 2 presses")
	b.Undo()
	b.Paint(at(0, 2), 'o', false) // the finger is still down
	b.Undo()
	b.want("xxx", "Solved before the first move")
}

func TestATapOnARowThatWasJustCutOffDoesNothing(t *testing.T) {
	b := edit(t, "towers", "T./../..", 0, "")
	b.Resize(puzzle.Size{Rows: 1, Cols: 2})
	b.Paint(at(2, 1), 'n', true)
	b.want("T.", "several solutions")
}

func TestASizeErrorGoesOnceTheSizeIsRight(t *testing.T) {
	b := edit(t, "buns", "ox", 0, "wrap")
	for _, c := range []struct {
		cols int
		want string
	}{{300, "1 to 256"}, {2, "No solution"}, {0, "1 to 256"}, {33, "up to 32"}, {2, "No solution"}} {
		b.Resize(puzzle.Size{Rows: 1, Cols: c.cols})
		b.want(b.Board().Grid.String(), c.want)
	}
}

func TestPaintingByPressingLeavesASolution(t *testing.T) {
	b := edit(t, "buns", "012/2-0", 0, "states=3 aim=120/0-1")
	b.Clear()
	b.want("120/001", "Solved before")
	b.Paint(at(1, 1), '-', true)
	b.Paint(at(1, 1), face.Press, true)
	b.Paint(at(0, 0), face.Press, true)
	b.want("200/1-1", "Solvable in 2 presses")
}

// The board tells of each stretch of a drag from end to end, so of most cells twice.
func TestAStrokePressesEachCellOnce(t *testing.T) {
	b := edit(t, "buns", "xxxx", 0, "")
	for i, col := range []int{0, 0, 1, 1, 0} {
		b.Paint(at(0, col), face.Press, i == 0)
	}
	b.want("xxox", "Solvable in 2 presses")
	b.Paint(at(0, 1), face.Press, true)
	b.want("ooxx", "Solvable in 1 press")
}

func TestRepairs(t *testing.T) {
	for _, c := range [][4]string{
		{"towers", ".../.T./...", "Make unique", "one solution"},
		{"buns", "oxxxx/xxxxx/xxoxx/xxxxx/xxxxx", "Make solvable", "Solvable in"},
		{"buns", "oxxxx/xxxxx/xxxxx/xxxxx/xxxxx", "Make solvable", "Solvable in"},
	} {
		b := edit(t, c[0], c[1], 0, "")
		before := b.Board().Grid.String()
		b.jobs.Drain()
		if b.Report().Repair.String() != c[2] {
			t.Fatalf("%s: got %+v", c[0], b.Report())
		}
		b.Repair()
		b.Resize(size(6, 6)) // a late repair must not land on another board
		b.Undo()
		b.want(before, "")
		b.Repair()
		b.jobs.Drain()
		if !strings.Contains(b.told(), c[3]) || b.Report().Repair.String() != "" || len(b.Report().Changed) == 0 || len(b.Report().Changed) > 2 {
			t.Errorf("%s: got %v, %+v", c[0], b.Board().Grid, b.Report())
		}
		b.Undo()
		b.want(before, "")
	}
	b := edit(t, "towers", "T", 0, "")
	b.jobs.Drain()
	b.Repair()
	b.want("T", "No added robbers can")
}

func TestRooksReportsItsLevelAndLayouts(t *testing.T) {
	edit(t, "rooks", "W..", 2, "").want("W..", "Solvable with 1 pair. That is the most possible. It has 2 best layouts. Level: easy.")
}

func TestTurningAndMirroringKeepThePuzzle(t *testing.T) {
	for _, b := range []*bench{
		edit(t, "towers", "1n2n/n#n./....", 0, ""),
		edit(t, "towers", "..n/n#./4n./#.#/3n.", 0, ""),
		edit(t, "towers", "n1#2n/.n#n.", 0, ""),
		edit(t, "towers", "n.n/4#3/.../n..", 0, ""),
		edit(t, "rooks", "W.#/..B", 4, ""),
		edit(t, "buns", "oxo/xo-", 0, "reach=110/011/000 aim=100/11-"),
	} {
		b.jobs.Drain()
		start, want := b.Link().Fragment(), b.Report().Best
		for _, move := range []func(){b.Rotate, b.Mirror, b.Rotate, b.Rotate, b.Mirror, b.Rotate} {
			move()
			b.jobs.Drain()
			if b.Report().Best.Status != want.Status || b.Report().Best.Value != want.Value {
				t.Errorf("%+v: %q", b.Board(), b.told())
			}
		}
		if b.Link().Fragment() != start {
			t.Errorf("came back as %+v", b.Board())
		}
	}
	b := edit(t, "towers", "n1/.n", 0, "")
	b.Rotate()
	b.want(".n/n4", "Solved before")
	b.Mirror()
	b.want("n./3n", "Solved before")
}

// Whatever is done in whatever order, the saved draft opens as the board on show.
func TestEveryChangeIsSavedAndOpensAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, b := range []*bench{edit(t, "towers", "T", 0, ""), edit(t, "rooks", "..", 1, ""), edit(t, "buns", "01", 0, "aim=10 states=3")} {
		for range 400 {
			if b.Face().Variants != nil && rng.IntN(20) == 0 {
				b.setRules([]string{"", "states=3 aim=10", "states=5 wrap", "aim=1/0"}[rng.IntN(4)])
			}
			[]func(){
				b.Undo, b.Redo, b.Clear, b.Rotate, b.Mirror, b.Repair, b.Stop, b.jobs.Drain,
				func() { b.Resize(puzzle.Size{Rows: rng.IntN(5), Cols: rng.IntN(5)}) },
				func() { b.Paint(at(rng.IntN(4), rng.IntN(4)), "\x00Tn#W12-o"[rng.IntN(9)], true) },
				func() { b.Paint(at(rng.IntN(4), rng.IntN(4)), "\x00Tn#W12-o"[rng.IntN(9)], rng.IntN(2) == 0) },
			}[rng.IntN(11)]()
			d := b.store().Draft(b.id)
			if d == nil || !d.Board().Grid.Equal(b.Board().Grid) || d.Board().Rules != b.Board().Rules || strings.Contains(b.told(), "picture") {
				t.Fatalf("%+v, %q, is saved as %v", b.Board(), b.told(), b.disk)
			}
		}
	}
}

func TestNewDraftsGetNamesOfTheirOwn(t *testing.T) {
	b := edit(t, "towers", "T", 0, "")
	if id := Begin(b.env.Store, b.Face().Kind, b.Board()); b.store().Draft(id).Name != "My "+b.Face().Title()+" 2" {
		t.Errorf("the disk holds %v", b.disk)
	}
}

func TestALinkHasTheNamesThatTheSetterGave(t *testing.T) {
	b := edit(t, "towers", "T", 0, "")
	second := Open(b.env, Begin(b.env.Store, b.Face().Kind, b.Board()), func() {})
	if names := b.Link().Title + second.Link().Title + b.Link().Author; names != "" {
		t.Errorf("unnamed drafts send %q", names)
	}
	b.Rename("Siege 2")
	prefs.Of(b.env.Store).Name().Set("Ada")
	if link := b.Publish(); link.Title != "Siege 2" || link.Author != "Ada" {
		t.Errorf("got %+v", link)
	}
}

func TestADraftNamedInEnglishSendsNoTitleInAnotherLanguage(t *testing.T) {
	b := edit(t, "towers", "T", 0, "")
	say.Use(words.English.Pseudo())
	defer say.Use(words.English)
	second := Open(b.env, Begin(b.env.Store, b.Face().Kind, b.Board()), func() {})
	if titles := b.Link().Title + second.Link().Title; titles != "" {
		t.Errorf("unnamed drafts send %q", titles)
	}
}
