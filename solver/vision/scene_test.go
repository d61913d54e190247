package vision

import (
	"bytes"
	"hash/fnv"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"

	"crosswise/solver/puzzle"
)

// A style is the choices that hold for all the cells of one board.
type style struct {
	ground, tile, ink colour
	colours           []colour // of the states, from dark to lit
	radius, round     float64  // of a cell, and of its corners; the pitch is 1
	choice            int
}

// A painter colours the place x,y of a cell, from -0.5 to 0.5, over the ground.
type painter func(s *style, state int, x, y float64, ground colour) colour

type family struct {
	name  string
	holes bool // a hole can be told from a cell
	paint painter
}

func mix(a, b colour, share float64) colour { return a.plus(b.plus(a, -1), max(0, min(1, share))) }

func where(inside bool, c, otherwise colour) colour {
	if inside {
		return c
	}
	return otherwise
}

func inBox(x, y, radius, round float64) bool {
	return Point{max(math.Abs(x)-radius+round, 0), max(math.Abs(y)-radius+round, 0)}.length() <= round
}

var black, white = colour{}, colour{255, 255, 255}

// tuned are the looks that the constants of this package were chosen on.
var tuned = []family{
	{"tiles", true, func(s *style, state int, x, y float64, ground colour) colour {
		return where(inBox(x, y, s.radius, s.round), mix(s.colours[state], white, 0.1*float64(s.choice%2)*(0.5-y)), ground)
	}},
	{"discs", true, func(s *style, state int, x, y float64, ground colour) colour {
		r := Point{x, y}.length()
		return where(r < s.radius+0.02, mix(s.colours[state], white, float64(min(state, s.choice%2))*(0.5-1.5*r)), ground)
	}},
	{"ruled", false, func(s *style, state int, x, y float64, _ colour) colour {
		if !inBox(x, y, 0.48, 0) {
			return s.ink
		}
		return where(s.choice%2 == 0 || Point{x, y}.length() < 0.8*s.radius, s.colours[state], s.colours[0])
	}},
	{"bevels", true, func(s *style, state int, x, y float64, _ colour) colour {
		return where(inBox(x, y, 0.4, 0), s.colours[state], mix(s.colours[state], where(x+y < 0, white, black), 0.45))
	}},
	{"lamps", true, func(s *style, state int, x, y float64, ground colour) colour {
		r := Point{x, y}.length()
		halo := mix(where(inBox(x, y, s.radius, s.round), s.tile, ground), s.colours[state], float64(min(state, 1))*(0.8-2*r))
		return where(r < 0.45*s.radius, s.colours[state], halo)
	}},
	{"icons", true, func(s *style, state int, x, y float64, ground colour) colour {
		r, ax, ay := Point{x, y}.length(), math.Abs(x), math.Abs(y)
		shapes := []bool{r < 0.27 && r > 0.18, math.Abs(ax-ay) < 0.07 && ax < 0.24, ax+ay < 0.28, min(ax, ay) < 0.06 && r < 0.28, y < 0.2 && ax < (y+0.25)/2}
		under := where(s.choice%3 > 0 && inBox(x, y, s.radius, s.round), s.tile, ground)
		return where(shapes[(state+s.choice)%5], s.colours[state], under)
	}},
	{"outlines", true, func(s *style, state int, x, y float64, ground colour) colour {
		inside := where(state == 0 && ground.brightness() < 128, ground, mix(ground, s.colours[state], 0.85))
		return where(inBox(x, y, s.radius-0.04, s.round), inside, where(inBox(x, y, s.radius, s.round), s.ink, ground))
	}},
	{"flush", false, func(s *style, state int, _, _ float64, _ colour) colour { return s.colours[state] }},
}

