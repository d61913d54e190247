package main

import (
	"io"
	"strings"
	"testing"
	"testing/fstest"
)

func TestWithoutABundleItSaysHowToBuildOne(t *testing.T) {
	err := new(command).run(t.Context(), fstest.MapFS{}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "make build") {
		t.Errorf("got %v", err)
	}
}

func TestBasePath(t *testing.T) {
	for text, want := range map[string]basePath{
		"/": "/", "/games/": "/games/", "/games": "/games/", "/~me/v1.2/": "/~me/v1.2/",
		// Refused:
		"games/": "", "//host/": "", "/a//b/": "", "/../": "", "/a b/": "", "/a?b": "", "http://localhost/": "",
	} {
		var got basePath
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestSiteURL(t *testing.T) {
	for text, want := range map[string]siteURL{
		"https://example.org": "https://example.org/", "http://example.org:8080/a b/": "http://example.org:8080/a%20b/",
		// Refused:
		"example.org": "", "/games/": "", "https://": "", "ftp://example.org/": "", "https://example.org/#buns": "", "https://me:secret@example.org/": "",
	} {
		var got siteURL
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}
