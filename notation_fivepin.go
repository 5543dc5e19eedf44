package pinfall

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A firstBall is one that five-pin bowlers have a letter for.
type firstBall struct {
	letter    string
	spellings []string // the longest first
	pins      int
	leaves    leaveSet // written with pin 1 at the right
}

var firstBalls = [...]firstBall{
	{"H", []string{"HP", "H"}, 5, 1 << 0b11011},                    // the head pin
	{"S", []string{"HS", "S"}, 8, 1<<0b10011 | 1<<0b11001},         // a split
	{"C", []string{"C/O", "CO", "C"}, 10, 1<<0b00011 | 1<<0b11000}, // a chop-off
	{"A", []string{"A"}, 11, 1 << 0b10001},                         // aces
	{"L", []string{"L"}, 13, 1 << 0b00001},                         // the left corner
	{"R", []string{"R"}, 13, 1 << 0b10000},                         // the right corner
}

// firstBallLeaving returns the first ball that is sure to have been thrown if
// one of these leaves stands, or nil.
func firstBallLeaving(left leaveSet) *firstBall {
	for i := range firstBalls {
		if left&^firstBalls[i].leaves == 0 {
			return &firstBalls[i]
		}
	}
	return nil
}

// firstBall returns the letter that a five-pin ball is written as, or nil.
func (b packedBall) firstBall() *firstBall {
	if b&namedBit == 0 {
		return nil
	}
	if b.leave().Count() > 0 {
		return firstBallLeaving(only(b.leave()))
	}
	for i := range firstBalls {
		if firstBalls[i].pins == b.pins() {
			return &firstBalls[i]
		}
	}
	return nil
}

// leaves returns those that fit what is recorded of a five-pin ball, its count aside.
func (b packedBall) leaves() leaveSet {
	switch {
	case b.leave().Count() > 0:
		return only(b.leave())
	case b&namedBit != 0:
		return b.firstBall().leaves
	}
	return anyLeave
}

// appendFivePin writes a ball, with its leave if that is wanted and its letter does not say it.
func (b packedBall) appendFivePin(text []byte, f feat, withLeave bool) []byte {
	switch first := b.firstBall(); {
	case first != nil:
		text, withLeave = append(text, first.letter...), withLeave && !first.leaves.certain()
	case f == strike:
		text = append(text, 'X')
	case f == spare:
		text = append(text, '/')
	case b.pins() == 0:
		text = append(text, '-')
	default:
		text = strconv.AppendInt(text, int64(b.pins()), 10)
	}
	if withLeave {
		text = b.leave().appendInBraces(text)
	}
	if b&foulBit != 0 {
		text = append(text, 'F')
	}
	return text
}

// cutFivePinMark reads the mark that word starts with, as [deck.cutMark] does.
func cutFivePinMark(word string) (m mark, rest, fault string) {
	r, size := utf8.DecodeRuneInString(word)
	switch {
	case r == '1' && len(word) > 1 && isDigit(rune(word[1])): // no pins make 1
		m.pins, size = 10+int(word[1]-'0'), 2
	case m.readCommon(r):
	case isFoul(r):
		return m, "", "a foul's pins count in five-pin: write F straight after its ball, as in 5F or -F"
	default:
		first, spelt := spelledFirstBall(word)
		if first == nil {
			return m, "", fmt.Sprintf("%q is not a mark: write a count, X, /, - or one of H, S, C, A, L and R", word[:size])
		}
		m.pins, m.first, size = first.pins, first, spelt
	}
	rest = m.cutFoul(word[size:])
	if rest, fault = m.cutLeave(rest); !m.foul {
		rest = m.cutFoul(rest)
	}
	return m, rest, fault
}

func (m *mark) cutFoul(text string) (rest string) {
	if m.foul = text != "" && isFoul(rune(text[0])); m.foul {
		return text[1:]
	}
	return text
}

// spelledFirstBall returns the first ball that has the longest spelling at the start of word.
func spelledFirstBall(word string) (first *firstBall, size int) {
	for i := range firstBalls {
		for _, spelling := range firstBalls[i].spellings {
			if n := len(spelling); n > size && n <= len(word) && strings.EqualFold(word[:n], spelling) {
				first, size = &firstBalls[i], n
			}
		}
	}
	return first, size
}

// pointingToFivePin adds to a slip under other rules that the text is five-pin's,
// if it is a whole game of that, or has a word that only its letters explain.
func (e *Error) pointingToFivePin(rules Rules, text string) *Error {
	if rules != FivePin && looksLikeFivePin(rules, text) {
		e.Reason += "; these look like five-pin's marks, so choose the rules five-pin"
	}
	return e
}

func looksLikeFivePin(rules Rules, text string) bool {
	reads := func(rules Rules, text string) bool { return (&reader{game: rules.NewGame(), text: text}).read() == nil }
	s := scanner{text: text}
	for t := range s.words {
		if strings.ContainsAny(t.text, "HSCALRhscalr") && reads(FivePin, t.text) && !reads(rules, t.text) {
			return true
		}
	}
	if len(text) < len("XXXXXXXXXXXX") { // the shortest whole game
		return false
	}
	r := reader{game: FivePin.NewGame(), text: text}
	return r.read() == nil && r.game.Complete()
}
