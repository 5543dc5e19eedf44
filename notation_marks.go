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
	first    *firstBall // if it is one of five-pin's letters
	leave    Leave
	sign     byte // 'X' or '/', or 0 for a count
	foul     bool
	split    bool
	hasLeave bool
}

// cutMark reads the mark that word starts with. If there is none, fault says why.
func (d deck) cutMark(word string) (m mark, rest, fault string) {
	if d == fivePins {
		return cutFivePinMark(word)
	}
	if len(word) > 1 && (word[0] == 'S' || word[0] == 's') {
		m.split, word = true, word[1:]
	}
	r, size := utf8.DecodeRuneInString(word)
	switch {
	case m.readCommon(r):
	case isFoul(r):
		m.foul = true
	case r >= '①' && r <= '⑨':
		m.pins, m.split = int(r-'①')+1, true
	case startsWithSplit(word):
		m.pins, m.split, size = int(word[1]-'0'), true, len("(8)")
	default:
		return m, "", fmt.Sprintf("%q is not a mark: write a count, X, /, - or F", word[:size])
	}
	rest, fault = m.cutLeave(word[size:])
	return m, rest, fault
}

// readCommon reads a character that means the same under all rules, if r is one.
func (m *mark) readCommon(r rune) bool {
	switch {
	case isDigit(r):
		m.pins = int(r - '0')
	case r == '/':
		m.sign = '/'
	case isStrike(r):
		m.sign = 'X'
	default:
		return r == 'G' || r == 'g' || isDash(r)
	}
	return true
}

// cutLeave reads the pins in braces that text starts with, if it does.
func (m *mark) cutLeave(text string) (rest, fault string) {
	if !strings.HasPrefix(text, "{") {
		return text, ""
	}
	pins, rest, closed := strings.Cut(text[1:], "}")
	if !closed {
		return "", "the leave has no closing }"
	}
	if m.leave, m.hasLeave = readLeave(pins); !m.hasLeave {
		return "", fmt.Sprintf(notALeave, pins)
	}
	return rest, ""
}

// countMarks returns how many marks a word holds, taking any junk for one.
func (d deck) countMarks(word string) (n int) {
	for ; word != ""; n++ {
		_, word, _ = d.cutMark(word)
	}
	return n
}

func startsWithSplit(text string) bool {
	return len(text) >= len("(8)") && text[0] == '(' && isDigit(rune(text[1])) && text[2] == ')'
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isFoul(r rune) bool   { return r == 'F' || r == 'f' }
func isStrike(r rune) bool { return r == 'X' || r == 'x' || r == '×' }

// isDash includes the dashes that word processors put in place of a hyphen.
func isDash(r rune) bool { return r == '-' || r >= utf8.RuneSelf && unicode.Is(unicode.Dash, r) }
