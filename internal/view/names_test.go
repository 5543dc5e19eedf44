package view

import (
	"strings"
	"testing"
)

func TestAFrameNamesItsBowlerInWholeWords(t *testing.T) {
	for team, want := range map[string]string{ // the first is shortened
		"Alexandra Montgomery, Bo":                    "Alexandra",
		"Alexandra Montgomery, Alexandra Richardson":  "Montgomery",
		"Christopher Lee, Christopher Ng":             "C. Lee",
		"Maximiliana Featherstonehaugh, Bo":           "M.F.",
		"Christopher Anderson, Christopher Andersen":  "Anderson",
		"Christopher Featherstone, Christopher Fyffe": "Chris…tone",
	} {
		names := strings.Split(team, ", ")
		if got := shorten(names[0], names, nameInFrame, inFrame); got != want {
			t.Errorf("%s: got %q, want %q", team, got, want)
		}
	}
}
