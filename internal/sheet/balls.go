package sheet

import (
	"strings"

	"github.com/pinfall/pinfall"
)

// boxesIn returns a row's cell for each ball, and the last that is filled, counting three a frame.
func (t *table) boxesIn(line Line) (boxes [10][3]string, last int) {
	for frame := range boxes {
		for ball, columns := range t.balls[frame] {
			if line.extra(columns.pins).Covered && ball > 0 { // a strike across both its boxes
				continue
			}
			cell := dropPoint(narrow(columns.pins.in(line.Cells)))
			if boxes[frame][ball] = cell; cell != "" && !isMissing(cell) {
				last = 3*frame + ball
			}
		}
	}
	return boxes, last
}

// readBoxes reads a row with a cell per ball, and perhaps a bowler for each.
func (t *table) readBoxes(parser pinfall.Parser, line Line) (err error) {
	boxes, last := t.boxesIn(line)
	g := parser.Rules.NewGame()
	var throwers []string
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
				return slip(pinfall.BadFrame, frame+1, ball+1, "%.40q stands in a box that the frame does not use", cell)
			case cell == "" && ball == 0:
				return slip(pinfall.BadFrame, frame+1, 1, "the box is empty; write a miss as 0 and a strike as X")
			case cell == "":
				cell = "-"
			}
			if g, err = throwBox(g, cell, t.balls[frame][ball], line.Cells); err != nil {
				return err
			}
			if t.balls[0][0].bowler != 0 {
				throwers = append(throwers, t.throwerOf(frame, ball, line.Cells))
			}
		}
	}
	t.row.Balls = g
	if err := checkComplete(parser, g); err != nil {
		return err
	}
	return t.row.Credit(throwers)
}

// throwerOf returns who threw a ball: whoever is named for it, or else for the ball before it in its frame.
func (t *table) throwerOf(frame, ball int, cells []string) string {
	for ; ball >= 0; ball-- {
		if name := t.balls[frame][ball].bowler.in(cells); isFilled(name) && !isMissing(name) {
			return name
		}
	}
	return ""
}

// throwBox adds a ball with what the columns beside it say of its leave and split.
func throwBox(g pinfall.Game, cell string, ball ballColumns, cells []string) (pinfall.Game, error) {
	counted, err := g.Throw(cell)
	if err != nil {
		return g, err
	}
	if leave := dropPoint(ball.leave.in(cells)); isFilled(leave) && leave != "0" && !isMissing(leave) {
		return throwWithLeave(g, counted, leave)
	}
	if split := ball.split.in(cells); isYes(split) || strings.EqualFold(split, "S") { // some apps also flag the ball thrown at a split
		if thrown := lastBall(counted); thrown.Attempt() == 1 && !thrown.Strike() {
			return g.Throw("S" + thrown.Mark())
		}
	}
	return counted, nil
}

// throwWithLeave throws again, by the pins that it left, a ball that has been counted.
func throwWithLeave(before, counted pinfall.Game, cell string) (pinfall.Game, error) {
	turn, thrown := before.Next(), lastBall(counted)
	if err := turnedIntoDate("leave", cell, turn.Frame, turn.Ball); err != nil {
		return before, err
	}
	leave, err := pinfall.ParseLeave(cell)
	if err != nil {
		return before, slip(pinfall.BadMark, turn.Frame, turn.Ball, "%.40q is not a leave such as 7-10", cell)
	}
	if thrown.Foul() {
		return counted, nil
	}
	g, err := before.ThrowLeaving(leave)
	if err == nil && lastBall(g).Pins() != thrown.Pins() {
		return before, slip(pinfall.BadMark, turn.Frame, turn.Ball, "%d of %d pins fell, which does not leave the %s", thrown.Pins(), turn.Standing, leave)
	}
	return g, err
}

func lastBall(g pinfall.Game) (last pinfall.Ball) {
	for ball := range g.Balls() {
		last = ball
	}
	return last
}
