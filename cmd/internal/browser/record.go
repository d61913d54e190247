//go:build unix

package browser

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A record is what a tab has requested and logged.
type record struct {
	mu       sync.Mutex
	requests []string
	console  []string // at every level, as Go prints a panic with console.log
	errors   []string
	allowed  []*regexp.Regexp
}

func (r *record) listen(tab *rod.Page) {
	go tab.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.requests = append(r.requests, e.Request.URL)
		},
		func(e *proto.RuntimeConsoleAPICalled) {
			var words []string
			for _, arg := range e.Args {
				words = append(words, cmp.Or(arg.Description, arg.Value.Str()))
			}
			r.log(strings.Join(words, " "), e.Type == proto.RuntimeConsoleAPICalledTypeError)
		},
		func(e *proto.RuntimeExceptionThrown) { r.log(describeException(e.ExceptionDetails), true) },
		// The browser's own messages: failed requests, violations of the policy, and workers' consoles.
		func(e *proto.LogEntryAdded) {
			r.log(e.Entry.Text+" "+e.Entry.URL, e.Entry.Level == proto.LogLogEntryLevelError)
		},
	)()
}

func describeException(e *proto.RuntimeExceptionDetails) string {
	if e.Exception == nil {
		return e.Text
	}
	return e.Text + " " + cmp.Or(e.Exception.Description, e.Exception.Value.Str())
}

func (r *record) log(text string, isError bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.console = append(r.console, text)
	if isError {
		r.errors = append(r.errors, text)
	}
}

// Write logs what a browser prints, for those whose console cannot be heard.
func (r *record) Write(text []byte) (int, error) {
	r.log(strings.TrimSpace(string(text)), false)
	return len(text), nil
}

func (r *record) transcript() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Join(r.console, "\n")
}

// report fails the test if the tab logged an error that was not allowed.
func (r *record) report(t T) {
	transcript := r.transcript()
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, text := range r.errors {
		if !slices.ContainsFunc(r.allowed, func(re *regexp.Regexp) bool { return re.MatchString(text) }) {
			t.Errorf("the page logged an error: %s\nIts whole console:\n%s", text, transcript)
			return
		}
	}
}

// AllowErrors lets console errors that match the regular expression pass.
func (p *Page) AllowErrors(pattern string) {
	p.record.mu.Lock()
	defer p.record.mu.Unlock()
	p.record.allowed = append(p.record.allowed, regexp.MustCompile(pattern))
}

// Requests returns the URL of each request that the tab has made so far, to a
// server, a service worker or a blob.
func (p *Page) Requests() []string {
	p.record.mu.Lock()
	defer p.record.mu.Unlock()
	return slices.Clone(p.record.requests)
}
