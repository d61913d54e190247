package game

import (
	"errors"
	"slices"
	"time"
)

// A V1 is a game as the first version of saves stores it, in JSON.
type V1 struct {
	Link  string
	Steps []struct {
		Act   Act
		Cells []int
		Marks string
	}
	Done    int
	Elapsed time.Duration
	Played  time.Time
	Helped  bool
	Win     *struct {
		Time          time.Duration
		Helped, AtPar bool
	}
	Dailies  map[string]string
	Previous string
	Shelved  bool
}

// Game returns the game, which must have the given ID.
func (v *V1) Game(id string) (*Game, error) {
	notes := Notes{
		Elapsed: v.Elapsed, Played: v.Played, Helped: v.Helped,
		Dailies: v.Dailies, Previous: v.Previous, Shelved: v.Shelved,
	}
	if w := v.Win; w != nil {
		atPar := w.AtPar && !w.Helped
		notes.Win = &Win{Time: w.Time, Helped: w.Helped, Unaided: !w.Helped, AtPar: atPar, OwnPar: atPar}
	}
	// JSON reads time zones, such as +24:00, that do not exist and that it will not write.
	if _, err := v.Played.MarshalText(); err != nil || !notes.plausible() {
		return nil, errors.New("the game's clock or dates are impossible")
	}
	steps := make([]step, len(v.Steps))
	for i, s := range v.Steps {
		switch {
		case s.Act == Restarted:
			steps[i] = step{act: Restarted}.written()
		case slices.Contains([]Act{Moved, Revealed, Adopted}, s.Act):
			steps[i] = step{act: s.Act, cells: s.Cells, marks: s.Marks}.written()
		default:
			return nil, errStep
		}
	}
	return restore(id, v.Link, notes, steps, v.Done)
}
