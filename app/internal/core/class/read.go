package class

import (
	"strings"

	"crosswise/solver"
)

// A Find is a link in a pasted text.
type Find struct {
	// Line counts from 1, and Start is how that line begins. In a chat, it says who wrote.
	Line  int
	Start string
	// Link is a hand-in unless there is a Fault. Player may be known even then.
	Link  string
	Fault error
	solver.HandIn
}

// Read returns every link in a text, such as a chat, each once.
func Read(text string) (finds []Find) {
	lines, seen := strings.Split(text, "\n"), map[string]bool{}
	for number, link := range solver.FindLinks(text) {
		h, err := solver.ParseHandIn(link)
		if err != nil || !seen[link] { // Two links that are cut alike may be two people's.
			finds = append(finds, Find{Line: number, Start: start(lines[number-1]), Link: link, Fault: err, HandIn: h})
		}
		seen[link] = true
	}
	return finds
}

func start(line string) string {
	const most = 48 // characters
	line, count := strings.TrimSpace(line), 0
	for i := range line {
		if count == most {
			return line[:i] + "…"
		}
		count++
	}
	return line
}

// Whole returns the links of the finds that are hand-ins, and the ID of the pack
// that most of them are for.
func Whole(finds []Find) (links []string, id string) {
	counts := map[string]int{}
	for _, f := range finds {
		if f.Fault != nil {
			continue
		}
		links = append(links, f.Link)
		own := f.Pack.String()
		counts[own]++
		if counts[own] > counts[id] {
			id = own
		}
	}
	return links, id
}
