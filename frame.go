package pinfall

// A Frame is one frame of a game that has at least one ball.
type Frame struct {
	Balls []Ball `json:"balls"` // the tenth's include its fill balls

	// Scored is false while the frame waits for a ball or a bonus ball. Score
	// and Running mean nothing until it is true.
	Scored  bool `json:"scored"`
	Score   int  `json:"score"`   // with bonuses
	Running int  `json:"running"` // the game's total up to and including this frame
}

// Frames returns the frames that have begun.
func (g Game) Frames() []Frame {
	balls := make([]Ball, 0, g.count)
	for ball := range g.Balls() {
		balls = append(balls, ball)
	}
	frames := make([]Frame, 0, framesPerGame)
	bowled, running := g.position().frame, 0
	for len(balls) > 0 {
		frame := Frame{Scored: len(frames) < bowled}
		end := 0
		for ; end < len(balls) && balls[end].frame == balls[0].frame; end++ {
			out, later := balls[end].outcome, balls[end+1:]
			if len(later) < int(out.bonusBalls) {
				frame.Scored = false
				continue
			}
			frame.Score += int(out.own)
			for _, bonus := range later[:out.bonusBalls] {
				frame.Score += bonus.Pins()
			}
		}
		if frame.Scored {
			running += frame.Score
			frame.Running = running
		} else {
			frame.Score = 0
		}
		frame.Balls, balls = balls[:end:end], balls[end:]
		frames = append(frames, frame)
	}
	return frames
}

// String returns the frame in canonical form, such as "(8)/".
func (f Frame) String() string {
	var text []byte
	for _, ball := range f.Balls {
		text = ball.appendMarks(text)
	}
	return string(text)
}
