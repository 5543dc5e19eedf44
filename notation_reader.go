package pinfall

import (
	"strconv"
	"strings"
)

const (
	ballMissing = "a ball is missing; write each miss as -"
	ballTooMany = "there is a ball too many"
	gameIsOver  = "the game is already over"
	twoTens     = `"10" could be a strike, or one pin and a miss: write X or 1-`
)

// A reader turns text in any notation into a game.
type reader struct {
	clues
	game        Game
	text        string
	ignoreExtra bool
	splitWaits  bool // an S stood before a strike in the tenth
}

func (r *reader) deck() deck { return r.game.rules.deck() }

func (r *reader) read() (err *Error) {
	if r.clues, err = findClues(r.deck(), r.text); err != nil {
		return err
	}
	fresh := *r
	switch {
	case r.bracketedFrames:
		err = r.readBracketedFrames()
	case r.frames+r.numbers > 0:
		err = r.readFrames()
		if err != nil && (r.mostlySingles() || r.barredFrames() && r.numbers == 0) {
			*r = fresh
			err = r.readCounts()
		}
	default:
		err = r.readCounts()
		// Only X and 10, say, give no sign of whether they are balls or frames.
		if asFrames := fresh; r.tens > 0 && r.writesX && err == nil && asFrames.readFrames() == nil && asFrames.game != r.game {
			*r, r.writesX = fresh, false
			return r.readFrames()
		}
	}
	if err != nil {
		return err
	}
	return r.checkSplitPlaced(len(r.text))
}

func (r *reader) checkSplitPlaced(end int) *Error {
	if r.splitWaits {
		return r.game.slip(BadMark, "the S marks a split, but only strikes follow it").at(end)
	}
	return nil
}

// readBall reads text that must be exactly one ball.
func (r *reader) readBall(text string) *Error {
	s := scanner{text: text}
	t := s.next()
	if t.kind != word || s.next().kind != endOfText || !t.isNumber() && r.deck().countMarks(t.text) != 1 {
		return r.game.slip(BadMark, "%.40q is not one ball: write a count, X, /, - or F", text).at(0)
	}
	if err := r.readWord(t, t.isNumber()); err != nil || !r.splitWaits {
		return err
	}
	before := r.game.Undo()
	return before.slip(BadMark, "a strike cannot leave a split").at(0)
}

// readCounts reads a text whose numbers are each one ball.
func (r *reader) readCounts() *Error {
	if r.barredFrames() {
		return r.readBarredFrames()
	}
	s := scanner{text: r.text}
	for t := range s.words {
		if err := r.checkUnpadded(t); err != nil {
			return err
		}
		if err := r.readWord(t, t.isNumber()); err != nil {
			return err
		}
	}
	return nil
}

// checkUnpadded refuses a word such as 01 among counts, where it may as well be two balls.
func (r *reader) checkUnpadded(t token) *Error {
	if padded := len(t.text) > 1 && t.text[0] == '0' || t.text == "-0"; !padded || !t.isNumber() || r.isBareNumber(t) {
		return nil
	}
	return r.game.slip(Ambiguous, "%.20q could be one ball, or a miss and another ball: write one count, or two apart", t.text).at(t.offset)
}

// readFrames reads words that end where frames end. The last may be
// unfinished, and the tenth's balls may stand apart.
func (r *reader) readFrames() *Error {
	var (
		last      token
		from      int  // the frame in which last began
		words     int  // read so far
		runsOn    bool // a word before last held several frames
		s         = scanner{text: r.text}
		frameSize = r.game.rules.set().balls
	)
	// spilt reports whether last looks like one frame, yet runs into the next.
	spilt := func() bool { return r.framesBegun() > from+1 && r.deck().countMarks(last.text) <= frameSize+1 }

	for t := range s.words {
		if p := r.game.position(); !p.fresh() && spilt() {
			return frameError(from, ballTooMany).at(last.offset)
		} else if !p.fresh() && p.box() < framesPerGame-1 {
			return frameError(p.box(), ballMissing).at(last.offset + len(last.text))
		}
		runsOn = runsOn || r.framesBegun() > from+1
		last, from, words = t, r.game.position().box(), words+1
		if err := r.readWord(t, r.isBareNumber(t)); err != nil {
			return err
		}
	}
	// "X81" as the ninth word is a tenth after a lost frame, not two frames.
	if p := r.game.position(); words > 1 && !runsOn && (!p.fresh() || p.filling()) && spilt() {
		return frameError(from, ballTooMany+", or a frame before it is missing").at(last.offset)
	}
	return nil
}

func (r *reader) framesBegun() int {
	p := r.game.position()
	return min(p.frame+min(p.thrown, 1), framesPerGame)
}

// readWord throws the marks of a word, or one ball if it is to be read as a count.
func (r *reader) readWord(t token, asCount bool) *Error {
	if asCount {
		pins, err := strconv.Atoi(t.text)
		if err != nil {
			return r.game.slip(TooManyPins, "%.20s… is more pins than any rack holds", t.text).at(t.offset)
		}
		return r.throw(mark{pins: pins}, t.offset)
	}
	for rest := t.text; rest != ""; {
		offset := t.offset + len(t.text) - len(rest)
		if r.tenIsDoubtful(t, rest) {
			return r.game.slip(Ambiguous, twoTens).at(offset)
		}
		m, after, fault := r.deck().cutMark(rest)
		if fault != "" {
			return r.game.slip(BadMark, "%s", fault).at(offset)
		}
		if err := r.throw(m, offset); err != nil {
			return err
		}
		rest = after
	}
	return nil
}

// tenIsDoubtful reports whether rest starts with a "10" that could be a whole
// frame, in a game that does not show how it writes a strike.
func (r *reader) tenIsDoubtful(t token, rest string) bool {
	return !r.writesX && strings.HasPrefix(rest, "10") && r.deck() == tenPins && !r.game.Complete() && r.game.position().fresh() &&
		(t.text == "10" || r.game.rules.set().balls == len("10"))
}

func (r *reader) throw(m mark, offset int) *Error {
	if r.ignoreExtra && r.game.Complete() && m.pins >= 0 {
		return nil
	}
	if m.split || r.splitWaits {
		r.splitWaits = m.sign == 'X' && r.game.position().box() == framesPerGame-1
		m.split = !r.splitWaits
	}
	if err := r.game.throw(m); err != nil {
		return err.at(offset)
	}
	return nil
}
