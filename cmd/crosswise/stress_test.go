//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"crosswise/solver"
)

// stressing runs the command stress. Unless the arguments say otherwise, the
// program has so long that a busy machine cannot make it late.
func stressing(ctx context.Context, args ...string) outcome {
	return crosswise(ctx, "", append([]string{"stress", "--time-limit", "10m"}, args...)...)
}

func TestStress(t *testing.T) {
	for _, test := range []struct {
		args   []string
		status exitStatus
		out    string
		says   []string
	}{
		{[]string{"rooks", "--runs", "1", "--", "echo", "W"}, exitAnswer, "", []string{"right on 1 input.\n"}},
		{[]string{"buns", "--", "echo", "0"}, exitWrong, "1 1\no\n", []string{"wrong answer: ", "It printed:\n  0\n", "A right answer:\n  1\n", "http://127.0.0.1:8080/#check/buns/3/answer/"}},
		{[]string{"towers", "--", "true"}, exitWrong, "1 1\n.\n", []string{"printed nothing", "#towers/1/1x1/"}},
		{[]string{"rooks", "--base", "https://example.org/games/", "--", "false"}, exitWrong, "1 1 1\n", []string{"board: https://example.org/games/#rooks/1/1x1n1/"}},
		{[]string{"rooks", "--base", "example.org", "--", "true"}, exitBadInput, "", []string{"--base is a whole address"}},
		{[]string{"rooks", "--", "seq", "5000"}, exitWrong, "1 1 1\n", []string{"too long for a link", "#check/rooks/1/1x1n1/"}},
		{[]string{"rooks", "--", "sh", "-c", `printf '\033[2Joops' >&2; exit 7`}, exitWrong, "1 1 1\n", []string{"crash: ", "status 7", "\n  \uFFFD[2Joops\n"}},
		{[]string{"rooks", "--time-limit", "10ms", "--", "sleep", "600"}, exitWrong, "1 1 1\n", []string{"time-out: ", "10ms"}},
		{[]string{"rooks", "--", "yes"}, exitWrong, "1 1 1\n", []string{"endless output: ", "  y\n  …\n"}},
		{[]string{"rooks", "--", "echo W"}, exitBadInput, "", []string{"no shell"}},
		{[]string{"rooks"}, exitBadInput, "", []string{"<command>"}},
		{[]string{"rooks", "--runs", "0", "--", "true"}, exitBadInput, "", []string{"--runs"}},
		{[]string{"rooks", "--time-limit", "0s", "--", "true"}, exitBadInput, "", []string{"--time-limit"}},
	} {
		got := stressing(t.Context(), test.args...)
		if got.status != test.status || got.out != test.out {
			t.Errorf("%q: got %+v, want %d and %q", test.args, got, test.status, test.out)
		}
		for _, words := range test.says {
			if !strings.Contains(got.err, words) {
				t.Errorf("%q says %q, without %q", test.args, got.err, words)
			}
		}
	}
}

func TestTheLinkHoldsWhatWasPrinted(t *testing.T) {
	for format, want := range map[string]string{`.\n`: ".\n", `\377\000 <b>?\r\n`: "\xff\x00 <b>?\r\n"} {
		got := stressing(t.Context(), "rooks", "--", "printf", format)
		address := regexp.MustCompile(`#check/[\w/-]+\n$`).FindString(got.err)
		s, err := solver.ParseSubmission(address, solver.PageSide)
		if err != nil || s.Text != want || solver.Input(s.Puzzle) != got.out {
			t.Errorf("%s: the link in %q holds %q, %v", format, got.err, s.Text, err)
		}
	}
}

func TestABadFirstLineIsNamed(t *testing.T) {
	for script, want := range map[string]string{
		"#!/bin/sh\r\necho W\r\n":         "(CRLF)",
		"#!/usr/bin/env sh\r\necho W\r\n": "(CRLF)",
		"#!/no/such/shell -e\necho W\n":   "no program “/no/such/shell”",
		"#!/usr/bin/env no-such-shell\n":  "no program “no-such-shell”",
		"echo W\n":                        "with a #! line",
		"#!\necho W\n":                    "with a #! line",
		"\uFEFF#!/bin/sh\necho W\n":       "byte order mark",
		"\x01\x00\x02 is no text\n":       "cannot be run",
		"#!/usr/bin/env sh\nexit 127\n":   "crash: ",
	} {
		path := filepath.Join(t.TempDir(), "mine")
		if err := os.WriteFile(path, []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
		got := stressing(t.Context(), "rooks", "--", path)
		if blamed := got.status == exitWrong; !strings.Contains(got.err, want) || blamed != (want == "crash: ") {
			t.Errorf("%q: got %+v, want %q", script, got, want)
		}
	}
}

func TestTheDocsWrapperRunsATopCoderClass(t *testing.T) {
	doc, err := os.ReadFile("../../docs/stress.md")
	if err != nil {
		t.Fatal(err)
	}
	_, wrapper, _ := strings.Cut(string(doc), "```cpp\n")
	wrapper, _, _ = strings.Cut(wrapper, "```")
	// It fills the rows in turn, which is not always best.
	const class = `#include <string>
		#include <vector>
		struct RealWithRooks {
			std::vector<std::string> construct(int R, int C, int N) {
				std::vector<std::string> rows(R, std::string(C, '.'));
				for (int i = 0; i < N; i++) rows[i / C][i % C] = "WB"[(i / C + i % C) % 2];
				return rows;
			}
		};`
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"main.cpp": wrapper, "RealWithRooks.cpp": class} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := exec.CommandContext(t.Context(), "c++", "-o", "mine", "main.cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	got := stressing(t.Context(), "rooks", "--", "./mine")
	if got.out != "2 3 4\n" || !strings.Contains(string(doc), got.err) {
		t.Errorf("the doc does not show this failure on %q:\n%s", got.out, got.err)
	}
}

func TestInterruptedStressClaimsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := stressing(ctx, "rooks", "--", "false")
	if want := (outcome{exitUnproven, "", "crosswise: Stopped after 0 inputs, with no failure.\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
