package quarters

import (
	"context"
	"runtime"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/walsh"
)

const (
	restEvery   = 1 << 18 // pairs, or words weighed, between looks at the context
	maxPartners = 1 << 14 // lifted at once: they stay in the cache
)

// A partner is a lifted key of a join's first quarter.
type partner struct {
	others, x uint64
	score     int
}

// A pairing is what the workers share.
type pairing struct {
	*join
	keys     []walsh.Peak         // of the second quarter, best first
	partners map[uint64][]partner // by their rest, best first
	heads    int                  // of the third and fourth quarters, added up

	next    atomic.Int64 // keys handed out
	stopped atomic.Bool  // whether any work was left undone
}

// pair pairs some keys of the second quarter with those taken of the first. It
// returns the best number that reaches a wanted score and has no other key
// taken, or one that beats it, and reports whether it got through. Now and then
// it calls report, on the caller's goroutine.
func (j *join) pair(ctx context.Context, keys []walsh.Peak, wanted int, report func()) (Peak, bool) {
	best := Peak{Score: none}
	heads := j.third.head() + j.fourth.head()
	for taken := range slices.Chunk(j.first.keys[:j.first.taken], maxPartners) {
		wanted = max(wanted, best.Score)
		keys = reaching(keys, wanted-heads-taken[0].Score)
		if len(keys) == 0 {
			break
		}
		taken = reaching(taken, wanted-heads-keys[0].Score)
		p := &pairing{join: j, keys: keys, partners: map[uint64][]partner{}, heads: heads}
		for _, key := range taken {
			l := lifted(key.X, j.firstBits)
			p.partners[l.rest] = append(p.partners[l.rest], partner{l.others, l.x, key.Score})
		}
		cores := min(runtime.GOMAXPROCS(0), 1+len(taken)*len(keys)>>15)
		if found := p.run(ctx, cores, wanted, report); found.beats(best) {
			best = found
		}
		if p.stopped.Load() || pace.Stopped(ctx) {
			return best, false
		}
	}
	return best, true
}

// reaching returns the keys of a list that reach a score.
func reaching(keys []walsh.Peak, score int) []walsh.Peak {
	return keys[:sort.Search(len(keys), func(i int) bool { return keys[i].Score < score })]
}

func (p *pairing) run(ctx context.Context, cores, wanted int, report func()) Peak {
	found := make([]Peak, cores)
	var helpers sync.WaitGroup
	for i := 1; i < cores; i++ {
		helpers.Go(func() { found[i] = p.work(ctx, wanted, func() {}) })
	}
	best := p.work(ctx, wanted, report)
	helpers.Wait()
	for _, peak := range found[1:] {
		if peak.beats(best) {
			best = peak
		}
	}
	return best
}

// A worker pairs one key after another. It gives up no pair that could tie with
// its best, so what the workers find does not depend on who took which key.
type worker struct {
	*pairing
	best   Peak
	wanted int
	meter  pace.Meter
}

func (p *pairing) work(ctx context.Context, wanted int, report func()) Peak {
	w := worker{pairing: p, best: Peak{Score: none}, wanted: wanted, meter: pace.NewMeter(ctx, &p.stopped, restEvery, report)}
	for w.meter.MayDo(16) {
		n := int(p.next.Add(1) - 1)
		if n >= len(p.keys) {
			break
		}
		l := lifted(p.keys[n].X, p.secondBits)
		partners := p.partners[l.rest]
		lowest := w.wanted - p.heads - p.keys[n].Score
		partners = partners[:sort.Search(len(partners), func(i int) bool { return partners[i].score < lowest })]
		for _, u := range p.unseen {
			w.scan(l.plus(u), p.keys[n].Score, partners)
		}
	}
	return w.best
}

// scan weighs those pairs of a lifted key whose ceilings reach the wanted score.
func (w *worker) scan(l lift, score int, partners []partner) {
	w.meter.Count(len(partners))
	for {
		partners = promising(partners, l.others, w.wanted-score, &w.third.ceilings, &w.fourth.ceilings)
		if len(partners) == 0 || !w.meter.MayDo(len(w.third.scorer.words)) {
			return
		}
		p := partners[0]
		w.weigh(l.x^p.x, l.others^p.others, score+p.score)
		partners = partners[1:]
	}
}

// promising skips the partners that fall short of a score even with the ceilings
// of their other two keys. The search spends most of its pairs here.
func promising(partners []partner, others uint64, score int, third, fourth *ceilings) []partner {
	score -= third.floor + fourth.floor
	slots3, slots4, unit3, unit4 := third.slots, fourth.slots, third.unit, fourth.unit
	mask3, mask4 := uint64(len(slots3)-1), uint64(len(slots4)-1)
	for i := range partners {
		keys := partners[i].others ^ others
		if partners[i].score+int(slots3[keys&mask3])*unit3+int(slots4[keys>>32&mask4])*unit4 >= score {
			return partners[i:]
		}
	}
	return nil
}

// weigh adds the last two quarters to the score of a pair, unless the third
// shows that it falls short.
func (w *worker) weigh(x, others uint64, score int) {
	score += w.third.score(uint32(others))
	if score+w.fourth.ceilings.of(uint32(others>>32)) < w.wanted {
		return
	}
	score += w.fourth.score(uint32(others >> 32))
	if found := (Peak{x, score}); score >= w.wanted && found.beats(w.best) {
		w.best, w.wanted = found, score
	}
}
