package pinfall

import "strings"

// A group is the words that brackets or bars set apart as one frame.
type group struct {
	frame   int  // from 0
	words   int  // read so far
	emptied bool // one of them was a null
}

// readBracketedFrames reads a text such as [[10,0],[7,3]].
func (r *reader) readBracketedFrames() *Error {
	s := scanner{text: r.text}
	if r.wrapped {
		s.next()
	}
	for frame := 0; ; frame++ {
		switch t := s.next(); t.kind {
		case word:
			return r.game.slip(BadFrame, "%.20q stands outside the brackets of any frame; a leave follows its ball with no space", t.text).at(t.offset)
		case opener:
			if err := r.readToBracket(&s, &group{frame: frame}); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

func (r *reader) readToBracket(s *scanner, g *group) *Error {
	for t := s.next(); t.kind != closer && t.kind != endOfText; t = s.next() {
		if t.kind == opener {
			return r.game.slip(BadMark, "a frame cannot hold another").at(t.offset)
		}
		if err := r.readInGroup(g, t); err != nil {
			return err
		}
	}
	return nil
}

// readBarredFrames reads a text such as 10,0|7,3. The last frame's balls may stand apart.
func (r *reader) readBarredFrames() *Error {
	s, g := scanner{text: r.text}, group{}
	for t := range s.words {
		if t.startsGroup() && g.words > 0 && g.frame < framesPerGame-1 {
			g = group{frame: g.frame + 1}
		}
		if err := r.checkUnpadded(t); err != nil {
			return err
		}
		if err := r.readInGroup(&g, t); err != nil {
			return err
		}
	}
	return nil
}

// readLoneFrame reads text that holds one frame and nothing else.
func (r *reader) readLoneFrame(text string) *Error {
	if at := strings.IndexAny(text, `[]"'`); at >= 0 {
		return r.game.slip(BadMark, "write a frame's marks plainly, such as 7/").at(at)
	}
	if _, unpaired := findClues(r.deck(), text); unpaired != nil {
		return unpaired
	}
	s := scanner{text: text, quoted: true} // so that 72 is two marks
	if err := r.readToBracket(&s, &group{frame: r.game.position().box()}); err != nil {
		return err
	}
	return r.checkSplitPlaced(len(text))
}

// readInGroup throws a word's balls, and holds them to the group's frame.
func (r *reader) readInGroup(g *group, t token) *Error {
	g.words++
	at, done := r.game.position().box(), r.game.Complete()
	switch ended := at > g.frame || done && at == g.frame; {
	case t.isNull():
		g.emptied = true
		return nil
	case ended && t.text == "0" && g.words <= printedBoxes(g.frame, r.game.rules):
		return nil // a box that the frame did not need
	case at > g.frame:
		return frameError(g.frame, ballTooMany).at(t.offset)
	case !done && (at < g.frame || g.emptied):
		return frameError(at, ballMissing).at(t.offset)
	}
	if err := r.readWord(t, t.isNumber() && (!t.quoted || t.text == "10")); err != nil {
		return err
	}
	if r.framesBegun() > g.frame+1 && !done {
		return frameError(g.frame, ballTooMany).at(t.offset)
	}
	return nil
}

// printedBoxes returns the boxes that a frame may have on paper, where other
// games are often kept on a tenpin card.
func printedBoxes(frame int, rules Rules) int {
	return max(rules.set().boxes(frame), Tenpin.set().boxes(frame))
}
