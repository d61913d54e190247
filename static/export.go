package static

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Export writes the site into dir, each file with its .br and .gz beside it for
// servers that can use them. It removes nothing, and writes the assets before
// the page and the service worker that name them, so dir may be a live site.
func (b *Bundle) Export(dir string) error {
	// Assets sorts before every other name.
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		f := b.files[name]
		plain, err := f.plain()
		if err != nil {
			return err
		}
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		for suffix, data := range map[string][]byte{"": plain, ".br": f.brotli, ".gz": f.gzip} {
			if err := os.WriteFile(target+suffix, data, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
