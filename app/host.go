package app

import (
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/job"
)

// A host is the shell as one screen or one dialog sees it. It is their ui.Host.
type host struct {
	*shell
	*scope.Scope
}

func (h host) After(f func()) { dom.AfterRedraw(h.ctx, h.Guard(f)) }

func (h host) Jobs() job.Runner { return h.Runner(h.workers) }
