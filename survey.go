package pinfall

import "strings"

// A survey is a first look at a text, to learn which notation it is in.
type survey struct {
	nested  bool // frames have brackets of their own
	wrapped bool // one pair of brackets holds the whole game
	listed  bool // that pair is [ ], where a bare number is one ball
	writesX bool

	// The words, strikes written as X aside:
	singles int // one ball
	tens    int // "10", which may be one ball or two
	numbers int // other numbers of several characters, such as "19" or "-1"
	large   int // those among them from 20 up, which no slip of one key makes of a ball
	frames  int // several marks that are no number, such as "7/"
}

func newSurvey(text string) (survey, *Error) {
	var (
		v     survey
		open  [2]token // a game's bracket and a frame's
		depth int
		pairs int
	)
	s := scanner{text: text}
	for t, first := s.next(), true; t.kind != endOfText; t, first = s.next(), false {
		if depth == 0 {
			v.wrapped = first && t.kind == opener
			v.listed = v.wrapped && t.text == "["
		}
		switch t.kind {
		case opener:
			if depth == len(open) {
				return v, newError(BadMark, "brackets go only around the game and around each frame").at(t.offset)
			}
			open[depth] = t
			depth++
			pairs++
		case closer:
			if depth == 0 || strings.Index(openers, open[depth-1].text) != strings.Index(closers, t.text) {
				return v, newError(BadMark, "the %s closes no bracket", t.text).at(t.offset)
			}
			depth--
		default:
			v.count(t)
		}
	}
	if depth > 0 {
		return v, newError(BadMark, "the %s is never closed", open[depth-1].text).at(open[depth-1].offset)
	}
	v.nested = pairs > 1 || pairs == 1 && !v.wrapped
	return v, nil
}

func (v *survey) count(t token) {
	hasX := strings.ContainsFunc(t.text, isStrike)
	v.writesX = v.writesX || hasX
	switch {
	case v.isBareNumber(t):
		v.singles++
	case t.text == "10":
		v.tens++
	case countMarks(t.text) == 1:
		if !hasX {
			v.singles++
		}
	case t.isNumber():
		if v.numbers++; t.text[0] > '1' {
			v.large++
		}
	default:
		v.frames++
	}
}

func (v *survey) isBareNumber(t token) bool { return v.listed && !t.quoted && t.isNumber() }

// mostlySingles reports whether a text that fails as frames is better explained
// as single balls with a stray number among them.
func (v *survey) mostlySingles() bool {
	balls := v.singles + v.tens
	return v.frames == 0 && (v.singles > v.numbers || balls > 2*v.numbers || v.large == 0 && balls >= v.numbers)
}
