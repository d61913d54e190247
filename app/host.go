package app

import (
	"crosswise/app/internal/dom"
	"crosswise/app/internal/jobs"
	"crosswise/app/internal/scope"
)

// A host is the shell as one screen or one dialog sees it. It is their ui.Host.
type host struct {
	*shell
	*scope.Scope
}

func (h host) After(f func()) { dom.AfterRedraw(h.ctx, h.Guard(f)) }

func (h host) Jobs() jobs.Runner { return h.Runner(h.workers) }
