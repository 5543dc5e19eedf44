package pinfall

import "strings"

// Clues are what a first look at a text shows of its notation.
type clues struct {
	bracketedFrames bool // each frame has brackets of its own
	wrapped         bool // one pair of brackets holds the whole game
	listed          bool // that pair is [ ], where a bare number is one ball
	writesX         bool
	hasBars         bool // a bar or a tab stands between two words
	hasGroup        bool // two words have none between them

	// The words, strikes written as X aside:
	singles int // one ball
	tens    int // "10", which may be one ball or two
	numbers int // other numbers of several characters, such as "19" or "-1"
	large   int // those among them from 20 up, which no slip of one key makes of a ball
	frames  int // several marks that are no number, such as "7/", or in five-pin too long for one
}

func findClues(d deck, text string) (clues, *Error) {
	var (
		c     clues
		open  [2]token // a game's bracket and a frame's
		depth int
		pairs int
		words int
	)
	s := scanner{text: text}
	for t, first := s.next(), true; t.kind != endOfText; t, first = s.next(), false {
		if depth == 0 {
			c.wrapped = first && t.kind == opener
			c.listed = c.wrapped && t.text == "["
		}
		switch t.kind {
		case opener:
			if depth == len(open) {
				return c, newError(BadMark, "brackets go only around the game and around each frame").at(t.offset)
			}
			open[depth] = t
			depth++
			pairs++
		case closer:
			if depth == 0 || strings.Index(openers, open[depth-1].text) != strings.Index(closers, t.text) {
				return c, newError(BadMark, "the %s closes no bracket", t.text).at(t.offset)
			}
			depth--
		default:
			if words++; words > 1 {
				c.hasBars, c.hasGroup = c.hasBars || t.afterBar(), c.hasGroup || !t.startsGroup()
			}
			c.count(d, t)
		}
	}
	if depth > 0 {
		return c, newError(BadMark, "the %s is never closed", open[depth-1].text).at(open[depth-1].offset)
	}
	c.bracketedFrames = pairs > 1 || pairs == 1 && !c.wrapped
	return c, nil
}

func (c *clues) count(d deck, t token) {
	hasX := strings.ContainsFunc(t.text, isStrike)
	c.writesX = c.writesX || hasX
	switch {
	case c.isBareNumber(t):
		c.singles++
	case t.text == "10" && d == tenPins:
		c.tens++
	case d.countMarks(t.text) == 1:
		if !hasX {
			c.singles++
		}
	case t.isNumber() && (d == tenPins || len(t.text) <= len("15")):
		if c.numbers++; t.text[0] > '1' {
			c.large++
		}
	default:
		c.frames++
	}
}

func (c *clues) isBareNumber(t token) bool { return c.listed && !t.quoted && t.isNumber() }

// barredFrames reports whether bars stand between groups of counts, as in 10,0|7,2.
func (c *clues) barredFrames() bool { return c.hasBars && c.hasGroup && c.singles+c.tens > 0 }

// mostlySingles reports whether a text that fails as frames is better explained
// as single balls with a stray number among them.
func (c *clues) mostlySingles() bool {
	balls := c.singles + c.tens
	return c.frames == 0 && (c.singles > c.numbers || balls > 2*c.numbers || c.large == 0 && balls >= c.numbers)
}
