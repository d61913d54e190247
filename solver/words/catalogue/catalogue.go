// Package catalogue holds the files of package words, as LANGUAGE/AREA.json. It
// is a package of its own so that a change of wording compiles little else again.
package catalogue

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

// The linker leaves out what a program does not read, so the page carries only
// English. It downloads any other language as a file.
var (
	//go:embed en/*.json
	english embed.FS
	//go:embed */*.json
	all embed.FS
)

// English returns the English messages of one area, by their names.
func English(area string) (map[string]string, error) { return read(english, "en/"+area+".json") }

// Messages returns all that a language has, by their keys.
func Messages(tag string) (map[string]string, error) {
	files, err := all.ReadDir(tag)
	if err != nil {
		return nil, err
	}
	messages := map[string]string{}
	for _, file := range files {
		area, err := read(all, tag+"/"+file.Name())
		if err != nil {
			return nil, err
		}
		for name, source := range area {
			messages[strings.TrimSuffix(file.Name(), "json")+name] = source
		}
	}
	return messages, nil
}

func read(files fs.ReadFileFS, name string) (messages map[string]string, err error) {
	file, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(file, &messages); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return messages, nil
}