// unseen are looks that only measure. Tune on one, and it belongs in tuned.
var unseen = []family{
	{"gems", true, func(s *style, state int, x, y float64, ground colour) colour {
		facet := math.Floor(math.Atan2(y, x) * 3 / math.Pi)
		r := max(math.Abs(y), math.Abs(x)*0.866+math.Abs(y)/2) / (0.87 * s.radius)
		return where(r < 0.5, s.colours[state], where(r < 1, mix(s.colours[state], black, 0.2+0.06*facet), ground))
	}},
	{"bulbs", true, func(s *style, state int, x, y float64, ground colour) colour {
		r := Point{x, y + 0.1}.length()
		rays := state > 0 && r > 0.31 && r < 0.39 && y < 0 && math.Sin(10*math.Atan2(y+0.1, x)) > 0.5
		return where(r < 0.25 || rays, s.colours[state], where(math.Abs(x) < 0.1 && y > 0 && y < 0.38, s.ink, ground))
	}},
	{"windows", true, func(s *style, state int, x, y float64, ground colour) colour {
		pane := inBox(x*1.2, y, s.radius-0.05, 0) && min(math.Abs(x), math.Abs(y)) > 0.02
		return where(pane, s.colours[state], where(inBox(x*1.2, y, s.radius, 0), s.ink, ground))
	}},
	{"buttons", true, func(s *style, state int, x, y float64, ground colour) colour {
		shadow := where(Point{x - 0.03, y - 0.05}.length() < s.radius-0.03, mix(ground, black, 0.5), ground)
		r := Point{x, y}.length() / (s.radius - 0.03)
		shine := mix(s.colours[state], white, 0.9-6*Point{x + 0.1, y + 0.13}.length())
		return where(r < 0.82, shine, where(r < 1, mix(s.ink, s.tile, 0.5+y), shadow))
	}},
	{"switches", true, func(s *style, state int, x, y float64, ground colour) colour {
		knob := Point{x - 0.32*(float64(state)/float64(len(s.colours)-1)-0.5), y}.length() < 0.12
		track := Point{max(math.Abs(x)-0.16, 0), y}.length() < 0.17
		return where(knob, s.ink, where(track, s.colours[state], where(inBox(x, y, s.radius, s.round), s.tile, ground)))
	}},
	{"fabric", true, func(s *style, state int, x, y float64, ground colour) colour {
		weave := 0.12 + 0.12*math.Sin(45*(x+y*float64(1-state%2*2)))
		return where(inBox(x, y, s.radius, s.round), mix(s.colours[state], black, weave), ground)
	}},
}

// A scene is a made-up picture, and the truth about it.
type scene struct {
	img image.Image
	Board
}

type dice struct{ *rand.Rand }

func (d dice) in(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) chance(p float64) bool        { return d.Float64() < p }
func (d dice) colour() colour               { return colour{d.in(0, 255), d.in(0, 255), d.in(0, 255)} }
func (d dice) dull(low, high float64) colour {
	grey := d.in(low, high)
	return mix(colour{grey, grey, grey}, d.colour(), 0.15)
}

func (d dice) style(states int) *style {
	s := &style{radius: d.in(0.36, 0.48), round: d.in(0, 0.15), choice: d.IntN(30)}
	s.ground = where(d.chance(0.6), d.dull(0, 70), d.dull(190, 255))
	apart := func(distance float64, pick func() colour, others ...colour) colour {
		for ; ; distance *= 0.999 {
			c := pick()
			if !slices.ContainsFunc(others, func(other colour) bool { return c.distance(other) < distance }) {
				return c
			}
		}
	}
	dark := apart(16, func() colour { return d.dull(10, 130) }, s.ground)
	s.colours = []colour{dark}
	for len(s.colours) < states {
		s.colours = append(s.colours, apart(60, func() colour {
			for {
				if c := d.colour(); c.brightness() > dark.brightness()+25 {
					return c
				}
			}
		}, append([]colour{s.ground}, s.colours...)...))
	}
	if states == 2 && d.chance(0.2) { // low contrast
		s.colours[1] = apart(16, func() colour { return mix(dark, white, d.in(0.15, 0.35)) }, s.ground)
	}
	used := append([]colour{s.ground}, s.colours...)
	s.tile = apart(25, func() colour { return d.dull(0, 255) }, used...)
	s.ink = apart(35, func() colour { return d.dull(0, 255) }, used...)
	return s
}

