package route

import (
	"testing"

	"crosswise/solver/buns"
)

func TestEachRouteHasOneFragment(t *testing.T) {
	const link = "buns/1/3x3/wXQ/45a00fb0"
	kind := buns.Kind()
	for fragment, r := range map[string]Route{
		"": Home, "create": Create, "open": Open, "packs": Packs, "calendar": Calendar{}, "statistics": Statistics, "solvers": Solvers,
		link: Shared{link}, "check/" + link: Check{link}, "copy/" + link: Copy{link},
		"buns": Resume{kind}, "learn/buns": Learn{kind}, "journey/buns": Journey{kind},
		"daily/buns": Daily{Kind: kind}, "daily/buns/2026-12-24": Daily{kind, "2026-12-24"},
		"results/" + link: Results{link},
		"day":             Day{}, "day/2026-12-24": Day{"2026-12-24"},
		"edit/x1": Edit{"x1"}, "build": Build{}, "lights-out": LightsOut{}, "lights-out/a/b": LightsOut{Board: "a/b"},
		"lights-out/solve/a": LightsOut{Step: StepSolve, Board: "a"}, "lights-out/as-arrows/a": LightsOut{Style: "arrows", Board: "a"},
		"lights-out/teach-B/as-arrows-switches/a/b": LightsOut{StepTeach, "B", "arrows-switches", "a/b"},
		"daily/chess": Shared{"daily/chess"}, "%zz": Shared{"%zz"},
	} {
		if got := Parse(fragment); got != r || r.Fragment() != fragment {
			t.Errorf("%q reads as %#v, and %#v is written %q", fragment, got, r, r.Fragment())
		}
	}
}

func TestWhatFollowsARouteIsIgnored(t *testing.T) {
	for _, after := range []string{".", ")", "%20and%20more", "%E3%80%82", "”"} {
		if got := Parse("daily/buns" + after); got != (Daily{Kind: buns.Kind()}) {
			t.Errorf("with %q after it, a daily reads as %#v", after, got)
		}
	}
}
