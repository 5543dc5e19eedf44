package view

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A shortening is a way to say a name in less room.
type shortening func(words []string, room int) string

// The ways to shorten a name, the most natural first. A frame has its card's names to go by, so a first name will do.
var (
	onCard  = []shortening{lastAsInitial, firstAsInitial, ends}
	inFrame = []shortening{firstName, lastAsInitial, firstAsInitial, lastName, initials, ends}
)

func firstName(words []string, _ int) string { return words[0] }
func lastName(words []string, _ int) string  { return words[len(words)-1] }

func lastAsInitial(words []string, _ int) string {
	return words[0] + " " + initial(words[len(words)-1])
}

func firstAsInitial(words []string, _ int) string {
	return initial(words[0]) + " " + words[len(words)-1]
}

func initials(words []string, _ int) (short string) {
	if len(words) == 1 {
		return words[0]
	}
	for _, word := range words {
		short += initial(word)
	}
	return short
}

func ends(words []string, room int) string {
	name := []rune(strings.Join(words, " "))
	return string(name[:min(room/2, len(name))]) + "…" + string(name[max(len(name)-(room-1)/2, 0):])
}

func initial(word string) string {
	first, _ := utf8.DecodeRuneInString(word)
	return string(first) + "."
}

// shorten fits a name into so many characters, in a way that could be none of
// the others. Failing that it stays whole, and the page wraps it.
func shorten(name string, others []string, room int, ways []shortening) string {
	if utf8.RuneCountInString(name) <= room {
		return name
	}
	for _, way := range ways {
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
