package play

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func TestRandomEventsAgreeWithTheModel(t *testing.T) {
	for _, r := range []rules{
		bunsRules("oooo/oooo/oooo/oooo"), // sixteen answers
		bunsRules("oxxx/xxxx/xxxx/xxxx"), // none
		bunsRules("ox/xx"),
		rooksRules,
		towersRules("nTTn/.nn.", "n12n.nn."),
		towersRules("TTT/...", "none"),
	} {
		t.Run(r.kind+" "+r.rows, func(t *testing.T) {
			for seed := range uint64(120) {
				g := &trialRun{t: t, rng: rand.New(rand.NewPCG(seed, 9)), world: newWorld(), model: newModel(r), link: linkTo(t, r.kind, r.rows, r.count)}
				g.session, g.log = g.open(g.link), []string{fmt.Sprint("seed ", seed)}
				for range 80 {
					g.event()
					g.compare()
				}
				g.settleDown()
			}
		})
	}
}

// A trialRun gives a session and the model the same events.
type trialRun struct {
	*world
	t       *testing.T
	rng     *rand.Rand
	link    solver.Link
	session *Session
	model   *model
	log     []string
}

func (g *trialRun) want(what string, got, want any) {
	g.t.Helper()
	if !reflect.DeepEqual(got, want) {
		g.t.Fatalf("%s is %v, want %v, after %s", what, got, want, strings.Join(g.log, ", "))
	}
}

func (g *trialRun) event() {
	s, m := g.session, g.model
	i := g.rng.IntN(len(m.start))
	cell := g.link.Puzzle.Board().Grid.Cell(i)
	move := func() {
		marks := m.choices(i) + "?"
		mark := marks[g.rng.IntN(len(marks))]
		g.want("the move's being legal", s.Move(puzzle.Move{Cell: cell, Mark: mark}) == nil, m.move(i, mark))
	}
	events := []struct {
		name string
		run  func()
	}{
		{"move", move}, {"move", move}, {"move", move},
		{"cross", func() { _ = s.Cross(cell); m.cross(i) }},
		{"try", func() { s.Try(); m.try() }},
		{"keep", func() { s.Keep(); m.endTrial(true) }},
		{"take back", func() { s.TakeBack(); m.endTrial(false) }},
		{"undo", func() { s.Undo(); m.undo() }},
		{"redo", func() { s.Redo(); m.redo() }},
		{"restart", g.restart},
		{"solve", func() { s.Solve(); m.solve() }},
		{"stop", func() { s.Stop(); m.waiting = false }},
		{"hint", g.hint}, {"hint", g.hint},
		{"dismiss", s.DismissHint},
		{"reply", g.reply}, {"reply", g.reply}, {"reply", g.reply},
		{"late reply", g.lateReply},
		{"time", g.pass},
		{"hide", func() { m.hidden = !m.hidden; s.Hide(m.hidden) }},
		{"reload", g.reload},
	}
	e := events[g.rng.IntN(len(events))]
	g.log = append(g.log, e.name)
	e.run()
}

func (g *trialRun) restart() {
	possible, now := g.session.Snapshot().CanRestart, g.model.now()
	if now.position != g.model.start || strings.Contains(now.crosses, "x") || now.revealing {
		g.want("Restart's being on", possible, true)
	}
	g.session.Restart()
	if possible {
		g.model.restart()
	}
}

func (g *trialRun) hint() {
	before, m := g.session.Snapshot(), g.model
	switch a := before.Hint; {
	case m.won() || before.Thinking:
	case a == nil:
		m.waiting, m.refuted = false, false
	case a.Walked == len(a.Steps):
		position := m.now().position
		for _, move := range a.Moves {
			position = with(position, before.Position.Index(move.Cell), move.Mark)
		}
		m.play(position)
	}
	g.session.Hint()
}

func (g *trialRun) pass() {
	d := []time.Duration{time.Second, 7 * time.Second, time.Hour}[g.rng.IntN(3)]
	g.now = g.now.Add(d)
	g.model.pass(d)
	g.session.Tick()
}

func (g *trialRun) reload() {
	g.session.Close()
	g.want("the jobs of a closed session", len(g.running()), 0)
	m := g.model
	m.answer, m.proven, m.waiting, m.refuted, m.hidden = "", false, false, false, false
	g.session = g.open(g.link)
}