// grid has every state twice, and a cell in every line.
func (d dice) grid(states int, holes bool) puzzle.Grid {
	size := puzzle.Size{Rows: max(3, states) + d.IntN(5)}
	size.Cols = size.Rows
	if d.chance(0.3) {
		size.Cols = max(3, size.Rows+d.IntN(5)-2)
	}
	g, dark := puzzle.NewGrid(size, '0'), d.in(0, 0.6)
	for i := range g.Cells {
		cell := size.Cell(i)
		onDiagonal := cell.Row == cell.Col%size.Rows || cell.Col == cell.Row%size.Cols
		if holes && !onDiagonal && d.chance(0.2) {
			g.Cells[i] = puzzle.Hole
		} else if !d.chance(dark) {
			g.Cells[i] += byte(d.IntN(states))
		}
	}
	for i, cell := range d.Perm(len(g.Cells))[:2*states] {
		g.Cells[cell] = '0' + byte(i/2)
	}
	return g
}

// A widget is a bar, a button or a line of text, in the board's coordinates.
type widget struct {
	from, to  Point
	fill, ink colour
	letter    float64 // its height
}

func (w *widget) paint(p Point) colour {
	p = Point{p.X - w.from.X, p.Y - (w.from.Y+w.to.Y)/2}.times(1 / w.letter)
	if p.X < 0.6 || p.X > min(9, (w.to.X-w.from.X)/w.letter-0.6) || math.Abs(p.Y) > 0.5 {
		return w.fill
	}
	column, row := int(p.X*6), int(p.Y*5+2.5)
	stroke := uint32(column*7+row*131+int(w.from.X*97)) * 2654435761
	return where(column%4 != 3 && (stroke^stroke>>15)*2246822519>>30 > 0, w.ink, w.fill)
}

// clutter puts a title bar above a board, and buttons below and beside it.
func (d dice) clutter(s *style, cols, rows float64) (widgets []widget) {
	unit := max(cols, rows) / 5
	top := -d.in(0.2, 0.6) * unit
	widgets = append(widgets, widget{Point{-unit, top - 0.6*unit}, Point{cols + unit, top}, where(d.chance(0.5), s.ground, d.colour()), s.ink, 0.3 * unit})
	fill, width, y := where(d.chance(0.5), s.tile, d.colour()), d.in(0.6, 1.8)*unit, rows+d.in(0.2, 0.6)*unit
	for x := d.in(-0.5, 1); x+width < cols+0.5 && d.chance(0.9); x += 1.2 * width {
		widgets = append(widgets, widget{Point{x, y}, Point{x + width, y + 0.6*unit}, fill, s.ink, 0.22 * unit})
	}
	for x, y := cols+d.in(0.3, 0.9)*unit, d.in(0, 1); y < rows && d.chance(0.7); y += 0.9 * unit {
		widgets = append(widgets, widget{Point{x, y}, Point{x + width, y + 0.7*unit}, fill, s.ink, 0.22 * unit})
	}
	return widgets
}

