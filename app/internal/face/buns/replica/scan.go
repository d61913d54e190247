package replica

import (
	"cmp"
	"image"
	"slices"

	"crosswise/app/internal/core/draft"
	"crosswise/app/job"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// A Photo is a screenshot or a photo of the player's game.
type Photo struct {
	Pixels *image.NRGBA
	// Address is where the page finds it, to show it.
	Address string

	boards []vision.Board // that were found unaided
	shown  int
	told   vision.Known // the size and the states, once the player has set them
}

// Photo returns the picture that the board was read from, and where the board lies
// in it. It is nil for a board that came some other way.
func (r *Replica) Photo() (*Photo, vision.Corners) {
	if r.corners == (vision.Corners{}) {
		return nil, r.corners
	}
	return r.photo, r.corners
}

// A Scanner reads photos into a replica, in a worker. Each reading is one step for Undo.
type Scanner struct {
	Replica *Replica
	Runner  job.Runner
	// OnRead is called when a reading has ended, well or not.
	OnRead func()

	slot  job.Slot
	moved vision.Corners // as the player has put them since the last reading, or zero
}

// Busy reports whether the replica is yet to follow what the player has done.
func (s *Scanner) Busy() bool { return s.slot.Running() || s.moved != (vision.Corners{}) }

func (s *Scanner) read(photo *Photo, known vision.Known, then func([]vision.Board, error)) {
	s.slot.Start(s.Runner, job.Look(photo.Pixels, known), func(reply job.Reply) {
		then(reply.Boards, reply.Error.Err())
		if !s.slot.Running() {
			s.moved = vision.Corners{}
			s.OnRead()
		}
	})
}

// Open reads a new photo. If no board is found, the copy becomes a blank one in the
// photo's middle, whose corners the player can move.
func (s *Scanner) Open(photo *Photo) {
	s.read(photo, vision.Known{}, func(boards []vision.Board, err error) {
		r := s.Replica
		for i := range r.past { // only one photo is kept
			r.past[i].corners = vision.Corners{}
		}
		r.photo, r.corners, r.Look, photo.boards = photo, vision.Corners{}, Lamps, boards
		if err == nil {
			r.take(boards[0])
			return
		}
		size := photo.Pixels.Rect.Size()
		middle := vision.Point{X: float64(size.X) / 2, Y: float64(size.Y) / 2}
		r.take(vision.Board{Corners: square(middle, 0.7*min(middle.X, middle.Y)), Grid: Blank().cells(), States: 2})
		r.refusal = err
	})
}

func square(middle vision.Point, half float64) vision.Corners {
	left, top, right, bottom := middle.X-half, middle.Y-half, middle.X+half, middle.Y+half
	return vision.Corners{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

// take makes a reading the board. The chosen press stays, if it still fits.
func (r *Replica) take(b vision.Board) {
	s := r.state
	if s.shape != puzzle.Rectangle {
		s.shape, s.press = puzzle.Rectangle, ""
	}
	s.aim, s.sheet, s.corners = "0", draft.SheetOf(puzzle.Board{Grid: b.Grid}), b.Corners
	r.change(r.keeping(s.withStates(max(2, b.States))))
}

// Found reports whether a board was found in the photo unaided.
func (p *Photo) Found() bool { return len(p.boards) > 0 }

// HasOthers reports whether the photo holds more boards than one.
func (p *Photo) HasOthers() bool { return len(p.boards) > 1 }

// Other takes the next of the boards in the photo.
func (s *Scanner) Other() {
	s.Stop()
	if p, _ := s.Replica.Photo(); p != nil && p.HasOthers() {
		p.shown, p.told = (p.shown+1)%len(p.boards), vision.Known{}
		s.Replica.take(p.boards[p.shown])
	}
}

// Stop gives up the reading that is under way, and any corners that it was for.
func (s *Scanner) Stop() {
	s.slot.Stop()
	s.moved = vision.Corners{}
}

// Corners returns the board's corners as the player sees them.
func (s *Scanner) Corners() vision.Corners { return cmp.Or(s.moved, s.Replica.corners) }

// Move puts a corner somewhere in the photo. [Scanner.Reread] follows it.
func (s *Scanner) Move(corner int, to vision.Point) {
	size := s.Replica.photo.Pixels.Rect.Size()
	s.slot.Stop()
	s.moved = s.Corners()
	s.moved[corner] = vision.Point{X: max(0, min(to.X, float64(size.X))), Y: max(0, min(to.Y, float64(size.Y)))}
}

// Reread reads what lies between the corners, if one has been moved.
func (s *Scanner) Reread() {
	if s.moved != (vision.Corners{}) {
		s.reread(s.Replica.photo.told)
	}
}

// Resize reads the board as one of a size.
func (s *Scanner) Resize(size puzzle.Size) {
	s.reread(vision.Known{Size: size, States: s.Replica.photo.told.States})
}

// SetStates reads the board as one with a number of states.
func (s *Scanner) SetStates(n int) { s.reread(vision.Known{Size: s.Replica.Size(), States: n}) }

func (s *Scanner) reread(told vision.Known) {
	r, known := s.Replica, told
	known.Corners = s.Corners()
	take := func(boards []vision.Board, err error) {
		r.refusal = err
		if err == nil {
			r.photo.told = told
			r.take(boards[0])
		}
	}
	s.read(r.photo, known, func(boards []vision.Board, err error) {
		if err == nil || known.Size != (puzzle.Size{}) {
			take(boards, err)
			return
		}
		known.Size = r.Size() // with which there is always a reading
		s.read(r.photo, known, take)
	})
}

// Around returns a square that holds some corners, with room to move them outward.
func Around(c vision.Corners) (topLeft vision.Point, side float64) {
	xs, ys := []float64{c[0].X, c[1].X, c[2].X, c[3].X}, []float64{c[0].Y, c[1].Y, c[2].Y, c[3].Y}
	left, right, top, bottom := slices.Min(xs), slices.Max(xs), slices.Min(ys), slices.Max(ys)
	side = 1.25 * max(right-left, bottom-top)
	return vision.Point{X: (left + right - side) / 2, Y: (top + bottom - side) / 2}, side
}

// InView reports whether some corners lie within the square around others.
func InView(c, framed vision.Corners) bool {
	topLeft, side := Around(framed)
	return !slices.ContainsFunc(c[:], func(p vision.Point) bool {
		x, y := p.X-topLeft.X, p.Y-topLeft.Y
		return min(x, y) < 0 || max(x, y) > side
	})
}
