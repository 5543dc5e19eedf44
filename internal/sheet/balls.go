package sheet

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// readBalls reads a row with a cell per ball.
func (t *table) readBalls(parser pinfall.Parser, cells []string) (g pinfall.Game, err error) {
	var boxes [10][3]string
	last := 0 // the last filled box, counting three a frame
	for frame := range boxes {
		for ball := range boxes[frame] {
			if boxes[frame][ball] = dropPoint(t.balls[frame][ball].pins.in(cells)); boxes[frame][ball] != "" && !isMissing(boxes[frame][ball]) {
				last = 3*frame + ball
			}
		}
	}
	g = parser.Rules.NewGame()
	for frame, size := range parser.Rules.Boxes() {
		box := &boxes[frame]
		if size == 2 && strings.EqualFold(box[1], "X") && (box[0] == "" || box[0] == "0" || isMissing(box[0])) {
			box[0], box[1] = "X", ""
		}
		for ball, cell := range box {
			if 3*frame+ball > last {
				break
			}
			switch turn := g.Next(); {
			case turn.Frame > frame+1 || g.Complete():
				if cell == "" || cell == "0" || isDash(cell) || isMissing(cell) || parser.IgnoreExtra && g.Complete() {
					continue
				}
				return g, slip(pinfall.BadFrame, frame+1, ball+1, "%.40q stands in a box that the frame does not use", cell)
			case cell == "" && ball == 0:
				return g, slip(pinfall.BadFrame, frame+1, 1, "the box is empty; write a miss as 0 and a strike as X")
			case cell == "":
				cell = "-"
			}
			if g, err = throwBox(g, cell, t.balls[frame][ball], cells); err != nil {
				return g, err
			}
		}
	}
	if parser.RequireComplete {
		return parser.Parse(g.String())
	}
	return g, nil
}

// throwBox adds a ball with what the columns beside it say of its leave and split.
func throwBox(g pinfall.Game, cell string, ball ballColumns, cells []string) (pinfall.Game, error) {
	plain, err := g.Throw(cell)
	leave := dropPoint(ball.leave.in(cells))
	if leave == "0" || isDash(leave) || isMissing(leave) {
		leave = ""
	}
	if err != nil || leave == "" && !isYes(ball.split.in(cells)) {
		return plain, err
	}
	balls := slices.Collect(plain.Balls())
	thrown := balls[len(balls)-1]
	switch {
	case leave != "":
		if err := turnedIntoDate("leave", leave, thrown.Frame(), g.Next().Ball); err != nil {
			return g, err
		}
		if thrown.Strike() && isDigits(cell) && len(cell) == 1 { // a no-tap strike leaves what its count did
			return g.Throw(cell + "{" + leave + "}")
		}
		return g.Throw(thrown.Mark() + "{" + leave + "}")
	case thrown.Attempt() == 1 && !thrown.Strike():
		return g.Throw("S" + thrown.Mark())
	}
	return plain, nil // some apps also flag the ball thrown at a split
}

func isYes(cell string) bool {
	switch strings.ToLower(dropPoint(cell)) {
	case "1", "true", "yes", "y", "s":
		return true
	}
	return false
}
