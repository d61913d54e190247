package vision

import (
	"cmp"
	"math"
	"slices"
)

// A sorter sorts the cells of a board by their looks.
type sorter struct {
	looks []*look
	*focus
}

// A group is the cells that share a look.
type group struct {
	cells []int
	look  *look // their average
}

// A link joins a cell to the most alike of those before it.
type link struct {
	from, to int
	length   float64
}

// spanningTree returns the shortest links that join some cells, by Prim's
// method. Each comes after the link that leads to its start, and the first is
// endless.
func (s sorter) spanningTree(members []int) []link {
	links := make([]link, len(members))
	for i, cell := range members {
		links[i] = link{cell, cell, math.Inf(1)}
	}
	for done := 1; done < len(links); done++ {
		last, next := links[done-1].to, done
		for i := done; i < len(links); i++ {
			if d := s.distance(s.looks[last], s.looks[links[i].to]); d < links[i].length {
				links[i].from, links[i].length = last, d
			}
			if links[i].length < links[next].length {
				next = i
			}
		}
		links[done], links[next] = links[next], links[done]
	}
	return links
}

// cut returns the groups that links of at most some length hold together.
func (s sorter) cut(tree []link, longest float64) (groups []group) {
	groupOf := make([]int, len(s.looks))
	for _, l := range tree {
		groupOf[l.to] = groupOf[l.from]
		if l.length > longest {
			groupOf[l.to], groups = len(groups), append(groups, group{look: new(look)})
		}
		g := &groups[groupOf[l.to]]
		g.cells = append(g.cells, l.to)
	}
	for _, g := range groups {
		for _, cell := range g.cells {
			g.look.add(s.looks[cell], 1/float64(len(g.cells)))
		}
	}
	return groups
}

// sort splits cells into at most so many groups, at the gaps between their
// looks. Going by gaps lets a look drift with glow and shade. If that many are
// expected, narrower gaps will do. It also reports whether the split is clear.
func (s sorter) sort(members []int, most int, expected bool) (groups []group, sure bool) {
	tree := s.spanningTree(members)
	lengths := []float64{0} // once sorted, lengths[n] is the longest link that n groups keep
	for _, l := range tree {
		lengths = append(lengths, l.length)
	}
	slices.SortFunc(lengths, func(a, b float64) int { return cmp.Compare(b, a) })
	groups = s.cut(tree, lengths[1])
	sure = lengths[1] < 8
	widest := 1.4
	for n := 2; n <= min(most+1, len(tree)); n++ {
		gap := lengths[n-1] / (lengths[n] + 1 + 0.08*lengths[1])
		// The finest split at a plain gap wins, or failing that the widest gap.
		wide := gap >= min(widest, 2) || expected && gap >= 1.1
		if !wide {
			continue
		}
		if split := absorbStray(s.cut(tree, lengths[n])); len(split) <= most {
			groups, widest, sure = split, max(gap, widest), true
		}
	}
	return groups, sure
}

// absorbStray puts a cell that is alone in its group into another, if the two
// agree over most of what tells that group from the rest. A cursor lies on it.
func absorbStray(groups []group) []group {
	for i, stray := range groups {
		if len(stray.cells) > 1 || len(groups) < 3 {
			continue
		}
		for j, host := range groups {
			unlike := func(other group) bool {
				isThird := other.look != stray.look && other.look != host.look
				return isThird && agreement(stray.look, host.look, other.look) < 0.55
			}
			if len(host.cells) > 1 && !slices.ContainsFunc(groups, unlike) {
				groups[j].cells = append(groups[j].cells, stray.cells...)
				return slices.Delete(groups, i, i+1)
			}
		}
	}
	return groups
}

// agreement is the share of the difference between host and other in which k
// is like host.
func agreement(k, host, other *look) (share float64) {
	for i, weight := range newFocus(func(i int) float64 { return host[i].distance(other[i]) }) {
		if k[i].distance(host[i]) < 0.2*host[i].distance(other[i]) {
			share += weight
		}
	}
	return share
}

// unexplained is the share of the board's variance that is left when each cell
// is guessed from the others of its group.
func (s sorter) unexplained(groups []group) float64 {
	var mean colour
	seen := 0
	for _, g := range groups {
		seen += len(g.cells)
		mean = mean.plus(g.look.mean().plus(mean, -1), float64(len(g.cells))/float64(seen))
	}
	left, total := 1.0, 1.0
	for _, g := range groups {
		n := float64(len(g.cells))
		for _, i := range g.cells {
			spread := s.looks[i].spread(mean)
			total += spread
			switch {
			case n == 1 && len(groups) == 2: // A board's one lit lamp is most of its variance.
				left += spread / float64(seen)
			case n == 1:
				left += spread / 2
			default:
				left += math.Pow(whole.distance(s.looks[i], g.look)*n/(n-1), 2)
			}
		}
	}
	return left / total
}

// median returns the median of the group's values, given one for every cell.
func (g group) median(values []float64) float64 {
	var own []float64
	for _, i := range g.cells {
		own = append(own, values[i])
	}
	return median(own)
}
