package pinfall

// readNested reads frames that each have their own brackets.
func (r *reader) readNested() *Error {
	s := scanner{text: r.text}
	if r.wrapped {
		s.next()
	}
	for frame := 0; ; frame++ {
		switch t := s.next(); t.kind {
		case word:
			return r.game.slip(BadFrame, "%.20q stands outside the brackets of any frame; a leave follows its ball with no space", t.text).at(t.offset)
		case opener:
			if err := r.readNestedFrame(&s, frame); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

func (r *reader) readNestedFrame(s *scanner, frame int) *Error {
	boxes := r.game.rules.set().boxes(frame)
	emptied := false
	for box := 0; ; box++ {
		t := s.next()
		at, done := r.game.position().box(), r.game.Complete()
		switch {
		case t.kind == closer || t.kind == endOfText:
			return nil
		case t.kind == opener:
			return r.game.slip(BadMark, "a frame cannot hold another").at(t.offset)
		case t.isNull():
			emptied = true
			continue
		case (at > frame || done && at == frame) && box < boxes && t.text == "0":
			continue // the unused box beside a strike, or of an open tenth
		case at > frame:
			return frameError(frame, ballTooMany).at(t.offset)
		case !done && (at < frame || emptied):
			return frameError(at, ballMissing).at(t.offset)
		}
		if err := r.readWord(t, t.isNumber() && (!t.quoted || t.text == "10")); err != nil {
			return err
		}
		if r.framesBegun() > frame+1 && !done {
			return frameError(frame, ballTooMany).at(t.offset)
		}
	}
}
