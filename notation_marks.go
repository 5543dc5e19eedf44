package pinfall

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A mark is a ball as written, before a rack gives it a meaning.
type mark struct {
	pins     int
	leave    Leave
	sign     byte // 'X', '/' or 'F', or 0 for a count
	split    bool
	hasLeave bool
}

// cutMark reads the mark that word starts with. If there is none, fault says why.
func cutMark(word string) (m mark, rest, fault string) {
	if len(word) > 1 && (word[0] == 'S' || word[0] == 's') {
		m.split, word = true, word[1:]
	}
	r, size := utf8.DecodeRuneInString(word)
	switch {
	case isDigit(r):
		m.pins = int(r - '0')
	case r == '/':
		m.sign = '/'
	case isStrike(r):
		m.sign = 'X'
	case r == 'F' || r == 'f':
		m.sign = 'F'
	case r == 'G' || r == 'g' || isDash(r):
	case r >= '①' && r <= '⑨':
		m.pins, m.split = int(r-'①')+1, true
	case startsWithSplit(word):
		m.pins, m.split, size = int(word[1]-'0'), true, len("(8)")
	default:
		return m, "", fmt.Sprintf("%q is not a mark: write a count, X, /, - or F", word[:size])
	}
	rest = word[size:]
	if !strings.HasPrefix(rest, "{") {
		return m, rest, ""
	}
	pins, rest, closed := strings.Cut(rest[1:], "}")
	if !closed {
		return m, "", "the leave has no closing }"
	}
	if m.leave, m.hasLeave = readLeave(pins); !m.hasLeave {
		return m, "", fmt.Sprintf(notALeave, pins)
	}
	return m, rest, ""
}

// countMarks returns how many marks a word holds, taking any junk for one.
func countMarks(word string) (n int) {
	for ; word != ""; n++ {
		_, word, _ = cutMark(word)
	}
	return n
}

func startsWithSplit(text string) bool {
	return len(text) >= len("(8)") && text[0] == '(' && isDigit(rune(text[1])) && text[2] == ')'
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isStrike(r rune) bool { return r == 'X' || r == 'x' || r == '×' }

// isDash includes the dashes that word processors put in place of a hyphen.
func isDash(r rune) bool { return r == '-' || r >= utf8.RuneSelf && unicode.Is(unicode.Dash, r) }
