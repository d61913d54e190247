package manysaves

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"crosswise/solver"
)

// Chat returns a chat in which each of so many people hands in a pack, below the
// address of a site. They are named by their numbers.
func Chat(site string, pack solver.Pack, people int) string {
	var chat strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for person := range people {
		h := solver.HandIn{Player: fmt.Sprintf("P%03d", person+1), Pack: pack.ID(), Title: pack.Title}
		for range pack.Entries {
			stage := []solver.Stage{solver.Begun, solver.Won, solver.Won, solver.WonAtPar}[random.IntN(4)]
			help := []solver.Help{solver.NoHelp, solver.NoHelp, solver.NoHelp, solver.HelpBeforeRestart, solver.WithHelp}[random.IntN(5)]
			h.Levels = append(h.Levels, solver.Attempt{Stage: stage, Time: time.Duration(5+random.IntN(600)) * time.Second, Help: help})
		}
		fmt.Fprintf(&chat, "[10:%02d] %s: %s#%s\n", person%60, h.Player, site, h.Fragment())
	}
	return chat.String()
}
