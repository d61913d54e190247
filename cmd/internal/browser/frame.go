//go:build unix

package browser

import (
	"errors"

	"github.com/go-rod/rod/lib/proto"
)

// Frame returns the one frame of a private page in Chromium. It must be from
// another site, and stand in the page's top left corner.
func (p *Page) Frame() *Page {
	p.t.Helper()
	session, frame := p.Rod.Browser(), *p
	p.Until(func() error {
		all, err := proto.TargetGetTargets{}.Call(session)
		if err != nil {
			return err
		}
		for _, target := range all.TargetInfos {
			if target.Type == "iframe" && target.BrowserContextID == session.BrowserContextID {
				frame.Rod, err = session.PageFromTarget(target.TargetID)
				return err
			}
		}
		return errors.New("the page has no frame")
	})
	frame.driver = inFrame{devTools{p.t, frame.Rod}, p.driver}
	return &frame
}

// inFrame looks into a frame, and points through the page around it.
type inFrame struct {
	devTools
	page driver
}

func (f inFrame) moveMouse(to proto.Point) error { return f.page.moveMouse(to) }

func (f inFrame) click(button proto.InputMouseButton) error { return f.page.click(button) }
