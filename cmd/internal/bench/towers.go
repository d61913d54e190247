//go:build linux

package main

func towersJobs() (jobs []job) {
	for _, f := range []family{{"dense", denseTowers}, {"one chain", chainTowers}} {
		jobs = append(jobs,
			job{"Towers 1000×1000, " + f.name, func(t *trial) row {
				p := f.make(square(1000))
				return race(t.solveNatively(p), "CaDiCaL", t.solveByCaDiCaL(p), 3)
			}},
			job{"Towers 4000×4000, " + f.name, func(t *trial) row {
				u := t.solveNatively(f.make(square(4000)))
				return row{ours: u.String(), targets: []target{atMost(u.memory, 600*megabyte)}}
			}},
			job{"Towers 256×256, " + f.name + ", in Chromium", func(t *trial) row {
				return t.solveInChromium(f.make(square(256)), 5).row()
			}},
		)
	}
	return jobs
}

// solveByCaDiCaL measures the SAT solver alone: neither writing the formula nor
// turning its model into aims is counted.
func (t *trial) solveByCaDiCaL(p problem) usage {
	cadical, f := t.peer("cadical"), newFormula(p.Board().Grid)
	input := t.save("input.cnf", f.dimacs())
	return typical(func() usage {
		u, output := t.execute(satisfiable, cadical, "-q", input)
		answer, err := f.aims(string(output))
		t.must(err)
		t.must(p.check(answer))
		return u
	})
}
