package shelf

import (
	"slices"
	"time"
)

// A Chapter is the levels of a pack from one heading up to the next. A pack
// without headings is one chapter.
type Chapter struct {
	// Number counts the pack's chapters from 1.
	Number int
	Places []Place
}

// Chapters returns the pack's chapters.
func (p Pack) Chapters() (chapters []Chapter) {
	for _, place := range p.Places() {
		if place.Number == 1 || place.Chapter() != "" {
			chapters = append(chapters, Chapter{Number: len(chapters) + 1})
		}
		last := &chapters[len(chapters)-1]
		last.Places = append(last.Places, place)
	}
	return chapters
}

// Heading returns the chapter's heading. The first may have none.
func (c Chapter) Heading() string { return c.Places[0].Chapter() }

// Progress counts the levels that are won, and their stars.
func (c Chapter) Progress() (won, stars int) {
	for _, place := range c.Places {
		n := place.Stars()
		won, stars = won+min(n, 1), stars+n
	}
	return won, stars
}

// Winnable returns the levels that are not known to have no solution.
func (c Chapter) Winnable() []Place {
	return slices.DeleteFunc(slices.Clone(c.Places), Place.Unsolvable)
}

// JustFinished returns the chapter that was last played in, if nothing in it is left to win.
func (p Pack) JustFinished() (Chapter, bool) {
	var last Chapter
	var when time.Time
	for _, chapter := range p.Chapters() {
		for _, place := range chapter.Places {
			if g, _ := p.store.Summary(place.GameID()); g.Played.After(when) {
				last, when = chapter, g.Played
			}
		}
	}
	won, _ := last.Progress()
	return last, won > 0 && won == len(last.Winnable())
}
