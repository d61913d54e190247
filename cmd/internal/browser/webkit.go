//go:build unix

package browser

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/ysmood/gson"
)

// NewWebKitPage starts WebKitGTK with empty storage on a display of its own,
// until the test ends, and returns its tab.
func NewWebKitPage(t T) *Page {
	t.Helper()
	address, home := freeAddress(t), tempDir(t)
	host, port, err := net.SplitHostPort(address)
	must(t, err)
	cmd := exec.Command("WebKitWebDriver", "--host="+host, "--port="+port)
	cmd.Env = append(os.Environ(), "DISPLAY="+newDisplay(t), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", // With no GPU, that would draw each frame at great cost.
		"JSC_useOMGJIT=false",               // A test is over before optimised WebAssembly would pay.
		"XDG_CACHE_HOME="+filepath.Join(home, "cache"), "XDG_DATA_HOME="+filepath.Join(home, "data"))
	log := startLogged(t, cmd)
	dial(t, address, log).Close()

	started, err := request("POST", "http://"+address+"/session", object{"capabilities": object{}})
	must(t, err)
	root := "http://" + address + "/session/" + started.Get("sessionId").Str()
	s := &session{t: t, record: log, send: func(c command, params object) (gson.JSON, error) {
		return request(c.method, root+c.path, params)
	}}
	return s.firstPage()
}

// newDisplay starts an X server, which picks a free number, and returns its name.
func newDisplay(t T) string {
	t.Helper()
	number, theirs, err := os.Pipe()
	must(t, err)
	defer number.Close()
	cmd := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-terminate")
	cmd.ExtraFiles = []*os.File{theirs}
	log := startLogged(t, cmd)
	must(t, theirs.Close())
	line, _ := io.ReadAll(number)
	if len(line) == 0 {
		t.Fatalf("Xvfb did not start:\n%s", log.transcript())
	}
	return ":" + string(bytes.TrimSpace(line))
}

// request sends a WebDriver command over HTTP.
func request(method, url string, params object) (gson.JSON, error) {
	none := gson.New("")
	body, err := json.Marshal(params)
	if err != nil {
		return none, err
	}
	r, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return none, err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(r)
	if err != nil {
		return none, err
	}
	defer response.Body.Close()
	var reply struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return none, err
	}
	if response.StatusCode != http.StatusOK {
		return none, refusal(gson.New(reply.Value))
	}
	return gson.New(reply.Value), nil
}
