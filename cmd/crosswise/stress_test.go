//go:build unix

package main

import (
	"context"
	"strings"
	"testing"
)

func TestStress(t *testing.T) {
	for _, test := range []struct {
		args   []string
		status exitStatus
		out    string
		says   []string
	}{
		{[]string{"rooks", "--runs", "1", "--", "echo", "W"}, exitAnswer, "", []string{"right on 1 input.\n"}},
		{[]string{"buns", "--", "echo", "0"}, exitWrong, "1 1\no\n", []string{"wrong answer: ", "It printed:\n  0\n", "A right answer:\n  1\n", "#buns/1/1x1/"}},
		{[]string{"towers", "--", "true"}, exitWrong, "1 1\nT\n", []string{"printed nothing"}},
		{[]string{"rooks", "--", "sh", "-c", `printf '\033[2Joops' >&2; exit 7`}, exitWrong, "1 1 1\n", []string{"crash: ", "status 7", "\n  \uFFFD[2Joops\n"}},
		{[]string{"rooks", "--time-limit", "10ms", "--", "sleep", "600"}, exitWrong, "1 1 1\n", []string{"time-out: ", "10ms"}},
		{[]string{"rooks", "--time-limit", "1m", "--", "yes"}, exitWrong, "1 1 1\n", []string{"endless output: ", "  y\n  …\n"}},
		{[]string{"rooks", "--", "echo W"}, exitBadInput, "", []string{"no shell"}},
		{[]string{"rooks"}, exitBadInput, "", []string{"<command>"}},
		{[]string{"rooks", "--runs", "0", "--", "true"}, exitBadInput, "", []string{"--runs"}},
		{[]string{"rooks", "--time-limit", "0s", "--", "true"}, exitBadInput, "", []string{"--time-limit"}},
	} {
		got := crosswise(t.Context(), "", append([]string{"stress"}, test.args...)...)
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

func TestInterruptedStressClaimsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := crosswise(ctx, "", "stress", "rooks", "--", "false")
	if want := (outcome{exitUnproven, "", "crosswise: Stopped after 0 inputs, with no failure.\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
