// Package route names the places of the page. A [Route] is a value that
// screens link to, and that the address's fragment stands for.
package route

import (
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Route is a place in the page.
type Route interface {
	// Fragment returns the route as the address holds it, without the "#".
	Fragment() string
}

// A Page is a route that needs no more than its name.
type Page string

// The pages.
const (
	Home       Page = ""
	Create     Page = "create"
	Open       Page = "open"
	Packs      Page = "packs"
	Statistics Page = "statistics"
	Solvers    Page = "solvers"
)

// The routes with more to say. A Link in them is a fragment that is yet to be
// read, so that a list can name a thousand games without reading one.
type (
	// Shared is a puzzle, a pack or a result. It is also all that fits no other route.
	Shared struct{ Link string }
	// Check judges answers to a puzzle.
	Check struct{ Link string }
	// Results is the table of those who have won a puzzle.
	Results struct{ Link string }
	// Copy opens a new draft of a puzzle.
	Copy struct{ Link string }
	// Embed is a puzzle alone, for a frame in another site's page.
	Embed struct{ Link string }

	// Resume is the last unfinished game of a kind, or a new one.
	Resume struct{ Kind *puzzle.Kind }
	// Daily is the puzzle of a date, or with none, of today.
	Daily struct {
		Kind *puzzle.Kind
		Date string
	}
	// Learn is the first level of a kind's journey that is not won.
	Learn struct{ Kind *puzzle.Kind }
	// Journey is the levels of a kind.
	Journey struct{ Kind *puzzle.Kind }

	// Calendar is the dailies of a date, of a month such as "2026-12", or of today.
	Calendar struct{ When string }
	// Day is the results of a date's dailies, or with none, of today's.
	Day struct{ Date string }

	// Class is the table of hand-ins for the pack with an ID, or with none, the list of tables.
	Class struct{ ID string }

	// Edit is the editor on a draft.
	Edit struct{ ID string }
	// Build is the editor on a pack.
	Build struct{ ID string }
	// LightsOut solves a board from another game, which is a link, and empty at
	// first. Lesson names the press that is being taught, and Style says how the
	// other game looks.
	LightsOut struct {
		Step                 Step
		Lesson, Style, Board string
	}
)

// Play returns the route to a puzzle.
func Play(l solver.Link) Shared { return Shared{l.Fragment()} }

// Fragment implements Route.
func (r Page) Fragment() string { return string(r) }

// Fragment implements Route.
func (r Shared) Fragment() string { return r.Link }

// Fragment implements Route.
func (r Check) Fragment() string { return join("check", r.Link) }

// Fragment implements Route.
func (r Results) Fragment() string { return join("results", r.Link) }

// Fragment implements Route.
func (r Copy) Fragment() string { return join("copy", r.Link) }

// Fragment implements Route.
func (r Embed) Fragment() string { return join("embed", r.Link) }

// Fragment implements Route.
func (r Resume) Fragment() string { return r.Kind.Name }

// Fragment implements Route.
func (r Daily) Fragment() string { return join("daily", join(r.Kind.Name, r.Date)) }

// Fragment implements Route.
func (r Learn) Fragment() string { return join("learn", r.Kind.Name) }

// Fragment implements Route.
func (r Journey) Fragment() string { return join("journey", r.Kind.Name) }

// Fragment implements Route.
func (r Calendar) Fragment() string { return join("calendar", r.When) }

// Fragment implements Route.
func (r Day) Fragment() string { return join("day", r.Date) }

// Fragment implements Route.
func (r Class) Fragment() string { return join("class", r.ID) }

// Fragment implements Route.
func (r Edit) Fragment() string { return join("edit", r.ID) }

// Fragment implements Route.
func (r Build) Fragment() string { return join("build", r.ID) }

func join(first, rest string) string { return strings.TrimSuffix(first+"/"+rest, "/") }

// Parse is the inverse of Fragment. It ignores whatever follows the first
// character that no route can hold, such as a sentence's closing bracket.
func Parse(fragment string) Route {
	own := fragment
	if end := strings.IndexFunc(fragment, foreign); end >= 0 {
		own = fragment[:end]
	}
	switch page := Page(own); page {
	case Create, Open, Packs, Statistics, Solvers:
		return page
	}
	first, rest, _ := strings.Cut(own, "/")
	name, date, _ := strings.Cut(rest, "/")
	switch kind := solver.Lookup(name); {
	case fragment == "":
		return Home
	case solver.Lookup(own) != nil:
		return Resume{solver.Lookup(own)}
	case first == "check":
		return Check{rest}
	case first == "results":
		return Results{rest}
	case first == "copy":
		return Copy{rest}
	case first == "embed":
		return Embed{rest}
	case first == "calendar":
		return Calendar{rest}
	case first == "day":
		return Day{rest}
	case first == "class":
		return Class{rest}
	case first == "edit":
		return Edit{rest}
	case first == "build":
		return Build{rest}
	case first == "lights-out":
		return parseLightsOut(rest)
	case first == "daily" && kind != nil:
		return Daily{kind, date}
	case first == "learn" && kind != nil:
		return Learn{kind}
	case first == "journey" && kind != nil:
		return Journey{kind}
	}
	return Shared{fragment}
}

func foreign(r rune) bool {
	letterOrDigit := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	return !letterOrDigit && !strings.ContainsRune("/_-", r)
}
