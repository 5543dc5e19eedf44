package view

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// shortenings are ways to say a name in less room, the most natural first.
var shortenings = []func(words []string, room int) string{
	func(words []string, _ int) string { return words[0] + " " + initial(words[len(words)-1]) },
	func(words []string, _ int) string { return initial(words[0]) + " " + words[len(words)-1] },
	func(words []string, room int) string {
		name := []rune(strings.Join(words, " "))
		return string(name[:min(room/2, len(name))]) + "…" + string(name[max(len(name)-(room-1)/2, 0):])
	},
}

func initial(word string) string {
	first, _ := utf8.DecodeRuneInString(word)
	return string(first) + "."
}

// shorten fits a name into so many characters, in a way that could be none of
// the others. Failing that it stays whole, and the page wraps it.
func shorten(name string, others []string, room int) string {
	if utf8.RuneCountInString(name) <= room {
		return name
	}
	for _, way := range shortenings {
		short := way(strings.Fields(name), room)
		alike := func(other string) bool {
			return other != name && (other == short || way(strings.Fields(other), room) == short)
		}
		if utf8.RuneCountInString(short) <= room && !slices.ContainsFunc(others, alike) {
			return short
		}
	}
	return name
}
