package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/solver/words"
)

// ReadFile reads a File, unless it has more bytes than a limit.
func ReadFile(owner scope.Owner, file app.Value, limit int, done func([]byte, error)) {
	if file.Get("size").Int() > limit {
		done(nil, words.Error("shell.file-too-large", "most", limit>>20))
		return
	}
	Await(owner, func() app.Value { return file.Call("arrayBuffer") }, func(buffer app.Value, err error) {
		if err != nil {
			done(nil, words.Error("shell.file-unreadable"))
			return
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		app.CopyBytesToGo(data, app.Window().Get("Uint8Array").New(buffer))
		done(data, nil)
	})
}

// Download offers text to the player as a file.
func Download(name, mediaType, text string) { download(name, newBlob(mediaType, text)) }

func newBlob(mediaType, text string) app.Value {
	return app.Window().Get("Blob").New([]any{text}, map[string]any{"type": mediaType})
}

// objectURL returns an address for a blob that lasts long enough to load it.
func objectURL(blob app.Value) string {
	const lifetime = 60_000 // milliseconds
	urls := app.Window().Get("URL")
	address := urls.Call("createObjectURL", blob).String()
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), lifetime)
	return address
}

func download(name string, blob app.Value) {
	link := Document().Call("createElement", "a")
	link.Set("href", objectURL(blob))
	link.Set("download", name)
	link.Call("click")
}