// newScene draws a board of some family in a window. Half are photos: askew,
// unevenly lit, blurred, noisy and compressed. With no painter, it leaves the
// board out.
func newScene(f family, seed uint64) scene {
	name := fnv.New64()
	name.Write([]byte(f.name))
	d := dice{rand.New(rand.NewPCG(seed, name.Sum64()))}
	states := []int{2, 2, 2, 2, 2, 2, 3, 3, 4, 5}[d.IntN(10)]
	s, grid, photo := d.style(states), d.grid(states, f.holes && d.chance(0.25)), seed%2 == 1
	rows, cols := float64(grid.Rows), float64(grid.Cols)
	widgets, desk := d.clutter(s, cols, rows), d.colour()
	img := image.NewRGBA(image.Rect(0, 0, 360+d.IntN(280), 360+d.IntN(200)))

	extent := point(img.Rect.Max)
	pitch := min(extent.X/cols, extent.Y/rows) * d.in(0.5, 0.72)
	centre, turn, shake := Point{extent.X * d.in(0.45, 0.55), extent.Y * d.in(0.45, 0.55)}, 0.0, 0.0
	var light Point
	blur, noise := 0.25, 0.0
	if photo {
		turn, shake = d.in(-0.2, 0.2), 0.06*pitch*min(rows, cols)
		light, blur, noise = Point{d.in(-0.45, 0.45) / extent.X, d.in(-0.45, 0.45) / extent.Y}, d.in(0.4, 0.9), d.in(2, 9)
	}
	box := cornersOf(image.Rect(0, 0, grid.Cols, grid.Rows))
	corners := box.moved(func(p Point) Point {
		p = p.minus(Point{cols / 2, rows / 2}).times(pitch)
		sin, cos := math.Sincos(turn)
		return centre.plus(Point{p.X*cos - p.Y*sin + d.in(-shake, shake), p.X*sin + p.Y*cos + d.in(-shake, shake)})
	})
	toBoard, margin, shade := fit(corners[:], box[:], 0), d.in(0.3, 0.6)*max(rows, cols), d.in(0, 0.1)*float64(d.IntN(2))

	paint := func(p Point) colour {
		ground := mix(s.ground, s.ink, shade*p.Y/rows)
		if p.X >= 0 && p.Y >= 0 && p.X < cols && p.Y < rows {
			symbol := grid.Cells[int(p.Y)*grid.Cols+int(p.X)]
			if symbol == puzzle.Hole || f.paint == nil {
				return ground
			}
			return f.paint(s, int(symbol-'0'), p.X-math.Floor(p.X)-0.5, p.Y-math.Floor(p.Y)-0.5, ground)
		}
		for i := range widgets {
			if w := &widgets[i]; p.Y >= w.from.Y && p.Y < w.to.Y && p.X >= w.from.X && p.X < w.to.X {
				return w.paint(p)
			}
		}
		return where(p.X > -margin && p.Y > -margin && p.X < cols+margin && p.Y < rows+margin, ground, desk)
	}
	for pixel := range cells(img.Rect) {
		var c colour
		p := middle(pixel)
		gain := 1 + light.X*(p.X-centre.X) + light.Y*(p.Y-centre.Y) - light.length()*p.distance(centre)*p.distance(centre)/extent.X
		for _, nudge := range [...]Point{{-1.5, -0.5}, {0.5, -1.5}, {1.5, 0.5}, {-0.5, 1.5}} {
			c = c.plus(paint(toBoard.at(p.plus(nudge.times(blur)))), gain/4)
		}
		speck, out := d.in(-noise, noise), img.Pix[img.PixOffset(pixel.X, pixel.Y):]
		for i, value := range c {
			out[i] = uint8(max(0, min(255, value+speck)))
		}
		out[3] = 255
	}
	result := scene{img, Board{corners, grid, states}}
	if photo || d.chance(0.3) {
		result.img = compressed(img, 45+d.IntN(45))
	}
	return result
}

func compressed(img image.Image, quality int) image.Image {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	img, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	return img
}

// roughCorners are the true ones as a finger would set them: each is off by up
// to an eighth of a cell each way.
func (s scene) roughCorners() Corners {
	d := dice{rand.New(rand.NewPCG(uint64(s.Corners[0].X), 0))}
	slip := s.At(0, 0).distance(s.At(0, 1)) / 8
	return s.Corners.moved(func(p Point) Point { return p.plus(Point{d.in(-slip, slip), d.in(-slip, slip)}) })
}

// matches reports whether a reading has the scene's size, holes and states. No
// picture tells the order of more than two, so any order will do for those.
func (s scene) matches(b Board) bool {
	if b.Grid.Size != s.Grid.Size || b.States != s.States {
		return false
	}
	pairs := map[[2]byte]bool{}
	for i, want := range s.Grid.Cells {
		got := b.Grid.Cells[i]
		if got != want && (s.States == 2 || got == puzzle.Hole || want == puzzle.Hole) {
			return false
		}
		if want != puzzle.Hole {
			pairs[[2]byte{want, got}] = true
		}
	}
	inPlace := b.At(0.5, 0.5).distance(s.At(0.5, 0.5)) < s.At(0, 0).distance(s.At(0, 1))/3
	return inPlace && len(pairs) == s.States
}
