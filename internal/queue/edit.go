package queue

import (
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// An Edit is a change to the balls of one frame. Phones are compared frame by
// frame, so what another did to the rest of the game does not stand in its way.
type Edit struct {
	Frame int          `json:"frame"`
	Was   pinfall.Game `json:"was"`
	Now   pinfall.Game `json:"now"`
}

// editBetween returns the one frame in which two states of a match differ, and its game, or nils.
func editBetween(before, after *match.Match) (game *match.Game, edit *Edit) {
	for i := range after.Games {
		now := &after.Games[i]
		was, _ := before.Game(now.ID)
		if was == nil || was.Balls == now.Balls {
			continue
		}
		for frame := 1; frame <= len(before.Rules.Boxes()); frame++ {
			if frameOf(was.Balls, frame).String() == frameOf(now.Balls, frame).String() {
				continue
			}
			if edit != nil {
				return nil, nil
			}
			game, edit = now, &Edit{frame, was.Balls, now.Balls}
		}
	}
	return game, edit
}

// frameOf returns a frame of a game, which is empty if it has not begun.
func frameOf(g pinfall.Game, number int) pinfall.Frame {
	if frames := g.Frames(); number <= len(frames) {
		return frames[number-1]
	}
	return pinfall.Frame{Number: number}
}

// reaches reports whether a game has finished the frames before one.
func reaches(g pinfall.Game, frame int) bool { return g.Complete() || g.Next().Frame >= frame }

// agree reports whether two games have the same balls in a frame.
func agree(a, b pinfall.Game, frame int) bool { return follows(a, b, frame) && follows(b, a, frame) }

// follows reports whether a game's frame starts with the balls that it has in
// another. One scorer may have noted a split or a leave where the other did not.
func follows(g, other pinfall.Game, frame int) bool {
	balls, first := frameOf(g, frame).Balls, frameOf(other, frame).Balls
	same := func(a, b pinfall.Ball) bool { return a.Pins() == b.Pins() && a.Foul() == b.Foul() }
	return len(balls) >= len(first) && slices.EqualFunc(balls[:len(first)], first, same)
}

// withFrame gives a game another's version of a frame. It fails if that is unfinished and later frames follow.
func withFrame(g, from pinfall.Game, frame int) (pinfall.Game, error) {
	marks := frameOf(from, frame).String()
	if frame < len(g.Frames()) {
		return g.ReplaceFrame(frame, marks)
	}
	for len(g.Frames()) == frame {
		g = g.Undo()
	}
	if marks == "" {
		return g, nil
	}
	return g.ThrowFrame(marks)
}