// reply has a running job finish, fail, or report an answer that is not proven.
func (g *trialRun) reply() {
	running := g.running()
	if len(running) == 0 {
		return
	}
	j, m := running[g.rng.IntN(len(running))], g.model
	r := j.result()
	switch chance := g.rng.IntN(6); {
	case chance == 0:
		r = job.Reply{Final: true, Error: words.New("job.crashed")}
		m.waiting = m.waiting && j.Task != job.Solve
	case chance <= 3 && m.kind == "buns" && !r.Result.Grid.IsZero() && r.Result.Value > 0:
		r.Final, r.Result.Status, r.Result.Bound = chance == 1, puzzle.BestFound, g.rng.IntN(r.Result.Value)
	}
	g.log = append(g.log, fmt.Sprintf("(%s: final %v, %s%s)", j.Task, r.Final, r.Result.Status, r.Error))
	if found := r.Result.Grid.Cells; len(found) > 0 {
		m.answer = string(found)
	}
	if found := r.Hint.Guide.Answer.Cells; len(found) > 0 && m.kind == "buns" {
		m.answer = string(found)
	}
	m.proven = m.proven || r.Result.Status == puzzle.Solved || r.Result.Status == puzzle.Unsolvable
	j.send(r)
	m.answerSolve()
}

func (g *trialRun) lateReply() {
	if j := g.jobs[g.rng.IntN(len(g.jobs))]; j.over {
		before := g.session.Snapshot()
		j.reply(j.result())
		g.want("the snapshot after a late reply", g.session.Snapshot(), before)
	}
}

func (g *trialRun) compare() {
	got, m := g.session.Snapshot(), g.model
	now := m.now()
	places := func(cells []puzzle.Cell) (places []int) {
		for _, c := range cells {
			places = append(places, got.Position.Index(c))
		}
		return places
	}
	g.want("the position", string(got.Position.Cells), now.position)
	g.want("the crosses", places(got.Crossed), differing(now.crosses, m.history[0].crosses))
	g.want("Trying", got.Trying, now.trial != nil && !m.won())
	if got.Trying {
		g.want("the supposed cells", places(got.Supposed), differing(now.position, now.trial.position, now.crosses, now.trial.crosses))
	}
	g.want("CanUndo", got.CanUndo, m.at > 0 || m.refuted)
	g.want("CanRedo", got.CanRedo, m.at+1 < len(m.history))
	g.want("Won", got.Won, m.won())
	g.want("the victory", got.Victory != nil, m.won() && !now.revealed)
	g.want("Waiting", got.Solve == Waiting, m.waiting)
	g.want("Refuted", got.Solve == Refuted, m.refuted)
	g.want("the clock", got.Elapsed, m.elapsed)
	if len(m.history) > 1 {
		g.want("the saved position", g.saved[got.Summary.ID], now.position)
	}
	if m.waiting {
		g.want("Searching while Solve waits", got.Searching, true)
	}
	g.compareJobs(got)
	if m.kind == "buns" {
		g.compareMarks(got)
	}
}

func (g *trialRun) compareJobs(got Snapshot) {
	var tasks []job.Task
	for _, j := range g.running() {
		tasks = append(tasks, j.Task)
		if j.Task == job.Hint {
			g.want("the position of the hint to come", j.Position, got.Position)
		}
	}
	slices.Sort(tasks)
	g.want("the running tasks", tasks, slices.Compact(slices.Clone(tasks)))
}

func (g *trialRun) compareMarks(got Snapshot) {
	m := g.model
	g.want("the presses", got.Moves, m.now().moves)
	g.want("the marks' being there", got.Marks != nil, m.now().revealing && m.answer != "")
	if got.Best.Status == puzzle.Solved {
		g.want("par", got.Best.Value, m.fewest(m.start))
	}
	if got.Marks == nil {
		return
	}
	position := m.now().position
	fewest, marked := m.fewest(position), differing(string(got.Marks.Presses.Cells), m.start)
	for _, i := range marked {
		position = with(position, i, position[i]^'.'^'*')
	}
	g.want("whether the marks win", m.valid(position), true)
	g.want("the count of the marks", got.Marks.Left, len(marked))
	g.want("whether the bound is true", got.Marks.Bound <= fewest, true)
}

// settleDown checks that Solve, left alone, ends with the proven best.
func (g *trialRun) settleDown() {
	g.log = append(g.log, "solve", "drain")
	g.session.Solve()
	g.drain()
	switch got := g.session.Snapshot(); {
	case got.Solve == Refuted:
		g.want("the proof", got.Best.Status, puzzle.Unsolvable)
	case got.Marks != nil:
		fewest := g.model.fewest(string(got.Position.Cells))
		g.want("the marks and their bound", []int{got.Marks.Left, got.Marks.Bound}, []int{fewest, fewest})
	default:
		g.want("whether the solution wins", g.model.valid(string(got.Position.Cells)), true)
	}
}
