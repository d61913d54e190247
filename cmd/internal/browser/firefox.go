//go:build unix

package browser

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/ysmood/gson"
)

// NewFirefoxPage starts $FIREFOX, or firefox-esr from PATH, on a fresh profile
// with some preferences of about:config, until the test ends, and returns its tab.
func NewFirefoxPage(t T, preferences map[string]any) *Page {
	t.Helper()
	address, profile := freeAddress(t), tempDir(t)
	_, port, err := net.SplitHostPort(address)
	must(t, err)
	settings := fmt.Appendf(nil, `user_pref("marionette.port", %s);
		user_pref("devtools.console.stdout.content", true);
		user_pref("javascript.options.wasm_optimizingjit", false);
		user_pref("intl.accept_languages", "en-GB");
		user_pref("dom.ipc.processPrelaunch.enabled", false);`, port)
	for name, value := range preferences {
		settings = fmt.Appendf(settings, "\nuser_pref(%q, %#v);", name, value)
	}
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o600))
	log := startLogged(t, exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"),
		"--headless", "--marionette", "--no-remote", "--profile", profile))

	conn := dial(t, address, log)
	t.Cleanup(func() { conn.Close() })
	m := marionette{conn, bufio.NewReader(conn)}
	must(t, m.read(new(any))) // its greeting
	_, err = m.send(command{marionette: "NewSession"}, object{})
	must(t, err)
	return (&session{t: t, record: log, send: m.send}).firstPage()
}

// Marionette is WebDriver as Firefox speaks it, with no driver program between:
// each message is its length, a colon, and JSON.
type marionette struct {
	conn    net.Conn
	replies *bufio.Reader
}

func (m marionette) send(c command, params object) (gson.JSON, error) {
	none := gson.New("")
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + c.marionette, params})
	if err != nil {
		return none, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(message), message); err != nil {
		return none, err
	}
	var reply [4]any // its type, its number, an error, a result
	if err := m.read(&reply); err != nil {
		return none, err
	}
	if reply[2] != nil {
		return none, refusal(gson.New(reply[2]))
	}
	if value, wrapped := gson.New(reply[3]).Gets("value"); wrapped {
		return value, nil
	}
	return gson.New(reply[3]), nil
}

func (m marionette) read(into any) error {
	if err := m.conn.SetReadDeadline(time.Now().Add(2 * patience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.replies, "%d:", &length); err != nil {
		return fmt.Errorf("reading from Firefox: %w", err)
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.replies, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
