package main

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A chapter is its levels, and the terms on which their maps are chosen.
type chapter struct {
	title  string
	levels []level // easiest first

	draw  source
	draws int
	shows func(candidate) bool // the chapter's idea
	merit func(candidate) int  // how well
}

// A level with a note is a lesson. One without rows has its map chosen.
type level struct {
	name, note string
	rows       []string
}

func named(lessons []level, names ...string) []level {
	for _, name := range names {
		lessons = append(lessons, level{name: name})
	}
	return lessons
}

var chapters = []chapter{
	{
		title: "Sight lines",
		levels: named([]level{
			{"Turn a tower", "Tap the tower until its two cannons hit both robbers. Or swipe from it, up and to the right.",
				[]string{".n.", ".Tn", "..."}},
			{"Through robbers, not castles", "A ball flies through every robber in its line, but a castle stops it. Which tower can reach the robbers on the right?",
				[]string{"nT#nnT", ".n...n", ".n...n"}},
		}, "First watch", "Open field", "Lookout", "Behind the wall", "Clear shot", "Hiding places", "Long view", "Dawn patrol"),
		draw: symmetric(4, 5, 6, 6), draws: 20000,
		shows: func(c candidate) bool { return c.inSight == 0 && c.links <= 1 && c.whatIfs == nil && c.openings >= 4 },
		merit: func(c candidate) int { return 2*c.shielded - 3*c.links + c.tidiness() },
	},
	{
		title: "Back to back",
		levels: named([]level{
			{"Never hit a tower", "Two towers that see each other must face away from each other. Then the robbers decide the rest.",
				[]string{".n...", ".T.T.", "...n."}},
		}, "Good neighbours", "Ten paces", "Hold your fire", "Sentries", "Look away", "Guard of honour", "Closed ranks", "Friendly fire", "Garrison"),
		draw: symmetric(5, 6, 7), draws: 6000,
		shows: func(c candidate) bool {
			return c.inSight >= 2 && c.links > 0 && c.links <= 4 && c.openings > 0 && c.whatIfs == nil
		},
		merit: func(c candidate) int { return c.inSight + c.links + c.tidiness() },
	},
	{
		title: "Chain reactions",
		levels: named([]level{
			{"Only one cannon left", "Find a robber that only one tower can reach, and swipe straight toward it to aim that cannon alone. That leaves another robber with only one cannon.",
				[]string{".n...", ".T.n.", ".....", ".n.T.", "...n."}},
		}, "Dominoes", "Pass it on", "Relay", "Lit fuse", "Beacons", "Crossfire", "Ripples", "Loose thread", "Avalanche"),
		draw: generated(puzzle.Easy, 6, 7, 8, 9), draws: 1000,
		shows: func(c candidate) bool { return c.links >= 2*c.openings },
		merit: func(c candidate) int { return c.links - 3*c.openings - c.inSight + c.tidiness() },
	},
	{
		title: "What if?",
		levels: named([]level{
			{"What if?", "Take the easy steps, and you get stuck. So suppose that the bottom tower fires right, and follow what that forces. A robber gets away, so it must fire left.",
				[]string{"nTn..", "TnT..", "n..Tn", "..n.T", "n.nTn"}},
			{name: "Try it out", note: "When nothing more is forced, choose Try it out and suppose one cannon. If a robber gets away, take the moves back and aim that cannon the other way."},
		}, "Pinwheel", "Second thoughts", "Weathervane", "False start", "Four corners", "Bluff", "Windmill", "Leap of faith"),
		draw: generated(puzzle.Medium, 6, 7, 7, 8, 8, 9, 9), draws: 1000,
		shows: func(c candidate) bool { return len(c.whatIfs) == 1 },
		merit: func(c candidate) int { return c.links - 2*c.openings + c.tidiness() },
	},
	{
		title: "The long way round",
		levels: named([]level{
			{name: "Follow it further", note: "This what-if takes six robbers. Try a cannon that turns away from two robbers at once, and follow both trails until they meet."},
		}, "Detour", "Paper trail", "Wild goose", "Slow burn", "Switchback", "Round the houses", "Long shot", "Pincer", "Grand tour"),
		draw: generated(puzzle.Hard, 6, 7, 8, 9, 10), draws: 600,
		shows: func(c candidate) bool { return slices.Max(c.whatIfs) >= 6 },
		merit: func(c candidate) int { return c.links - 2*c.openings + c.tidiness() },
	},
	{
		title: "Tangles",
		levels: named([]level{
			{name: "One knot at a time", note: "One long what-if settles only part of this map, so look for a second. Firing toward more robbers is no better than tossing a coin."},
		}, "Double knot", "Decoys", "Cat's cradle", "Smoke and mirrors", "Briar patch", "Den of thieves", "Gordian knot", "Robber baron", "Last stand"),
		draw: generated(puzzle.Fiendish, 8, 9, 10), draws: 200,
		shows: func(c candidate) bool { return slices.Min(c.whatIfs) >= 6 },
		merit: func(c candidate) int { return 2*len(c.whatIfs) - c.openings + c.tidiness() },
	},
}
