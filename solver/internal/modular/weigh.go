package modular

import (
	"slices"

	"crosswise/solver/internal/walsh"
)

// transforms reports whether a Walsh–Hadamard transform is the quickest way to
// weigh the part's solutions.
func (p *part) transforms() bool {
	const fewest = 8 // below this, the transform's table costs more than it saves
	return p.span.m == 2 && fewest <= len(p.span.rows) && len(p.span.rows) <= walsh.MaxBits
}

func (p *part) solutions() float64 {
	n := 1.0
	for _, row := range p.span.rows {
		n *= float64(p.span.order(row))
	}
	return n
}

func (p *part) workToWeighAll() float64 {
	if p.transforms() {
		return p.solutions() / 4
	}
	return p.solutions() * float64(len(p.x))
}

// weighAll settles the part, unless the search stops first.
func (p *part) weighAll() {
	// Shares of several parts' work would not make one share of the whole.
	last := !slices.ContainsFunc(p.parts, func(other *part) bool { return other != p && other.open() })
	progress := func(share float64) {
		if last {
			p.done = share
		}
	}
	weigh := p.walk
	if p.transforms() {
		weigh = p.transform
	}
	if weigh(progress) {
		p.bound = p.weight
	}
}

// walk visits every solution, each one row on from the last, as an odometer
// turns. The last rows turn fastest, because only they span a group by
// themselves: turning through them covers a coset from any start.
func (p *part) walk(progress func(float64)) bool {
	rows, m, x := p.span.rows, p.span.m, slices.Clone(p.x)
	turns, most := make([]int, len(rows)), make([]int, len(rows))
	for i, row := range rows {
		most[i] = p.span.order(row) - 1
	}
	const batch = 1 << 10
	for visited := int64(0); ; visited++ {
		if visited%batch == batch-1 {
			progress(float64(visited) / p.solutions())
			if !p.spend(batch * len(x)) {
				return false
			}
		}
		i := len(rows) - 1
		for ; i >= 0 && turns[i] == most[i]; i-- {
			turns[i] = 0
		}
		if i < 0 {
			return true
		}
		turns[i]++
		if weight := m.step(x, rows[i].Vector); weight < p.weight {
			p.x, p.weight = slices.Clone(x), weight
		}
	}
}

// transform weighs every solution modulo 2 at once. An entry's signature says
// which rows hold it, and it votes 1 if it is 0, and otherwise -1.
func (p *part) transform(progress func(float64)) bool {
	start, toBeat := p.x, p.weight
	terms := make([]walsh.Term, len(p.indexes))
	for i := range terms {
		terms[i].Vote = int32(1 - 2*start.At(i))
		for b, row := range p.span.rows {
			terms[i].Signature |= uint32(row.At(i)) << b
		}
	}
	// Which peaks come before the last depends on how the cores were scheduled,
	// so the last must replace them even in a tie.
	offer := func(peak walsh.Peak) {
		weight := (len(terms) - peak.Score) / 2
		if weight >= toBeat {
			return
		}
		p.x, p.weight = slices.Clone(start), weight
		for b, row := range p.span.rows {
			p.span.m.add(p.x, row.Vector, int(peak.X>>b&1))
		}
	}
	peak, complete := walsh.Highest(p.ctx, terms, func(peak walsh.Peak, share float64) {
		offer(peak)
		progress(share)
		p.report()
	})
	offer(peak)
	p.work += int64(p.workToWeighAll())
	p.stopped = !complete
	return complete
}
