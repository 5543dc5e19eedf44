package pinfall

import "slices"

// A Frame is one frame of a game that has at least one ball.
type Frame struct {
	Number int    `json:"number"` // from 1
	Balls  []Ball `json:"balls"`  // the tenth's include its fill balls

	// Scored is false while the frame waits for a ball or a bonus ball. Score
	// and Running mean nothing until it is true.
	Scored  bool `json:"scored"`
	Score   int  `json:"score"`   // with bonuses, less what five-pin's fouls cost, so it may be negative
	Running int  `json:"running"` // the game's total up to and including this frame, never below 0

	Rules Rules `json:"rules,omitzero"` // of its game, which say what its marks are worth
}

// Frames returns the frames that have begun.
func (g Game) Frames() []Frame {
	balls := slices.AppendSeq(make([]Ball, 0, g.count), g.Balls())
	frames := make([]Frame, 0, framesPerGame)
	t, at, running := g.rules.table(), start, 0
	for first := 0; first < len(balls); {
		frame := Frame{Number: len(frames) + 1, Scored: len(frames) < g.position().frame, Rules: g.rules}
		end, score := first, 0
		for ; end < len(balls) && balls[end].Frame() == frame.Number; end++ {
			m, later := t.move(at, balls[end].Pins()), balls[end+1:]
			at, score = m.next, score+int(m.own)-g.rules.set().penalty(balls[end].packed)
			if len(later) < int(m.bonusBalls) {
				frame.Scored = false
				continue
			}
			for _, bonus := range later[:m.bonusBalls] {
				score += bonus.Pins()
			}
		}
		if frame.Scored {
			running += score
			frame.Score, frame.Running = score, max(running, 0)
		}
		frame.Balls, first = balls[first:end:end], end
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
