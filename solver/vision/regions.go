package vision

// findEdges returns how fast the colour changes at each pixel.
func (l level) findEdges() []uint8 {
	edges := make([]uint8, len(l.pixels))
	gap := func(a, b uint8) int { return max(int(a)-int(b), int(b)-int(a)) }
	for y := range l.height {
		up, row, down := l.pixels[max(y-1, 0)*l.width:], l.pixels[y*l.width:], l.pixels[min(y+1, l.height-1)*l.width:]
		for x := range l.width {
			w, e, n, s := &row[max(x-1, 0)], &row[min(x+1, l.width-1)], &up[x], &down[x]
			edges[y*l.width+x] = uint8(min(255, max(
				gap(w[0], e[0])+gap(n[0], s[0]), gap(w[1], e[1])+gap(n[1], s[1]), gap(w[2], e[2])+gap(n[2], s[2]))))
		}
	}
	return edges
}

// A labeller joins runs of pixels into regions, a row at a time, by union-find.
// It keeps its memory from one use to the next.
type labeller struct {
	runs    []run
	regions []region // those that are their own parents are whole
}

type run struct {
	region        int32
	y, start, end int16
}

type region struct {
	parent, area             int32
	left, top, right, bottom int16
	rough                    bool // made of edges
}

func (l *labeller) root(i int32) int32 {
	for r := l.regions; r[i].parent != i; i = r[i].parent {
		r[i].parent = r[r[i].parent].parent
	}
	return i
}

func (r *region) add(s region) {
	r.area += s.area
	r.left, r.top, r.right, r.bottom = min(r.left, s.left), min(r.top, s.top), max(r.right, s.right), max(r.bottom, s.bottom)
}

// label finds the regions whose edges are all above a threshold, or all below.
func (l *labeller) label(from level, threshold uint8) {
	width := from.width
	l.runs, l.regions = l.runs[:0], l.regions[:0]
	var above []run
	for y := range from.height {
		row, first := from.edges[y*width:][:width], len(l.runs)
		for start, end := 0, 0; start < width; start = end {
			rough := row[start] >= threshold
			for end < len(row) && (row[end] >= threshold) == rough {
				end++
			}
			for len(above) > 0 && int(above[0].end) <= start {
				above = above[1:]
			}
			this := region{0, int32(end - start), int16(start), int16(y), int16(end), int16(y + 1), rough}
			l.runs = append(l.runs, run{l.join(this, above), this.top, this.left, this.right})
		}
		above = l.runs[first:]
	}
}

// join adds a run to the regions of its kind that it touches among the first
// runs above, or to a new one, and returns that region.
func (l *labeller) join(this region, above []run) int32 {
	owner := int32(-1)
	for _, r := range above {
		if r.start >= this.right {
			break
		}
		if l.regions[r.region].rough != this.rough {
			continue
		}
		if other := l.root(r.region); owner < 0 {
			owner = other
			l.regions[owner].add(this)
		} else if other != owner {
			l.regions[other].parent = owner
			l.regions[owner].add(l.regions[other])
		}
	}
	if owner >= 0 {
		return owner
	}
	this.parent = int32(len(l.regions))
	l.regions = append(l.regions, this)
	return this.parent
}
