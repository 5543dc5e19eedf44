package pinfall

// ThrowFrame adds one frame written as marks, such as "7/", "7 2" or "X81", or
// the start of one. The game must be at the start of a frame.
func (g Game) ThrowFrame(marks string) (Game, error) {
	switch turn := g.Next(); {
	case g.Complete():
		return g, g.slip(GameOver, gameIsOver)
	case turn.Ball > 1:
		return g, frameError(turn.Frame-1, ballMissing)
	}
	r := reader{game: g}
	if err := r.readLoneFrame(marks); err != nil {
		return g, err.pointingToFivePin(g.rules, marks)
	}
	return r.game, nil
}

// ReplaceFrame gives new marks to a frame that has begun, counted from 1, and
// keeps the later frames. Only the last frame begun may be left unfinished.
//
// In the tenth, a fill ball that is no longer earned is dropped. If the marks
// lack only the last one, the old one stays, provided that it was thrown at the
// same pins. Otherwise the game waits for it.
func (g Game) ReplaceFrame(number int, marks string) (Game, error) {
	frames := g.Frames()
	if number < 1 || number > len(frames) {
		return g, newError(BadFrame, "frame %d has not been bowled", number)
	}
	r := reader{game: g.rules.NewGame(), ignoreExtra: true}
	r.game.addFrames(frames[:number-1])
	if err := r.readLoneFrame(marks); err != nil {
		return g, err.at(noOffset).pointingToFivePin(g.rules, marks)
	}
	later := frames[number:]
	if len(later) > 0 && r.game.position().frame < number {
		return g, frameError(number-1, ballMissing)
	}
	r.game.addFrames(later)
	return r.game.keepingFillOf(g), nil
}

func (g *Game) addFrames(frames []Frame) {
	for _, frame := range frames {
		for _, ball := range frame.Balls {
			g.add(ball.packed)
		}
	}
}

// keepingFillOf finishes g with the last ball of old, if that is the third of
// the tenth and meets the same pins in both.
func (g Game) keepingFillOf(old Game) Game {
	turn := g.Next()
	if !old.Complete() || turn.Ball < 3 || turn != old.Undo().Next() {
		return g
	}
	tenth := old.Frames()[framesPerGame-1].Balls
	filled, _ := g.Throw(tenth[len(tenth)-1].String()) // if it cannot stand there, the game waits
	return filled
}
