package words

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestPatterns(t *testing.T) {
	const presses = "{n, plural, =0 {No press} one {# press} other {# presses}} for {name}."
	for _, test := range []struct {
		source string
		args   []any
		want   string
	}{
		{presses, []any{"n", 0, "name", "Ada"}, "No press for Ada."},
		{presses, []any{"n", 1, "name", "{n}"}, "1 press for {n}."},
		{presses, []any{"n", uint8(21), "name", "#"}, "21 presses for #."},
		{"No. #{n, number}", []any{"n", -123456}, "No. #-123,456"},
		{"{up, select, true {Up {n}} other {Down}}", []any{"up", true, "n", 2}, "Up 2"},
		{"{way, select, left {Left} other {}}!", []any{"way", "right"}, "!"},
		{"{a}; {b}", []any{"a", All(1, 2, 3), "b", Either("x", "o")}, "1, 2 and 3; x or o"},
	} {
		var text strings.Builder
		English.write(&text, must(parse(test.source)), New("", test.args...).Args)
		if text.String() != test.want {
			t.Errorf("%s with %v is %q, want %q", test.source, test.args, text.String(), test.want)
		}
	}
	for _, source := range []string{"{", "}", "{}", "{n, date}", "{n, plural, one {x}}", "{n, select, other {x}", "'{n}'"} {
		if _, err := parse(source); err == nil {
			t.Errorf("%q was accepted", source)
		}
	}
}

func TestAMessageSurvivesJSON(t *testing.T) {
	sent := Join(Message{}, Of(io.EOF), Either(Of(errors.New("a")), All(1, 2)))
	var got Message
	if err := json.Unmarshal(must(json.Marshal(sent)), &got); err != nil || got.String() != sent.String() {
		t.Errorf("sent %q, got %q, %v", sent, got, err)
	}
}

func TestAnErrorKeepsItsWordsAndCauses(t *testing.T) {
	err := fmt.Errorf("reading: %w", Error("common.unexpected", "detail", io.EOF))
	if !errors.Is(err, io.EOF) || Of(err).Key != "common.unexpected" || !strings.HasSuffix(Of(err).String(), "EOF") {
		t.Errorf("got %v, which says %v", err, Of(err))
	}
}
