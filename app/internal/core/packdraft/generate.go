package packdraft

import (
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// After maxRepeats known puzzles in a row, there are likely no new ones left.
const maxRepeats = 30

// An order asks the generator for some puzzles.
type order struct {
	kind  *puzzle.Kind
	spec  puzzle.Spec
	count int
	done  func(added int, err error)

	added, repeats int
}

// Generate adds a number of new puzzles, from the spec's seed upward, once the
// earlier orders are filled. Then it calls done with how many it added, and why
// it stopped short, if it did.
func (d *Draft) Generate(kind *puzzle.Kind, spec puzzle.Spec, count int, done func(added int, err error)) {
	d.orders = append(d.orders, &order{kind: kind, spec: spec, count: count, done: done})
	d.generate()
}

// generate goes on to the next puzzle that is ordered.
func (d *Draft) generate() {
	if len(d.orders) == 0 || d.making.Running() {
		return
	}
	o := d.orders[0]
	d.making.Generate(d.runner, o.kind, o.spec, func(link solver.Link, err error) {
		if err == nil {
			err = d.take(o, link)
		}
		if err != nil || o.added >= o.count {
			d.orders = d.orders[1:]
			o.done(o.added, err)
		}
		d.generate()
	})
}

// take adds a puzzle that was made for an order.
func (d *Draft) take(o *order, link solver.Link) error {
	fresh, err := d.Add(solver.Pack{Entries: []solver.Entry{{Link: link}}})
	o.spec.Seed++
	o.added, o.repeats = o.added+fresh, o.repeats+1
	if fresh > 0 {
		o.repeats = 0
	}
	if err == nil && o.repeats == maxRepeats {
		return words.Error("builder.no-more")
	}
	return err
}

// ToGenerate counts the puzzles that are ordered and not yet made.
func (d *Draft) ToGenerate() (n int) {
	for _, o := range d.orders {
		n += o.count - o.added
	}
	return n
}

// StopGenerating keeps the puzzles that are made, and ends every order.
func (d *Draft) StopGenerating() {
	d.making.Stop()
	for _, o := range d.orders {
		o.done(o.added, nil)
	}
	d.orders = nil
}
