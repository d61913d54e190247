package play

import (
	"slices"
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/job"
	"crosswise/app/job/jobtest"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A world is an Env in which nothing happens until a test says so.
type world struct {
	now    time.Time
	games  map[string]*game.Game
	saved  map[string]string // each game's position when it was last put
	trails map[string]Trail
	read   []string
	jobs   []*fakeJob
}

type fakeJob struct {
	job.Request
	reply func(job.Reply)
	over  bool // stopped or finished
}

func newWorld() *world {
	return &world{
		now:   time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC),
		games: map[string]*game.Game{}, saved: map[string]string{}, trails: map[string]Trail{},
	}
}

func (w *world) env() Env { return Env{w, w, w, w, w.Now, w.Today, w.Holds} }

func (w *world) Now() time.Time                    { return w.now }
func (w *world) Today() string                     { return w.now.Format(time.DateOnly) }
func (w *world) Game(id string) (*game.Game, bool) { return w.games[id], false }
func (w *world) Current(g *game.Game) bool         { return w.games[g.ID()] == g }
func (w *world) HasRead(key string) bool           { return slices.Contains(w.read, key) }
func (w *world) MarkRead(key string)               { w.read = append(w.read, key) }
func (*world) Holds(string) bool                   { return false }
func (w *world) PutTrail(kind string, t Trail)     { w.trails[kind] = t }

func (w *world) Trail(kind string) Trail {
	t := w.trails[kind]
	t.Stops = slices.Clone(t.Stops)
	return t
}

func (w *world) PutGame(g *game.Game) {
	if g.Touched() || g.Elapsed > 0 {
		w.games[g.ID()], w.saved[g.ID()] = g, string(g.Position().Cells)
	}
}

func (w *world) Summaries() []game.Summary {
	var all []game.Summary
	for _, g := range w.games {
		all = append(all, g.Summary())
	}
	slices.SortFunc(all, func(a, b game.Summary) int { return b.Played.Compare(a.Played) })
	return all
}

func (w *world) Start(r job.Request, onReply func(job.Reply)) func() {
	j := &fakeJob{Request: r, reply: onReply}
	w.jobs = append(w.jobs, j)
	return func() { j.over = true }
}

func (w *world) running() []*fakeJob {
	return slices.DeleteFunc(slices.Clone(w.jobs), func(j *fakeJob) bool { return j.over })
}

// result is the final reply that a worker would give.
func (j *fakeJob) result() (last job.Reply) {
	jobtest.Serve(j.Request, func(r job.Reply) { last = r })
	return last
}

func (j *fakeJob) send(r job.Reply) {
	j.over = j.over || r.Final
	j.reply(r)
}

// drain lets every job finish.
func (w *world) drain() {
	for jobs := w.running(); len(jobs) > 0; jobs = w.running() {
		jobs[0].send(jobs[0].result())
	}
}

// open begins a session in sight, a second after the last thing that happened.
func (w *world) open(link solver.Link) *Session {
	w.now = w.now.Add(time.Second)
	s := Open(w.env(), link, func() {})
	s.Hide(false)
	return s
}

func linkTo(t *testing.T, kind, rows string, count int) solver.Link {
	t.Helper()
	p, err := solver.Lookup(kind).New(puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count})
	if err != nil {
		t.Fatal(err)
	}
	return solver.Link{Puzzle: p}
}

func parse(t *testing.T, fragment string) solver.Link {
	t.Helper()
	link, err := solver.ParseLink(fragment, solver.PageSide)
	if err != nil {
		t.Fatalf("%q: %v", fragment, err)
	}
	return link
}
