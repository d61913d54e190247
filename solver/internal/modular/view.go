package modular

import "slices"

// A view is a part with its entries in another order, and so with other pivots.
//
// The entries in the pivots fix a solution: they are an information set. Its
// excess is the sum of those entries, each divided by its row's lead, so it is
// at most the weight there. A light solution has a low excess in some view.
type view struct {
	*part
	order  []int
	rows   []pivotRow
	coarse []pivotRow // the rows whose lead is not 1
	base   Vector     // the solution of no excess
}

func (p *part) newView(order []int) view {
	span := p.span.pick(order)
	v := view{part: p, order: order, rows: span.rows, base: p.x.pick(order)}
	span.settle(v.base, v.rows)
	for _, row := range v.rows {
		if row.lead() != 1 {
			v.coarse = append(v.coarse, row)
		}
	}
	p.spend(len(v.rows) * (len(order) + len(v.rows)*len(v.base)))
	return v
}

func (v view) offer(x Vector, weight int) {
	if weight < v.weight {
		v.x, v.weight = make(Vector, len(x)), weight
		v.x.place(v.order, x)
	}
}

// disjointViews returns views with no pivot in common, until one more does not fit.
func (p *part) disjointViews() (views []view) {
	unused, used := p.random.Perm(len(p.indexes)), []int(nil)
	for !p.stopped {
		v := p.newView(slices.Concat(unused, used))
		if v.rows[len(v.rows)-1].pivot >= len(unused) {
			break
		}
		for _, row := range slices.Backward(v.rows) {
			used = append(used, unused[row.pivot])
			unused = slices.Delete(unused, row.pivot, row.pivot+1)
		}
		views = append(views, v)
	}
	return views
}

// deepen weighs the solutions of the next excess in each of the disjoint views.
// One that has not been met exceeds what was covered in every view, and these
// amounts add up to a bound, as in the algorithm of Brouwer and Zimmermann.
func (p *part) deepen() {
	if p.views == nil {
		p.views = p.disjointViews()
	}
	for _, v := range p.views {
		if !p.open() {
			return
		}
		complete := v.visit(p.depth)
		if !complete {
			return
		}
		p.bound++
	}
	p.depth++
}

// visit offers every solution of an excess, unless the search stops first.
func (v view) visit(excess int) bool {
	room := make([]Vector, excess)
	for i := range room {
		room[i] = make(Vector, len(v.base))
	}
	v.offer(v.base, v.base.Weight())
	return v.branch(v.base, v.rows, room)
}

// branch spreads as much excess over some rows as there is room for.
func (v view) branch(from Vector, rows []pivotRow, room []Vector) bool {
	if len(room) == 0 {
		return true
	}
	x := room[0]
	for i, row := range rows {
		copy(x, from)
		for excess := 1; excess < v.span.order(row) && excess <= len(room); excess++ {
			weight := v.span.m.step(x, row.Vector)
			if len(v.coarse) > 0 {
				weight = v.settleAfter(x, row)
			}
			v.offer(x, weight)
			going := v.spend(len(x)+len(v.coarse)) && v.branch(x, rows[i+1:], room[excess:])
			if !going {
				return false
			}
		}
	}
	return true
}

// settleAfter takes away the excess that adding a row has carried into later
// pivots, which only happens in those of coarse rows. It returns the weight.
func (v view) settleAfter(x Vector, row pivotRow) int {
	for i, later := range v.coarse {
		if later.pivot > row.pivot {
			v.span.settle(x, v.coarse[i:])
			break
		}
	}
	return x.Weight()
}

// sample takes a fresh view, and goes downhill along its rows, both from its
// base and from the best solution.
func (p *part) sample() {
	v := p.newView(p.random.Perm(len(p.indexes)))
	v.descend(v.base)
	v.descend(p.x.pick(v.order))
}

func (v view) descend(x Vector) {
	weight, trial := x.Weight(), make(Vector, len(x))
	for lighter := true; lighter && v.spend(len(v.rows)*len(x)*int(v.span.m)); {
		lighter = false
		for _, row := range v.rows {
			copy(trial, x)
			for range v.span.m - 1 {
				if w := v.span.m.step(trial, row.Vector); w < weight {
					weight, lighter = w, true
					copy(x, trial)
				}
			}
		}
	}
	v.offer(x, weight)
}
