//go:build unix

package browser

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
)

// A Browser is a running headless Chromium.
type Browser struct {
	Rod   *rod.Browser
	kill  func()
	fresh string // the profile folder to remove at the end, if any
}

// Launch starts $CHROMIUM, or chromium from PATH, on the given profile folder
// and with further flags. With "" it makes a fresh one, and removes it at the end.
func Launch(profile string, flags ...string) (b *Browser, err error) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		return nil, fmt.Errorf("install Chromium, or set CHROMIUM to its path: %w", err)
	}
	b = &Browser{}
	if profile == "" {
		b.fresh, err = os.MkdirTemp("", "crosswise-profile-")
		if err != nil {
			return nil, err
		}
	}
	cmd := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+cmp.Or(profile, b.fresh),
		"--no-first-run", "--no-startup-window", "--disable-gpu", "--disable-dev-shm-usage", "--use-mock-keychain",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--force-color-profile=srgb", "--accept-lang=en-GB",
		// Each window would otherwise start renderers for a toolbar that nobody sees.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"+
			"PreloadTopChromeWebUI,SpareRendererForSitePerProcess")
	cmd.Args = append(cmd.Args, flags...)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium refuses to start as root otherwise.
	}
	b.kill = ownGroup(cmd)

	conn, err := startPiped(cmd)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(b.fresh))
	}
	b.Rod = rod.New().Client(cdp.New().Start(conn)).NoDefaultDevice()
	if err := b.Rod.Connect(); err != nil {
		b.Kill()
		return nil, fmt.Errorf("connecting to %s: %w", program, err)
	}
	return b, nil
}

// Kill ends Chromium and its children with SIGKILL, as a crash or a phone short
// of memory would. It may be called more than once.
func (b *Browser) Kill() {
	b.kill()
	_ = os.RemoveAll(b.fresh) // A child may still be writing there.
}

// NewPage opens a blank tab on the browser's profile, until the test ends.
func (b *Browser) NewPage(t T) *Page {
	t.Helper()
	return newChromiumPage(t, b.Rod)
}

// NewPrivatePage opens a blank tab with empty storage and caches of its own.
func (b *Browser) NewPrivatePage(t T) *Page {
	t.Helper()
	session, err := b.Rod.Incognito()
	if err != nil {
		t.Fatalf("opening a private session: %v", err)
	}
	t.Cleanup(func() { _ = session.Close() }) // The test may have killed the browser.
	return newChromiumPage(t, session)
}

// A pipe carries the DevTools protocol, each message ended by a zero byte.
// Chromium exits when it closes, so even a test that crashes leaves none behind.
type pipe struct {
	commands *os.File
	replies  *bufio.Reader
}

// startPiped starts Chromium with the pipe on its descriptors 3 and 4.
func startPiped(cmd *exec.Cmd) (*pipe, error) {
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirCommands.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirReplies.Close()
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	return &pipe{commands, bufio.NewReader(replies)}, cmd.Start()
}

func (p *pipe) Send(message []byte) error {
	_, err := p.commands.Write(append(message, 0))
	return err
}

func (p *pipe) Read() ([]byte, error) {
	message, err := p.replies.ReadBytes(0)
	return bytes.TrimSuffix(message, []byte{0}), err
}
